//! Russian draughts: any capture may be chosen, and a man is crowned in the middle of one.

use crate::core::info::{Look, ResultSpellings};
use crate::games::draughts::definition::{About, DraughtsVariant};
use crate::games::draughts::rules::{
    CaptureChoice, DistanceTable, DrawBook, EndgameTables, FarRow, Grid, MenCapture, RuleSet, Spec,
    SquareNames, View, WHITE,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Russian;

impl RuleSet for Russian {
    const BASE: &'static Spec = Self::SPEC;
    const IS_SHARED: bool = true;
}

impl DraughtsVariant for Russian {
    type RuleSet = Self;

    const SPEC: &'static Spec = &Spec {
        grid: Grid::DARK_8,
        view: View::PLAIN,
        first: WHITE,
        start: [Grid::DARK_8.rows(5, 8), Grid::DARK_8.rows(0, 3)],
        men_capture: MenCapture::AllWays,
        flying_kings: true,
        eight_directions: false,
        king_steps_in_a_row: None,
        choice: CaptureChoice::Free,
        lifts_at_once: false,
        far_row: FarRow::GoesOnAsKing,
        draws: DrawBook::Idf,
        names: SquareNames::Letters,
        examples: "c3-d4, d4xf6",
        example_fen: "W:Wc3,Ke3:Bb6",
        king_escapes_three: false,
        endgame: Some(EndgameTables {
            results: "russian-results-endgame",
            pieces: 4,
            distances: Some(DistanceTable {
                name: "russian-endgame",
                pieces: 4,
                men: false,
                longest_quiet: u16::MAX,
            }),
        }),
    };

    const ABOUT: About = About {
        link_number: 3,
        game_type: "25",
        pdn_aliases: &[],
        capture_mark: ":",
        results: ResultSpellings::ONE_POINT,
        tag_names: &[],
        guess_rank: Some(1),
        is_rare_guess: false,
        ballot: None,
        network: "russian",
        has_puzzles: true,
        look: Look::WOOD,
    };
}
