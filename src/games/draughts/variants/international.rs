//! International draughts, on the 10×10 board.

use crate::core::info::{Look, OpeningLines, ResultSpellings};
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
        openings: Some(&OPENINGS),
        named_starts: &[],
        network: "international",
        has_puzzles: true,
        look: Look::WOOD,
    };
}

const OPENINGS: OpeningLines = OpeningLines {
    message: "opening-international",
    lines: concat!(
        // 1. Symmetrical variation
        "32-28 19-23,",
        // 2. Chefneux
        "32-28 18-23,",
        // 3. Chefneux, the Fox
        "32-28 18-23 33-29 23x32 37x28 20-25,",
        // 4. Chefneux, modern variation
        "32-28 18-23 33-29 23x32 37x28 17-22,",
        // 5. Classical
        "33-28 18-23,",
        // 6. Lochtenberg's trap
        "31-27 19-23 33-28 17-21 28x19 14x23 39-33 10-14 33-28 5-10 28x19 14x23 44-39 10-14,",
    ),
};
