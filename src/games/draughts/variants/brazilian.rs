//! Brazilian draughts: the International rules on the 8×8 board.

use crate::core::info::{Look, ResultSpellings};
use crate::games::draughts::definition::{About, DraughtsVariant};
use crate::games::draughts::rules::{
    DrawBook, EndgameTable, FarRow, Grid, RuleSet, Spec, SquareNames, WHITE,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Brazilian;

impl RuleSet for Brazilian {
    const SPEC: &'static Spec = &Spec {
        grid: Grid::DARK_8,
        first: WHITE,
        start: [Grid::DARK_8.rows(5, 8), Grid::DARK_8.rows(0, 3)],
        men_capture_backward: true,
        flying_kings: true,
        most_pieces: true,
        lifts_at_once: false,
        far_row: FarRow::StaysMan,
        draws: DrawBook::Idf,
        names: SquareNames::Letters,
        examples: "c3-d4, d4xf6",
        example_fen: "W:Wc3,Ke3:Bb6",
        king_escapes_three: false,
        // With four kings or fewer, these rules give the same table as the Russian.
        endgame: Some(EndgameTable {
            name: "russian-endgame",
            pieces: 4,
            men: false,
            longest_quiet: u16::MAX,
        }),
    };
}

impl DraughtsVariant for Brazilian {
    const ABOUT: About = About {
        link_number: 2,
        game_type: "26",
        capture_mark: "x",
        results: ResultSpellings::ONE_POINT,
        tag_names: &[],
        guess_rank: Some(2),
        ballot: None,
        network: "brazilian",
        has_puzzles: true,
        look: Look::WOOD,
    };
}
