//! Makes a variant's `Definition` from the constants in its file.

use super::notation::options::{self, DraughtsOptions};
use super::notation::{fen, names};
use super::rules::{Draughts, EndgameTable, RuleSet, Spec, SquareNames, squares};
use crate::core::board::{Board, Parity, Rotation, SquareInfo, Tiling};
use crate::core::data::{Kind, Side};
use crate::core::error::Result;
use crate::core::info::{
    Definition, Detection, DrawOpening, Endgame, Family, Format, Look, MoveStyle, Numbering, Pdn,
    ResultSpellings, VariantInfo,
};

/// What differs between draughts variants, besides their rules. `VariantInfo` explains each field.
pub struct About {
    pub link_number: u8,
    pub game_type: &'static str,
    pub capture_mark: &'static str,
    pub results: ResultSpellings,
    pub tag_names: &'static [&'static str],
    /// Its rank among the variants that name squares alike, as a guess for an untagged record.
    pub guess_rank: Option<u8>,
    pub ballot: Option<DrawOpening>,
    pub network: &'static str,
    pub has_puzzles: bool,
    pub look: Look,
}

pub trait DraughtsVariant: RuleSet {
    const ABOUT: About;
}

impl<V: DraughtsVariant> Definition for V {
    type Rules = Draughts<V>;

    const INFO: VariantInfo = VariantInfo {
        family: Family::Draughts,
        seatings: &[names::sides(V::SPEC)],
        kinds: &[Kind::Man, Kind::King],
        board: Board {
            tiling: Tiling::Cells,
            columns: V::SPEC.grid.size,
            rows: V::SPEC.grid.size,
            dark_cells: Some(Parity::Odd),
            rotations: &[
                Rotation { side: Side::White, degrees: 0 },
                Rotation { side: Side::Black, degrees: 180 },
            ],
            squares: || board_squares(V::SPEC),
        },
        look: V::ABOUT.look,
        options: options::known(V::SPEC),
        setups: &[],
        ballot: V::ABOUT.ballot,
        stacks: false,
        passes: false,
        draw_offers: true,
        formats: &[Format::Pdn],
        results: V::ABOUT.results,
        numbering: Numbering::Rounds,
        clear_lead: 130,
        has_puzzles: V::ABOUT.has_puzzles,
        link_number: V::ABOUT.link_number,
        network: Some(V::ABOUT.network),
        endgame: match V::SPEC.endgame {
            Some(table) => Some(Endgame { name: table.name, used_from: EndgameTable::USED_FROM }),
            None => None,
        },
        pdn: Some(Pdn {
            game_type: V::ABOUT.game_type,
            capture_mark: V::ABOUT.capture_mark,
            crown: |text| fen::crowned(V::SPEC, text),
        }),
        detection: Detection {
            names: V::ABOUT.tag_names,
            guess: match (V::SPEC.names, V::ABOUT.guess_rank) {
                (SquareNames::Numbers, Some(rank)) => Some((MoveStyle::Numbered, rank)),
                (SquareNames::Letters, Some(rank)) => Some((MoveStyle::Lettered, rank)),
                (_, None) => None,
            },
        },
    };

    fn rules(given: DraughtsOptions) -> Result<Draughts<V>> {
        Ok(given.rules())
    }
}

fn board_squares(spec: &Spec) -> Vec<SquareInfo> {
    let describe = |square| {
        let (row, column) = spec.grid.place(square);
        SquareInfo::new(names::name(spec, square), column, row)
    };
    squares(spec.grid.squares).map(describe).collect()
}
