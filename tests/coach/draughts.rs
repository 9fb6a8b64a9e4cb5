//! Each theme of draughts where it holds, and in near misses.

use hansu::Variant::{self, English, International, Russian, Turkish};
use hansu::engine::score::WIN;
use hansu::{Game, Lang, Reasons, Theme};

use crate::support::at;

fn explain(variant: Variant, fen: &str, text: &str) -> Reasons {
    crate::explain(if fen.is_empty() { Game::new(variant) } else { at(variant, fen) }, text, 100)
}

fn check(theme: Theme, holds: &[(Variant, &str, &str)], misses: &[(Variant, &str, &str)]) {
    for (cases, named) in [(holds, true), (misses, false)] {
        for &(variant, fen, text) in cases {
            let reasons = explain(variant, fen, text);
            assert_eq!(reasons.themes.contains(&theme), named, "{fen} {text}: {reasons:?}");
        }
    }
}

const EVEN_TRADE: &str = "B:W25,29,30,35,37,41,42,47,49:B3,8,9,13,16,18,19,26,27";
const TWO_FOR_ONE: &str = "W:W23,27,31,32:B1,15,16";

#[test]
fn shot() {
    let holds = [
        (English, TWO_FOR_ONE, "23-19 15x24 27x20x11"),
        (English, TWO_FOR_ONE, "23-19 16x23"),
        (English, "B:W23,27,31,32:B1,12,15", "12-16 23-19 15x24 27x20x11 ? 1-5"),
        (English, TWO_FOR_ONE, "31-26 ? 23-19 15x24 27x20x11"),
    ];
    let misses = [
        (English, "W:W23,27,31,32:B1,15", "23-19 15x24 27x20"),
        (English, "W:W23,27,31,32:B2,7,15,16", "23-19 15x24 27x20x11"),
        (English, "W:W23,27,31,32:B3,4,7,2,8,15,16", "23-19 15x24 27x20x11"),
        (English, "W:W27,31,32:B1,16,24", "27x20x11"),
        (International, EVEN_TRADE, "27-32 37x28 | 19-23 28x19 13x33"),
    ];
    check(Theme::Shot, &holds, &misses);
}

#[test]
fn zugzwang() {
    let holds = [(English, "W:W26:B13", "26-22"), (Russian, "W:Wd2:Ba5", "d2-c3")];
    let misses = [
        (English, "W:W26:B4,13", "26-22"),
        (English, "W:W26:B13", "26-23"),
        // The man is lost even if Black could pass.
        (English, "W:WK11,27:B19", "11-15"),
    ];
    check(Theme::Zugzwang, &holds, &misses);
}

#[test]
fn trap() {
    let holds = [(English, "W:W26:B4,13", "26-22"), (International, "W:W42:B5,26", "42-37")];
    let misses = [
        (English, "W:W26:B4,13", "26-23"),
        (English, "W:W27:B4,15", "27-23"),
        (English, "W:W22,32:B4,13", "32-28"),
        (English, "", "9-14"),
    ];
    check(Theme::Trap, &holds, &misses);
}

#[test]
fn crowning() {
    let holds = [
        (English, "W:W5:B20", "5-1"),
        (English, "W:W14:B20", "14-9"),
        (English, "W:W14:B4", "14-9 4-8 9-5 8-11 5-1"),
        (Turkish, "W:Wd7,a2:BKh7,Kb5", "d7-d8"),
    ];
    let misses = [
        (English, "W:WK5:B20", "5-1"),
        (English, "W:W14,32:B4,5", "14-9 5x14"),
        (English, "W:W5,32:B4", "32-28 4-8 5-1"),
        (English, "W:W14:B1", "14-9"),
        (Turkish, "W:Wd7,a2:BKh8,h6", "d7-d8"),
    ];
    check(Theme::Crowning, &holds, &misses);
}

#[test]
fn back_rank() {
    let holds =
        [(English, "W:W20,30:B4,22", "20-16"), (English, "W:W20,30:B4,18", "30-25 ? 20-16")];
    let misses = [
        (English, "W:W20,30:B4,9", "20-16"),
        (English, "W:W20,30:B4,9", "30-25 ? 20-16"),
        (English, "W:W20,29:B4,23", "20-16"),
        (English, "W:W20,K30:B4,18", "30-25 ? 20-16"),
    ];
    check(Theme::BackRank, &holds, &misses);
}

#[test]
fn centre() {
    let holds = [
        (English, "", "11-15"),
        (International, "", "32-28"),
        (Turkish, "", "c3-c4 h6-h5 | d3-d4"),
    ];
    let misses = [
        (English, "", "11-16"),
        (English, "B:W18,32:B1,11", "11-15"),
        (English, "B:W32:B1,15", "15-19"),
        (Turkish, "", "b3-b4"),
        (English, "B:W32:B1,11", "11-15"),
    ];
    check(Theme::Centre, &holds, &misses);
}

#[test]
fn edge() {
    let holds = [(English, "", "9-13 ? 11-15"), (International, "", "31-26 ? 32-28")];
    let misses = [
        (English, "", "9-14 ? 11-15"),
        (English, "B:W32:B9,16", "9-13 ? 16-20"),
        (English, "B:W32:BK9", "9-13 ? 9-14"),
        (Turkish, "", "a3-a4 ? d3-d4"),
    ];
    check(Theme::Edge, &holds, &misses);
}

#[test]
fn support() {
    let holds = [
        (English, "B:W26,27,31:B1,14", "14-18 ? 1-5"),
        (English, "B:W24,32:B6,15", "6-10"),
        (International, "W:W28,32,42:B5", "42-37"),
    ];
    let misses = [
        (English, "B:W31,32:B6,15", "6-10"),
        (English, "B:W23,32:B6,11,15", "6-9"),
        (International, "W:W28,33,42:B5", "42-37"),
        (English, "B:W26,27,31:B1,10,14", "14-18 ? 1-5"),
        (English, "B:W26,27,31:B4,9", "9-14 ? 4-8"),
        (English, "B:W12:B1,14", "14-18 ? 1-5"),
    ];
    check(Theme::Support, &holds, &misses);
}

#[test]
fn a_man_offered_for_an_exchange_is_judged_by_where_the_exchange_ends() {
    let message = |variant, fen, text| explain(variant, fen, text).message(Lang::En);
    let exchange = "27-32 37x28 19-23 28x19 13x33 ? 18-23";
    assert!(message(International, EVEN_TRADE, exchange).contains("leaves the man on 33 cut off"));
    let holds = [(English, "B:W22,31,32:B1,6,10,14", "14-18 22x15 10x19 ? 1-5")];
    let misses = [(English, "B:W22,31,32:B1,6,10,12,14", "14-18 22x15 10x19 ? 1-5")];
    check(Theme::Support, &holds, &misses);

    let holds = [(Russian, "W:We3,f2,d2,e1:Be5,b8,d8", "e3-f4 e5xg3 f2xh4 ? d2-c3")];
    let misses = [(Russian, "W:We3,h2,d2:Be5,b8,d8", "e3-f4 e5xg3 h2xf4 ? d2-c3")];
    check(Theme::Edge, &holds, &misses);
}

#[test]
fn a_proved_win_says_how_the_game_ends() {
    let themes = |fen, text, score| crate::explain(at(English, fen), text, score).themes;
    let (fen, last_man) = ("W:W25,26,31:B9", "25-21 9-13 21-17 13x22 26x17");
    assert!(themes(fen, last_man, WIN - 5).contains(&Theme::Material));
    assert!(!themes(fen, last_man, 100).contains(&Theme::Material));
    assert!(!themes(fen, last_man, WIN - 5).contains(&Theme::Trap));
    assert!(themes("W:W21,26,30:B9", "26-22 9-13 21-17", WIN - 3).contains(&Theme::Trap));
}

#[test]
fn a_shot_is_counted_and_drawn() {
    let reasons = explain(English, TWO_FOR_ONE, "23-19 15x24 27x20x11");
    assert!(reasons.message(Lang::En).contains("gives 1 and takes 2: 23-19 15x24 27x11."));
    assert!(reasons.message(Lang::Ko).starts_with("23-19. 1개를 주고 2개를 잡는 희생타입니다."));
    let arrows =
        reasons.shapes.iter().map(|mark| (&*mark.from, mark.via.len(), mark.colour.name()));
    assert_eq!(Vec::from_iter(arrows), [("23", 0, "green"), ("15", 0, "red"), ("27", 1, "green")]);
}

#[test]
fn a_missed_shot_is_not_given_away() {
    let reasons = explain(English, TWO_FOR_ONE, "31-26 ? 23-19 15x24 27x20x11");
    assert!(!reasons.message(Lang::En).contains("23"));
    assert!(reasons.shapes.iter().all(|mark| mark.from != "23"));
}

#[test]
fn a_piece_given_away_is_named_with_how_it_goes() {
    let reasons = explain(English, "", "9-14 | 21-17 14x21 22-18 ? 22-18");
    assert_eq!(
        reasons.message(Lang::En),
        "21-17 puts the man on 17, where it is simply taken. White loses a man: 21-17 14x21. \
         A better move loses nothing."
    );
    assert_eq!(
        reasons.message(Lang::Ko),
        "21-17. 17에서 말이 그냥 잡힙니다. 백이 말 하나를 잃습니다. 수순: 21-17 14x21. 손해 없는 수가 있었습니다."
    );
}

#[test]
fn material() {
    let holds = [
        (English, "W:WK11,27:B4,19", "11-15 4-8 15x24"),
        (English, "W:WK11,27:B4,19", "27-24 ? 11-15 4-8 15x24"),
    ];
    let misses = [
        (English, "", "9-14 | 23-18 14x23 27x18 5-9 ? 22-18"),
        // Both moves lose the man.
        (English, "B:WK15,27:B4,19,5", "4-8 15x24 ? 5-9 15x24"),
        (International, EVEN_TRADE, "27-32 37x28 19-23 28x19 13x33"),
        (International, EVEN_TRADE, "27-32 37x28 19-23 28x19 13x33 ? 18-23"),
        (International, EVEN_TRADE, "27-32 37x28 | 19-23 28x19 13x33"),
        (International, EVEN_TRADE, "27-32 37x28 19-23 28x19 | 13x33"),
    ];
    check(Theme::Material, &holds, &misses);
}

#[test]
fn threat() {
    let attacked = "B:WK15,32:B4,19";
    let holds = [
        (English, "W:WK11,28:B4,19", "11-15"),
        (English, "W:W26,27,31,32:B1,15,16", "26-23"),
        (English, "B:WK15,32:B4,19", "19-23"),
        (English, attacked, "4-8 15x24 ? 19-23"),
    ];
    let misses = [
        (English, "W:WK11,32:B4,19,24", "11-15"),
        (English, "B:WK11,32:B4,19", "19-23"),
        (English, "", "9-14 | 21-17 14x21 22-18 ? 22-18"),
    ];
    check(Theme::Threat, &holds, &misses);
}

#[test]
fn exchange() {
    let holds = [
        (English, "", "11-15 22-18 15x22 | 25x18"),
        (International, EVEN_TRADE, "27-32 37x28 | 19-23 28x19 13x33"),
        (English, "W:W23,27,31,32:B1,15", "23-19 15x24 27x20"),
    ];
    let misses = [
        (English, "W:W23,27,31,32:B1,2,3,15", "23-19 15x24 27x20"),
        (English, "", "9-14 21-17 | 14x21"),
    ];
    check(Theme::Exchange, &holds, &misses);
}

#[test]
fn locked_wing() {
    let holds = [(International, "W:W27,31,32,36,37:B4,6,11,16,17,21", "31-26")];
    let misses = [
        (International, "W:W27,31,32,36,37:B4,6,11,16,21", "31-26"),
        (International, "W:W27,31,32,36,37:B4,6,11,16,17,21", "32-28"),
    ];
    check(Theme::LockedWing, &holds, &misses);
}

#[test]
fn tempo() {
    let holds = [
        (International, "W:W34,35,39,43:B3,4,5,25", "34-30 25x34 39x30"),
        (English, "W:W13,19,20,23,24:B5,7,11,12,17,K21", "23-18"),
    ];
    let misses = [
        (International, "", "32-28 19-23 28x19 14x23 | 33-28 23x32 37x28"),
        (English, "W:W13,19,20,23,24:B5,7,12", "23-18"),
    ];
    check(Theme::Tempo, &holds, &misses);
}

#[test]
fn outpost() {
    let holds = [(English, "B:W30,31,32:B10,11,15", "15-19")];
    let misses = [
        (English, "B:W30,31,32:B10,11,16", "16-20"),
        (English, "B:W27,28,32:B1,2,15", "15-19 27-24 1-5 24x15"),
        (English, "B:W13:B10,11,15", "15-19"),
    ];
    check(Theme::Outpost, &holds, &misses);
}

#[test]
fn development() {
    let holds = [
        (English, "", "11-16 24-20 8-11 22-17 | 4-8"),
        (English, "B:W21:BK29", "29-25"),
        (English, "B:W32:B1,5,9", "9-14"),
    ];
    let misses = [
        (English, "B:W21,22:B4,1", "4-8"),
        (English, "", "11-15 23-19 | 7-11"),
        (English, "B:W32:B1,5,9", "9-13"),
    ];
    check(Theme::Development, &holds, &misses);
}

#[test]
fn repetition() {
    let kings = "W:WK27,K28:BK5";
    let holds = [(English, kings, "27-23 5-1 23-27 1-5 ? 27-24")];
    let misses = [(English, kings, "27-23 5-1 23-18 1-5 ? 27-24")];
    check(Theme::Repetition, &holds, &misses);
}

#[test]
fn a_line_of_one_move_is_not_called_a_line() {
    assert_eq!(explain(English, "", "11-16").message(Lang::En), "11-16 is a quiet move.");
}

#[test]
fn without_a_theme_there_is_only_the_line() {
    let reasons = explain(English, "", "11-16 24-20");
    assert_eq!(reasons.themes, []);
    assert_eq!(reasons.message(Lang::En), "Expected line: 11-16 24-20.");
    assert_eq!(reasons.message(Lang::Ko), "예상 수순: 11-16 24-20.");
}
