//! Frisian draughts: captures run along ranks and files as well as diagonals.

use crate::core::info::{Look, NamedStart, PdnAlias, ResultSpellings};
use crate::games::draughts::definition::{About, DraughtsVariant};
use crate::games::draughts::rules::{
    CaptureChoice, DrawBook, FarRow, Grid, MenCapture, RuleSet, Spec, SquareNames, View, WHITE,
};

/// The start of Frysk!, the game with five men each.
const FRYSK: NamedStart = NamedStart { id: "frysk", fen: "W:W46-50:B1-5" };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frisian;

impl RuleSet for Frisian {
    const BASE: &'static Spec = Self::SPEC;
    const IS_SHARED: bool = false;
}

impl DraughtsVariant for Frisian {
    type RuleSet = Self;

    const SPEC: &'static Spec = &Spec {
        grid: Grid::DARK_10,
        view: View::PLAIN,
        first: WHITE,
        start: [Grid::DARK_10.rows(6, 10), Grid::DARK_10.rows(0, 4)],
        men_capture: MenCapture::AllWays,
        flying_kings: true,
        eight_directions: true,
        king_steps_in_a_row: Some(3),
        choice: CaptureChoice::Frisian,
        lifts_at_once: false,
        far_row: FarRow::StaysMan,
        draws: DrawBook::Frisian,
        names: SquareNames::Numbers,
        examples: "32-28, 28x19",
        example_fen: "W:W31,K32:B1-5",
        king_escapes_three: false,
        endgame: None,
    };

    const ABOUT: About = About {
        link_number: 12,
        game_type: "40",
        pdn_aliases: &[
            PdnAlias { value: "97", start: Some(FRYSK.fen) },
            PdnAlias { value: "Frysk!", start: Some(FRYSK.fen) },
            PdnAlias { value: "Frysk", start: Some(FRYSK.fen) },
        ],
        capture_mark: "x",
        results: ResultSpellings::TWO_POINTS,
        tag_names: &["frysk!", "frysk"],
        guess_rank: Some(6),
        is_rare_guess: true,
        ballot: None,
        openings: None,
        named_starts: &[FRYSK],
        network: "frisian",
        has_puzzles: true,
        look: Look::WOOD,
    };
}
