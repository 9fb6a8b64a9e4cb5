//! Draughts on a map of squares, with every route of every capture kept.

use std::collections::{BTreeMap, BTreeSet};

use hansu::Variant::{self, *};
use hansu::{Game, Kind, Side};

/// A file and a rank, from 0.
pub type Square = (i32, i32);

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    variant: Variant,
    /// Whether each piece is White's, and whether it is a king.
    pub pieces: BTreeMap<Square, (bool, bool)>,
    pub white_to_move: bool,
}

/// A step, or some jumps in a row.
#[derive(Clone, Debug)]
pub struct Chain {
    /// The start, then each landing.
    pub squares: Vec<Square>,
    pub victims: Vec<Square>,
    king: bool,
    /// Whether the piece may stop here.
    pub finished: bool,
}

fn direction(from: Square, to: Square) -> Square {
    ((to.0 - from.0).signum(), (to.1 - from.1).signum())
}

impl Chain {
    pub fn ends(&self) -> (Square, Square) {
        (self.squares[0], self.squares[self.squares.len() - 1])
    }

    /// What routes of one move have in common.
    pub fn effect(&self) -> ((Square, Square), BTreeSet<Square>, bool) {
        (self.ends(), self.victims.iter().copied().collect(), self.king)
    }

    /// Whether it lands right behind the jumped piece wherever it goes straight on.
    pub fn is_tidy(&self) -> bool {
        self.squares.windows(3).zip(&self.victims).all(|(leg, victim)| {
            let heading = direction(leg[0], leg[1]);
            heading != direction(leg[1], leg[2])
                || leg[1] == (victim.0 + heading.0, victim.1 + heading.1)
        })
    }
}

impl Board {
    pub fn of(game: &Game) -> Self {
        let white_to_move = game.turn() == Side::White;
        let mut board = Self { variant: game.variant(), pieces: BTreeMap::new(), white_to_move };
        let named: BTreeMap<_, _> = board.squares().map(|at| (board.name(at), at)).collect();
        for piece in game.pieces() {
            let what = (piece.side == Side::White, piece.kinds == [Kind::King]);
            board.pieces.insert(named[&piece.square], what);
        }
        board
    }

    fn size(&self) -> i32 {
        if self.variant == International { 10 } else { 8 }
    }

    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let (size, all) = (self.size(), self.variant == Turkish);
        (0..size * size)
            .map(move |n| (n % size, n / size))
            .filter(move |(x, y)| all || x % 2 == y % 2)
    }

    /// A square's number, in the variants that have numbers.
    pub fn number(&self, (file, rank): Square) -> Option<i32> {
        let number = ((self.size() - 1 - rank) * self.size() + file) / 2 + 1;
        matches!(self.variant, English | International).then_some(number)
    }

    pub fn name(&self, square: Square) -> String {
        let lettered = || format!("{}{}", char::from(b'a' + square.0 as u8), square.1 + 1);
        self.number(square).map_or_else(lettered, |number| number.to_string())
    }

    pub fn takes_most(&self) -> bool {
        !matches!(self.variant, English | Russian)
    }

    fn on_far_row(&self, square: Square) -> bool {
        square.1 == if self.white_to_move { self.size() - 1 } else { 0 }
    }

    /// For each direction in which a piece moves, the squares that lie that way.
    pub fn rays(&self, from: Square, king: bool, capturing: bool) -> Vec<Vec<Square>> {
        let directions = match self.variant {
            Turkish => [(0, 1), (0, -1), (1, 0), (-1, 0)],
            _ => [(1, 1), (1, -1), (-1, 1), (-1, -1)],
        };
        let any_way = king || capturing && !matches!(self.variant, English | Turkish);
        let backward = if self.white_to_move { -1 } else { 1 };
        let length = if king && self.variant != English { 10 } else { 1 + i32::from(capturing) };
        let on_board = |at: &Square| at.0.min(at.1) >= 0 && at.0.max(at.1) < self.size();
        let ray = |(x, y): Square| {
            (1..=length).map(|n| (from.0 + x * n, from.1 + y * n)).take_while(on_board).collect()
        };
        directions.into_iter().filter(|way| any_way || way.1 != backward).map(ray).collect()
    }

    fn starts(&self) -> impl Iterator<Item = Chain> {
        let own = self.pieces.iter().filter(|(_, (white, _))| *white == self.white_to_move);
        own.map(|(&at, &(_, king))| Chain {
            squares: vec![at],
            victims: vec![],
            king,
            finished: true,
        })
    }

    pub fn steps(&self) -> Vec<Chain> {
        let mut steps = Vec::new();
        for start in self.starts() {
            let from = start.squares[0];
            for ray in self.rays(from, start.king, false) {
                let open = ray.into_iter().take_while(|to| !self.pieces.contains_key(to));
                steps.extend(open.map(|to| Chain { squares: vec![from, to], ..start.clone() }));
            }
        }
        steps
    }

    /// The next jumps, in one list for each piece that can be jumped.
    fn jumps(&self, chain: &Chain) -> Vec<Vec<Chain>> {
        let (start, at) = chain.ends();
        let lifted = |square| self.variant == Turkish && chain.victims.contains(&square);
        let empty = |&to: &Square| to == start || lifted(to) || !self.pieces.contains_key(&to);
        let came_from = chain.victims.last().map(|&victim| direction(at, victim));
        let mut jumps = Vec::new();
        for ray in self.rays(at, chain.king, true) {
            let mut rest = ray.into_iter().skip_while(empty);
            let Some(victim) = rest.next() else { continue };
            let turns_back = self.variant == Turkish && came_from == Some(direction(at, victim));
            let friendly = self.pieces[&victim].0 == self.white_to_move;
            if turns_back || friendly || chain.victims.contains(&victim) {
                continue;
            }
            let landings = rest.take_while(empty).map(|to| Chain {
                squares: [&chain.squares[..], &[to]].concat(),
                victims: [&chain.victims[..], &[victim]].concat(),
                king: chain.king || self.variant == Russian && self.on_far_row(to),
                finished: false,
            });
            jumps.push(landings.collect::<Vec<_>>());
        }
        jumps.retain(|landings| !landings.is_empty());
        jumps
    }

    /// Every chain of jumps, finished or not.
    pub fn chains(&self) -> Vec<Chain> {
        let (mut open, mut chains): (Vec<_>, _) = (self.starts().collect(), Vec::new());
        while let Some(chain) = open.pop() {
            for landings in self.jumps(&chain) {
                let finished = landings.iter().all(|landing| self.jumps(landing).is_empty());
                chains.extend(landings.iter().map(|landing| Chain { finished, ..landing.clone() }));
                open.extend(landings);
            }
        }
        chains
    }

    /// Every route of every legal move.
    pub fn routes(&self) -> Vec<Chain> {
        let mut chains = self.chains();
        let Some(most) = chains.iter().map(|chain| chain.victims.len()).max() else {
            return self.steps();
        };
        chains
            .retain(|chain| chain.finished && (!self.takes_most() || chain.victims.len() == most));
        chains
    }

    pub fn after(&self, chain: &Chain) -> Self {
        let (mut next, (from, to)) = (self.clone(), chain.ends());
        next.pieces.retain(|square, _| *square != from && !chain.victims.contains(square));
        next.pieces.insert(to, (self.white_to_move, chain.king || self.on_far_row(to)));
        next.white_to_move = !self.white_to_move;
        next
    }
}
