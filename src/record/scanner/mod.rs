//! Splits a file into games, and a game into tokens. PDN, PGN and GIB share this grammar.
//! Every place and length is in bytes.

mod header;

use super::budget::{self, Budget};
use super::draft::{Draft, Fault, Item, Tag, Token};
use super::errors::{MAX_GAME_BYTES, MAX_NESTING, bad, game_too_long, too_deep};
use super::words::{self, first_char, prefix_length, skip_char, skip_spaces};
use super::{prose, tags};
use crate::core::error::Error;
use crate::core::message::{Message, message};
use crate::core::work;
use header::{Belongs, Header};

/// Where no title was found, none is looked for again within this many bytes of the line.
const TITLE_STRIDE: usize = 20;

/// Where the next game of a file starts.
#[derive(Default)]
pub(super) struct Cursor {
    pub at: usize,
    /// The tags of the game before, if a `/FEN "…"/` has cut it short here.
    carried_tags: Option<Vec<Tag>>,
}

impl Cursor {
    pub fn new(at: usize) -> Self {
        Self { at, carried_tags: None }
    }

    /// Reads a game, and moves past it. Lines must end in `\n`.
    pub fn next_draft<'a>(&mut self, text: &'a str, budget: Budget) -> Option<Draft<'a>> {
        let continues = self.carried_tags.is_some();
        let tags = self.carried_tags.take().unwrap_or_default();
        work::add(tags.len() * budget::TAG);
        let draft = Draft { text, at: self.at, tags, continues, budget, ..Draft::default() };
        let mut scanner = Scanner { text, at: self.at, draft, ..Scanner::default() };
        scanner.scan_game();
        self.at = scanner.at;
        self.carried_tags = scanner.header.carried_tags.take();
        scanner.draft.budget = budget.with_bytes(self.at);
        scanner.has_begun().then_some(scanner.draft)
    }

    /// Whether the next game goes on from the one that was read last.
    pub fn is_within_game(&self) -> bool {
        self.carried_tags.is_some()
    }
}

#[derive(Default)]
struct Scanner<'a> {
    /// The whole file.
    text: &'a str,
    at: usize,
    draft: Draft<'a>,
    /// The outermost first.
    open_variations: Vec<OpenVariation>,
    /// The last one written, or 0.
    move_number: u32,
    has_moves: bool,
    header: Header,
    /// No title starts on this line before this byte.
    next_title: usize,
}

struct OpenVariation {
    /// The index of its opening bracket among the tokens.
    token: usize,
    /// The move number of the line that it interrupts.
    outer_move_number: u32,
}

impl<'a> Scanner<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    /// Whether anything has been read that only a game has. A comment or a number is not enough.
    fn has_begun(&self) -> bool {
        self.has_moves || !self.draft.tags.is_empty() || self.draft.fault.is_some()
    }

    /// If not, the reader will stop at this game.
    fn is_within_budget(&self) -> bool {
        self.draft.budget.with_bytes(self.at).spend(0).is_ok()
    }

    /// Keeps the first error. Scanning goes on, to find where the next game starts.
    fn fail(&mut self, at: usize, error: Error) {
        self.draft.fault.get_or_insert(Fault { at, error });
    }

    /// Notes what had to be assumed, unless the game has such a note already.
    fn doubt(&mut self, at: usize, message: Message) {
        if !self.draft.doubts.iter().any(|(_, known)| *known == message) {
            self.draft.doubts.push((at, message));
        }
    }

    /// Adds a token with this text, and advances by `length`.
    fn push(&mut self, item: Item, text: &'a str, length: usize) {
        if self.draft.fault.is_none() && self.at + length - self.draft.at > MAX_GAME_BYTES {
            self.fail(self.draft.at, game_too_long());
        }
        // A game with an error is never replayed, so its tokens would only take memory.
        if self.draft.fault.is_none() {
            self.draft.tokens.push(Token { item, at: self.at, text });
        }
        self.at += length;
    }

    /// Adds the next `length` bytes as a token.
    fn take(&mut self, item: Item, length: usize) {
        self.push(item, &self.rest()[..length], length);
    }

    /// Skips white space, and gives the number of line breaks in it. A file that has been through a
    /// program's string may spell them out, as `\r\n`.
    fn skip_white_space(&mut self) -> usize {
        let mut real_breaks = 0;
        let mut spelt_breaks = 0;
        loop {
            let space = &self.rest()[..prefix_length(self.rest(), |letter| letter == ' ')];
            real_breaks += space.bytes().filter(|&byte| byte == b'\n').count();
            self.at += space.len();
            let [b'\\', letter @ (b'r' | b'n' | b't'), ..] = *self.rest().as_bytes() else {
                return usize::max(real_breaks, spelt_breaks);
            };
            self.doubt(self.at, message!("record-spelt-line-ends"));
            spelt_breaks += usize::from(letter == b'n');
            self.at += 2;
        }
    }

    fn scan_game(&mut self) {
        let first = self.at;
        loop {
            let before_space = self.at;
            let line_breaks = self.skip_white_space();
            let is_attached = self.at == before_space;
            let starts_line = line_breaks > 0 || before_space == first;
            let after_blank_line = line_breaks > 1;
            let letter = first_char(self.rest());
            if letter == '[' {
                self.drop_stray_text_before_tag(after_blank_line);
            }
            // A comment right after the result still belongs to its game.
            let has_ended = self.draft.terminator.is_some() && (letter != '{' || after_blank_line);
            if self.rest().is_empty() || has_ended {
                break;
            }
            if !self.has_begun() {
                self.draft.at = self.at;
            }
            match self.scan_header_part(letter, starts_line, line_breaks) {
                Some(Belongs::ToThisGame) if self.is_within_budget() => continue,
                Some(_) => break,
                None => {}
            }
            let follows_move_number = line_breaks == 0 && self.move_number > 0;
            let may_be_title = !self.has_begun()
                && !follows_move_number
                && !"{%;".contains(letter)
                && (starts_line || self.at >= self.next_title);
            if may_be_title && self.skip_title() {
                continue;
            }
            let is_in_main_line = self.has_moves && self.open_variations.is_empty();
            if is_in_main_line && after_blank_line && self.scan_paragraph() {
                continue;
            }
            self.scan_token(letter, is_attached);
            // A result with no game before it ends nothing.
            if !self.has_begun() {
                self.draft.terminator = None;
            }
        }
        let unclosed = self.open_variations.first();
        if let Some(token) = unclosed.and_then(|open| self.draft.tokens.get(open.token)) {
            self.fail(token.at, bad(message!("record-open-variation")));
        }
    }

    /// Skips the words above a game. False if there are none here.
    fn skip_title(&mut self) -> bool {
        let Some(title) = prose::title(self.text, self.at) else {
            self.next_title = self.at + TITLE_STRIDE;
            return false;
        };
        if title.holds_move {
            self.doubt(self.at, message!("record-title-skipped"));
        }
        self.at = title.end;
        true
    }

    /// Reads a line of prose as a comment, or skips it if no move follows. False if there is none.
    fn scan_paragraph(&mut self) -> bool {
        let Some(length) = prose::prose_length(self.rest()) else { return false };
        let after = skip_spaces(&self.rest()[length..]);
        if after.is_empty() || first_char(after) == '[' {
            self.at += length;
        } else {
            self.take(Item::Comment, length);
        }
        true
    }

    /// `letter` is the token's plain first character. `is_attached` if no space comes before it.
    fn scan_token(&mut self, letter: char, is_attached: bool) {
        let rest = self.rest();
        let after = skip_char(rest);
        let width = rest.len() - after.len();
        let marks_length = |text| prefix_length(text, |letter| matches!(letter, '!' | '?'));
        let digits_length = |text| prefix_length(text, |letter| letter.is_ascii_digit());
        match letter {
            '{' => self.scan_comment(after),
            '%' => self.at += words::line_length(rest),
            // Attached to a move or a tag, a semicolon only separates it from the next.
            ';' if !is_attached || !self.has_moves && self.at != self.header.end => {
                let length = words::line_length(rest);
                self.push(Item::Comment, &rest[width..length], length);
            }
            '!' | '?' => self.take(Item::Mark, marks_length(rest)),
            '$' if digits_length(after) > 0 => self.take(Item::Mark, width + digits_length(after)),
            '(' => match after.split_at(marks_length(after)) {
                // `(!?)`
                (mark, end) if !mark.is_empty() && end.starts_with(')') => {
                    self.push(Item::Mark, mark, width + mark.len() + 1);
                }
                _ => self.open_variation(width),
            },
            ')' => self.close_variation(width),
            '<' => match after.split_at(digits_length(after)) {
                // `<25>`
                (seconds, end) if end.starts_with('>') => {
                    let clock = Item::Clock(words::number(seconds).unwrap_or(0));
                    self.take(clock, width + seconds.len() + 1);
                }
                _ => self.scan_word(width + prefix_length(after, words::is_word_char)),
            },
            // Attached to a move that another follows, a star says that the move was forced.
            '*' if is_attached && self.has_moves && !skip_spaces(after).is_empty() => {
                self.at += width;
            }
            '*' => self.take_result(width),
            _ if words::is_word_char(letter) => self.scan_word(words::word_length(rest)),
            _ => {
                if letter != '.' && self.is_stray_punctuation(&rest[..width]) {
                    self.doubt(self.at, message!("record-stray-text"));
                }
                self.at += width;
            }
        }
    }

    fn open_variation(&mut self, length: usize) {
        if self.open_variations.len() >= MAX_NESTING {
            self.fail(self.at, too_deep());
        } else {
            let token = self.draft.tokens.len();
            self.open_variations.push(OpenVariation { token, outer_move_number: self.move_number });
        }
        self.take(Item::Open(0), length);
    }

    /// A bracket that closes nothing is skipped, as in the move number `1)`.
    fn close_variation(&mut self, length: usize) {
        let Some(open) = self.open_variations.pop() else {
            self.at += length;
            return;
        };
        self.move_number = open.outer_move_number;
        let close = self.draft.tokens.len();
        if let Some(token) = self.draft.tokens.get_mut(open.token) {
            token.item = Item::Open(close);
        }
        self.take(Item::Close, length);
    }

    /// A result ends the game, unless it is a variation's.
    fn take_result(&mut self, length: usize) {
        if self.open_variations.is_empty() {
            self.draft.terminator = Some(&self.rest()[..length]);
        }
        self.at += length;
    }

    /// Reads a move number, a result, a sign or else a move.
    fn scan_word(&mut self, length: usize) {
        let (word, after) = self.rest().split_at(length);
        // A number with no dot may be a move, unless it is the move number that is due.
        let is_move_number = |number: &u32| {
            matches!(first_char(after), '.' | ')')
                || number.checked_sub(1) == Some(self.move_number)
        };
        if let Some(length) = prose::result_length(self.rest()) {
            self.take_result(length);
        } else if let Some(number) = words::number(word).filter(is_move_number) {
            if first_char(after) == '.' && (number == 1 || self.move_number == 0) {
                self.drop_stray_text_before_moves();
            }
            self.move_number = number;
            self.at += length;
        } else if words::is_terminator(word) {
            self.take_result(length);
        } else if self.is_stray_punctuation(word) {
            self.doubt(self.at, message!("record-stray-text"));
            self.at += length;
        } else if matches!(word, "장군" | "멍군" | "한수" | "+" | "#") {
            // Some writers set these apart from their move: check, its answer, half of "한수 쉼".
            self.at += length;
        } else if let Some(mark) = words::evaluation_mark(word) {
            self.push(Item::Mark, mark, length);
        } else {
            self.header.count_word(word);
            self.has_moves = true;
            self.take(Item::Move(self.move_number), length);
        }
    }

    /// `body` is all that follows the opening brace. A comment that is never closed costs only its
    /// own game: scanning resumes at the first tag in it that starts a line.
    fn scan_comment(&mut self, body: &'a str) {
        let body_at = self.text.len() - body.len();
        let bytes = body.as_bytes();
        let mut inner_braces = 0;
        let mut next_game = None;
        // Braces nest only if another closing one comes before the next comment or tag.
        let closes_again = |index: usize| {
            bytes[index + 1..].iter().find(|byte| b"{}[".contains(byte)) == Some(&b'}')
        };
        for (index, &byte) in bytes.iter().enumerate() {
            match byte {
                b'[' if next_game.is_none() && bytes[..index].ends_with(b"\n") => {
                    next_game = tags::read(self.text, body_at + index).map(|(tag, _)| tag);
                }
                // This opens a comment of the next game.
                b'{' if next_game.is_some() => break,
                b'{' => inner_braces += 1,
                b'}' if inner_braces > 0 && closes_again(index) => inner_braces -= 1,
                b'}' => {
                    let length = body_at + index + 1 - self.at;
                    return self.push(Item::Comment, &body[..index], length);
                }
                _ => {}
            }
        }
        if next_game.as_ref().is_some_and(|tag| !self.has_moves && self.may_join_header(tag)) {
            self.doubt(self.at, message!("record-stray-text"));
        } else {
            self.fail(self.at, bad(message!("record-open-comment")));
            self.has_moves = true;
        }
        self.at = next_game.map_or(self.text.len(), |tag| tag.at);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn show(token: &Token) -> String {
        match token.item {
            Item::Move(number) => format!("{number}.{}", token.text),
            Item::Open(close) => format!("({close}"),
            Item::Comment => format!("{{{}}}", token.text),
            Item::Clock(seconds) => format!("{seconds}s"),
            Item::Close | Item::Mark | Item::Setup => token.text.to_owned(),
        }
    }

    /// Each game as its tags' names, its tokens, its result and the byte of its error.
    fn scan(text: &str) -> Vec<String> {
        let mut cursor = Cursor::default();
        let show_game = |draft: Draft| {
            let mut parts: Vec<_> = draft.tags.iter().map(|tag| tag.name.clone()).collect();
            parts.extend(draft.tokens.iter().map(show));
            parts.extend(draft.terminator.map(|result| format!("={result}")));
            parts.extend(draft.fault.map(|fault| format!("error@{}", fault.at)));
            parts.join(" ")
        };
        std::iter::from_fn(|| cursor.next_draft(text, Budget::new())).map(show_game).collect()
    }

    #[test]
    fn marks_clocks_and_comments_are_tokens() {
        assert_eq!(
            scan("1. 32-28!? $3 (?) += <25> 19-23 {a {b} c} ;d\n%e\n2-0"),
            ["1.32-28 !? $3 ? $14 25s 1.19-23 {a {b} c} {d} =2-0"]
        );
    }

    #[test]
    fn a_variation_knows_its_end_and_gives_the_move_number_back() {
        assert_eq!(
            scan("1. 32-28 (1. 33-28 18-23 2. 31-27 0-2) 19-23"),
            ["1.32-28 (5 1.33-28 1.18-23 2.31-27 ) 1.19-23"]
        );
    }

    #[test]
    fn a_move_number_needs_no_dot_if_it_is_due() {
        assert_eq!(scan("1) 11-15 23-19 2 8-11 7"), ["1.11-15 1.23-19 2.8-11 2.7"]);
    }

    #[test]
    fn a_star_ends_a_game_unless_it_marks_a_forced_move() {
        assert_eq!(scan("1. 28x19* 14x23 * 1. 32-28*"), ["1.28x19 1.14x23 =*", "1.32-28 =*"]);
    }

    #[test]
    fn a_game_ends_at_its_result_or_at_the_next_games_tags() {
        assert_eq!(
            scan("1. 32-28 1-1 {late}\n1. 33-28\n[Event \"A\"]\n1. 31-27"),
            ["1.32-28 {late} =1-1", "1.33-28", "Event 1.31-27"]
        );
    }

    #[test]
    fn a_tag_that_repeats_after_a_blank_line_shows_a_game_without_moves() {
        assert_eq!(
            scan("[Event \"A\"]\n\n[Site \"B\"]\n[Event \"C\"]\n1. 32-28"),
            ["Event", "Site Event 1.32-28"]
        );
    }

    #[test]
    fn a_bracket_that_opens_among_the_tags_leaves_no_token() {
        assert_eq!(scan("[A \"1\"] ( [A \"1\"] [B \"2\"] 1. 32-28"), ["A B 1.32-28"]);
    }

    #[test]
    fn prose_is_a_comment_only_between_moves() {
        assert_eq!(
            scan("A title\n1. 32-28\n\nSolid play\n19-23\n\nThe end\n"),
            ["1.32-28 {Solid play} 1.19-23"]
        );
    }

    #[test]
    fn what_is_left_open_costs_only_its_own_game() {
        let next = "\n[Event \"A\"]\n1. 33-28 {fine}";
        let second = "Event 1.33-28 {fine}";
        assert_eq!(scan(&format!("1. 32-28 {{oops{next}")), ["1.32-28 error@9", second]);
        assert_eq!(scan(&format!("1. 32-28 ({next}")), ["1.32-28 (0 error@9", second]);
    }
}
