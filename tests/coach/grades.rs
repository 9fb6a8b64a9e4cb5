//! The least grade of what a player can see go wrong, whatever the scores make of it.

use hansu::engine::coach::{ScoredLine, grade_of};
use hansu::engine::score::WIN;
use hansu::{Engine, Game, Grade, Limits, Theme, Variant};

use crate::support::{at, play_all};

fn grade(game: &Game, played: (&str, i32), best: (&str, i32)) -> Grade {
    let [played, best] =
        [played, best].map(|(ids, score)| ScoredLine { ids: ids.split(' ').collect(), score });
    grade_of(game, &played, &best).0
}

#[test]
fn giving_a_man_away_is_a_mistake_unless_it_is_a_sacrifice_or_all_is_lost() {
    let mut game = Game::new(Variant::English);
    play_all(&mut game, "9-14");
    let gift = |played, best| grade(&game, ("21-17 14x21", played), ("22-18", best));
    assert_eq!(gift(-700, -600), Grade::Mistake);
    assert_eq!(gift(600, 700), Grade::Mistake);
    assert_eq!(gift(-10, 0), Grade::Good);
    assert_eq!(gift(-2600, -2500), Grade::Good);
    assert_eq!(gift(WIN - 21, WIN - 11), Grade::Good);
    // The same scores, with nothing to see on the board.
    assert_eq!(grade(&game, ("24-20", -700), ("22-18", -600)), Grade::Good);
}

#[test]
fn allowing_a_short_mate_is_a_blunder_unless_a_mate_was_coming() {
    let game = Game::new(Variant::Janggi);
    let mate = |plies, best| grade(&game, ("a4b4", plies - WIN), ("i4h4", best));
    assert_eq!(mate(2, -1500), Grade::Blunder);
    assert_eq!(mate(20, -1000), Grade::Mistake);
    assert_eq!(mate(20, -2500), Grade::Inaccuracy);
    assert_eq!(mate(2, 8 - WIN), Grade::Good);
}

#[test]
fn a_side_that_is_a_horse_down_still_may_not_hang_a_chariot() {
    let fen = "rnba1abnr/4k4/1c5c1/p1p1p1p1p/9/9/1PP1P1P1P/1C5C1/4K4/RNBA1AB1R w - - 0 1";
    let mut game = at(Variant::Janggi, fen);
    play_all(&mut game, "a1a6");
    let review = Engine::default().review(&game, &Limits::nodes(10_000)).remove(0);
    assert_eq!(review.grade, Grade::Blunder);
    assert_eq!(review.reasons.themes[..2], [Theme::Hanging, Theme::Material]);
}

#[test]
fn going_back_and_forth_once_gives_nothing_away() {
    let mut game = at(Variant::Janggi, "3k5/9/9/9/9/9/9/9/4K4/R1R6 w - - 0 1");
    play_all(&mut game, "e2e1 d10d9 e1e2 d9d10");
    let reviews = Engine::default().review(&game, &Limits::depth(2));
    assert!(reviews.iter().step_by(2).all(|review| review.chances > 0.8), "{reviews:?}");
}

#[test]
fn a_gift_is_not_excused_by_what_the_best_line_loses_later() {
    let game =
        at(Variant::International, "W:W31,32,36,45,50:B1,3,4,5,6,7,8,15,16,17,18,23,24,25,K35");
    let best = ("31-26 35-49 32-27 49x21 50-44 21-32 26-21 16x27", -1600);
    let gift = |score| grade(&game, ("45-40 35x49x21 31-26", score), best);
    assert_eq!(gift(-1640), Grade::Mistake);
    assert_eq!(gift(-1610), Grade::Good);
    // Nor by a man that the winner hands back.
    let handed_back = ("45-40 35x49x21 31-26 21-32 50-45 17-21 26x17 32-28", -1800);
    assert_eq!(grade(&game, handed_back, best), Grade::Mistake);
}
