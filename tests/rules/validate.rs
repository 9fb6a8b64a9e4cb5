//! `validate` says what `play` would do.

use hansu::{Code, EndReason, Game, Side, Variant};

use crate::support::{at, play_all, wander};

#[test]
fn it_agrees_with_play_on_legal_and_illegal_moves() {
    for &variant in Variant::ALL {
        let mut texts = vec![String::new(), "9".repeat(2000)];
        wander(&mut Game::new(variant), 3, 120, |game| {
            // Moves of earlier positions are refused for all sorts of reasons.
            texts.extend(game.legal_moves().pop().map(|mv| mv.id));
            for text in &texts {
                let mut played = game.clone();
                let expected = played.play(text).map(|mv| (mv, played.outcome()));
                assert_eq!(game.validate(text).map(|valid| (valid.mv, valid.outcome)), expected);
            }
        });
    }
}

#[test]
fn it_foresees_an_ending_that_depends_on_the_history() {
    let mut game = at(Variant::English, "B:WK32,K30:BK1,K3");
    play_all(&mut game, "1-5 32-28 5-1 28-32 1-5 32-28 5-1");
    assert_eq!(game.validate("28-32").unwrap().outcome.unwrap().reason, EndReason::Repetition);
    assert_eq!(game.validate("28-24").unwrap().outcome, None);
    assert!(!game.is_over());
}

#[test]
fn it_refuses_any_move_after_a_resignation() {
    let mut game = Game::new(Variant::English);
    game.resign(Side::White).unwrap();
    assert_eq!(game.validate("11-15").unwrap_err().code(), Code::GameOver);
}
