//! Makes a variant's `Definition` from the constants in its file.

use super::notation::options::{self, DraughtsOptions};
use super::notation::{fen, names};
use super::rules::{Draughts, EndgameTables, RuleSet, Spec, SquareNames, View, squares};
use crate::core::board::{Board, Parity, Rotation, SquareInfo, Tiling};
use crate::core::data::{Kind, Side};
use crate::core::error::Result;
use crate::core::info::{
    Definition, Detection, DrawOpening, Endgame, Family, Format, Look, MoveStyle, NamedStart,
    Numbering, OpeningLines, Pdn, PdnAlias, ResultSpellings, VariantInfo,
};

/// What differs between draughts variants, besides their rules. `VariantInfo` explains each field.
pub struct About {
    pub link_number: u8,
    pub game_type: &'static str,
    pub pdn_aliases: &'static [PdnAlias],
    pub capture_mark: &'static str,
    pub results: ResultSpellings,
    pub tag_names: &'static [&'static str],
    /// Its rank among the variants that name squares alike, as a guess for an untagged record.
    pub guess_rank: Option<u8>,
    pub is_rare_guess: bool,
    pub ballot: Option<DrawOpening>,
    pub openings: Option<&'static OpeningLines>,
    pub named_starts: &'static [NamedStart],
    pub network: &'static str,
    pub has_puzzles: bool,
    pub look: Look,
}

pub trait DraughtsVariant {
    /// The compiled code that it runs on: its own, or that of a variant which it can share.
    type RuleSet: RuleSet;
    const SPEC: &'static Spec;
    const ABOUT: About;
}

impl<V: DraughtsVariant> Definition for V {
    type Rules = Draughts<V::RuleSet>;

    const INFO: VariantInfo = VariantInfo {
        family: Family::Draughts,
        seatings: &[names::sides(V::SPEC)],
        kinds: &[Kind::Man, Kind::King],
        board: Board {
            tiling: Tiling::Cells,
            columns: V::SPEC.grid.size,
            rows: V::SPEC.grid.size,
            dark_cells: Some(if V::SPEC.view.light_corner { Parity::Even } else { Parity::Odd }),
            rotations: &[
                Rotation { side: Side::White, degrees: 0 },
                Rotation { side: Side::Black, degrees: 180 },
            ],
            squares: || board_squares(V::SPEC),
        },
        look: V::ABOUT.look,
        options: options::known(V::SPEC),
        setups: &[],
        handicaps: &[],
        ballot: V::ABOUT.ballot,
        openings: V::ABOUT.openings,
        named_starts: V::ABOUT.named_starts,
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
            Some(tables) => Some(Endgame {
                results: tables.results,
                distances: match tables.distances {
                    Some(table) => Some(table.name),
                    None => None,
                },
                used_from: tables.pieces + EndgameTables::CAPTURES_AHEAD,
            }),
            None => None,
        },
        pdn: Some(Pdn {
            game_type: V::ABOUT.game_type,
            aliases: V::ABOUT.pdn_aliases,
            capture_mark: V::ABOUT.capture_mark,
            crown: |text| fen::crowned(V::SPEC, text),
        }),
        detection: Detection {
            names: V::ABOUT.tag_names,
            guess: match (V::SPEC.names, V::ABOUT.guess_rank) {
                (SquareNames::Letters, Some(rank)) => Some((MoveStyle::Lettered, rank)),
                (_, Some(rank)) => Some((MoveStyle::Numbered, rank)),
                (_, None) => None,
            },
            is_rare_guess: V::ABOUT.is_rare_guess,
        },
    };

    fn rules(given: DraughtsOptions) -> Result<Draughts<V::RuleSet>> {
        const { check::<V>() };
        Ok(given.rules(V::SPEC))
    }
}

/// Stops the build if a variant's constants ask for what its code cannot do.
const fn check<V: DraughtsVariant>() {
    let (spec, base) = (V::SPEC, V::RuleSet::BASE);
    assert!(spec.can_share(base), "these rules need a rule set of their own");
    let is_base = spec.draws as u8 == base.draws as u8
        && spec.choice as u8 == base.choice as u8
        && spec.far_row as u8 == base.far_row as u8
        && spec.men_capture as u8 == base.men_capture as u8;
    assert!(is_base || V::RuleSet::IS_SHARED, "the rule set must be marked as shared");
    let is_renumbered =
        !matches!(spec.view, View::PLAIN) || matches!(spec.names, SquareNames::NumbersFromWhite);
    assert!(!is_renumbered || spec.grid.squares.count_ones() == 32);
}

fn board_squares(spec: &Spec) -> Vec<SquareInfo> {
    let mut places = [None; 100];
    for square in squares(spec.grid.squares) {
        let (row, column) = names::place(spec, square);
        places[usize::from(row * 10 + column)] = Some((square, row, column));
    }
    let describe = |(square, row, column)| SquareInfo::new(names::name(spec, square), column, row);
    places.into_iter().flatten().map(describe).collect()
}
