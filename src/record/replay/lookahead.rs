//! Tokens whose meaning depends on what follows them.

use super::Replay;
use crate::core::data::Move;
use crate::record::draft::Item;
use crate::record::words;

impl Replay<'_> {
    /// The next move of the same line.
    fn next_move(&self, mut index: usize) -> Option<usize> {
        loop {
            index += 1;
            match self.draft.tokens.get(index)?.item {
                Item::Move(_) => return Some(index),
                Item::Open(close) => index = close,
                Item::Close => return None,
                _ => {}
            }
        }
    }

    /// A Delft score such as `4-6` ends a game, and looks like a move.
    pub(super) fn is_result(&self, index: usize) -> bool {
        index + 1 == self.draft.tokens.len()
            && self.draft.terminator.is_none()
            && self.draft.tag("Result").is_some_and(|tag| {
                words::tight(&tag.value) == words::tight(self.draft.tokens[index].text)
            })
    }

    /// The last token of a line, if it has only dashes from here on.
    pub(super) fn unknown_moves(&self, mut index: usize) -> Option<usize> {
        loop {
            let text = self.draft.tokens[index].text;
            if words::span(text, |letter| letter == '-') < text.len() {
                return None;
            }
            match self.next_move(index) {
                Some(next) if next == index + 1 => index = next,
                Some(_) => return None,
                None => return Some(index),
            }
        }
    }

    /// The move after which the line goes on for longest, and whether it is the only such.
    pub(super) fn choose<'m>(
        &mut self,
        moves: &'m [Move],
        index: usize,
    ) -> Option<(&'m Move, bool)> {
        if let [only] = moves {
            return Some((only, true));
        }
        let mut best = None;
        for mv in moves {
            let reach = self.reach(mv, index)?;
            match &mut best {
                Some((_, furthest, sure)) if reach <= *furthest => *sure &= reach < *furthest,
                _ => best = Some((mv, reach, true)),
            }
        }
        best.map(|(mv, _, sure)| (mv, sure))
    }

    /// The furthest token that can be reached after playing `mv` for token `index`. None when the
    /// effort is spent.
    fn reach(&mut self, mv: &Move, index: usize) -> Option<usize> {
        let plies = self.builder.game.plies();
        let mut untried = vec![(mv.id.clone(), index, plies)];
        let mut furthest = index;
        while let Some((id, mut index, before)) = untried.pop().filter(|_| furthest < usize::MAX) {
            self.rewind(before);
            let mut played = self.builder.game.advance(&id);
            while played.is_ok() && self.effort > 0 {
                self.effort -= 1;
                let next = self.next_move(index).filter(|&next| !self.is_result(next));
                index = next.unwrap_or(usize::MAX);
                furthest = furthest.max(index);
                let Some(token) = self.draft.tokens.get(index) else { break };
                played = self.advance(token.text);
                if let Err(refusal) = &played {
                    for mv in self.meanings(token.text, refusal) {
                        untried.push((mv.id, index, self.builder.game.plies()));
                    }
                }
            }
        }
        self.rewind(plies);
        (self.effort > 0).then_some(furthest)
    }

    fn rewind(&mut self, plies: usize) {
        while self.builder.game.plies() > plies {
            self.builder.game.retreat();
        }
    }
}
