//! International draughts, on the 10×10 board.

use crate::core::info::{Look, ResultSpellings};
use crate::games::draughts::definition::{About, DraughtsVariant};
use crate::games::draughts::rules::{DrawBook, FarRow, Grid, RuleSet, Spec, SquareNames, WHITE};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct International;

impl RuleSet for International {
    const SPEC: &'static Spec = &Spec {
        grid: Grid::DARK_10,
        first: WHITE,
        start: [Grid::DARK_10.rows(6, 10), Grid::DARK_10.rows(0, 4)],
        men_capture_backward: true,
        flying_kings: true,
        most_pieces: true,
        lifts_at_once: false,
        far_row: FarRow::StaysMan,
        draws: DrawBook::Fmjd,
        names: SquareNames::Numbers,
        examples: "32-28, 28x19",
        example_fen: "W:W31,K32:B1-5",
        king_escapes_three: true,
        endgame: None,
    };
}

impl DraughtsVariant for International {
    const ABOUT: About = About {
        link_number: 1,
        game_type: "20",
        capture_mark: "x",
        results: ResultSpellings::TWO_POINTS,
        tag_names: &[],
        guess_rank: Some(2),
        ballot: None,
        network: "international",
        has_puzzles: true,
        look: Look::WOOD,
    };
}
