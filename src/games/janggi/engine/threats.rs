//! The features that say which pieces are attacked, and how. A network would need far more games to
//! work that out from where the pieces stand, past every screen and blocked leg.

use super::reach::Reach;
use crate::core::Seat;
use crate::games::janggi::rules::board::{Bits, HAN, has, points};
use crate::games::janggi::rules::{Janggi, Layer, Piece, Position};

/// By a chariot, by a cannon, by a horse, by a smaller piece, and by any while it is undefended.
const ATTACKS: usize = 5;
/// Every kind of piece but the general.
const VICTIMS: usize = Piece::General as usize;

/// Both sides' pieces that are under each kind of attack.
#[derive(Clone, Copy, Default)]
pub struct Threats([Bits; ATTACKS]);

impl Threats {
    /// By attack, then by the victim's kind, then by its side.
    pub const PLANES: usize = ATTACKS * VICTIMS * 2;

    /// Gives `visit` the feature of each threat that `other` lacks. `changed` has the points on which
    /// the two positions differ.
    #[inline(always)]
    pub fn beyond<L: Layer>(
        &self,
        other: &Self,
        position: &Position<L>,
        changed: Bits,
        mut visit: impl FnMut(usize),
    ) {
        for (attack, (victims, others)) in self.0.iter().zip(other.0).enumerate() {
            for point in points(victims & (changed | !others)) {
                let kind = position.unit(point).first as usize;
                let side = usize::from(has(position.sides[HAN], point));
                visit(((attack * VICTIMS + kind) * 2 + side) * 90 + usize::from(point));
            }
        }
    }
}

impl<L: Layer> Janggi<L> {
    /// Adds the threats of `side`, which reaches `own`.
    #[inline(always)]
    pub(super) fn add_threats(
        &self,
        position: &Position<L>,
        side: Seat,
        own: &Reach,
        other: &Reach,
        threats: &mut Threats,
    ) {
        let victims = position.sides[side ^ 1] & !position.all(Piece::General);
        let loose = self.loose_victims(position, side, own, other);
        let [by_chariot, by_cannon, by_horse] = own.by_kind;
        let attacks = [by_chariot, by_cannon, by_horse, own.by_small, loose];
        for (attacked, attack) in threats.0.iter_mut().zip(attacks) {
            *attacked |= attack & victims;
        }
    }
}
