//! Turkish draughts, along ranks and files and on every square.

use crate::core::info::{Look, ResultSpellings, Surface};
use crate::games::draughts::definition::{About, DraughtsVariant};
use crate::games::draughts::rules::{
    CaptureChoice, DrawBook, FarRow, Grid, MenCapture, RuleSet, Spec, SquareNames, View, WHITE,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turkish;

impl RuleSet for Turkish {
    const BASE: &'static Spec = Self::SPEC;
    const IS_SHARED: bool = false;
}

impl DraughtsVariant for Turkish {
    type RuleSet = Self;

    const SPEC: &'static Spec = &Spec {
        grid: Grid::FULL_8,
        view: View::PLAIN,
        first: WHITE,
        start: [Grid::FULL_8.rows(5, 7), Grid::FULL_8.rows(1, 3)],
        men_capture: MenCapture::Forward,
        flying_kings: true,
        eight_directions: false,
        king_steps_in_a_row: None,
        choice: CaptureChoice::MostPieces,
        lifts_at_once: true,
        far_row: FarRow::StaysMan,
        draws: DrawBook::Turkish,
        names: SquareNames::Letters,
        examples: "d3-d4, d4xd6",
        example_fen: "W:Wc3,Ke3:Bb6",
        king_escapes_three: false,
        endgame: None,
    };

    const ABOUT: About = About {
        link_number: 4,
        game_type: "30",
        pdn_aliases: &[],
        capture_mark: "x",
        results: ResultSpellings::ONE_POINT,
        tag_names: &[],
        guess_rank: Some(3),
        is_rare_guess: false,
        ballot: None,
        openings: None,
        named_starts: &[],
        network: "turkish",
        has_puzzles: true,
        look: Look { surface: Surface::Plain, red_side: None },
    };
}
