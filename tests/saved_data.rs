//! What the page saves opens in Rust, and what Rust saves is the same, byte for byte.

#![cfg(all(feature = "records", feature = "encodings"))]

use hansu::encoding::{decode, decode_as, to_cp949};
use hansu::record::{Format, Record, Score, read_games, read_link, write_games, write_link};
use hansu::{Code, Ending, Game, Options, Side, Variant};

const FILE: &str = include_str!("data/records/version-1.json");
const LINKS: &str = include_str!("data/records/version-1-links.txt");

fn only(text: &str) -> Record {
    let mut reading = read_games(text, None);
    assert_eq!((reading.games.len(), reading.errors), (1, vec![]), "{text}");
    reading.games.remove(0)
}

#[test]
fn files_and_links_of_version_1_are_read_and_written_as_they_always_were() {
    let games = read_games(FILE, None).games;
    assert_eq!(write_games(&games, Format::Json).unwrap(), FILE);
    let links: Vec<_> = games.iter().map(|game| write_link(game).unwrap()).collect();
    assert_eq!(links, LINKS.lines().collect::<Vec<_>>());
    let linked: Vec<_> = LINKS.lines().map(|link| read_link(link).unwrap()).collect();
    assert_eq!(write_games(&linked, Format::Json).unwrap(), FILE);
}

#[test]
fn a_saved_game_keeps_its_rules_moves_and_ending() {
    let mut game = Game::with_options(Variant::Janggi, Options::default().rule("komi", 2)).unwrap();
    game.play("a4b4").unwrap();
    game.timeout(Side::Han).unwrap();
    let json = game.to_json();
    assert!(json.starts_with(r#"{"version":1,"variant":"janggi","rules":{"#), "{json}");
    assert!(json.contains(r#""komi":2,"#), "{json}");
    assert!(json.ends_with(r#""moves":["a4b4"],"ending":{"reason":"time","side":"han"}}"#));
    for again in [Game::from_json(&json).unwrap(), serde_json::from_str(&json).unwrap()] {
        assert_eq!((again.to_json(), again.outcome()), (json.clone(), game.outcome()));
    }
    let error = Game::from_json(&json.replace("a4b4", "a4a9")).unwrap_err();
    assert_eq!(error.code(), Code::BadRecord);
    assert!(error.to_string().starts_with("Ply 1"), "{error}");
}

#[test]
fn a_declared_ending_is_lifted_by_a_longer_main_line_or_another_result() {
    let mut game = Game::new(Variant::International);
    game.play("32-28").unwrap();
    game.resign(Side::Black).unwrap();
    let record = Record::from(&game);
    assert_eq!(record.ending(), Some(Ending::Resignation { side: Side::Black }));
    assert_eq!(record.result_text(), "2-0");

    let mut longer = record.clone();
    longer.add(record.main_line().last().unwrap(), "19-23").unwrap();
    assert_eq!((longer.ending(), longer.result_text()), (None, "2-0"));
    let mut drawn = record;
    drawn.result = Score::Draw;
    assert_eq!((drawn.ending(), drawn.result_text()), (None, "1-1"));
}

#[test]
fn chinese_checkers_names_its_winners() {
    let mut game = Game::new(Variant::ChineseCheckers);
    game.resign(game.sides()[1]).unwrap();
    let record = only(&write_games(&[Record::from(&game)], Format::Json).unwrap());
    assert_eq!((record.result, record.result_text()), (Score::FirstWins, "A"));
}

#[test]
fn a_damaged_game_costs_only_itself_however_the_json_is_laid_out() {
    let file: serde_json::Value = serde_json::from_str(FILE).unwrap();
    // With sorted keys, a game starts with its comment and the version comes last.
    let sorted = serde_json::to_string_pretty(&file).unwrap();
    for text in [FILE, &sorted] {
        let reading = read_games(&text.replacen(r#""b6-c5""#, "b6-c5", 1), None);
        let lost: Vec<_> = reading.errors.iter().map(|error| error.game).collect();
        assert_eq!((reading.games.len(), lost), (8, vec![3]));
    }
}

#[test]
fn a_file_that_is_cut_between_two_games_gives_a_warning() {
    let cut: Vec<_> = FILE.lines().take(3).collect();
    let reading = read_games(&cut.join("\n"), None);
    assert_eq!((reading.games.len(), reading.errors.len(), reading.warnings.len()), (2, 0, 1));
}

#[test]
fn json_as_javascript_may_write_it() {
    let record = only(
        r#"{"version":1.0,"variant":"english","comment":"cut \ud83d",
            "moves":[{"move":"11-15","seconds":12.0,"marks":null}]}"#,
    );
    assert!(record.notes(Record::ROOT).comment.starts_with("cut \u{fffd}"));
    assert_eq!(record.notes(record.main_line().next().unwrap()).seconds, Some(12));
}

#[test]
fn a_gib_file_opens_from_its_bytes() {
    let text = include_str!("data/records/version-1.gib");
    let bytes = to_cp949(text).unwrap();
    let json = |text: &str| write_games(&read_games(text, None).games, Format::Json).unwrap();
    assert_eq!(json(&decode(&bytes)), json(text));
    assert!(to_cp949("😀").unwrap_err().to_string().contains('😀'));
}

#[test]
fn each_code_page_is_told_from_the_others() {
    use encoding_rs::{EUC_KR, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1254};
    for (encoding, event) in [
        (WINDOWS_1252, "Competição"),
        (WINDOWS_1252, "Championnat d’été à Orléans"),
        (WINDOWS_1250, "Mistrovství České republiky v dámě, Příbram"),
        (WINDOWS_1251, "Чемпионат России 2014год"),
        (WINDOWS_1254, "Türkiye Dama Şampiyonası, Muğla"),
        (EUC_KR, "전국 체커 대회"),
    ] {
        let text = format!("[Event \"{event}\"]\n1. 32-28 *\n");
        let bytes = encoding.encode(&text).0;
        assert_eq!(decode(&bytes), text);
        assert_eq!(decode_as(&bytes, encoding.name()).unwrap(), text);
    }
}
