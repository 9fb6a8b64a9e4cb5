//! Which rule a Janggi or Eopgi move breaks.

use super::names::{KINDS, SIDES, in_words};
use super::request::Travel;
use super::setup::{outside_palace, unstackable};
use crate::core::data::MoveKind;
use crate::core::error::{Error, Refusal};
use crate::core::phrase::{Phrase, say};
use crate::core::text;
use crate::games::janggi::rules::board::{PALACES, Point, has, points};
use crate::games::janggi::rules::{Janggi, Move, Piece, Position, Stacked, Unit};

type Fault = Result<(), (Refusal, Phrase)>;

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
            None => text::no_piece(&square),
            Some(owner) if owner != side => text::not_your_piece(&square, SIDES[side]),
            Some(_) if travel.is(Move::pass(self.position.generals[side])) => {
                let phrase = say!(
                    "You cannot pass while in check.",
                    "장군을 받고 있을 때는 한수쉼을 할 수 없습니다."
                );
                Error::refusal(Refusal::LeavesCheck, phrase)
            }
            Some(_) => {
                let (reason, phrase) = self.judge(travel).err().unwrap_or_else(|| {
                    let phrase = say!(
                        "The move is marked as a stack, but no single piece lands on a friendly one.",
                        "업기로 적혀 있지만 홑 기물이 같은 편 기물 위로 가는 수가 아닙니다."
                    );
                    (Refusal::CannotStack, phrase)
                });
                Error::refusal(reason, phrase)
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
    fn movers(&self, travel: Travel, unit: Unit) -> Result<Unit, (Refusal, Phrase)> {
        let movers = travel.named.unwrap_or(unit);
        let square = in_words(travel.from);
        if movers != unit && (movers.second.is_some() || !unit.holds(movers.first)) {
            let missing =
                movers.members().find(|&piece| !unit.holds(piece)).unwrap_or(movers.first);
            let kind = KINDS[missing as usize];
            let phrase = say!(
                "There is no such {1} on {0}.",
                "{0}에는 그 기물({1})이 없습니다.",
                square,
                kind
            );
            return Err((Refusal::NoPiece, phrase));
        }
        if travel.kind == Some(MoveKind::Unstack)
            && (unit.second.is_none() || movers.second.is_some())
        {
            let phrase = say!(
                "To unstack, one member must leave a stack on {0}.",
                "풀기는 {0}의 업은 기물에서 하나만 빠져나오는 수입니다.",
                square
            );
            return Err((Refusal::WrongMovement, phrase));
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
                (first.0, say!("{0} {1}", "{0} {1}", first.1, second.1))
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
            (Piece::Cannon, 0) => Err((
                Refusal::CannonNeedsScreen,
                say!(
                    "A cannon must jump over one piece.",
                    "포는 기물 하나를 넘어야 움직일 수 있습니다."
                ),
            )),
            (Piece::Cannon, 1) if obstacles & self.position.all(Piece::Cannon) != 0 => Err((
                Refusal::CannonOverCannon,
                say!("A cannon never jumps over a cannon.", "포는 포를 넘을 수 없습니다."),
            )),
            (Piece::Cannon, 1) | (_, 0) => Ok(()),
            (Piece::Cannon, _) => Err((
                Refusal::Blocked,
                say!("A cannon jumps over only one piece.", "포는 기물을 하나만 넘을 수 있습니다."),
            )),
            _ => Err(blocked(
                points(obstacles).min_by_key(|point| point.abs_diff(from)).unwrap_or(to),
            )),
        }
    }

    fn stacking(&self, movers: Unit, unit: Unit, from: Point, to: Point) -> Fault {
        let (position, stacking) = (&self.position, &self.rules.stacking);
        if !self.eopgi {
            return Err(text::own_piece(&in_words(to)));
        }
        let host = position.unit(to);
        let never = if movers.second.is_some() || host.second.is_some() {
            Some(say!("A stack never holds three pieces.", "기물은 둘까지만 업을 수 있습니다."))
        } else if unit.second.is_some() && !stacking.restack {
            Some(say!(
                "A piece that leaves a stack cannot stack again in the same move.",
                "풀려 나온 기물은 그 수에 다시 업을 수 없습니다."
            ))
        } else {
            unstackable(movers.first, host.first, stacking)
        };
        if let Some(phrase) = never {
            return Err((Refusal::CannotStack, phrase));
        }
        if position.ply < stacking.opens_at {
            let phrase = say!(
                "In Eopgi 2, a side may stack only from its fourth move.",
                "업기장기 2에서는 각자 네 번째 수부터 업을 수 있습니다."
            );
            return Err((Refusal::StackTooEarly, phrase));
        }
        if has(position.unmoved(), from) || has(position.unmoved(), to) {
            let phrase = say!(
                "A soldier that has never moved takes no part in stacking.",
                "한 번도 움직이지 않은 졸·병은 업거나 업힐 수 없습니다."
            );
            return Err((Refusal::SoldierUnmoved, phrase));
        }
        Ok(())
    }

    fn landing(&self, movers: Unit, to: Point) -> Fault {
        let (position, side) = (&self.position, self.position.turn());
        if movers.holds(Piece::Guard) && !has(PALACES[side], to) {
            return Err((Refusal::OutsidePalace, outside_palace()));
        }
        if movers.holds(Piece::Cannon) && has(position.all(Piece::Cannon), to) {
            let phrase = say!("A cannon never captures a cannon.", "포는 포를 잡을 수 없습니다.");
            return Err((Refusal::CannonTakesCannon, phrase));
        }
        // Only a soldier that gives no check can have the enemy general within reach.
        if to == position.generals[side ^ 1] { Err(soldier_check()) } else { Ok(()) }
    }

    fn safety(&self, mv: Move) -> Fault {
        let (rules, position) = (&self.rules, &self.position);
        if !rules.is_safe(position, mv, false) {
            let phrase = say!(
                "That would leave your general in check.",
                "그렇게 두면 궁이 장군을 받는 채로 남습니다."
            );
            return Err((Refusal::LeavesCheck, phrase));
        }
        if !rules.is_safe(position, mv, rules.under_bikjang(position)) {
            let phrase = say!(
                "The generals face each other (bikjang): end the facing, or pass.",
                "빅장입니다. 마주 본 궁을 피하거나 막든지, 한수쉼을 해야 합니다."
            );
            return Err((Refusal::Bikjang, phrase));
        }
        Ok(())
    }
}

const PAIR: Unit = Unit { first: Piece::Soldier, second: Some(Piece::Soldier) };

fn blocked(point: Point) -> (Refusal, Phrase) {
    let phrase = say!("The way is blocked on {0}.", "{0}에서 길이 막혀 있습니다.", in_words(point));
    (Refusal::Blocked, phrase)
}

fn soldier_check() -> (Refusal, Phrase) {
    let phrase = say!(
        "In Eopgi 1, a soldier may not give check or capture the general.",
        "업기장기 1에서는 졸·병으로 장군을 부르거나 궁을 잡을 수 없습니다."
    );
    (Refusal::SoldierCheck, phrase)
}

fn movement(piece: Piece) -> Phrase {
    match piece {
        Piece::Chariot => {
            say!("A chariot moves along a straight line.", "차는 선을 따라 곧게 갑니다.")
        }
        Piece::Cannon => say!(
            "A cannon moves along a straight line, over one piece.",
            "포는 기물 하나를 넘어 선을 따라 곧게 갑니다."
        ),
        Piece::Horse => say!(
            "A horse goes one point straight, then one diagonally outward.",
            "마는 곧게 한 칸, 대각선으로 한 칸 갑니다."
        ),
        Piece::Elephant => say!(
            "An elephant goes one point straight, then two diagonally outward.",
            "상은 곧게 한 칸, 대각선으로 두 칸 갑니다."
        ),
        Piece::Soldier => {
            say!("A soldier steps forward or sideways.", "졸·병은 앞이나 옆으로 한 칸 갑니다.")
        }
        Piece::Guard | Piece::General => say!(
            "A general or a guard steps once along a line of its palace.",
            "궁과 사는 궁성의 선을 따라 한 칸 갑니다."
        ),
    }
}
