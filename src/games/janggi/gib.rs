//! The tags of GIB, and those of Janggi's PGN: the rules, the start and the result.
//!
//! | Tag | |
//! |---|---|
//! | `초차림`, `한차림` | Cho's and Han's setup. Some files call them `초포진` and `한포진` |
//! | `판` | A start position |
//! | `총수` | The number of moves |
//! | `대국결과` | The result |
//! | `기보형식` | The notation |
//! | `장기종류` | The variant |
//! | `규칙` | The rules. We write the options there, as `name=value` |

use serde_json::Value;

use crate::core::data::Move;
use crate::core::error::{Code, Error, Result};
use crate::core::message::{message, quoted};
use crate::core::{EndReason, text};
use crate::game::{Game, Options};
use crate::games::janggi::notation::{fen, names};
use crate::games::janggi::pgn::Coordinates;
use crate::games::janggi::rules::Piece;
use crate::games::janggi::rules::board::HAN;
use crate::record::draft::{Defaults, Draft, Fault, Tag};
use crate::record::errors::bad;
use crate::record::result::Score;
use crate::record::tree::Record;
use crate::record::words;
use crate::variants::Variant;

/// The tags that are written from the record itself.
pub(crate) const OWN_TAGS: &[&str] = &[
    "초차림",
    "한차림",
    "초포진",
    "한포진",
    "판",
    "총수",
    "대국결과",
    "기보형식",
    "장기종류",
    "규칙",
    "FEN",
    "SetUp",
    "Variant",
    "Result",
    "GameType",
];

/// The horses (마) and elephants (상) on files b, c, g and h, for each of Cho's `JanggiSetup::ALL`.
const SETUPS: [&str; 4] = ["마상상마", "상마마상", "상마상마", "마상마상"];
/// For each of `SETUPS`, its index in `JanggiSetup::ALL` for Han, whose left is Cho's right.
const HAN_SETUPS: [usize; 4] = [0, 1, 3, 2];
/// Han's pieces in a `판`, in the order of `Piece::ALL`.
const HANJA: [char; 7] = ['車', '包', '馬', '象', '士', '兵', '將'];
/// What Fairy-Stockfish puts after `janggi` to name a rule book.
const PRESETS: [&str; 3] = ["modern", "traditional", "casual"];

/// The coordinates that a draft's tags announce.
pub(crate) fn coordinates(draft: &Draft) -> Coordinates {
    let is_old = draft.tag("기보형식").is_some_and(|tag| words::compact(&tag.value) == "구좌표");
    if is_old { Coordinates::Old } else { Coordinates::Usual }
}

/// The game before a draft's first move. With `adjudicate`, it enforces all of its rule book.
pub(crate) fn start(
    draft: &Draft,
    variant: Variant,
    defaults: &Defaults,
    adjudicate: bool,
) -> std::result::Result<Game, Fault> {
    let options = read_rules(draft, defaults, adjudicate)?;
    let rules_at = rules_tag(draft).map_or(draft.at, |tag| tag.at);
    let (fen_at, fen) = if let Some(tag) = draft.fen(defaults) {
        (tag.at, Ok(with_all_fields(&tag.value)))
    } else if let Some(tag) = draft.tag("판") {
        (tag.at, read_board(&tag.value))
    } else {
        let cho = read_setup(draft.tag("초차림").or(draft.tag("초포진")))?;
        let han = read_setup(draft.tag("한차림").or(draft.tag("한포진")))?;
        (draft.at, Ok(fen::start(cho, HAN_SETUPS[han], variant.info().stacks)))
    };
    fen.and_then(|fen| Game::with_options(variant, options.fen(&fen))).map_err(|error| Fault {
        at: if error.code() == Code::BadOption { rules_at } else { fen_at },
        error,
    })
}

/// The tag `규칙`, if it holds options. Another program's may be prose.
fn rules_tag<'a>(draft: &'a Draft) -> Option<&'a Tag> {
    draft.tag("규칙").filter(|tag| tag.value.contains('='))
}

/// The rules that the tags give. The caller's apply only to a game that gives none.
fn read_rules(
    draft: &Draft,
    defaults: &Defaults,
    adjudicate: bool,
) -> std::result::Result<Options, Fault> {
    if rules_tag(draft).is_none() && draft.tag("Variant").is_none() {
        return Ok(defaults.options(adjudicate));
    }
    let mut options = Options::default();
    if let Some(tag) = draft.tag("Variant") {
        let name = tag.value.to_ascii_lowercase();
        let preset = PRESETS.into_iter().find(|preset| name.ends_with(preset));
        options = options.rule("preset", preset.unwrap_or("tournament"));
    }
    if let Some(tag) = rules_tag(draft) {
        text::check_length(&tag.value).map_err(|error| tag.blame(error))?;
        for (name, value) in tag.value.split(' ').filter_map(|rule| rule.split_once('=')) {
            options = options.rule(name, serde_json::from_str(value).unwrap_or(Value::from(value)));
        }
    }
    Ok(options.rule("adjudicate", adjudicate))
}

/// WinBoard leaves out a FEN's third and fourth fields.
fn with_all_fields(fen: &str) -> String {
    match fen.split(' ').collect::<Vec<_>>()[..] {
        [board, turn, quiet, round] if words::number(quiet).is_some() => {
            format!("{board} {turn} - - {quiet} {round}")
        }
        _ => fen.to_owned(),
    }
}

/// An index into `SETUPS`. A setup that is missing or unknown (미상) is the first.
fn read_setup(tag: Option<&Tag>) -> std::result::Result<usize, Fault> {
    let Some(tag) = tag.filter(|tag| tag.value != "미상") else { return Ok(0) };
    let in_hangul =
        |letter| names::piece_of_word(letter).map_or(letter, |piece| names::hangul(piece, 0));
    let given: String = words::compact(&tag.value).chars().map(in_hangul).collect();
    SETUPS.iter().position(|setup| *setup == given).ok_or_else(|| {
        tag.blame(Error::position(message!(
            "gib-setup-unknown",
            name = quoted(&tag.value),
            known = SETUPS.join(", ")
        )))
    })
}

/// The FEN of a `판`, which lists the ranks from Cho's side, with Cho's pieces in hangul and Han's
/// in hanja, and may leave out the empty points at the end of a rank.
fn read_board(value: &str) -> Result<String> {
    let value = text::plain_fen(value)?;
    let mut fields = value.split(' ').filter(|field| !field.is_empty());
    let mut rows = Vec::new();
    for rank in fields.next().unwrap_or_default().split('/') {
        let mut row = String::new();
        let mut width = 0;
        for letter in rank.chars() {
            width += letter.to_digit(10).unwrap_or(1);
            row.push(match names::piece_of_word(letter).map(names::letter) {
                Some(piece) if ('가'..='힣').contains(&letter) => piece.to_ascii_uppercase(),
                Some(piece) => piece,
                None if letter.is_ascii_digit() => letter,
                None => {
                    return Err(bad(message!("gib-board-letter", letter)));
                }
            });
        }
        row.extend(char::from_digit(9u32.saturating_sub(width), 10).filter(|&digit| digit != '0'));
        rows.push(row);
    }
    rows.reverse();
    let turn = if matches!(fields.next(), Some("한" | "漢")) { "b" } else { "w" };
    Ok(format!("{} {turn} - - 0 1", rows.join("/")))
}

/// The `판` of a FEN.
fn write_board(fen: &str) -> String {
    let (board, rest) = fen.split_once(' ').unwrap_or_default();
    let in_korean = |letter: char| match names::piece_of_letter(letter) {
        Some(piece) if letter.is_ascii_uppercase() => names::hangul(piece, 0),
        Some(piece) => HANJA[piece as usize],
        None => letter,
    };
    let write_row = |rank: &str| {
        let pieces = rank.trim_end_matches(|letter: char| letter.is_ascii_digit());
        pieces.chars().map(in_korean).collect()
    };
    let rows: Vec<String> = board.rsplit('/').map(write_row).collect();
    let turn = if rest.starts_with('b') { "한" } else { "초" };
    format!("{} {turn}", rows.join("/"))
}

/// Whether a FEN has Han to open against a usual start, with some of its pieces given up.
fn is_handicap(start: &str) -> bool {
    let cells = |fen: &str| fen::read(fen, false).map_or([None; 90], |setup| setup.cells);
    let own = cells(start);
    let is_reduced = |usual: [_; 90]| {
        let is_hans = |cell| matches!(cell, Some((HAN, _)));
        let fits = |(own, usual): (&Option<_>, _)| *own == usual || own.is_none() && is_hans(usual);
        own != usual && own.iter().zip(usual).all(fits)
    };
    start.ends_with(" b - - 0 1")
        && (0..16).any(|pair| is_reduced(cells(&fen::start(pair / 4, pair % 4, false))))
}

/// The rules that differ from the default, or from their preset.
fn write_rules(game: &Game) -> String {
    let rules = game.rules();
    let of_preset = Options::default().rule("preset", rules["preset"].clone());
    let usual = Game::with_options(game.variant(), of_preset).map(|game| game.rules());
    let usual = usual.unwrap_or_default();
    let differs = |name: &&str| match *name {
        "preset" => rules[*name] != "modern",
        "adjudicate" => false,
        _ => rules.get(*name) != usual.get(*name),
    };
    let write_rule = |name| match &rules[name] {
        Value::String(text) => format!("{name}={text}"),
        // An `f64` writes 0 where JSON writes 0.0.
        Value::Number(number) => format!("{name}={}", number.as_f64().unwrap_or_default()),
        other => format!("{name}={other}"),
    };
    let names = game.variant().info().options.iter().map(|option| option.name);
    names.filter(differs).map(write_rule).collect::<Vec<_>>().join(" ")
}

/// The record's own wording is kept if it means the same result.
fn write_result(record: &Record, result: Score) -> Option<String> {
    let own = record.tags.iter().find(|(name, _)| name == "대국결과").map(|tag| tag.1.clone());
    let winner = match result {
        _ if own.as_ref().is_some_and(|own| Score::read(own) == result) => return own,
        Score::Unknown => return None,
        Score::Draw => return Some("무승부".to_owned()),
        Score::BothLose => return Some("쌍방패".to_owned()),
        Score::FirstWins => "초",
        Score::SecondWins => "한",
    };
    let how = match record.end_reason() {
        Some(EndReason::Checkmate) => " 완승",
        Some(EndReason::Resignation) => " 기권승",
        Some(EndReason::Time) => " 시간승",
        Some(EndReason::PerpetualCheck | EndReason::Shuttling) => " 반칙승",
        Some(_) => " 점수승",
        None => "승",
    };
    Some(format!("{winner}{how}"))
}

pub(crate) fn write_tags(record: &Record, result: Score, tag: &mut dyn FnMut(&str, &str)) {
    let info = record.variant().info();
    let start = record.start.fen();
    if info.stacks {
        tag("장기종류", info.detection.names[0]);
    }
    let rules = write_rules(&record.start);
    if !rules.is_empty() {
        tag("규칙", &rules);
    }
    let mut setups = (0..SETUPS.len()).flat_map(|cho| (0..SETUPS.len()).map(move |han| (cho, han)));
    match setups.find(|&(cho, han)| fen::start(cho, HAN_SETUPS[han], info.stacks) == start) {
        Some((cho, han)) => {
            tag("초차림", SETUPS[cho]);
            tag("한차림", SETUPS[han]);
        }
        // A 판 cannot show stacks.
        None if info.stacks => tag("FEN", &start),
        None => {
            let note = if is_handicap(&start) { " 접장기" } else { "" };
            tag("판", &(write_board(&start) + note));
            // A 판 has no place for the counts of moves.
            if !start.ends_with(" 0 1") {
                tag("FEN", &start);
            }
        }
    }
    tag("총수", &record.main_line().count().to_string());
    if let Some(text) = write_result(record, result) {
        tag("대국결과", &text);
    }
}

/// The move that was just played in `game`, with what it took and the call of check.
pub(crate) fn write_move(game: &Game, mv: &Move) -> String {
    let mut text = mv.notation.clone();
    if !mv.captures.is_empty() {
        let before = game.timeline().diagram(game.plies() - 1).pieces;
        let taken = before.iter().filter(|piece| piece.square == mv.to);
        for kind in taken.flat_map(|piece| &piece.kinds) {
            let index = names::KINDS.iter().position(|known| known == kind).unwrap_or(0);
            text.push(names::hangul(Piece::ALL[index], game.timeline().turn()));
        }
    }
    text + if game.in_check() { "장군" } else { "" }
}
