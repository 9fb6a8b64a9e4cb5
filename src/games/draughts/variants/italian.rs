//! Italian draughts: a man cannot capture a king, and the choice of capture is strict.

use super::English::English;
use crate::core::info::{Look, ResultSpellings};
use crate::games::draughts::definition::{About, DraughtsVariant};
use crate::games::draughts::rules::{
    BLACK, CaptureChoice, DrawBook, FarRow, Grid, MenCapture, Spec, SquareNames, View,
};

pub struct Italian;

impl DraughtsVariant for Italian {
    type RuleSet = English;

    const SPEC: &'static Spec = &Spec {
        grid: Grid::DARK_8,
        view: View { swaps_colours: true, light_corner: true },
        // The players' White.
        first: BLACK,
        start: [Grid::DARK_8.rows(5, 8), Grid::DARK_8.rows(0, 3)],
        men_capture: MenCapture::ForwardAndOnlyMen,
        flying_kings: false,
        eight_directions: false,
        king_steps_in_a_row: None,
        choice: CaptureChoice::Italian,
        lifts_at_once: false,
        far_row: FarRow::StaysMan,
        draws: DrawBook::Italian,
        names: SquareNames::Numbers,
        examples: "22-18, 18x11",
        example_fen: "W:W21,K22:B1-4",
        king_escapes_three: false,
        endgame: None,
    };

    const ABOUT: About = About {
        link_number: 9,
        game_type: "22",
        pdn_aliases: &[],
        capture_mark: "x",
        results: ResultSpellings::ONE_POINT,
        tag_names: &[],
        guess_rank: Some(3),
        is_rare_guess: true,
        ballot: None,
        openings: None,
        named_starts: &[],
        network: "italian",
        has_puzzles: true,
        look: Look::WOOD,
    };
}
