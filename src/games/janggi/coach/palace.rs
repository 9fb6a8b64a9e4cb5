//! The palace: building it up, laying it open, and a chariot that gets in behind the soldiers.

use super::{Board, LineAnalysis, advance, words};
use crate::core::Seat;
use crate::core::message::message;
use crate::engine::coach::reasons::{Note, Theme};
use crate::games::janggi::notation::names::in_words;
use crate::games::janggi::rules::Piece;
use crate::games::janggi::rules::board::{PALACE_CENTRES, PALACES, Point, file, has, points};

/// How far into a line an attack is looked for.
const ATTACK_PLIES: usize = 8;
/// The file of the palaces' centres.
const MIDDLE_FILE: u8 = 4;
/// The ranks from here on, counted from a side's own edge, are those of the enemy's palace.
const ENEMY_RANKS: u8 = 7;

/// The point in front of a side's palace centre, where a cannon is called 면포.
fn is_palace_front(side: Seat, point: Point) -> bool {
    file(point) == MIDDLE_FILE && advance(side, point) == 2
}

fn has_invader(board: &Board, side: Seat) -> bool {
    let mut chariots = points(board.all(Piece::Chariot) & board.sides[side]);
    chariots.any(|point| advance(side, point) >= ENEMY_RANKS)
}

impl LineAnalysis<'_> {
    /// While an enemy chariot is left: a cannon or a guard comes in front of the general, or the
    /// general steps back from the centre, to make room for a guard.
    pub(super) fn palace_built(&self) -> Option<Note> {
        let (mv, after, side) = (self.moves[0], &self.positions[1], self.side);
        let (subject, general) = (self.described.subject(), after.generals[side]);
        let has_guard = after.all(Piece::Guard) & after.sides[side] != 0;
        if after.all(Piece::Chariot) & after.sides[side ^ 1] == 0 {
            return None;
        }
        let sentence = match mv.piece() {
            Piece::Cannon if is_palace_front(side, mv.to()) && advance(side, general) < 2 => {
                message!("coach-central-cannon", subject)
            }
            Piece::Guard if mv.to() == PALACE_CENTRES[side] && advance(side, general) == 0 => {
                message!("coach-guard-covers", subject)
            }
            Piece::General
                if mv.from() == PALACE_CENTRES[side]
                    && advance(side, general) == 0
                    && has_guard =>
            {
                message!("coach-general-shelters", subject)
            }
            _ => return None,
        };
        Some(self.note(Theme::Palace, sentence, &[general]))
    }

    /// The opponent soon gives two checks, or one after a defender has left its post.
    pub(super) fn palace_weakened(&self) -> Option<Note> {
        let (mv, line, side) = (self.moves[0], self.described, self.side);
        let turns = (2..line.checks.len().min(ATTACK_PLIES + 1)).step_by(2);
        let checks: Vec<_> = turns.filter(|&ply| line.checks[ply]).collect();
        let (subject, opponent) = (line.subject(), line.opponent());
        let attack = line.notation(*checks.last()?);
        let leaves_post = match mv.piece() {
            Piece::Guard => mv.from() == PALACE_CENTRES[side],
            Piece::General => false,
            _ => has(PALACES[side], mv.from()) && !has(PALACES[side], mv.to()),
        };
        let sentence = if leaves_post {
            let piece = words::unit(&self.positions[0], mv.from());
            message!("coach-defender-leaves", subject, piece, opponent, line = attack)
        } else if mv.piece() == Piece::General && !mv.is_pass() {
            message!("coach-general-exposed", subject, opponent, line = attack)
        } else if checks.len() >= 2 {
            message!("coach-attack-allowed", subject, opponent, line = attack)
        } else {
            return None;
        };
        Some(self.note(Theme::Palace, sentence, &[self.positions[1].generals[side]]))
    }

    /// Whether a ply brings a side's first chariot to the ranks of the enemy's palace, to stay.
    fn invades(&self, ply: usize) -> bool {
        let (before, after) = (&self.positions[ply], &self.positions[ply + 1]);
        let stays = self.positions.get(ply + 3).unwrap_or(after);
        !has_invader(before, before.turn())
            && [after, stays].iter().all(|board| has_invader(board, before.turn()))
            && !self.rules.can_remove(after, self.moves[ply].to())
    }

    pub(super) fn invasion(&self) -> Option<Note> {
        let point = self.moves[0].to();
        let sentence =
            message!("coach-invades", subject = self.described.subject(), square = in_words(point));
        self.invades(0).then(|| self.note(Theme::OpenFile, sentence, &[point]))
    }

    pub(super) fn invasion_allowed(&self) -> Option<Note> {
        let mut replies = (1..self.moves.len().min(ATTACK_PLIES)).step_by(2);
        let ply = replies.find(|&ply| self.invades(ply))?;
        let point = self.moves[ply].to();
        let sentence = message!(
            "coach-invasion-allowed",
            subject = self.described.subject(),
            opponent = self.described.opponent(),
            square = in_words(point),
            line = self.described.notation(ply + 1)
        );
        Some(self.note(Theme::OpenFile, sentence, &[point]))
    }
}
