//! Which rule a Janggi or Eopgi move breaks.

use super::names::{KINDS, SIDES, in_words};
use super::request::Travel;
use super::setup::{outside_palace, unstackable};
use crate::core::data::MoveKind;
use crate::core::error::{Error, Refusal};
use crate::core::message::{Message, message};
use crate::core::text;
use crate::games::janggi::rules::board::{PALACES, Point, has, points};
use crate::games::janggi::rules::{Janggi, Move, Piece, Position, Stacked, Unit};

type Fault = Result<(), (Refusal, Message)>;

/// Plain Janggi is explained as Eopgi with no stacks.
pub struct Referee {
    pub rules: Janggi<Stacked>,
    pub position: Position<Stacked>,
    pub eopgi: bool,
}

impl Referee {
    /// The error for a move that is known not to be legal.
    pub fn refuse(&self, travel: Travel) -> Error {
        let (side, square) = (self.position.turn(), in_words(travel.from));
        match self.position.side_at(travel.from) {
            None => text::no_piece(square),
            Some(owner) if owner != side => text::not_your_piece(square, SIDES[side]),
            Some(_) if travel.is(Move::pass(self.position.generals[side])) => {
                let message = message!("janggi-pass-in-check");
                Error::refusal(Refusal::LeavesCheck, message)
            }
            Some(_) => {
                let (reason, message) = self.judge(travel).err().unwrap_or_else(|| {
                    let message = message!("eopgi-not-a-stack");
                    (Refusal::CannotStack, message)
                });
                Error::refusal(reason, message)
            }
        }
    }

    fn judge(&self, travel: Travel) -> Fault {
        let Travel { from, to, .. } = travel;
        let (position, side) = (&self.position, self.position.turn());
        let unit = position.unit(from);
        let movers = self.movers(travel, unit)?;
        self.movement(movers, unit, from, to)?;
        let partner =
            unit.second.map(|second| if movers.first == second { unit.first } else { second });
        let stacks = has(position.sides[side], to);
        if stacks {
            self.stacking(movers, unit, from, to)?;
        } else {
            self.landing(movers, to)?;
        }
        let arrival =
            if stacks { Unit::stack(movers.first, position.unit(to).first) } else { movers };
        let banned = self.rules.soldier_ban(position)[usize::from(arrival == PAIR)];
        if arrival.holds(Piece::Soldier) && !arrival.holds(Piece::Chariot) && has(banned, to) {
            return Err(soldier_check());
        }
        let kind = match (movers.second, partner) {
            (Some(_), _) => MoveKind::Carry,
            (None, Some(_)) => MoveKind::Unstack,
            (None, None) => MoveKind::Plain,
        };
        self.safety(Move::new(kind, movers.first, partner, from).landing(to))
    }

    /// The pieces that the text would move.
    fn movers(&self, travel: Travel, unit: Unit) -> Result<Unit, (Refusal, Message)> {
        let movers = travel.named.unwrap_or(unit);
        let square = in_words(travel.from);
        if movers != unit && (movers.second.is_some() || !unit.holds(movers.first)) {
            let missing =
                movers.members().find(|&piece| !unit.holds(piece)).unwrap_or(movers.first);
            let kind = KINDS[missing as usize];
            let message = message!("janggi-no-such-piece", square, kind);
            return Err((Refusal::NoPiece, message));
        }
        if travel.kind == Some(MoveKind::Unstack)
            && (unit.second.is_none() || movers.second.is_some())
        {
            let message = message!("eopgi-not-an-unstack", square);
            return Err((Refusal::WrongMovement, message));
        }
        Ok(movers)
    }

    /// A stack goes by either member's movement, so the fault is that of the one that came nearest.
    fn movement(&self, movers: Unit, unit: Unit, from: Point, to: Point) -> Fault {
        if has(self.rules.retreat(unit, self.position.turn(), from), to) {
            return Ok(());
        }
        let Err(first) = self.path(movers.first, from, to) else { return Ok(()) };
        let Some(second) = movers.second else { return Err(first) };
        self.path(second, from, to).map_err(|second| match (first.0, second.0) {
            (Refusal::WrongMovement, Refusal::WrongMovement)
                if movers.second != Some(movers.first) =>
            {
                (first.0, first.1.then(second.1))
            }
            (Refusal::WrongMovement, _) => second,
            _ => first,
        })
    }

    fn path(&self, piece: Piece, from: Point, to: Point) -> Fault {
        let (tables, side) = (self.rules.tables, self.position.turn());
        if matches!(piece, Piece::General | Piece::Guard) && !has(PALACES[side], to) {
            return Err((Refusal::OutsidePalace, outside_palace()));
        }
        let shape = if piece == Piece::Cannon { Piece::Chariot } else { piece };
        if !has(tables.reach(shape, side, from, 0, 0), to) {
            return Err((Refusal::WrongMovement, movement(piece)));
        }
        let obstacles = tables.path(from, to) & self.position.occupied();
        match (piece, obstacles.count_ones()) {
            (Piece::Cannon, 0) => {
                Err((Refusal::CannonNeedsScreen, message!("janggi-cannon-needs-screen")))
            }
            (Piece::Cannon, 1) if obstacles & self.position.all(Piece::Cannon) != 0 => {
                Err((Refusal::CannonOverCannon, message!("janggi-cannon-over-cannon")))
            }
            (Piece::Cannon, 1) | (_, 0) => Ok(()),
            (Piece::Cannon, _) => Err((Refusal::Blocked, message!("janggi-cannon-two-screens"))),
            _ => Err(blocked(
                points(obstacles).min_by_key(|point| point.abs_diff(from)).unwrap_or(to),
            )),
        }
    }

    fn stacking(&self, movers: Unit, unit: Unit, from: Point, to: Point) -> Fault {
        let (position, stacking) = (&self.position, &self.rules.stacking);
        if !self.eopgi {
            return Err(text::own_piece(in_words(to)));
        }
        let host = position.unit(to);
        let never = if movers.second.is_some() || host.second.is_some() {
            Some(message!("eopgi-three-pieces"))
        } else if unit.second.is_some() && !stacking.restack {
            Some(message!("eopgi-restack"))
        } else {
            unstackable(movers.first, host.first, stacking)
        };
        if let Some(message) = never {
            return Err((Refusal::CannotStack, message));
        }
        if position.ply < stacking.opens_at {
            let message = message!("eopgi-too-early");
            return Err((Refusal::StackTooEarly, message));
        }
        if has(position.unmoved(), from) || has(position.unmoved(), to) {
            let message = message!("eopgi-soldier-unmoved");
            return Err((Refusal::SoldierUnmoved, message));
        }
        Ok(())
    }

    fn landing(&self, movers: Unit, to: Point) -> Fault {
        let (position, side) = (&self.position, self.position.turn());
        if movers.holds(Piece::Guard) && !has(PALACES[side], to) {
            return Err((Refusal::OutsidePalace, outside_palace()));
        }
        if movers.holds(Piece::Cannon) && has(position.all(Piece::Cannon), to) {
            let message = message!("janggi-cannon-takes-cannon");
            return Err((Refusal::CannonTakesCannon, message));
        }
        // Only a soldier that gives no check can have the enemy general within reach.
        if to == position.generals[side ^ 1] { Err(soldier_check()) } else { Ok(()) }
    }

    fn safety(&self, mv: Move) -> Fault {
        let (rules, position) = (&self.rules, &self.position);
        if !rules.is_safe(position, mv, false) {
            let message = message!("janggi-leaves-check");
            return Err((Refusal::LeavesCheck, message));
        }
        if !rules.is_safe(position, mv, rules.under_bikjang(position)) {
            let message = message!("janggi-bikjang");
            return Err((Refusal::Bikjang, message));
        }
        Ok(())
    }
}

const PAIR: Unit = Unit { first: Piece::Soldier, second: Some(Piece::Soldier) };

fn blocked(point: Point) -> (Refusal, Message) {
    let message = message!("blocked", square = in_words(point));
    (Refusal::Blocked, message)
}

fn soldier_check() -> (Refusal, Message) {
    let message = message!("eopgi-soldier-check");
    (Refusal::SoldierCheck, message)
}

fn movement(piece: Piece) -> Message {
    match piece {
        Piece::Chariot => {
            message!("janggi-chariot-movement")
        }
        Piece::Cannon => message!("janggi-cannon-movement"),
        Piece::Horse => message!("janggi-horse-movement"),
        Piece::Elephant => message!("janggi-elephant-movement"),
        Piece::Soldier => {
            message!("janggi-soldier-movement")
        }
        Piece::Guard | Piece::General => message!("janggi-palace-movement"),
    }
}
