//! Splits a file into games, and a game into tokens. PDN, PGN and GIB share this grammar.

use super::draft::{Draft, Fault, Item, Token};
use super::errors::{MAX_NESTING, bad, too_deep};
use super::words::{self, first, span, without_first, without_spaces};
use super::{prose, tags};
use crate::core::error::{Code, Error};
use crate::core::message::message;

const MAX_TAGS: usize = 1000;

/// Reads the game at byte `at`, and moves `at` past it. Lines must end in `\n`.
pub(super) fn next_draft<'a>(text: &'a str, at: &mut usize) -> Option<Draft<'a>> {
    let draft = Draft { text, ..Draft::default() };
    let mut scanner =
        Scanner { text, at: *at, draft, open: Vec::new(), number: 0, moved: false, gap: (0, 0) };
    scanner.run();
    *at = scanner.at;
    scanner.has_begun().then_some(scanner.draft)
}

struct Scanner<'a> {
    text: &'a str,
    at: usize,
    draft: Draft<'a>,
    /// Each open variation's token, and the move number before it.
    open: Vec<(usize, u32)>,
    number: u32,
    moved: bool,
    /// The count of tags before the last blank line among them, and the byte after that line.
    gap: (usize, usize),
}

impl<'a> Scanner<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn has_begun(&self) -> bool {
        self.moved || !self.draft.tags.is_empty() || self.draft.fault.is_some()
    }

    fn fail(&mut self, at: usize, error: Error) {
        self.draft.fault.get_or_insert(Fault { at, error });
    }

    fn push(&mut self, item: Item, text: &'a str, length: usize) {
        // A game that is lost needs no more memory.
        if self.draft.fault.is_none() {
            self.draft.tokens.push(Token { item, at: self.at, text });
        }
        self.at += length;
    }

    fn take(&mut self, item: Item, length: usize) {
        self.push(item, &self.rest()[..length], length);
    }

    fn run(&mut self) {
        loop {
            let space = &self.rest()[..span(self.rest(), |letter| letter == ' ')];
            let breaks = space.bytes().filter(|&byte| byte == b'\n').count();
            self.at += space.len();
            let letter = first(self.rest());
            // A comment right after the result still belongs to its game.
            let ended = self.draft.terminator.is_some() && (letter != '{' || breaks > 1);
            if self.rest().is_empty() || ended {
                break;
            }
            if !self.has_begun() {
                self.draft.at = self.at;
                let fresh = breaks > 0 || self.number == 0;
                if fresh && !"[{%;".contains(letter) && self.skip_title() {
                    continue;
                }
            }
            if self.moved && breaks > 1 && self.open.is_empty() && self.paragraph() {
                continue;
            }
            if letter != '[' {
                self.token(letter, space.is_empty());
            } else if !self.tag(breaks) {
                break;
            }
            if !self.has_begun() {
                self.draft.terminator = None;
            }
        }
        if let Some(token) = self.open.first().and_then(|open| self.draft.tokens.get(open.0)) {
            let message = message!("record-open-variation");
            self.fail(token.at, bad(message));
        }
    }

    /// Skips words above a game.
    fn skip_title(&mut self) -> bool {
        let Some(title) = prose::title(self.text, self.at) else { return false };
        let doubt = title.holds_move.then_some(self.at);
        self.draft.doubtful_title = self.draft.doubtful_title.or(doubt);
        self.at = title.end;
        true
    }

    /// A paragraph among the moves is a comment. After the last one, it is not part of the game.
    fn paragraph(&mut self) -> bool {
        let Some(length) = prose::line(self.rest()) else { return false };
        let after = without_spaces(&self.rest()[length..]);
        if after.is_empty() || first(after) == '[' {
            self.at += length;
        } else {
            self.take(Item::Comment, length);
        }
        true
    }

    /// Reads a tag. False if it starts the next game.
    fn tag(&mut self, breaks: usize) -> bool {
        let (count, read) = (self.draft.tags.len(), tags::read(self.text, self.at));
        let has_body = self.moved || self.number > 0 || breaks > 1 && !self.draft.tokens.is_empty();
        if self.has_begun() && has_body && (read.is_some() || breaks > 0) {
            return false;
        }
        let Some((tag, end)) = read else {
            let length = words::line_length(self.rest());
            if self.has_begun() || self.rest()[..length].contains('"') {
                let message = message!("record-bad-tag");
                self.fail(self.at, bad(message));
            }
            self.at += length;
            return true;
        };
        if count == 0 {
            self.draft.tokens.retain(|token| token.item == Item::Comment);
            (self.number, self.open) = (0, Vec::new());
        } else if breaks > 1 {
            self.gap = (count, self.at);
        }
        match self.draft.tags.iter().position(|known| known.name == tag.name) {
            // The game before the blank line had no moves.
            Some(index) if index < self.gap.0 => {
                self.draft.tags.truncate(self.gap.0);
                self.at = self.gap.1;
                self.draft.tokens.retain(|token| token.at < self.gap.1);
                return false;
            }
            Some(index) => self.draft.tags[index] = tag,
            None if count < MAX_TAGS => self.draft.tags.push(tag),
            None => {
                let message = message!("record-too-many-tags", most = MAX_TAGS);
                self.fail(self.at, Error::new(Code::TooLarge, message));
            }
        }
        self.at = end;
        true
    }

    /// `attached` is whether no space comes before it.
    fn token(&mut self, letter: char, attached: bool) {
        let (rest, after) = (self.rest(), without_first(self.rest()));
        let width = rest.len() - after.len();
        let is_strength = |letter| matches!(letter, '!' | '?');
        let digits = |text| span(text, |letter| letter.is_ascii_digit());
        match letter {
            '{' => self.comment(after),
            '%' => self.at += words::line_length(self.rest()),
            ';' if !attached || !self.moved => {
                let length = words::line_length(self.rest());
                self.push(Item::Comment, &rest[width..length], length);
            }
            '!' | '?' => self.take(Item::Mark, span(rest, is_strength)),
            '$' if digits(after) > 0 => self.take(Item::Mark, width + digits(after)),
            '(' => match after.split_at(span(after, is_strength)) {
                (mark, end) if !mark.is_empty() && end.starts_with(')') => {
                    self.push(Item::Mark, mark, width + mark.len() + 1);
                }
                _ => {
                    if self.open.len() >= MAX_NESTING {
                        self.fail(self.at, too_deep());
                    } else {
                        self.open.push((self.draft.tokens.len(), self.number));
                    }
                    self.take(Item::Open(0), width);
                }
            },
            ')' if !self.open.is_empty() => {
                let (index, close) = (self.open.pop().unwrap_or_default(), self.draft.tokens.len());
                self.number = index.1;
                if let Some(token) = self.draft.tokens.get_mut(index.0) {
                    token.item = Item::Open(close);
                }
                self.take(Item::Close, width);
            }
            '<' => match after.split_at(digits(after)) {
                (seconds, end) if end.starts_with('>') => {
                    let clock = Item::Clock(words::number(seconds).unwrap_or(0));
                    self.take(clock, width + seconds.len() + 1);
                }
                _ => self.word(width + span(after, words::in_word)),
            },
            // Attached to a move that another follows, a star says that it was forced.
            '*' if attached && !without_spaces(after).is_empty() && self.moved => self.at += width,
            '*' => self.end(width),
            _ if words::in_word(letter) => self.word(words::word_length(rest)),
            _ => self.at += width,
        }
    }

    fn end(&mut self, length: usize) {
        if self.open.is_empty() {
            self.draft.terminator = Some(&self.rest()[..length]);
        }
        self.at += length;
    }

    fn word(&mut self, length: usize) {
        let (word, after) = self.rest().split_at(length);
        let dotted = matches!(first(after), '.' | ')');
        match words::number(word) {
            Some(number) if dotted || number.checked_sub(1) == Some(self.number) => {
                self.number = number;
                self.at += length;
            }
            _ if words::is_terminator(word) => self.end(length),
            // Words and signs that some writers set apart from their move.
            _ if matches!(word, "장군" | "멍군" | "한수" | "+" | "#") => self.at += length,
            _ => {
                if let Some(mark) = words::evaluation_mark(word) {
                    self.push(Item::Mark, mark, length);
                } else if let Some(length) = prose::result(self.rest()) {
                    self.end(length);
                } else {
                    self.moved = true;
                    self.take(Item::Move(self.number), length);
                }
            }
        }
    }

    /// `body` is all that follows the opening brace.
    fn comment(&mut self, body: &'a str) {
        let (offset, bytes) = (self.text.len() - body.len(), body.as_bytes());
        let (mut inner, mut next_game) = (0, None);
        for (index, &byte) in bytes.iter().enumerate() {
            match byte {
                b'[' if next_game.is_none() && bytes[..index].ends_with(b"\n") => {
                    next_game = tags::read(self.text, offset + index).map(|(tag, _)| tag.at);
                }
                b'{' if next_game.is_some() => break,
                b'{' => inner += 1,
                // Braces nest only where there is a closing one to spare.
                b'}' if inner > 0
                    && bytes[index + 1..].iter().find(|byte| b"{}[".contains(byte))
                        == Some(&b'}') =>
                {
                    inner -= 1;
                }
                b'}' => {
                    return self.push(Item::Comment, &body[..index], offset + index + 1 - self.at);
                }
                _ => {}
            }
        }
        self.fail(self.at, bad(message!("record-open-comment")));
        (self.at, self.moved) = (next_game.unwrap_or(self.text.len()), true);
    }
}
