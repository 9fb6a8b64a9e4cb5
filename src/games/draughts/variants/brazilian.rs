//! Brazilian draughts: the International rules on the 8×8 board.

use super::Russian::Russian;
use crate::core::info::{Look, ResultSpellings};
use crate::games::draughts::definition::{About, DraughtsVariant};
use crate::games::draughts::rules::{
    CaptureChoice, DistanceTable, DrawBook, EndgameTables, FarRow, Grid, MenCapture, Spec,
    SquareNames, View, WHITE,
};

pub struct Brazilian;

impl DraughtsVariant for Brazilian {
    type RuleSet = Russian;

    const SPEC: &'static Spec = &Spec {
        grid: Grid::DARK_8,
        view: View::PLAIN,
        first: WHITE,
        start: [Grid::DARK_8.rows(5, 8), Grid::DARK_8.rows(0, 3)],
        men_capture: MenCapture::AllWays,
        flying_kings: true,
        eight_directions: false,
        king_steps_in_a_row: None,
        choice: CaptureChoice::MostPieces,
        lifts_at_once: false,
        far_row: FarRow::StaysMan,
        draws: DrawBook::Idf,
        names: SquareNames::Letters,
        examples: "c3-d4, d4xf6",
        example_fen: "W:Wc3,Ke3:Bb6",
        king_escapes_three: false,
        endgame: Some(EndgameTables {
            results: "brazilian-results-endgame",
            pieces: 4,
            // With four kings or fewer, these rules give the same table as the Russian.
            distances: Some(DistanceTable {
                name: "russian-endgame",
                pieces: 4,
                men: false,
                longest_quiet: u16::MAX,
            }),
        }),
    };

    const ABOUT: About = About {
        link_number: 2,
        game_type: "26",
        pdn_aliases: &[],
        capture_mark: "x",
        results: ResultSpellings::ONE_POINT,
        tag_names: &[],
        guess_rank: Some(2),
        is_rare_guess: false,
        ballot: None,
        openings: None,
        named_starts: &[],
        network: "brazilian",
        has_puzzles: true,
        look: Look::WOOD,
    };
}
