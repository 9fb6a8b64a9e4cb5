//! Threats to win a piece: making one, meeting one, and overlooking one.

use super::probe::passed;
use super::{LineAnalysis, has};
use crate::core::message::{Message, message};
use crate::engine::coach::reasons::{Mark, Note, Theme};
use crate::games::draughts::notation::fen;
use crate::games::draughts::rules::{Move, Position, squares};

impl LineAnalysis<'_> {
    /// "the attack on the man on 19", or "the shot that starts with 23-19".
    fn threat_words(&self, position: &Position, threat: Move) -> Message {
        match squares(threat.captured).next() {
            Some(square) => message!(
                "coach-attack-on",
                kind = fen::kind(position, square),
                square = self.name(square)
            ),
            None => {
                message!(
                    "coach-shot-from",
                    from = self.name(threat.from),
                    to = self.name(threat.to)
                )
            }
        }
    }

    fn threat_note(&self, sentence: Message, threat: Move, movers: bool) -> Note {
        let mut shapes = self.described.arrows(1);
        let colour = self.described.colour(movers);
        // A capture's arrow would need its route, so its victims are marked instead.
        if threat.captured == 0 {
            shapes.push(Mark::arrow(self.name(threat.from), self.name(threat.to), colour));
        }
        shapes.extend(squares(threat.captured).map(|square| Mark::square(self.name(square))));
        Note { theme: Theme::Threat, sentence, shapes }
    }

    /// How the opponent would win a piece, if the mover could do nothing.
    fn earlier_threat(&self) -> Option<Move> {
        self.probe.winning_move(&passed(&self.positions[0]))?
    }

    /// The mover could win a piece if it moved again, and could not before.
    pub(super) fn threat(&self) -> Option<Note> {
        let (before, after) = (&self.positions[0], &self.positions[1]);
        if self.probe.must_capture(before) || self.probe.must_capture(after) {
            return None;
        }
        let threat = self.probe.winning_move(&passed(after))??;
        if self.probe.winning_move(before)?.is_some() {
            return None;
        }
        let subject = self.described.subject();
        let sentence = match squares(threat.captured).next() {
            Some(square) => {
                let kind = fen::kind(after, square);
                message!("coach-attacks-man", subject, kind, square = self.name(square))
            }
            None => {
                let (from, to) = (self.name(threat.from), self.name(threat.to));
                message!("coach-threatens-shot", subject, from, to)
            }
        };
        Some(self.threat_note(sentence, threat, true))
    }

    /// The opponent threatened to win a piece, and the line loses none.
    pub(super) fn threat_met(&self) -> Option<Note> {
        let threat = self.earlier_threat().filter(|_| !self.described.captures(0))?;
        if self.described.net(self.soon().0) < 0
            || self.probe.winning_move(&self.positions[1])?.is_some()
        {
            return None;
        }
        let words = self.threat_words(&self.positions[0], threat);
        let sentence = message!("coach-meets", subject = self.described.subject(), threat = words);
        Some(self.threat_note(sentence, threat, false))
    }

    /// Of three moves or more, every other one loses a piece at once.
    pub(super) fn only_safe_move(&self) -> Option<Note> {
        let before = &self.positions[0];
        let is_only = self.probe.moves(before).len() >= 3
            && self.probe.safe_moves(before)? == self.moves[..1];
        let sentence = message!("coach-only-safe-move", subject = self.described.subject());
        is_only.then(|| self.note(Theme::Tempo, sentence, &[]))
    }

    /// Of several captures, every other one ends with fewer pieces.
    pub(super) fn right_capture(&self) -> Option<Note> {
        let (before, own) = (&self.positions[0], self.moves[0]);
        let opponents_lead = |mv| self.probe.forced_lead(&self.probe.play(before, mv), 1);
        let others = self.probe.moves(before).into_iter().filter(|&mv| mv != own);
        let least = others.map(|mv| Some(opponents_lead(mv)?.0)).min()??;
        let sentence = message!("coach-right-capture", subject = self.described.subject());
        let is_right = own.captured != 0 && opponents_lead(own)?.0 < least;
        is_right.then(|| self.note(Theme::Exchange, sentence, &[]))
    }

    /// The reply does what the opponent was already threatening.
    pub(super) fn threat_ignored(&self) -> Option<Note> {
        let (threat, reply) = (self.earlier_threat()?, self.moves.get(1)?);
        let is_same = threat.captured & reply.captured != 0 || threat == *reply;
        let words = self.threat_words(&self.positions[0], threat);
        let sentence =
            message!("coach-ignores", subject = self.described.subject(), threat = words);
        (is_same && !self.described.captures(0)).then(|| self.threat_note(sentence, threat, false))
    }

    /// The reply takes the piece that has just moved, or one that the move has laid open.
    pub(super) fn piece_left(&self) -> Option<Note> {
        let (mv, reply, after) = (self.moves[0], self.moves.get(1)?, &self.positions[1]);
        let takes_mover = has(reply.captured, mv.to);
        let square = if takes_mover { mv.to } else { squares(reply.captured).next()? };
        let (subject, name) = (self.described.subject(), self.name(square));
        let kind = fen::kind(after, square);
        let (theme, sentence) = if mv.captured != 0 {
            (Theme::Exchange, message!("coach-wrong-capture", subject))
        } else if self.described.captures(2) {
            (Theme::Exchange, message!("coach-bad-exchange", subject))
        } else if takes_mover {
            (Theme::Hanging, message!("coach-hangs-man", subject, kind, square = name))
        } else {
            (Theme::Hanging, message!("coach-exposes-man", subject, kind, square = name))
        };
        Some(self.note(theme, sentence, &[square]))
    }
}
