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
    /// Frisian: by whether it is White's, the king that made a side's last steps, and how many.
    runs: BTreeMap<bool, (Square, u32)>,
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
    pub fn is_tidy(&self, board: &Board) -> bool {
        self.squares.windows(3).zip(&self.victims).all(|(leg, victim)| {
            let heading = direction(leg[0], leg[1]);
            let reach = if board.variant == Frisian && heading.0 * heading.1 == 0 { 2 } else { 1 };
            heading != direction(leg[1], leg[2])
                || leg[1] == (victim.0 + heading.0 * reach, victim.1 + heading.1 * reach)
        })
    }
}

impl Board {
    pub fn of(game: &Game) -> Self {
        let white_to_move = game.turn() == Side::White;
        let (pieces, runs) = Default::default();
        let mut board = Self { variant: game.variant(), pieces, white_to_move, runs };
        let named: BTreeMap<_, _> = board.squares().map(|at| (board.name(at), at)).collect();
        for piece in game.pieces() {
            let what = (piece.side == Side::White, piece.kinds == [Kind::King]);
            board.pieces.insert(named[&piece.square], what);
        }
        for (white, run) in [false, true].into_iter().zip(game.fen().split('+').skip(1)) {
            if let (steps @ ("1" | "2" | "3"), square) = run.split_at(1) {
                let square = named[square.trim_start_matches('0')];
                board.runs.insert(white, (square, steps.parse().unwrap()));
            }
        }
        board
    }

    fn size(&self) -> i32 {
        if matches!(self.variant, International | Frisian) { 10 } else { 8 }
    }

    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let (size, all) = (self.size(), self.variant == Turkish);
        let light_corner = i32::from(matches!(self.variant, Italian | Spanish));
        (0..size * size)
            .map(move |n| (n % size, n / size))
            .filter(move |(x, y)| all || (x + y) % 2 == light_corner)
    }

    /// A square's number, in the variants that have numbers.
    pub fn number(&self, (file, rank): Square) -> Option<i32> {
        let number = ((self.size() - 1 - rank) * self.size() + file) / 2 + 1;
        match self.variant {
            Brazilian | Russian | Turkish => None,
            Spanish => Some(33 - number),
            _ => Some(number),
        }
    }

    pub fn name(&self, square: Square) -> String {
        let lettered = || format!("{}{}", char::from(b'a' + square.0 as u8), square.1 + 1);
        self.number(square).map_or_else(lettered, |number| number.to_string())
    }

    /// A capture is legal if no other compares as greater by this.
    pub fn priority(&self, chain: &Chain) -> Vec<usize> {
        let is_king = |square| usize::from(self.pieces[square].1);
        let met: Vec<_> = chain.victims.iter().map(is_king).collect();
        let (pieces, kings, by_king) = (met.len(), met.iter().sum(), is_king(&chain.squares[0]));
        match self.variant {
            English | Russian | Pool => vec![],
            Spanish => vec![pieces, kings],
            Italian => [vec![pieces, by_king, kings], met].concat(),
            Frisian => vec![100 * (pieces - kings) + 199 * kings, by_king],
            _ => vec![pieces],
        }
    }

    fn on_far_row(&self, square: Square) -> bool {
        square.1 == if self.white_to_move { self.size() - 1 } else { 0 }
    }

    /// For each direction in which a piece moves, the squares that lie that way.
    pub fn rays(&self, from: Square, king: bool, capturing: bool) -> Vec<Vec<Square>> {
        let diagonals = [(1, 1), (1, -1), (-1, 1), (-1, -1)];
        let directions = match self.variant {
            Turkish => vec![(0, 1), (0, -1), (1, 0), (-1, 0)],
            Frisian if capturing => [diagonals, [(0, 2), (0, -2), (2, 0), (-2, 0)]].concat(),
            _ => diagonals.to_vec(),
        };
        let any_way =
            king || capturing && !matches!(self.variant, English | Turkish | Italian | Spanish);
        let backward = if self.white_to_move { -1 } else { 1 };
        let flies = king && !matches!(self.variant, English | Italian);
        let length = if flies { 10 } else { 1 + i32::from(capturing) };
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
            if self.runs.get(&self.white_to_move) == Some(&(from, 3)) {
                continue;
            }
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
            let immune = self.variant == Italian && !chain.king && self.pieces[&victim].1;
            if turns_back || friendly || immune || chain.victims.contains(&victim) {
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
        let Some(best) = chains.iter().map(|chain| self.priority(chain)).max() else {
            return self.steps();
        };
        chains.retain(|chain| chain.finished && self.priority(chain) == best);
        chains
    }

    pub fn after(&self, chain: &Chain) -> Self {
        let (mut next, (from, to)) = (self.clone(), chain.ends());
        next.pieces.retain(|square, _| *square != from && !chain.victims.contains(square));
        next.pieces.insert(to, (self.white_to_move, chain.king || self.on_far_row(to)));
        let earlier = next.runs.remove(&self.white_to_move).filter(|run| run.0 == from);
        if self.variant == Frisian && chain.king && chain.victims.is_empty() {
            next.runs.insert(self.white_to_move, (to, earlier.map_or(1, |run| run.1 + 1)));
        }
        next.runs.retain(|&white, (king, _)| {
            !chain.victims.contains(king)
                && next.pieces.values().any(|&piece| piece == (white, false))
        });
        next.white_to_move = !self.white_to_move;
        next
    }
}
