//! Chinese Checkers on the star of 121 holes.

use crate::core::board::{Board, Rotation, SquareInfo, Tiling};
use crate::core::data::{Kind, Side};
use crate::core::error::Result;
use crate::core::info::{
    Definition, Detection, Family, Look, Numbering, ResultSpellings, VariantInfo,
};
use crate::games::chinese_checkers::notation::names::{SEATED_SIDES, SIDES, name};
use crate::games::chinese_checkers::notation::options::{self, ChineseCheckersOptions};
use crate::games::chinese_checkers::rules;
use crate::games::chinese_checkers::rules::star::{CAMPS, PLACES};

pub struct ChineseCheckers;

impl Definition for ChineseCheckers {
    type Rules = rules::ChineseCheckers;

    const INFO: VariantInfo = VariantInfo {
        family: Family::ChineseCheckers,
        seatings: &SEATED_SIDES,
        kinds: &[Kind::Marble],
        board: Board {
            tiling: Tiling::Holes,
            columns: 13,
            rows: 17,
            dark_cells: None,
            rotations: &[
                Rotation { side: Side::A, degrees: 0 },
                Rotation { side: Side::B, degrees: 300 },
                Rotation { side: Side::C, degrees: 240 },
                Rotation { side: Side::D, degrees: 180 },
                Rotation { side: Side::E, degrees: 120 },
                Rotation { side: Side::F, degrees: 60 },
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
        clear_lead: 800,
        has_puzzles: false,
        link_number: 8,
        network: None,
        endgame: None,
        pdn: None,
        detection: Detection { names: &[], guess: None, is_rare_guess: false },
    };

    fn rules(given: ChineseCheckersOptions) -> Result<Self::Rules> {
        given.rules()
    }
}

fn board_squares() -> Vec<SquareInfo> {
    let row_height = 3_f64.sqrt() / 2.0;
    let describe = |(hole, [row, half_steps]): (_, [i8; 2])| SquareInfo {
        home: CAMPS.iter().position(|camp| camp.has(hole)).map(|camp| SIDES[camp]),
        ..SquareInfo::new(
            name(hole),
            f64::from(half_steps + 12) / 2.0,
            f64::from(row + 8) * row_height,
        )
    };
    (0..).zip(PLACES).map(describe).collect()
}
