//! Spanish draughts: men capture only forward, and kings fly.

use super::Russian::Russian;
use crate::core::info::{Look, PdnAlias, ResultSpellings};
use crate::games::draughts::definition::{About, DraughtsVariant};
use crate::games::draughts::rules::{
    CaptureChoice, DrawBook, FarRow, Grid, MenCapture, Spec, SquareNames, View, WHITE,
};

pub struct Spanish;

impl DraughtsVariant for Spanish {
    type RuleSet = Russian;

    const SPEC: &'static Spec = &Spec {
        grid: Grid::DARK_8,
        view: View { swaps_colours: false, light_corner: true },
        first: WHITE,
        start: [Grid::DARK_8.rows(5, 8), Grid::DARK_8.rows(0, 3)],
        men_capture: MenCapture::Forward,
        flying_kings: true,
        eight_directions: false,
        king_steps_in_a_row: None,
        choice: CaptureChoice::Spanish,
        lifts_at_once: false,
        far_row: FarRow::StaysMan,
        draws: DrawBook::Spanish,
        names: SquareNames::NumbersFromWhite,
        examples: "10-14, 14x23",
        example_fen: "W:W9,K10:B29-32",
        king_escapes_three: false,
        endgame: None,
    };

    const ABOUT: About = About {
        link_number: 10,
        game_type: "24",
        // Portuguese draughts has the same moves and numbers, on a mirrored board.
        pdn_aliases: &[PdnAlias { value: "28", start: None }],
        capture_mark: "x",
        results: ResultSpellings::ONE_POINT,
        tag_names: &["portuguese"],
        guess_rank: Some(4),
        is_rare_guess: true,
        ballot: None,
        openings: None,
        named_starts: &[],
        network: "spanish",
        has_puzzles: true,
        look: Look::WOOD,
    };
}
