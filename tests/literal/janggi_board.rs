//! Janggi and Eopgi on a table of letters, one attempted move at a time.

use hansu::Refusal::{self, *};

/// A file and a rank, from 0.
pub type Point = (i32, i32);

#[derive(Clone, Copy, Debug, Default)]
pub struct Rules {
    /// 0 for Janggi, else the version of Eopgi.
    pub version: u8,
    pub bikjang: bool,
    pub guard_stacking: bool,
    pub soldier_retreat: bool,
    pub restack: bool,
    pub soldier_approach: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Unit {
    at: Point,
    cho: bool,
    /// Lower-case letters, in alphabetical order.
    pub members: Vec<char>,
    unmoved: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    /// In the order of their points.
    units: Vec<Unit>,
    cho_to_move: bool,
    quiet: u32,
    number: u32,
}

pub fn points() -> impl Iterator<Item = Point> {
    (0..9).flat_map(|file| (0..10).map(move |rank| (file, rank)))
}

pub fn name((file, rank): Point) -> String {
    format!("{}{}", char::from(b'a' + file as u8), rank + 1)
}

fn in_palace(cho: bool, (file, rank): Point) -> bool {
    (3..=5).contains(&file) && if cho { rank <= 2 } else { rank >= 7 }
}

/// The points between two that lie on one drawn line.
fn line(from: Point, to: Point) -> Option<Vec<Point>> {
    let (across, up) = (to.0 - from.0, to.1 - from.1);
    let length = across.abs().max(up.abs());
    let nth = |n| (from.0 + across.signum() * n, from.1 + up.signum() * n);
    let diagonal = |(cho, centre)| {
        in_palace(cho, from) && in_palace(cho, to) && (0..=length).any(|n| nth(n) == centre)
    };
    let drawn = across == 0
        || up == 0
        || across.abs() == up.abs() && [(true, (4, 1)), (false, (4, 8))].into_iter().any(diagonal);
    (drawn && length > 0).then(|| (1..length).map(nth).collect())
}

/// The points on the way of one step straight and then `diagonals` steps outward.
fn leap(from: Point, to: Point, diagonals: i32) -> Option<Vec<Point>> {
    let (across, up) = (to.0 - from.0, to.1 - from.1);
    let (short, long) = (across.abs().min(up.abs()), across.abs().max(up.abs()));
    let back = |n| (to.0 - across.signum() * n, to.1 - up.signum() * n);
    (short == diagonals && long == diagonals + 1).then(|| (1..=diagonals).map(back).collect())
}

impl Board {
    pub fn read(fen: &str) -> Self {
        let fields: Vec<_> = fen.split(' ').collect();
        let mut units = Vec::new();
        for (rank, row) in (0..10).rev().zip(fields[0].split('/')) {
            let (mut letters, mut file) = (row.chars(), 0);
            while let Some(letter) = letters.next() {
                if let Some(empty) = letter.to_digit(10) {
                    file += empty as i32;
                    continue;
                }
                let written: String = match letter {
                    '(' => letters.by_ref().take_while(|&letter| letter != ')').collect(),
                    _ => letter.into(),
                };
                let cho = written.starts_with(char::is_uppercase);
                let mark = char::from(if cho { b'A' } else { b'a' } + file as u8);
                let unmoved = rank == if cho { 3 } else { 6 } && fields[2].contains(mark);
                let mut members: Vec<_> = written.to_lowercase().chars().collect();
                members.sort();
                units.push(Unit { at: (file, rank), cho, members, unmoved });
                file += 1;
            }
        }
        units.sort_by_key(|unit| unit.at);
        let (quiet, number) = (fields[4].parse().unwrap(), fields[5].parse().unwrap());
        Self { units, cho_to_move: fields[1] == "w", quiet, number }
    }

    pub fn unit(&self, point: Point) -> Option<&Unit> {
        self.units.iter().find(|unit| unit.at == point)
    }

    fn general(&self, cho: bool) -> Point {
        self.units.iter().find(|unit| unit.cho == cho && unit.members == ['k']).unwrap().at
    }

    /// Why one member's own movement does not reach a point.
    fn obstacle(&self, rules: Rules, unit: &Unit, piece: char, to: Point) -> Option<Refusal> {
        let from = unit.at;
        let forward = if unit.cho { to.1 >= from.1 } else { to.1 <= from.1 };
        let retreats = rules.soldier_retreat && unit.members == ['p', 'p'];
        let way = match piece {
            'r' | 'c' => line(from, to),
            'n' => leap(from, to, 1),
            'b' => leap(from, to, 2),
            'p' => line(from, to).filter(|way| way.is_empty() && (forward || retreats)),
            _ if !in_palace(unit.cho, to) => return Some(OutsidePalace),
            _ => line(from, to).filter(Vec::is_empty),
        };
        let Some(way) = way else { return Some(WrongMovement) };
        let met: Vec<_> = way.into_iter().filter_map(|point| self.unit(point)).collect();
        match (piece, met.as_slice()) {
            ('c', []) => Some(CannonNeedsScreen),
            ('c', [screen]) => screen.members.contains(&'c').then_some(CannonOverCannon),
            (_, []) => None,
            _ => Some(Blocked),
        }
    }

    pub fn in_check(&self, rules: Rules) -> bool {
        self.attacked(rules, self.cho_to_move)
    }

    fn attacked(&self, rules: Rules, cho: bool) -> bool {
        let general = self.general(cho);
        self.units.iter().filter(|unit| unit.cho != cho).any(|unit| {
            let mut threats = unit.members.iter().filter(|&&p| p != 'p' || rules.version != 1);
            threats.any(|&piece| self.obstacle(rules, unit, piece, general).is_none())
        })
    }

    fn facing(&self) -> bool {
        let (cho, han) = (self.general(true), self.general(false));
        cho.0 == han.0 && (cho.1 + 1..han.1).all(|rank| self.unit((cho.0, rank)).is_none())
    }

    /// The board after a move. `leave` is the member that unstacks.
    pub fn after(&self, from: Point, to: Point, leave: Option<char>) -> Self {
        let mut next = self.clone();
        next.cho_to_move = !self.cho_to_move;
        next.quiet += 1;
        next.number += u32::from(next.cho_to_move);
        let source = next.units.iter_mut().find(|unit| unit.at == from).unwrap();
        let mut members = match leave.and_then(|p| source.members.iter().position(|&m| m == p)) {
            Some(index) => vec![source.members.remove(index)],
            None => std::mem::take(&mut source.members),
        };
        match next.unit(to) {
            Some(host) if host.cho == self.cho_to_move => members.extend(&host.members),
            Some(_) => next.quiet = 0,
            None => {}
        }
        members.sort();
        next.units.retain(|unit| unit.at != to && !unit.members.is_empty());
        next.units.push(Unit { at: to, cho: self.cho_to_move, members, unmoved: false });
        next.units.sort_by_key(|unit| unit.at);
        next
    }

    /// The rules that a move breaks: none if it is legal.
    pub fn faults(
        &self,
        rules: Rules,
        from: Point,
        to: Point,
        leave: Option<char>,
    ) -> Vec<Refusal> {
        let Some(unit) = self.unit(from) else { return vec![NoPiece] };
        if unit.cho != self.cho_to_move {
            return vec![NotYourPiece];
        }
        let bikjang = rules.bikjang && self.facing();
        if from == to && unit.members == ['k'] {
            return broken([(self.in_check(rules) && !bikjang, LeavesCheck)]);
        }
        let movers = leave.map_or(unit.members.clone(), |piece| vec![piece]);
        let obstacles = movers.iter().map(|&piece| self.obstacle(rules, unit, piece, to));
        let mut faults = obstacles.collect::<Option<Vec<_>>>().unwrap_or_default();
        faults.extend(self.landing_faults(rules, unit, &movers, to));
        if !faults.is_empty() {
            return faults;
        }
        let next = self.after(from, to, leave);
        let arrived = next.unit(to).unwrap();
        let approaches = arrived.members.contains(&'p')
            && !arrived.members.contains(&'r')
            && next.obstacle(rules, arrived, 'p', next.general(!unit.cho)).is_none();
        broken([
            (rules.version == 1 && !rules.soldier_approach && approaches, SoldierCheck),
            (next.attacked(rules, unit.cho), LeavesCheck),
            (bikjang && next.facing(), Bikjang),
        ])
    }

    fn landing_faults(
        &self,
        rules: Rules,
        unit: &Unit,
        movers: &[char],
        to: Point,
    ) -> Vec<Refusal> {
        let mut faults =
            broken([(movers.contains(&'a') && !in_palace(unit.cho, to), OutsidePalace)]);
        let Some(target) = self.unit(to) else { return faults };
        let together = [movers, &target.members].concat();
        faults.extend(if target.cho != unit.cho {
            broken([
                (movers.contains(&'c') && target.members.contains(&'c'), CannonTakesCannon),
                (target.members == ['k'], SoldierCheck),
            ])
        } else if rules.version == 0 {
            vec![Blocked]
        } else {
            broken([
                (together.len() > 2 || together.contains(&'k'), CannotStack),
                (together.contains(&'a') && !rules.guard_stacking, CannotStack),
                (together == ['c', 'c'] && rules.version == 1, CannotStack),
                (unit.members.len() == 2 && !rules.restack, CannotStack),
                (rules.version == 2 && self.number < 4, StackTooEarly),
                (unit.unmoved || target.unmoved, SoldierUnmoved),
            ])
        });
        faults
    }

    /// Who may try to move from a point: all that stands there, or one member of a stack.
    pub fn choices(&self, from: Point) -> Vec<Option<char>> {
        let stack = self.unit(from).filter(|unit| unit.members.len() == 2);
        let mut choices = vec![None];
        choices.extend(stack.into_iter().flat_map(|unit| unit.members.iter().copied().map(Some)));
        choices.dedup();
        choices
    }

    pub fn own_points(&self) -> impl Iterator<Item = Point> {
        self.units.iter().filter(|unit| unit.cho == self.cho_to_move).map(|unit| unit.at)
    }
}

fn broken<const N: usize>(rules: [(bool, Refusal); N]) -> Vec<Refusal> {
    rules.into_iter().filter_map(|(broken, reason)| broken.then_some(reason)).collect()
}
