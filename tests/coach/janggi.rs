//! Each theme of Janggi and Eopgi where it holds, and in near misses.

use hansu::Variant::{self, Eopgi1, Janggi};
use hansu::engine::score::WIN;
use hansu::{Game, Lang, Options, Reasons, Theme};

use crate::explain;

/// Cho to move, with the generals on e1 and e10 and pieces such as `Ra1 na7`.
fn fen(pieces: &str) -> String {
    let mut ranks = [['1'; 9]; 10];
    for piece in pieces.split(' ').chain(["Ke1", "ke10"]) {
        let rank: usize = piece[2..].parse().unwrap();
        ranks[10 - rank][usize::from(piece.as_bytes()[1] - b'a')] = piece.as_bytes()[0].into();
    }
    let board = ranks.map(String::from_iter).join("/");
    (2..=9).rev().fold(board, |board, run| board.replace(&"1".repeat(run), &run.to_string()))
        + " w - - 0 20"
}

fn game(variant: Variant, pieces: &str) -> Game {
    crate::support::at(variant, &fen(pieces))
}

fn check(variant: Variant, theme: Theme, holds: &[(&str, &str)], misses: &[(&str, &str)]) {
    for (cases, named) in [(holds, true), (misses, false)] {
        for &(pieces, text) in cases {
            let reasons = explain(game(variant, pieces), text, 100);
            assert_eq!(reasons.themes.contains(&theme), named, "{pieces} {text}: {reasons:?}");
        }
    }
}

#[test]
fn hanging() {
    let holds = [("Ra1 na7", "a1a7"), ("Ra1 Nc3 rb9", "c3b5 b9b5 ? a1a2"), ("Nb5 rb9", "b5c3")];
    let misses = [
        ("Ra1 na7 pb7", "a1a7"),
        ("Ra1 ra7 rb7", "a1a7 | b7a7"),
        ("Nb5 Pa5 rb9", "b5c3"),
        ("Nb5 rb9 rc9", "b5c3"),
        ("Ra1 Rh4 na7 rh8", "a1a7 h8h4"),
    ];
    check(Janggi, Theme::Hanging, &holds, &misses);
}

#[test]
fn fork() {
    let holds = [("Nd4 rd8 rf8", "d4e6 d8d9 e6f8"), ("Nc6 rb9", "c6d8 e10d10 d8b9")];
    let misses = [
        // The fork is there, but the move loses.
        ("Nd4 Ra2 rd8 rf8 rb2", "d4e6 b2a2"),
        ("Nd4 rd8 rf8", "d4e6 f8e8 e1f1 e8e6"),
        ("Nd4 rd8", "d4e6"),
        ("Nd4 rd8 rf8 Pe7", "d4e6"),
        ("Nd4 rd8 rf8 pf6", "d4e6"),
        ("Nd4 pc7 pb7 pg7 ph7", "d4e6"),
    ];
    check(Janggi, Theme::Fork, &holds, &misses);
}

#[test]
fn pin() {
    let holds = [("Ra5 ne8", "a5e5 e10d10 e5e8")];
    let misses = [
        // A pin that wins nothing is routine.
        ("Ca3 Pd3 ne8 ae9", "a3e3 e10d10"),
        ("Ra5 ne8 ae9", "a5e5"),
        ("Ra5 ne8 pd5", "a5a4"),
        ("Rh5 ne8 pd5", "h5e5"),
        ("Re4 ne8", "e4e5"),
    ];
    check(Janggi, Theme::Pin, &holds, &misses);
}

#[test]
fn screen() {
    let holds = [("Ce3 Pd5", "d5e5"), ("ce8 pe6 Ra4", "a4e4"), ("ca8 Ra1 Pb5", "b5a5 a8a1 ? a1b1")];
    let misses = [
        ("Ce3 Ca5 Pb5", "a5e5"),
        ("Ca3 Pb5", "b5a5"),
        ("Ca3 Pb5 ca9", "b5a5"),
        ("ce8 pe6 Ra4", "e1d1"),
        ("ca8 Rc1 Pb5", "b5a5 a8a2 ? c1b1"),
    ];
    check(Janggi, Theme::Screen, &holds, &misses);
}

#[test]
fn mate() {
    let holds = [("Ra9 Rb1", "b1b10"), ("Ra1 Rb1", "a1a9"), ("ra2 rb9 Rh5", "h5b5")];
    let misses = [
        ("Rb1", "b1b10"),
        ("Ra1 Rb1 ad10", "a1a9"),
        ("ra2 rb9 Rh5", "h5h6"),
        ("ra2 rb9 Rh5", "h5h10"),
    ];
    check(Janggi, Theme::Mate, &holds, &misses);
}

#[test]
fn a_mate_is_called_forced_only_when_the_search_proved_it() {
    let message =
        |score| explain(game(Janggi, "Ra1 Rb1 pi7"), "a1a9 i7i6 b1b10", score).message(Lang::En);
    assert!(message(WIN - 3).contains("forces mate in 2"));
    assert!(!message(900).contains("force"));
}

#[test]
fn points() {
    let holds = [
        ("Ra1 Pc4 na7 ri10", "a1a7"),
        ("Ra1", "a1a2 e10e10 | e1e1"),
        ("Ra1", "e1e1 | e10e10 ? e10d10"),
    ];
    let misses = [("Ra1 na7 ri10", "a1a7"), ("Ra1 na7", "a1a7"), ("Ra1", "e1e1")];
    check(Janggi, Theme::Points, &holds, &misses);

    let (pieces, text) = holds[0];
    assert!(explain(game(Janggi, pieces), text, 0).message(Lang::En).contains("15 to 14.5"));
    let uncounted = Options::default().fen(&fen(pieces)).rule("countPoints", false);
    let reasons = explain(Game::with_options(Janggi, uncounted).unwrap(), text, 0);
    assert_eq!(reasons.themes, [Theme::Hanging]);
}

#[test]
fn stack() {
    let holds = [
        ("Ra1 Na5", "a1a5"),
        ("Ra1 Na5", "a1a5 e10d10 | a5h5"),
        ("Ra1 Na5 ra9", "a1a5 a9a5 ? a5b3"),
        ("Ra1 Na5 rb9", "a1a5 b9a9 | a5b3n"),
    ];
    let misses = [
        ("Ra1 Na5", "a1a4"),
        ("Ra1 Ra5", "a1a5 e10d10 | a5h5"),
        ("Ra1 Na5 ra9", "a1b1 a9a5 ? a5b3"),
        ("Ra1 Na5 rb9", "a1a5 b9c9 | a5b3n"),
    ];
    check(Eopgi1, Theme::Stack, &holds, &misses);
}

#[test]
fn a_second_reason_does_not_repeat_the_move() {
    let reasons = explain(game(Janggi, "Ra1 Pc4 na7 ri10"), "a1a7", 100);
    assert!(reasons.message(Lang::En).contains(". It also takes the lead"));
    assert_eq!(reasons.message(Lang::Ko).matches("01차41").count(), 1);
}

#[test]
fn korean_has_its_own_names_and_particles() {
    let reasons = explain(game(Janggi, "Nc6 rb9 ri10"), "c6d8 e10d10 d8b9", 100);
    assert!(reasons.message(Lang::En).starts_with("c6d8 forks the general and the chariot on b9."));
    assert!(reasons.message(Lang::Ko).starts_with("53마34. 장군을 부르며 차를 거는 양걸이입니다."));

    let korean = |pieces, text| explain(game(Janggi, pieces), text, 100).message(Lang::Ko);
    assert_eq!(korean("Ca3 Pb3 Pc5 nc8", "a3c3"), "81포83. 졸을 다리 삼아 마를 노립니다.");
    assert_eq!(korean("Rh5", "h5e5 e10d10"), "68차65. 장군입니다. 예상 수순: 68차65 15장14.");
    assert!(korean("Rh5", "h5e5 | e10d10").starts_with("15장14. 멍군입니다."));
    let opening = |text| explain(Game::new(Janggi), text, 0).message(Lang::Ko);
    assert!(opening("h1g3 a7b7 | h3e3").starts_with("88포85. 면포를 놓습니다."));
    assert!(korean("Nc1", "c1d3").starts_with("03마84. 귀마로 올립니다."));
}

#[test]
fn an_even_trade_is_no_gain_at_any_of_its_moves() {
    let fen = "3ck4/4aa3/4b3n/3pc4/3P2R2/7p1/2r1N4/2N1C2n1/4AA3/2B1KCB2 b - - 0 30";
    for text in ["d10d6 e4d6 d7d6", "d10d6 | e4d6 d7d6", "d10d6 e4d6 | d7d6"] {
        let Reasons { themes, .. } = explain(crate::support::at(Janggi, fen), text, 0);
        let gains = [Theme::Material, Theme::Hanging, Theme::Points];
        assert!(!gains.iter().any(|gain| themes.contains(gain)), "{text}: {themes:?}");
    }
}

#[test]
fn an_even_trade_is_not_credited_or_charged_with_what_comes_after_it() {
    let fen = "3ck4/4aa3/4b3n/3pc4/3P2R2/7p1/2r1N4/2N1C2n1/4AA3/2B1KCB2 b - - 0 30";
    let message =
        |text: &str| explain(crate::support::at(Janggi, fen), text, 100).message(Lang::En);
    let later = "c3e4 h3f2 e2f2 c4c2 g6g8 c2f2 g8i8";
    let taken_back = message(&format!("d10d6 | e4d6 d7d6 {later}"));
    assert_eq!(taken_back, "e4d6 gets the material back: e4d6 d7d6.");
    assert!(message(&format!("d10d6 e4d6 d7d6 {later} ? d7d6")).starts_with("Han loses"));
}

#[test]
fn several_pieces_are_listed_from_the_greatest_down() {
    let game = game(Janggi, "Ra1 Pi4 pa5 na6 ra7");
    let reasons = explain(game, "i4i5 e10d10 ? a1a5 e10d10 a5a6 d10e10 a6a7", 100);
    assert!(reasons.message(Lang::En).contains("a chariot, a horse and a soldier"), "{reasons:?}");
}

#[test]
fn material() {
    let holds =
        [("Nb5 ra7 pb7", "b5a7 b7a7"), ("Ra1 pa7", "a1a6 a7a6 ? a1b1"), ("Ra1 na7", "a1b1 ? a1a7")];
    let misses = [("Ra1 ra7 rb7", "a1a7 b7a7"), ("Ra1 na7 pb7", "a1b1")];
    check(Janggi, Theme::Material, &holds, &misses);
    let reasons = explain(game(Janggi, "Ra1 pa7"), "a1a6 a7a6 ? a1b1", 100);
    assert_eq!(
        reasons.message(Lang::En),
        "a1a6 hangs the chariot on a6: the soldier on a7 takes it. Cho loses a chariot: a1a6 a7a6. \
         A better move loses nothing."
    );
}

#[test]
fn threat() {
    let holds = [("Ra1 nc8", "a1c1"), ("Nb5 Pa4 rb9", "a4a5"), ("Nb5 Pi4 rb9", "i4i5 b9b5 ? b5c3")];
    let misses =
        [("Ra1 nc8 rd8", "a1c1"), ("Nb5 Pa5 Pi4 rb9", "i4i5"), ("Nc3 Pi4 rb9", "c3b5 b9b5 ? i4i5")];
    check(Janggi, Theme::Threat, &holds, &misses);
}

#[test]
fn exchange() {
    let holds = [("Ra1 na7 pb7", "a1a7 b7a7 ? a1b1"), ("Ra1 ra7 rb7", "a1a7 | b7a7")];
    let misses = [("Ra1 ra7 rb7", "a1a7 b7a7"), ("Ra1 na7", "a1a7")];
    check(Janggi, Theme::Exchange, &holds, &misses);
    // An even one is a fault only where a better move takes nothing.
    let even = [("Ra1 Pi4 ra7 rb7", "a1a7 b7a7 ? a1c1")];
    let both_trade = [("Ra1 Ri1 ra7 rb7 pi7 ph7", "a1a7 b7a7 ? i1i7 h7i7")];
    check(Janggi, Theme::Exchange, &even, &both_trade);
}

#[test]
fn palace() {
    let holds = [("Ad1 ra10", "d1e2"), ("Ae2 Pi4 ra5", "e2f2 a5e5 e1d1 ? i4i5")];
    let misses = [
        ("Ad1 na10", "d1e2"),
        ("Ae2 Pi4 ra5", "e2f2 a5a6 ? i4i5"),
        ("Ae2 Pi4 ra5", "i4h4 a5e5 ? i4i5"),
    ];
    check(Janggi, Theme::Palace, &holds, &misses);
}

#[test]
fn open_file() {
    let holds =
        [("Ra1 Pa4", "a4b4"), ("Ra1 Pa4", "a1b1"), ("Ra1", "a1a9"), ("Ra1 Nc1", "c1a2 ? a1a2")];
    let misses =
        [("Ra1 Pa4", "a4a5"), ("Ra1 Pa4 Pb4", "a1b1"), ("Ra1 rb9", "a1a9"), ("Ra1", "a1b1")];
    check(Janggi, Theme::OpenFile, &holds, &misses);
}

#[test]
fn development() {
    let holds = [("Nb1", "b1c3"), ("Nc3 Pi4", "c3b1 ? i4i5")];
    let misses = [("Nc3", "c3d5"), ("Nc3 Pi4 rc9", "c3b1 ? i4i5")];
    check(Janggi, Theme::Development, &holds, &misses);
}

#[test]
fn tempo() {
    let holds = [("Ra1 nc8", "a1c1 c8d6"), ("Nd3 Pi4 pc7", "d3c5 c7c6 c5d3 ? i4i5")];
    let misses = [("Ra1 nc8", "a1c1 e10e9"), ("Nd3 Pi4 pc7", "d3c5 c7b7 c5d3 ? i4i5")];
    check(Janggi, Theme::Tempo, &holds, &misses);
}

#[test]
fn support_and_outpost() {
    check(Janggi, Theme::Support, &[("Pa4 Pc4", "a4b4")], &[("Pa4 Pd4", "a4b4")]);
    check(Janggi, Theme::Outpost, &[("Nc4", "c4d6")], &[("Nc4 pc7", "c4d6"), ("Nc3", "c3d5")]);
}
