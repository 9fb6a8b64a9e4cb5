//! 3D checkers: English draughts on two or four boards, one above another.

use crate::core::board::{Board, Parity, Rotation, SquareInfo, Tiling};
use crate::core::data::{Kind, Side};
use crate::core::error::Result;
use crate::core::info::{
    Definition, Detection, Family, Look, Numbering, ResultSpellings, VariantInfo,
};
use crate::games::checkers_3d::notation::names::{SEATINGS, name};
use crate::games::checkers_3d::notation::options::{self, Checkers3dOptions};
use crate::games::checkers_3d::rules;
use crate::games::checkers_3d::rules::squares::place;

pub struct Checkers3d;

impl Definition for Checkers3d {
    type Rules = rules::Checkers3d;

    const INFO: VariantInfo = VariantInfo {
        family: Family::Checkers3d,
        seatings: &SEATINGS,
        kinds: &[Kind::Man, Kind::King],
        board: Board {
            tiling: Tiling::Cells,
            columns: 8,
            rows: 8,
            dark_cells: Some(Parity::Odd),
            rotations: &[
                Rotation { side: Side::Red, degrees: 0 },
                Rotation { side: Side::Green, degrees: 0 },
                Rotation { side: Side::Black, degrees: 180 },
                Rotation { side: Side::Blue, degrees: 180 },
            ],
            squares: board_squares,
        },
        look: Look::WOOD,
        options: options::KNOWN,
        setups: &[],
        handicaps: &[],
        ballot: None,
        openings: None,
        named_starts: &[],
        stacks: false,
        passes: false,
        draw_offers: false,
        formats: &[],
        results: ResultSpellings { names_winners: true, ..ResultSpellings::ONE_POINT },
        numbering: Numbering::Rounds,
        clear_lead: 200,
        has_puzzles: false,
        link_number: 13,
        network: None,
        endgame: None,
        pdn: None,
        detection: Detection { names: &[], guess: None, is_rare_guess: false },
    };

    fn rules(given: Checkers3dOptions) -> Result<Self::Rules> {
        given.rules()
    }
}

/// Level by level from the lowest, each square with its place on its own level.
fn board_squares() -> Vec<SquareInfo> {
    let describe = |square| {
        let (row, column) = place(square);
        SquareInfo::new(name(square), column, row)
    };
    (0..128).map(describe).collect()
}
