//! How the reader of PDN, GIB and PGN finds a game's variant and makes out its moves.

#![cfg(feature = "records")]

use hansu::Code;
use hansu::Variant::{self, *};
use hansu::record::{Reading, Record, Score, read_games};

/// Legal in Russian and in Brazilian draughts.
const EITHER: &str = "1. c3-d4 f6-g5 *\n";
/// Legal only in Russian draughts: White takes one man where it could take two.
const RUSSIAN: &str = "[FEN \"W:Wa1,h2:Bb2,d4,g3\"]\n1. h2:f4 *\n";
/// Legal in no variant.
const ILLEGAL: &str = "1. c3-d4 f6-f2 *\n";

fn variants(reading: &Reading) -> Vec<Variant> {
    reading.games.iter().map(|record| record.variant()).collect()
}

/// The games that have a warning with these words in it.
fn warned(reading: &Reading, words: &str) -> Vec<usize> {
    let matching = reading.warnings.iter().filter(|warning| warning.to_string().contains(words));
    matching.map(|warning| warning.game).collect()
}

/// The ids of the main line of a text's one game.
fn moves(text: &str) -> String {
    let reading = read_games(text, None);
    assert_eq!(reading.errors, []);
    let ids: Vec<_> = reading.games[0].game().history().into_iter().map(|mv| mv.id).collect();
    ids.join(" ")
}

#[test]
fn a_tag_names_the_variant_whatever_the_caller_chose() {
    for (tag, variant) in [
        ("GameType \"20\"", International),
        ("GameType \"26,W,8,8,A0,0\"", Brazilian),
        ("GameType \"22,W,8,8,N2,1\"", Italian),
        ("GameType \"24\"", Spanish),
        ("GameType \"28,W,8,8,N1,1\"", Spanish),
        ("GameType \"23\"", Pool),
        ("GameType \"40\"", Frisian),
        ("GameType \"20\"] [Variant \"Frisian\"", Frisian),
        ("Variant \"Checkers\"", English),
        ("Variant \"janggimodern\"", Janggi),
        ("장기종류 \"업기장기 2\"", Eopgi2),
        ("Variant \"From Position\"", Turkish),
    ] {
        assert_eq!(variants(&read_games(&format!("[{tag}]"), Some(Turkish))), [variant], "{tag}");
    }
}

#[test]
fn a_game_that_we_do_not_play_is_refused_at_its_tag() {
    for tags in [
        "[Event \"A\"]\n[GameType \"41\"]",
        "[Event \"A\"]\n[GameType \"20,W,12,12\"]",
        "[GameType \"20\"]\n[Variant \"Antidraughts\"]",
    ] {
        let reading = read_games(&format!("{tags}\n1. 32-28"), None);
        assert_eq!(variants(&reading), []);
        assert!(reading.errors[0].to_string().starts_with("2:1: "), "{tags}");
    }
}

#[test]
fn the_moves_show_the_variant() {
    for (text, variant) in [
        ("1. 11-15 23-19", English),
        ("1. 32-28 19-23", International),
        ("1. 33-28", International),
        ("1. d3-d4 d6-d5", Turkish),
        ("1. 79졸78", Janggi),
        (RUSSIAN, Russian),
    ] {
        let reading = read_games(text, None);
        assert_eq!((variants(&reading), reading.warnings), (vec![variant], vec![]), "{text}");
    }
}

#[test]
fn a_rare_variant_is_guessed_only_where_the_usual_ones_fail() {
    for (text, variant, name) in [
        ("1. 21-17 12-15 2. 23-19 11-14 *\n", Italian, "italian"),
        ("[FEN \"B:W11,32:B15\"]\n1. 15x8 *\n", Pool, "pool"),
        ("[FEN \"W:W38:B28,1\"]\n1. 38x18 *\n", Frisian, "frisian"),
    ] {
        let reading = read_games(text, None);
        assert_eq!(variants(&reading), [variant], "{text}");
        assert_eq!(warned(&reading, &format!("{name} was assumed")), [1], "{text}");
        let reading = read_games(&text.repeat(6), None);
        assert_eq!((variants(&reading), reading.warnings), (vec![variant; 6], vec![]), "{text}");
    }
}

#[test]
fn frysk_and_lettered_pool_have_their_own_starts() {
    for tag in ["GameType \"97\"", "Variant \"Frysk!\""] {
        let game = read_games(&format!("[{tag}] 1. 46-41"), None).games[0].game();
        assert_eq!(game.start_fen(), "W:W46,47,48,49,50:B1,2,3,4,5");
    }
    let text = "[GameType \"23,W,8,8,A0,0\"]\n[Result \"1-0\"]\n1. c3-d4 f6-g5";
    assert_eq!(moves(text), "22-18 11-16");
    // White won, and White is the second side of Pool.
    assert_eq!(read_games(text, None).games[0].result, Score::SecondWins);
}

#[test]
fn a_guess_between_equals_is_reported_once_for_the_file() {
    let reading = read_games(&EITHER.repeat(3), None);
    assert_eq!(variants(&reading), [Russian; 3]);
    assert_eq!(warned(&reading, "russian was assumed"), [1]);

    let chosen = read_games(EITHER, Some(Brazilian));
    assert_eq!((variants(&chosen), chosen.warnings), (vec![Brazilian], vec![]));
}

#[test]
fn a_later_game_settles_the_variant_of_the_earlier_ones() {
    let reading = read_games(&format!("{EITHER}{RUSSIAN}"), None);
    assert_eq!((variants(&reading), reading.warnings), (vec![Russian; 2], vec![]));
}

#[test]
fn a_game_on_another_board_than_its_files_is_read_with_a_warning() {
    let reading = read_games(&format!("{RUSSIAN}{RUSSIAN}1. d3-d4 *"), None);
    assert_eq!(variants(&reading), [Russian, Russian, Turkish]);
    assert_eq!(warned(&reading, "turkish was assumed"), [3]);
}

#[test]
fn a_file_of_mostly_illegal_games_gives_none() {
    let reading = read_games(&format!("{EITHER}{}", ILLEGAL.repeat(5)), None);
    assert_eq!((reading.games.len(), reading.errors.len()), (0, 6));
    let reading = read_games(&format!("{EITHER}{}", ILLEGAL.repeat(4)), None);
    assert_eq!((reading.games.len(), reading.errors.len()), (1, 4));
}

#[test]
fn a_game_without_moves_has_the_variant_of_the_one_before() {
    let reading = read_games("1. 79졸78 *\n[Event \"A\"] *", None);
    assert_eq!(variants(&reading), [Janggi; 2]);
}

#[test]
fn a_capture_that_leaves_out_landing_squares_is_completed() {
    let text = "[GameType \"20\"]\n[FEN \"W:W46:B1,23,32,41\"]\n1. 46x28x19";
    assert_eq!(moves(text), "46x37x28x19");
}

#[test]
fn an_ambiguous_capture_is_settled_by_the_moves_after_it() {
    let start = "[GameType \"21\"]\n[FEN \"W:W30:B17,18,25,26\"]\n1. 30x14";
    assert_eq!(moves(&format!("{start} 18-23")), "30x21x14 18-23");
    assert_eq!(moves(&format!("{start} 17-22")), "30x23x14 17-22");
    let [certain, guessed] = [&format!("{start} 18-23"), start].map(|text| read_games(text, None));
    assert_eq!((certain.warnings.len(), guessed.warnings.len()), (1, 1));
    assert_ne!(certain.warnings, guessed.warnings);
}

#[test]
fn an_illegal_move_costs_its_variation_or_else_its_game() {
    let reading = read_games("[GameType \"20\"]\n1. 32-28 (1. 33-28 19-29) 19-23", None);
    let record = &reading.games[0];
    let variation = record.children(Record::ROOT).nth(1).unwrap();
    assert_eq!(record.notes(variation).comment, "(19-29)");
    assert_eq!(record.game().plies(), 2);
    assert_eq!(warned(&reading, "kept as a comment"), [1]);

    let error = read_games("[GameType \"20\"]\n1. 32-28 19-29", None).errors.remove(0);
    assert_eq!((error.line, error.column, error.cause.code()), (2, 10, Code::BadRecord));
}

#[test]
fn dashes_and_a_delft_result_are_not_moves() {
    assert_eq!(moves("[GameType \"20\"]\n1. 32-28 - 2. - -"), "32-28");
    let text = "[GameType \"20\"]\n[Result \"4-6\"]\n1. 32-28 4-6";
    assert_eq!(moves(text), "32-28");
    assert_eq!(read_games(text, None).games[0].result, Score::SecondWins);
}

#[test]
fn janggi_is_read_in_the_notations_of_other_programs() {
    for text in [
        "1. 79졸78 2. 12마33",
        "[Variant \"janggi\"]\n1. i4h4 b10c8",
        "[Variant \"janggi\"]\n1. i3h3 b9c7",
        "[Variant \"janggi\"]\n1. Pih4 Hc8",
        "[Variant \"janggi\"]\n1. P79-78 H12-33",
        "1. i3卒h3 2. b9馬c7",
        "[기보형식 \"구좌표\"]\n1. 84졸74 2. 20마28",
    ] {
        assert_eq!(moves(text), "i4h4 b10c8", "{text}");
    }
    let ambiguous = read_games("[Variant \"janggi\"]\n1. Ph4", None);
    assert_eq!((ambiguous.games.len(), ambiguous.errors.len()), (0, 1));
}

#[test]
fn gib_tags_give_the_setups_the_rules_and_the_result() {
    let text =
        "[초차림 \"상마상마\"]\n[한차림 \"상마상마\"]\n[규칙 \"komi=0.5\"]\n1. 79졸78\n한 기권승";
    let record = read_games(text, None).games.remove(0);
    let game = record.game();
    assert!(game.start_fen().starts_with("rbna1abnr/"), "{}", game.start_fen());
    assert!(game.start_fen().contains("/RBNA1ABNR "), "{}", game.start_fen());
    assert_eq!(game.rules()["komi"], 0.5);
    assert_eq!(record.result, Score::SecondWins);
}
