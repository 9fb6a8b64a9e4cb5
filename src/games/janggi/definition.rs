//! Makes a variant's `VariantInfo` from the constants in its file.

use super::notation::handicap;
use super::notation::names::{SIDES, korean, name};
use super::notation::options::JanggiSetup;
use super::rules::Layer;
use super::rules::board::{PALACES, file, has, point, rank};
use crate::core::board::{Board, Rotation, SquareInfo, Tiling};
use crate::core::data::Kind::{Cannon, Chariot, Elephant, General, Guard, Horse, Soldier};
use crate::core::data::Side;
use crate::core::info::{Detection, Family, Format, Look, Numbering, ResultSpellings, VariantInfo};
use crate::core::options::OptionInfo;

/// What differs between Janggi's variants, besides their rules. `VariantInfo` explains each field.
pub struct About {
    pub link_number: u8,
    pub options: &'static [OptionInfo],
    pub detection: Detection,
    pub network: &'static str,
    pub has_puzzles: bool,
}

pub const fn info<L: Layer>(about: About) -> VariantInfo {
    VariantInfo {
        family: Family::Janggi,
        seatings: &[&SIDES],
        kinds: &[General, Chariot, Cannon, Horse, Elephant, Guard, Soldier],
        board: Board {
            tiling: Tiling::Points,
            columns: 9,
            rows: 10,
            dark_cells: None,
            rotations: &[
                Rotation { side: Side::Cho, degrees: 0 },
                Rotation { side: Side::Han, degrees: 180 },
            ],
            squares: board_squares,
        },
        look: Look::WOOD,
        options: about.options,
        setups: JanggiSetup::NAMES,
        handicaps: handicap::KINDS_GIVEN,
        ballot: None,
        openings: None,
        named_starts: &[],
        stacks: L::STACKS,
        passes: true,
        draw_offers: true,
        formats: if L::STACKS { &[Format::Gib] } else { &[Format::Gib, Format::Pgn] },
        results: ResultSpellings::ONE_POINT,
        numbering: Numbering::Plies,
        clear_lead: 450,
        has_puzzles: about.has_puzzles,
        link_number: about.link_number,
        network: Some(about.network),
        endgame: None,
        pdn: None,
        detection: about.detection,
    }
}

fn board_squares() -> Vec<SquareInfo> {
    let describe = |point| SquareInfo {
        other_name: Some(String::from_iter(korean(point))),
        home: PALACES.iter().position(|&palace| has(palace, point)).map(|seat| SIDES[seat]),
        ..SquareInfo::new(name(point), file(point), 9 - rank(point))
    };
    let points = (0..10).rev().flat_map(|rank| (0..9).map(move |file| point(file, rank)));
    points.map(describe).collect()
}
