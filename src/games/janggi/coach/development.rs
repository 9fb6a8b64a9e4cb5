//! Bringing pieces into play, and shutting them out of it.

use super::{Board, LineAnalysis, advance, words};
use crate::core::message::message;
use crate::engine::coach::reasons::{Note, Theme};
use crate::games::janggi::notation::names::in_words;
use crate::games::janggi::rules::Piece;
use crate::games::janggi::rules::board::{Bits, PALACES, Point, file, has, offset, points, rank};

/// Pieces are said to be developed for this many plies from the start.
const OPENING_PLIES: u32 = 40;
/// A chariot's file is open if it can go at least this far up, counted from its side's edge.
const OPEN_RANK: u8 = 5;
/// A piece has much more room, or much less, with this many more points to go to, and twice as many.
const MORE_POINTS: u32 = 4;

fn is_much_more(more: u32, less: u32) -> bool {
    more >= less + MORE_POINTS && more >= 2 * less
}

impl LineAnalysis<'_> {
    fn own(&self, board: &Board, piece: Piece) -> Bits {
        board.all(piece) & board.sides[self.side]
    }

    /// The points that one of the mover's pieces could go to.
    fn reach(&self, board: &Board, piece: Piece, from: Point) -> Bits {
        let (occupied, cannons) = (board.occupied(), board.all(Piece::Cannon));
        self.rules.tables.reach(piece, self.side, from, occupied, cannons) & !board.sides[self.side]
    }

    /// Whether a chariot in its own half has a clear file into the enemy's.
    fn has_open_file(&self, board: &Board, chariot: Point) -> bool {
        let mut reach = points(self.reach(board, Piece::Chariot, chariot));
        advance(self.side, chariot) < OPEN_RANK
            && reach.any(|to| file(to) == file(chariot) && advance(self.side, to) >= OPEN_RANK)
    }

    /// A piece steps out of a chariot's way, or a chariot moves to a file that is open.
    pub(super) fn file_opened(&self) -> Option<Note> {
        let (before, after, mv) = (&self.positions[0], &self.positions[1], self.moves[0]);
        let chariot = points(self.own(after, Piece::Chariot)).find(|&chariot| {
            let stood = if chariot == mv.to() { mv.from() } else { chariot };
            let comes_back = advance(self.side, stood) >= OPEN_RANK;
            self.has_open_file(after, chariot) && !self.has_open_file(before, stood) && !comes_back
        })?;
        let subject = self.described.subject();
        let sentence = if chariot == mv.to() {
            message!("coach-takes-file", subject)
        } else {
            message!("coach-opens-file", subject, piece = words::unit(after, chariot))
        };
        Some(self.note(Theme::OpenFile, sentence, &[chariot]))
    }

    /// In the opening, a horse or an elephant leaves the back rank.
    pub(super) fn development(&self) -> Option<Note> {
        let (before, mv) = (&self.positions[0], self.moves[0]);
        let comes_out = advance(self.side, mv.from()) == 0 && advance(self.side, mv.to()) >= 2;
        if !comes_out || before.ply >= OPENING_PLIES {
            return None;
        }
        let subject = self.described.subject();
        let is_corner = has(PALACES[self.side], mv.to()) && file(mv.to()) != 4;
        let sentence = match mv.piece() {
            Piece::Horse if is_corner => message!("coach-corner-horse", subject),
            Piece::Horse | Piece::Elephant => {
                message!("coach-develops", subject, piece = words::piece(mv.piece(), self.side))
            }
            _ => return None,
        };
        Some(self.note(Theme::Development, sentence, &[]))
    }

    /// In the opening, a horse or an elephant goes back to the back rank, though nothing attacks it.
    pub(super) fn retreat(&self) -> Option<Note> {
        let (before, mv) = (&self.positions[0], self.moves[0]);
        let mut enemies = points(before.sides[self.side ^ 1]);
        let goes_home = [Piece::Horse, Piece::Elephant].contains(&mv.piece())
            && advance(self.side, mv.to()) == 0
            && before.ply < OPENING_PLIES
            && !self.described.captures(0)
            && !self.described.checks[0]
            && !enemies.any(|enemy| has(self.targets(before, enemy), mv.from()));
        let piece = words::piece(mv.piece(), self.side);
        let sentence = message!("coach-retreats", subject = self.described.subject(), piece);
        goes_home.then(|| self.note(Theme::Development, sentence, &[]))
    }

    /// A soldier that stood alone steps beside another, so that each guards the other.
    pub(super) fn soldiers_joined(&self) -> Option<Note> {
        let (before, after, mv) = (&self.positions[0], &self.positions[1], self.moves[0]);
        let neighbour = |board, point| {
            let mut beside = [-1, 1].into_iter().filter_map(|files| offset(point, files, 0));
            beside.find(|&other| has(self.own(board, Piece::Soldier), other))
        };
        let friend = neighbour(after, mv.to()).filter(|_| mv.piece() == Piece::Soldier)?;
        if neighbour(before, mv.from()).is_some() {
            return None;
        }
        let piece = words::piece(Piece::Soldier, self.side);
        let sentence = message!("coach-joins-soldiers", subject = self.described.subject(), piece);
        Some(self.note(Theme::Support, sentence, &[mv.to(), friend]))
    }

    /// A horse or an elephant crosses into the enemy's half, where no soldier can attack it at once.
    pub(super) fn outpost(&self) -> Option<Note> {
        let (after, mv, enemy) = (&self.positions[1], self.moves[0], self.side ^ 1);
        let steps = |from| self.rules.tables.at(from).soldier[enemy];
        let can_chase = |soldier| {
            points(steps(soldier) & !after.occupied()).any(|next| has(steps(next), mv.to()))
        };
        let is_outpost = [Piece::Horse, Piece::Elephant].contains(&mv.piece())
            && rank(mv.from()) / 5 != rank(mv.to()) / 5
            && advance(self.side, mv.to()) >= 5
            && !self.rules.can_remove(after, mv.to())
            && !points(after.all(Piece::Soldier) & after.sides[enemy]).any(can_chase);
        let sentence = message!(
            "coach-piece-outpost",
            subject = self.described.subject(),
            piece = words::piece(mv.piece(), self.side),
            square = in_words(mv.to())
        );
        is_outpost.then(|| self.note(Theme::Outpost, sentence, &[mv.to()]))
    }

    /// A chariot, a cannon or a horse gets much more room, by its own move or another's.
    pub(super) fn freedom(&self) -> Option<Note> {
        let (before, after, mv) = (&self.positions[0], &self.positions[1], self.moves[0]);
        [Piece::Chariot, Piece::Cannon, Piece::Horse].into_iter().find_map(|piece| {
            points(self.own(after, piece)).find_map(|point| {
                let stood = if point == mv.to() { mv.from() } else { point };
                let less = self.reach(before, piece, stood).count_ones();
                let more = self.reach(after, piece, point).count_ones();
                (is_much_more(more, less) && mv.partner().is_none()).then(|| {
                    let (subject, piece) = (self.described.subject(), words::unit(before, stood));
                    let sentence = message!("coach-frees", subject, piece, more, less);
                    self.note(Theme::Development, sentence, &[point])
                })
            })
        })
    }

    /// The move stands in the way of one of its own chariots, which has much less room.
    pub(super) fn chariot_shut_in(&self) -> Option<Note> {
        let (before, after) = (&self.positions[0], &self.positions[1]);
        let room = |board, chariot| self.reach(board, Piece::Chariot, chariot).count_ones();
        let unmoved = self.own(before, Piece::Chariot) & self.own(after, Piece::Chariot);
        let chariot =
            points(unmoved).find(|&at| is_much_more(room(before, at), room(after, at)))?;
        let (subject, piece) = (self.described.subject(), words::unit(after, chariot));
        Some(self.note(Theme::OpenFile, message!("coach-shuts-in", subject, piece), &[chariot]))
    }
}
