//! Each theme of draughts where it holds, and in near misses.

use hansu::Variant::{self, English, International, Russian, Turkish};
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
        (English, "W:W14:B4", "14-9 4-8 9-5 8-11 5-1"),
        (Turkish, "W:Wd7,a2:BKh7,Kb5", "d7-d8"),
    ];
    let misses = [
        (English, "W:WK5:B20", "5-1"),
        (English, "W:W14,32:B4,5", "14-9 5x14"),
        (English, "W:W5,32:B4", "32-28 4-8 5-1"),
        (Turkish, "W:Wd7,a2:BKh8,h6", "d7-d8"),
    ];
    check(Theme::Crowning, &holds, &misses);
}

#[test]
fn back_rank() {
    let holds =
        [(English, "W:W20,30:B4,22", "20-16"), (English, "W:W20,30:B4,22", "30-25 22x29 ? 20-16")];
    let misses = [
        (English, "W:W20,30:B4,9", "20-16"),
        (English, "W:W20,30:B4,9", "30-25 ? 20-16"),
        (English, "W:W20,29:B4,23", "20-16"),
        (English, "W:W20,K30:B4,22", "30-25 22x29 ? 20-16"),
    ];
    check(Theme::BackRank, &holds, &misses);
}

#[test]
fn centre() {
    let holds = [(English, "", "11-15"), (International, "", "32-28"), (Turkish, "", "d3-d4")];
    let misses = [
        (English, "", "11-16"),
        (English, "B:W18,32:B1,11", "11-15"),
        (English, "B:W32:B1,15", "15-19"),
        (Turkish, "", "b3-b4"),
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
    let holds = [(English, "B:W26,27,31:B1,14", "14-18 ? 1-5")];
    let misses = [
        (English, "B:W26,27,31:B1,10,14", "14-18 ? 1-5"),
        (English, "B:W26,27,31:B4,9", "9-14 ? 4-8"),
        (English, "B:W12:B1,14", "14-18 ? 1-5"),
    ];
    check(Theme::Support, &holds, &misses);
}

#[test]
fn a_shot_is_counted_and_drawn() {
    let reasons = explain(English, TWO_FOR_ONE, "23-19 15x24 27x20x11");
    assert!(reasons.message(Lang::En).contains("gives 1 and takes 2: 23-19 15x24 27x11."));
    assert!(reasons.message(Lang::Ko).starts_with("23-19는 1개를 내주고 2개를 잡는"));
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
fn a_piece_given_away_is_counted() {
    let message = |text| explain(English, "", text).message(Lang::En);
    assert!(message("9-14 | 21-17 14x21 22-18 ? 22-18").contains("White loses 1 and takes 0"));
    assert!(!message("9-14 | 23-18 14x23 27x18 5-9 ? 22-18").contains("loses"));
}

#[test]
fn without_a_theme_there_is_only_the_line() {
    let reasons = explain(English, "", "11-16 24-20");
    assert_eq!(reasons.themes, []);
    assert_eq!(reasons.message(Lang::En), "Expected line: 11-16 24-20.");
    assert_eq!(reasons.message(Lang::Ko), "예상 수순: 11-16 24-20.");
}
