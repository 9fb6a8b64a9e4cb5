//! English draughts, or American checkers.

use crate::core::data::Side;
use crate::core::info::{Look, ResultSpellings, Surface};
use crate::games::draughts::definition::{About, DraughtsVariant};
use crate::games::draughts::notation::ballot;
use crate::games::draughts::rules::{
    BLACK, CaptureChoice, DistanceTable, DrawBook, EndgameTables, FarRow, Grid, MenCapture,
    RuleSet, Spec, SquareNames, View,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct English;

impl RuleSet for English {
    const BASE: &'static Spec = Self::SPEC;
    const IS_SHARED: bool = true;
}

impl DraughtsVariant for English {
    type RuleSet = Self;

    const SPEC: &'static Spec = &Spec {
        grid: Grid::DARK_8,
        view: View::PLAIN,
        first: BLACK,
        start: [Grid::DARK_8.rows(5, 8), Grid::DARK_8.rows(0, 3)],
        men_capture: MenCapture::Forward,
        flying_kings: false,
        eight_directions: false,
        king_steps_in_a_row: None,
        choice: CaptureChoice::Free,
        lifts_at_once: false,
        // A man stops on the far row because it has no jump from there.
        far_row: FarRow::StaysMan,
        draws: DrawBook::English,
        names: SquareNames::Numbers,
        examples: "11-15, 15x22",
        example_fen: "W:Wc3,Ke3:Bb6",
        king_escapes_three: false,
        endgame: Some(EndgameTables {
            results: "english-results-endgame",
            pieces: 5,
            distances: Some(DistanceTable {
                name: "english-endgame",
                pieces: 4,
                men: true,
                longest_quiet: 76,
            }),
        }),
    };

    const ABOUT: About = About {
        link_number: 0,
        game_type: "21",
        pdn_aliases: &[],
        capture_mark: "x",
        results: ResultSpellings::ONE_POINT,
        tag_names: &["checkers", "american"],
        guess_rank: Some(1),
        is_rare_guess: false,
        ballot: Some(ballot::draw),
        network: "english",
        has_puzzles: true,
        look: Look { surface: Surface::Vinyl, red_side: Some(Side::Black) },
    };
}
