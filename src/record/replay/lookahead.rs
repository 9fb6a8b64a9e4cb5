//! Tokens whose meaning depends on what follows them.

use std::borrow::Cow;

use super::Replay;
use crate::core::data::Move;
use crate::core::info::Format;
use crate::core::work;
use crate::record::budget;
use crate::record::draft::Item;
use crate::record::words;

/// Stands for the index of a token once a line has been played to its end.
const END_OF_LINE: usize = usize::MAX;

/// The move that an ambiguous token is taken to mean.
pub(super) struct Choice<'m> {
    pub mv: &'m Move,
    /// False if the line goes on just as far after another move.
    pub is_certain: bool,
}

/// A move that is still to be tried for a token.
struct Branch {
    id: String,
    token: usize,
    /// The length of the game before the move.
    plies: usize,
}

impl<'a> Replay<'a> {
    /// The move that starts at a token, and the index of its last token. A capture may be written
    /// hop by hop, as `42x33 33x22`. That has one reading, since no reply starts where a move ends.
    pub(super) fn move_text(&self, mut index: usize) -> (Cow<'a, str>, usize) {
        let tokens = &self.draft.tokens;
        let mut text = Cow::Borrowed(tokens[index].text);
        if !self.builder.game.variant().info().is_written_in(Format::Pdn) {
            return (text, index);
        }
        let is_separator = |letter| words::is_square_separator(words::plain(letter));
        // Each hop may have its own clock.
        let is_note = |at: &usize| matches!(tokens[*at].item, Item::Comment | Item::Mark);
        while let Some(next) = (index + 1..tokens.len()).take(8).find(|at| !is_note(at))
            && matches!(tokens[next].item, Item::Move(_))
            && let Some((_, landing)) = tokens[index].text.rsplit_once(is_separator)
            && let Some(hop) = tokens[next].text.strip_prefix(landing)
            && hop.starts_with(is_separator)
            && !landing.is_empty()
            && !self.is_result(next)
        {
            text.to_mut().push_str(hop);
            index = next;
        }
        (text, index)
    }

    /// The index of the next move of the same line.
    fn next_move(&self, mut index: usize) -> Option<usize> {
        loop {
            index += 1;
            work::add(1);
            match self.draft.tokens.get(index)?.item {
                Item::Move(_) => return Some(index),
                Item::Open(close) => index = close,
                Item::Close => return None,
                _ => {}
            }
        }
    }

    /// Whether a token is the game's last and repeats the tag `Result`. A Delft result such as
    /// `4-6` cannot otherwise be told from a move.
    pub(super) fn is_result(&self, index: usize) -> bool {
        index + 1 == self.draft.tokens.len()
            && self.draft.terminator.is_none()
            && self.draft.tag("Result").is_some_and(|tag| {
                words::compact(&tag.value) == words::compact(self.draft.tokens[index].text)
            })
    }

    /// If a line has only dashes from this token on, the index of the last. They stand for moves
    /// that were not recorded.
    pub(super) fn trailing_dashes(&self, mut index: usize) -> Option<usize> {
        loop {
            let text = self.draft.tokens[index].text;
            if words::prefix_length(text, |letter| letter == '-') < text.len() {
                return None;
            }
            match self.next_move(index) {
                Some(next) if next == index + 1 => index = next,
                Some(_) => return None,
                None => return Some(index),
            }
        }
    }

    /// Of the moves that a token may mean, the one after which its line stays legal for longest.
    pub(super) fn choose<'m>(&mut self, moves: &'m [Move], index: usize) -> Option<Choice<'m>> {
        if let [mv] = moves {
            return Some(Choice { mv, is_certain: true });
        }
        let reached: Vec<_> =
            moves.iter().map(|mv| self.furthest_token(mv, index)).collect::<Option<_>>()?;
        let furthest = reached.iter().max()?;
        let mut best = moves.iter().zip(&reached).filter(|(_, token)| *token == furthest);
        let (mv, _) = best.next()?;
        Some(Choice { mv, is_certain: best.next().is_none() })
    }

    /// The furthest token that the line reaches if token `index` means `mv`, trying each meaning
    /// of the later ones. None once `lookahead_left` is spent.
    fn furthest_token(&mut self, mv: &Move, index: usize) -> Option<usize> {
        let plies = self.builder.game.plies();
        let mut untried = vec![Branch { id: mv.id.clone(), token: index, plies }];
        let mut furthest = index;
        while furthest != END_OF_LINE
            && let Some(branch) = untried.pop()
        {
            self.rewind(branch.plies);
            let mut index = branch.token;
            work::add(budget::MOVE);
            let mut played = self.builder.game.advance(&branch.id);
            while played.is_ok() && self.lookahead_left > 0 {
                self.lookahead_left -= 1;
                let next = self.next_move(index).filter(|&next| !self.is_result(next));
                index = next.unwrap_or(END_OF_LINE);
                furthest = furthest.max(index);
                if index == END_OF_LINE {
                    break;
                }
                let text;
                (text, index) = self.move_text(index);
                played = self.play_text(&text);
                if let Err(refusal) = &played {
                    let plies = self.builder.game.plies();
                    for mv in self.fitting_captures(&text, refusal) {
                        untried.push(Branch { id: mv.id, token: index, plies });
                    }
                }
            }
        }
        self.rewind(plies);
        (self.lookahead_left > 0).then_some(furthest)
    }

    fn rewind(&mut self, plies: usize) {
        while self.builder.game.plies() > plies {
            self.builder.game.retreat();
        }
    }
}
