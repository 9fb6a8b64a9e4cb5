use hansu::engine::tactics::Tactics;
use hansu::variants::with_tactics;
use hansu::{History, Variant};

use crate::support::at;

/// What the five low bits of a class say, from the highest down.
const ANSWERS: [&str; 5] = ["some piece in danger", "escapes", "exposed", "threat", "check"];

fn class_of_first_move<R: Tactics>(history: &History<R>) -> usize {
    let outlook = history.rules.outlook(&history.frames[0].position).unwrap();
    R::move_class(&outlook, history.moves[0])
}

fn answers(fen: &str, mv: &str) -> Vec<&'static str> {
    let mut game = at(Variant::Janggi, fen);
    game.play(mv).unwrap();
    let class = with_tactics!(game.any_history(), history => class_of_first_move(history));
    (0..5).filter(|index| class >> (4 - index) & 1 == 1).map(|index| ANSWERS[index]).collect()
}

#[test]
fn a_quiet_janggi_move_is_classed_by_what_it_does() {
    let calm = "3k5/9/9/7n1/9/p8/9/9/4K4/1R7 w";
    assert_eq!(answers(calm, "b1c1"), [""; 0]);
    assert_eq!(answers(calm, "b1d1"), ["check"]);
    assert_eq!(answers(calm, "b1h1"), ["threat"]);
    assert_eq!(answers(calm, "b1b5"), ["exposed", "threat"]);

    let attacked = "3k5/9/9/7n1/9/pR7/9/9/4K4/9 w";
    assert_eq!(answers(attacked, "b5b2"), ["some piece in danger", "escapes"]);
    assert_eq!(answers(attacked, "e2e1"), ["some piece in danger"]);
}
