//! Plays Janggi in a terminal: `cargo run --example play`, or name another variant after it.
//!
//! Type a move such as `b1c3` or `02마83`, or `undo`.

use std::error::Error;
use std::io::stdin;

use hansu::{Game, Lang, Move};

fn notations(moves: &[Move]) -> String {
    moves.iter().map(|mv| mv.notation.as_str()).collect::<Vec<_>>().join(" ")
}

fn show(game: &Game) {
    println!("{}", game.fen());
    match game.outcome() {
        None => println!("{} to move: {}", game.turn(), notations(&game.legal_moves())),
        Some(outcome) => match outcome.winner {
            Some(winner) => println!("{winner} wins: {}", outcome.reason),
            None => println!("A draw: {}", outcome.reason),
        },
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let variant = std::env::args().nth(1).unwrap_or_else(|| "janggi".to_owned());
    let mut game = Game::new(variant.parse()?);
    show(&game);
    for line in stdin().lines() {
        let line = line?;
        if line.trim() == "undo" {
            game.undo();
        } else if let Err(error) = game.play(&line) {
            // A refused move changes nothing, and says which rule it broke.
            println!("{} {}", error.message(Lang::En), notations(error.candidates()));
            continue;
        }
        show(&game);
    }
    Ok(())
}
