//! International draughts, on the 10×10 board.

use crate::core::info::{Look, ResultSpellings};
use crate::games::draughts::definition::{About, DraughtsVariant};
use crate::games::draughts::rules::{
    CaptureChoice, DrawBook, EndgameTables, FarRow, Grid, MenCapture, RuleSet, Spec, SquareNames,
    View, WHITE,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct International;

impl RuleSet for International {
    const BASE: &'static Spec = Self::SPEC;
    const IS_SHARED: bool = false;
}

impl DraughtsVariant for International {
    type RuleSet = Self;

    const SPEC: &'static Spec = &Spec {
        grid: Grid::DARK_10,
        view: View::PLAIN,
        first: WHITE,
        start: [Grid::DARK_10.rows(6, 10), Grid::DARK_10.rows(0, 4)],
        men_capture: MenCapture::AllWays,
        flying_kings: true,
        eight_directions: false,
        king_steps_in_a_row: None,
        choice: CaptureChoice::MostPieces,
        lifts_at_once: false,
        far_row: FarRow::StaysMan,
        draws: DrawBook::Fmjd,
        names: SquareNames::Numbers,
        examples: "32-28, 28x19",
        example_fen: "W:W31,K32:B1-5",
        king_escapes_three: true,
        endgame: Some(EndgameTables {
            results: "international-results-endgame",
            pieces: 4,
            distances: None,
        }),
    };

    const ABOUT: About = About {
        link_number: 1,
        game_type: "20",
        pdn_aliases: &[],
        capture_mark: "x",
        results: ResultSpellings::TWO_POINTS,
        tag_names: &[],
        guess_rank: Some(2),
        is_rare_guess: false,
        ballot: None,
        network: "international",
        has_puzzles: true,
        look: Look::WOOD,
    };
}
