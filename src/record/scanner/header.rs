//! A game's tags and start, and the stray text that real files have among them. What matters most
//! is that moves are never read under another game's tags, or without their own.

use super::Scanner;
use crate::core::message::message;
use crate::core::{text, work};
use crate::record::draft::{Item, Tag};
use crate::record::errors::{MAX_GAME_BYTES, MAX_TAGS, bad, game_too_long, too_many_tags};
use crate::record::header::is_own_tag;
use crate::record::result::is_result_tag;
use crate::record::{budget, prose, tags, words};

/// Whose part the text at the scanner's place is. One of this game has been read.
pub(super) enum Belongs {
    ToThisGame,
    ToNextGame,
}

#[derive(Default)]
pub(super) struct Header {
    /// The byte after the last tag.
    pub end: usize,
    /// How many tokens come before that, and before any variation that is open there.
    tokens: usize,
    /// Of the words since then, how many may be moves, and how many cannot be.
    moves: usize,
    other_words: usize,
    last_group: TagGroup,
    /// Set by a start that is not written as a tag. No tag of the game comes after one.
    is_closed: bool,
    /// The tags for the rest of the game, once a `/FEN "…"/` has cut it short.
    pub carried_tags: Option<Vec<Tag>>,
}

/// The tags since the last blank line or stray text. They may turn out to be the next game's.
#[derive(Default)]
struct TagGroup {
    /// The index of the first among the draft's tags.
    first: usize,
    at: usize,
}

impl Header {
    /// Counts a word that is taken for a move. After two that may be, no count matters.
    pub fn count_word(&mut self, word: &str) {
        if self.moves < 2 {
            let is_move = words::may_be_move(word);
            self.moves += usize::from(is_move);
            self.other_words += usize::from(!is_move);
        }
    }
}

impl Scanner<'_> {
    /// Reads a tag, a `/FEN "…"/` or a line that is a FEN. Nothing if none of them starts here.
    pub(super) fn scan_header_part(
        &mut self,
        letter: char,
        starts_line: bool,
        line_breaks: usize,
    ) -> Option<Belongs> {
        if letter == '[' {
            return Some(self.scan_tag(line_breaks));
        }
        if letter == '/' {
            return self.scan_setup_command();
        }
        if !starts_line || !self.open_variations.is_empty() {
            return None;
        }
        if let Some(length) = prose::fen_length(self.rest()) {
            if self.has_moves || self.draft.tag("FEN").is_some() {
                return Some(Belongs::ToNextGame);
            }
            self.take_start(length);
            return Some(Belongs::ToThisGame);
        }
        // The opening bracket of a tag may be missing.
        let is_tag = (letter.is_ascii_uppercase() || matches!(letter, '가'..='힣'))
            && (self.at == 0 || self.text[..self.at].ends_with('\n'));
        (is_tag && tags::mend(self.text, self.at).is_some()).then(|| self.scan_tag(line_breaks))
    }

    /// A record has one start, so the moves after a setup in the main line are a game of their own.
    fn scan_setup_command(&mut self) -> Option<Belongs> {
        let inside = words::skip_char(self.rest());
        if !inside.trim_start_matches(' ').starts_with("FEN") {
            return None;
        }
        let end = inside.find(['/', '\n']).unwrap_or(inside.len());
        let after = inside[end..].strip_prefix('/').unwrap_or(&inside[end..]);
        let length = self.rest().len() - after.len();
        if !self.open_variations.is_empty() {
            self.take(Item::Setup, length);
        } else if self.has_moves {
            self.header.carried_tags = Some(self.draft.tags.clone());
            // The result is that of the last part.
            self.draft.tags.retain(|tag| !is_result_tag(&tag.name));
            return Some(Belongs::ToNextGame);
        } else {
            if self.draft.continues {
                self.doubt(self.at, message!("record-setup-splits"));
            } else if self.draft.tag("FEN").is_some() {
                self.doubt(self.at, message!("record-setup-replaces"));
            }
            work::add(budget::TAG);
            self.take_start(length);
        }
        Some(Belongs::ToThisGame)
    }

    /// Makes the FEN in the next `length` bytes the game's tag `FEN`.
    fn take_start(&mut self, length: usize) {
        let given = self.rest()[..length].trim_end();
        let value = text::plain_fen(given).unwrap_or_else(|_| given.to_owned());
        self.draft.tags.retain(|tag| tag.name != "FEN");
        self.draft.tags.push(Tag { at: self.at, name: "FEN".to_owned(), value });
        self.header.is_closed = true;
        self.at += length;
    }

    fn scan_tag(&mut self, line_breaks: usize) -> Belongs {
        let whole = (words::first_char(self.rest()) == '[').then(|| tags::read(self.text, self.at));
        let whole = whole.flatten();
        let is_whole = whole.is_some();
        let tag = whole.or_else(|| tags::mend(self.text, self.at));
        let after_blank_line = line_breaks > 1;
        let is_past_tags = self.has_moves
            || self.move_number > 0
            || self.header.is_closed
            || after_blank_line && !self.draft.tokens.is_empty();
        if self.has_begun() && is_past_tags && (tag.is_some() || line_breaks > 0) {
            return Belongs::ToNextGame;
        }
        let Some((tag, end)) = tag else {
            self.skip_brackets(is_past_tags);
            return Belongs::ToThisGame;
        };
        if self.draft.tags.is_empty() {
            // Of all that came before a game's first tag, only the comments are part of it.
            self.draft.tokens.retain(|token| token.item == Item::Comment);
            self.move_number = 0;
            self.open_variations.clear();
        } else if after_blank_line {
            self.start_group();
        }
        let belongs = self.add_tag(tag, end);
        if matches!(belongs, Belongs::ToThisGame) {
            if !is_whole {
                self.doubt(self.at, message!("record-tag-mended"));
            }
            self.at = end;
            self.header.end = end;
            if self.open_variations.is_empty() {
                self.header.tokens = self.draft.tokens.len();
            }
        }
        belongs
    }

    fn start_group(&mut self) {
        self.header.last_group = TagGroup { first: self.draft.tags.len(), at: self.at };
    }

    /// Skips brackets that hold no tag. Before a game and without a quotation mark, they are a title.
    fn skip_brackets(&mut self, is_past_tags: bool) {
        let inside = words::skip_char(self.rest()).trim_start_matches(['[', ' ']);
        let (inside, after) =
            inside.split_at(inside.find(['[', ']', '\n']).unwrap_or(inside.len()));
        if self.has_begun() && is_past_tags {
            self.fail(self.at, bad(message!("record-bad-tag")));
        } else if self.has_begun() || inside.contains('"') {
            self.doubt(self.at, message!("record-stray-text"));
        }
        self.at = self.text.len() - after.strip_prefix(']').unwrap_or(after).len();
    }

    /// A tag that repeats one of an earlier group shows that the game had no moves, and ended before
    /// this group. Then the scanner goes back there. `end` is the byte after the tag.
    fn add_tag(&mut self, tag: Tag, end: usize) -> Belongs {
        // Each tag is compared with those before it.
        work::add(budget::TAG + self.draft.tags.len() / 3);
        let TagGroup { first, at } = self.header.last_group;
        let tags = &mut self.draft.tags;
        match tags.iter().position(|known| known.name == tag.name) {
            Some(index) if index < first => {
                tags.truncate(first);
                self.draft.tokens.retain(|token| token.at < at);
                self.draft.doubts.retain(|doubt| doubt.0 < at);
                self.at = at;
                return Belongs::ToNextGame;
            }
            Some(index) if tags[index].value == tag.value => {}
            // A list of positions, or a header that starts again.
            Some(0) if tag.name == "FEN" => return Belongs::ToNextGame,
            Some(0) if tags.len() > 1 => {
                self.doubt(self.at, message!("record-header-restarts"));
                return Belongs::ToNextGame;
            }
            Some(index) => {
                tags[index] = tag;
                self.doubt(self.at, message!("record-tag-repeated"));
            }
            None if self.draft.fault.is_some() => {}
            None if end - self.draft.at > MAX_GAME_BYTES => {
                self.fail(self.draft.at, game_too_long())
            }
            None if has_room(tags, &tag) => tags.push(tag),
            None => self.fail(self.at, too_many_tags()),
        }
        Belongs::ToThisGame
    }

    /// Whether the game has tags, and may have this one too.
    pub(super) fn may_join_header(&self, tag: &Tag) -> bool {
        let tags = &self.draft.tags;
        !tags.is_empty() && !self.header.is_closed && tags.iter().all(|it| it.name != tag.name)
    }

    /// Whether a word is punctuation after a tag, such as a second `]`. Dashes and `@` are moves.
    pub(super) fn is_stray_punctuation(&self, word: &str) -> bool {
        !self.has_moves
            && self.move_number == 0
            && !self.draft.tags.is_empty()
            && word.bytes().all(|byte| byte.is_ascii_punctuation())
            && !matches!(word, "-" | "--" | "@@@@")
    }

    /// At a bracket: if it opens another tag of this game, what came since the last was stray text.
    pub(super) fn drop_stray_text_before_tag(&mut self, after_blank_line: bool) {
        let is_numbered = self.move_number > 0;
        let is_lone_number = is_numbered && !self.has_moves && self.draft.terminator.is_none();
        let is_stray =
            self.header.other_words > 0 || is_lone_number || !self.open_variations.is_empty();
        // One word of stray text may look like a move, but a blank line after moves ends a game.
        let may_be_moves = self.header.moves > 1
            || self.header.moves == 1 && self.header.other_words == 0
            || after_blank_line && (is_numbered || self.header.moves == 1);
        if !is_stray || may_be_moves {
            return;
        }
        let next = tags::read(self.text, self.at).or_else(|| tags::mend(self.text, self.at));
        if next.is_some_and(|(tag, _)| self.may_join_header(&tag)) {
            self.drop_stray_text();
            self.start_group();
        }
    }

    /// At the first move number: words between the tags and it were stray text.
    pub(super) fn drop_stray_text_before_moves(&mut self) {
        let has_only_words = self.header.other_words > 0 && self.header.moves == 0;
        if has_only_words && !self.draft.tags.is_empty() && self.open_variations.is_empty() {
            self.drop_stray_text();
        }
    }

    /// Forgets all but the comments since the last tag.
    fn drop_stray_text(&mut self) {
        let tokens = &mut self.draft.tokens;
        let stray = tokens.split_off(self.header.tokens.min(tokens.len()));
        let first = stray.iter().find(|token| token.item != Item::Comment);
        let at = first.map_or(self.header.end, |token| token.at);
        tokens.extend(stray.iter().filter(|token| token.item == Item::Comment));
        self.header.tokens = tokens.len();
        self.doubt(at, message!("record-stray-text"));
        self.header.moves = 0;
        self.header.other_words = 0;
        self.draft.terminator = None;
        self.has_moves = false;
        self.move_number = 0;
        self.open_variations.clear();
    }
}

/// Tags that are written from the record itself do not count, so that any game can be read back.
fn has_room(tags: &[Tag], tag: &Tag) -> bool {
    tags.len() < MAX_TAGS
        || is_own_tag(&tag.name)
        || tags.iter().filter(|known| !is_own_tag(&known.name)).count() < MAX_TAGS
}
