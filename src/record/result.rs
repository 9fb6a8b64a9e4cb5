//! A game's result, in the spellings of PDN, GIB and JSON.

use serde::{Deserialize, Serialize};

use super::words;
use crate::core::data::Side;
use crate::game::Game;
use crate::variants::Variant;

/// A recorded result. The first side is the one that opens the variant: Black in English draughts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Score {
    /// `*`: unfinished, or not recorded.
    Unknown,
    /// `1-0` or `2-0`.
    FirstWins,
    /// `0-1` or `0-2`.
    SecondWins,
    /// `1/2-1/2` or `1-1`.
    Draw,
    /// `0-0`.
    BothLose,
}

impl Score {
    const ALL: [Self; 5] =
        [Self::Unknown, Self::FirstWins, Self::SecondWins, Self::Draw, Self::BothLose];

    /// As PDN writes it for this variant.
    pub fn text(self, variant: Variant) -> &'static str {
        let spellings = variant.info().results;
        match self {
            Self::Unknown => "*",
            Self::FirstWins => spellings.first_wins,
            Self::SecondWins => spellings.second_wins,
            Self::Draw => spellings.draw,
            Self::BothLose => "0-0",
        }
    }

    /// Reads any two scores, such as Delft's `4-6`, or Korean words.
    pub(crate) fn read(text: &str) -> Self {
        if is_weighted_draw(text) {
            return Self::Draw;
        }
        let text = words::compact(text);
        let Some((first, second)) = text.split_once('-') else { return Self::read_korean(&text) };
        match (words::number(first), words::number(second)) {
            (Some(0), Some(0)) => Self::BothLose,
            (Some(first), Some(second)) if first > second => Self::FirstWins,
            (Some(first), Some(second)) if first < second => Self::SecondWins,
            _ if first == second && !first.is_empty() && first != "?" => Self::Draw,
            _ => Self::read_korean(&text),
        }
    }

    /// `초 완승`, `한 시간패`, `초 기권`, `무승부`.
    fn read_korean(text: &str) -> Self {
        if is_void(text) {
            return Self::Unknown;
        }
        let (mut cho, mut wins) = (None, None);
        for (at, letter) in text.char_indices() {
            match letter {
                '초' | '楚' | '한' | '漢' => cho = cho.or(Some(matches!(letter, '초' | '楚'))),
                // Alone, 무 stands for 무승부. It also begins words that are no result.
                '무' | '無' if cho.is_none() => {
                    let after = &text[at + letter.len_utf8()..];
                    if after.is_empty() || after.starts_with(['승', '勝', '(']) {
                        return Self::Draw;
                    }
                }
                '김' if cho.is_none() && text[..at].ends_with('비') => return Self::Draw,
                '쌍' => return Self::BothLose,
                '승' | '勝' | '패' | '敗' if cho.is_some() => {
                    wins = Some(matches!(letter, '승' | '勝'));
                    break;
                }
                '권' => wins = Some(false),
                _ => {}
            }
        }
        match cho.zip(wins) {
            Some((cho, wins)) if cho == wins => Self::FirstWins,
            Some(_) => Self::SecondWins,
            None if text == "빅" => Self::Draw,
            None => Self::Unknown,
        }
    }

    /// Reads what [`text_of_game`] gives. Among more than two sides, a win is `Unknown`.
    pub(super) fn read_among(text: &str, sides: &[Side]) -> Self {
        match sides {
            [first, _] if first.name() == text => Self::FirstWins,
            [_, second] if second.name() == text => Self::SecondWins,
            _ => Self::read(text),
        }
    }

    /// The result that a record's tags give.
    pub(super) fn of_tags(tags: &[(String, String)]) -> Option<Self> {
        let results = tags.iter().filter(|(name, _)| is_result_tag(name));
        results.map(|(_, value)| Self::read(value)).find(|&result| result != Self::Unknown)
    }
}

/// Whether Korean words say that the game was declared void.
pub(super) fn is_void(text: &str) -> bool {
    text.contains("무효") || text.contains("無效")
}

/// A weighted draw is shorter than this, in bytes.
pub(super) const WEIGHTED_DRAW_LENGTH: usize = 16;

/// Whether a result is a draw that gives one side more: `1+ - 1-` in the Plus system, `1 1/2 - 1/2`
/// in Delft's, or `1.02-0.98` in that of Goes.
pub(crate) fn is_weighted_draw(text: &str) -> bool {
    if !text.contains(['+', '/', '½', '.', ',']) {
        return false;
    }
    let text = words::compact(text).replace('½', "1/2");
    let is_fraction = |score: &str| {
        matches!(score.as_bytes(), [b'0' | b'1', b'.' | b',', digits @ ..]
            if matches!(digits, [b'0'..=b'9'] | [b'0'..=b'9', b'0'..=b'9']))
    };
    matches!(text.as_str(), "1+-1-" | "1--1+" | "11/2-1/2" | "1/2-11/2")
        || text.split_once('-').is_some_and(|(one, other)| {
            is_fraction(one)
                && is_fraction(other)
                && (one.starts_with('0') || other.starts_with('0'))
        })
}

pub(crate) fn is_result_tag(name: &str) -> bool {
    matches!(name, "Result" | "대국결과")
}

/// A game's result in its variant's spelling.
pub(crate) fn text_of_game(game: &Game) -> String {
    let score = match game.outcome() {
        None => Score::Unknown,
        Some(outcome) if outcome.winner.is_none() => Score::Draw,
        Some(outcome) if game.variant().info().results.names_winners => {
            let names: Vec<_> = outcome.winners.iter().map(|side| side.name()).collect();
            return names.join("+");
        }
        Some(outcome) if outcome.winner == Some(game.sides()[0]) => Score::FirstWins,
        Some(_) => Score::SecondWins,
    };
    score.text(game.variant()).to_owned()
}

/// Whether any variant spells a result so. A record may use another variant's spelling.
pub(crate) fn is_spelling(text: &str) -> bool {
    Variant::ALL.iter().any(|&variant| {
        let info = variant.info();
        let is_side = |name| info.seatings.concat().iter().any(|side| side.name() == name);
        let names_winners = info.results.names_winners && text.splitn(2, '+').all(is_side);
        names_winners || Score::ALL.iter().any(|score| score.text(variant) == text)
    })
}
