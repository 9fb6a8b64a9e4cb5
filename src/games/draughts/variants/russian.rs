//! Russian draughts: any capture may be chosen, and a man is crowned in the middle of one.

use crate::core::info::{Look, ResultSpellings};
use crate::games::draughts::definition::{About, DraughtsVariant};
use crate::games::draughts::rules::{
    DrawBook, EndgameTable, FarRow, Grid, RuleSet, Spec, SquareNames, WHITE,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Russian;

impl RuleSet for Russian {
    const SPEC: &'static Spec = &Spec {
        grid: Grid::DARK_8,
        first: WHITE,
        start: [Grid::DARK_8.rows(5, 8), Grid::DARK_8.rows(0, 3)],
        men_capture_backward: true,
        flying_kings: true,
        most_pieces: false,
        lifts_at_once: false,
        far_row: FarRow::GoesOnAsKing,
        draws: DrawBook::Idf,
        names: SquareNames::Letters,
        examples: "c3-d4, d4xf6",
        example_fen: "W:Wc3,Ke3:Bb6",
        king_escapes_three: false,
        endgame: Some(EndgameTable {
            name: "russian-endgame",
            pieces: 4,
            men: false,
            longest_quiet: u16::MAX,
        }),
    };
}

impl DraughtsVariant for Russian {
    const ABOUT: About = About {
        link_number: 3,
        game_type: "25",
        capture_mark: ":",
        results: ResultSpellings::ONE_POINT,
        tag_names: &[],
        guess_rank: Some(1),
        ballot: None,
        network: "russian",
        has_puzzles: true,
        look: Look::WOOD,
    };
}
