//! A Janggi or Eopgi position as the evaluation sees it.

use super::reach::{ENEMY_GATES, NOT_LAST_FILE, Reach, count};
use super::threats::Threats;
use crate::core::Seat;
use crate::engine::eval::Features;
use crate::games::janggi::rules::board::{Bits, CHO, HAN, PALACES, bit, has, points};
use crate::games::janggi::rules::{Janggi, Layer, Piece, Position};

/// Each side's planes: the seven kinds of piece, then the stacks.
const PLANES: usize = 8;
/// The features of the pieces. Those of the threats follow them.
const PIECE_FEATURES: usize = 2 * PLANES * 90;
const TERMS: usize = 44;

const CHO_HALF: Bits = (1 << 45) - 1;
const FAR_HALVES: [Bits; 2] = [CHO_HALF << 45, CHO_HALF];

#[derive(Clone, Copy)]
pub struct Inputs<L> {
    position: Position<L>,
    threats: Threats,
}

/// Gives `visit` each piece's feature that only one position has, and whether that is `after`.
/// Returns the points of those pieces.
#[inline(always)]
fn piece_changes<L: Layer>(
    before: &Position<L>,
    after: &Position<L>,
    mut visit: impl FnMut(usize, bool),
) -> Bits {
    let turned = before.sides[HAN] ^ after.sides[HAN];
    let mut all_changed = 0;
    let mut compare = |plane: usize, old: Bits, new: Bits| {
        let changed = (old ^ new) | old & turned;
        if changed == 0 {
            return;
        }
        all_changed |= changed;
        for (position, pieces, added) in [(before, old, false), (after, new, true)] {
            for point in points(pieces & changed) {
                let side = usize::from(has(position.sides[HAN], point));
                visit((side * PLANES + plane) * 90 + usize::from(point), added);
            }
        }
    };
    for &piece in &Piece::ALL[..Piece::General as usize] {
        compare(piece as usize, before.all(piece), after.all(piece));
    }
    if L::STACKS {
        compare(PLANES - 1, before.stacks(), after.stacks());
    }
    // A blank position still names two points for its generals.
    let generals = |position: &Position<L>| position.all(Piece::General) & position.occupied();
    compare(Piece::General as usize, generals(before), generals(after));
    all_changed
}

impl<L: Layer> Janggi<L> {
    /// The threats' features name one kind of piece for a point, so they do not fit a stack.
    const SEES_THREATS: bool = !L::STACKS;

    #[inline(always)]
    fn side_terms(
        &self,
        position: &Position<L>,
        side: Seat,
        own: &Reach,
        other: &Reach,
    ) -> [i16; TERMS] {
        let (mine, theirs) = (position.sides[side], position.sides[side ^ 1]);
        let all = |piece| position.all(piece);
        let (general, enemy_general) = (position.generals[side], position.generals[side ^ 1]);
        let soldiers = all(Piece::Soldier) & mine;
        let enemy_steps = self.tables.at(enemy_general).palace_steps;
        let loose = self.loose_victims(position, side, own, other);
        let outweighed = theirs
            & (all(Piece::Chariot) & own.by_minor
                | (all(Piece::Cannon) | all(Piece::Horse)) & own.by_small
                | position.stacks() & own.by_any);
        let (direct, cannons) = self.aiming_at(position, enemy_general);
        let [chariots, cannon_count, horses, elephants, guards, soldier_count] = own.pieces;
        let force = 2 * chariots + cannon_count + horses;
        // Where a game that stops is decided on points, the smallest lead is worth having.
        let totals = self.book.with_komi(position.points);
        let decides = self.book.count_points && self.book.adjudicate;
        let lead = if decides { ((totals[side] - totals[side ^ 1]) * 2.0) as i16 } else { 0 };
        let occupied = position.occupied();
        let safe = !(mine | other.by_any | enemy_steps);
        let [by_chariot, by_cannon, by_horse] = own.by_kind;
        let checks = [
            self.tables.chariot(enemy_general, occupied) & by_chariot,
            self.tables.cannon(enemy_general, occupied, all(Piece::Cannon)) & by_cannon,
            self.tables.at(enemy_general).horse_targets & by_horse,
        ];
        // The pieces that aim at the enemy's general, and that one move could turn into a check.
        let (mut pinning, mut unscreened) = (0, 0);
        for from in points((direct | cannons) & mine) {
            let obstacles = count(self.tables.path(from, enemy_general) & occupied);
            let is_cannon = has(cannons, from);
            pinning += i16::from(obstacles == 1 + i16::from(is_cannon));
            unscreened += i16::from(is_cannon && obstacles == 0);
        }
        let fighters = all(Piece::Chariot) | all(Piece::Cannon) | all(Piece::Horse);
        [
            chariots,
            cannon_count,
            horses,
            elephants,
            guards,
            soldier_count,
            own.mobility[0],
            own.mobility[1],
            own.mobility[2],
            own.mobility[3],
            own.idle_cannons,
            count(own.by_any & PALACES[side ^ 1]),
            own.raiders * own.raiders,
            count(own.twice & enemy_steps),
            i16::from(enemy_steps & !(theirs | own.by_any) == 0),
            count(direct & mine),
            count(cannons & mine),
            force * (2 - other.pieces[Piece::Guard as usize]),
            count(soldiers & FAR_HALVES[side]),
            count(soldiers & ENEMY_GATES[side]),
            count((soldiers & NOT_LAST_FILE) << 1 & soldiers),
            count(loose),
            count(outweighed),
            count(own.by_any & FAR_HALVES[side] & !other.by_any),
            count(mine & !(own.by_any | self.tables.at(general).palace_steps | bit(general))),
            count(position.stacks() & mine),
            i16::from(lead > 0),
            lead.clamp(0, 8),
            count(by_chariot & safe),
            count(by_cannon & safe),
            count(by_horse & safe),
            count(checks[0] & safe),
            count(checks[1] & safe),
            count(checks[2] & safe),
            count((checks[0] | checks[1] | checks[2]) & !mine),
            pinning,
            unscreened,
            count(enemy_steps & !(theirs | own.by_any)),
            count(theirs & PALACES[side ^ 1]),
            count(mine & fighters & FAR_HALVES[side]),
            count(loose & fighters),
            count(outweighed & all(Piece::Chariot)),
            count(theirs & own.twice & !other.twice),
            count(theirs & own.by_any),
        ]
    }
}

impl<L: Layer> Features for Janggi<L> {
    const FEATURES: usize =
        PIECE_FEATURES + if Self::SEES_THREATS { Threats::PLANES * 90 } else { 0 };
    const PLANE: usize = 90;
    const HAND_WEIGHTS: &'static [i16] = &[
        11_600, 6000, 4400, 2900, 2600, 1600, // material
        48, 48, 110, 64, -300, // mobility
        64, 64, 200, 100, 100, 200, 100, // the attack on the palace
        200, 400, 130, // soldiers
        200, 400, 16, -48, // threats and space
        160, // stacks
        200, 16, // the points count
        0, 0, 0, // safe moves
        0, 0, 0, 0, 0, 0, 0, 0, 0, // checks and pins
        0, 0, 0, 0, // threats again
    ];
    const HAS_TERM_LAYER: bool = true;
    type Terms = [i16; 2 * TERMS];
    type Inputs = Inputs<L>;

    fn blank() -> Inputs<L> {
        Inputs { position: Position::empty(0, 0), threats: Threats::default() }
    }

    #[inline(always)]
    fn changes(before: &Inputs<L>, after: &Inputs<L>, mut visit: impl FnMut(usize, bool)) {
        let changed = piece_changes(&before.position, &after.position, &mut visit);
        if !Self::SEES_THREATS {
            return;
        }
        for (one, other, added) in [(before, after, false), (after, before, true)] {
            let visit = |threat| visit(PIECE_FEATURES + threat, added);
            one.threats.beyond(&other.threats, &one.position, changed, visit);
        }
    }

    fn flip(feature: usize) -> usize {
        let side_bit = if feature < PIECE_FEATURES { PLANES } else { 1 };
        ((feature / 90) ^ side_bit) * 90 + 89 - feature % 90
    }

    fn mirror(feature: usize) -> Option<usize> {
        Some(feature - feature % 9 + 8 - feature % 9)
    }

    fn describe(&self, position: &Position<L>) -> (Inputs<L>, Self::Terms) {
        let mover = position.turn();
        let (own, other) = (self.reach(position, mover), self.reach(position, mover ^ 1));
        let mut terms = [0; 2 * TERMS];
        terms[..TERMS].copy_from_slice(&self.side_terms(position, mover, &own, &other));
        terms[TERMS..].copy_from_slice(&self.side_terms(position, mover ^ 1, &other, &own));
        let mut threats = Threats::default();
        if Self::SEES_THREATS {
            self.add_threats(position, mover, &own, &other, &mut threats);
            self.add_threats(position, mover ^ 1, &other, &own, &mut threats);
        }
        (Inputs { position: *position, threats }, terms)
    }

    #[inline(always)]
    fn bucket(position: &Position<L>) -> usize {
        let points = u32::from(position.points[CHO]) + u32::from(position.points[HAN]);
        usize::from(points > 50) + usize::from(points > 85) + usize::from(points > 118)
    }
}
