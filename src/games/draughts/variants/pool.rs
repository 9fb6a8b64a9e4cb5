//! Pool checkers: men capture backward, kings fly, and any capture may be chosen.

use super::Russian::Russian;
use crate::core::info::{Look, PdnAlias, ResultSpellings};
use crate::games::draughts::definition::{About, DraughtsVariant};
use crate::games::draughts::rules::{
    CaptureChoice, DrawBook, FarRow, Grid, MenCapture, Spec, SquareNames, View, WHITE,
};

pub struct Pool;

impl DraughtsVariant for Pool {
    type RuleSet = Russian;

    const SPEC: &'static Spec = &Spec {
        grid: Grid::DARK_8,
        view: View { swaps_colours: true, light_corner: false },
        // The players' Black.
        first: WHITE,
        start: [Grid::DARK_8.rows(5, 8), Grid::DARK_8.rows(0, 3)],
        men_capture: MenCapture::AllWays,
        flying_kings: true,
        eight_directions: false,
        king_steps_in_a_row: None,
        choice: CaptureChoice::Free,
        lifts_at_once: false,
        far_row: FarRow::StaysMan,
        draws: DrawBook::Pool,
        names: SquareNames::Numbers,
        examples: "11-15, 15x22",
        example_fen: "B:W21,K22:B1-4",
        king_escapes_three: false,
        endgame: None,
    };

    const ABOUT: About = About {
        link_number: 11,
        game_type: "23",
        // Where squares are lettered, White opens.
        pdn_aliases: &[PdnAlias { value: "23,W,8,8,A0", start: Some("W:W21-32:B1-12") }],
        capture_mark: "x",
        results: ResultSpellings::ONE_POINT,
        tag_names: &["american pool"],
        guess_rank: Some(5),
        is_rare_guess: true,
        ballot: None,
        openings: None,
        named_starts: &[],
        network: "pool",
        has_puzzles: true,
        look: Look::WOOD,
    };
}
