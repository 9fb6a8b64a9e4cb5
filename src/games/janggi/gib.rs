//! The tags of GIB, and those of Janggi's PGN: the rules, the start and the result.
//!
//! | Tag | |
//! |---|---|
//! | `초차림`, `한차림` | Cho's and Han's setup. Some files call them `초포진` and `한포진` |
//! | `Cho`, `Han` | In PGN, a setup as its player sees it, or else the player |
//! | `판` | A start position |
//! | `총수` | The number of moves |
//! | `대국결과` | The result |
//! | `기보형식` | The notation |
//! | `장기종류` | The variant |
//! | `규칙` | The rules. We write the options there, as `name=value`. In PGN it is `RuleOptions` |

use serde_json::Value;

use crate::core::data::Move;
use crate::core::error::{Code, Error};
use crate::core::message::{message, quoted};
use crate::core::{EndReason, text};
use crate::game::{Game, Options};
use crate::games::janggi::coordinates::Coordinates;
use crate::games::janggi::notation::{fen, korean_board, names};
use crate::games::janggi::rules::Piece;
use crate::games::janggi::rules::board::HAN;
use crate::record::builder::start_game;
use crate::record::draft::{Defaults, Draft, Fault, Tag};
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

/// The tags that may give Cho's setup, and Han's.
const SETUP_TAGS: [[&str; 3]; 2] = [["초차림", "초포진", "Cho"], ["한차림", "한포진", "Han"]];
/// The horses (마) and elephants (상) on files b, c, g and h, for each of Cho's `JanggiSetup::ALL`.
const SETUPS: [&str; 4] = ["마상상마", "상마마상", "상마상마", "마상마상"];
/// For each of `SETUPS`, its index in `JanggiSetup::ALL` for Han, whose left is Cho's right.
const HAN_SETUPS: [usize; 4] = [0, 1, 3, 2];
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
    warnings: &mut Vec<Fault>,
) -> Result<Game, Fault> {
    let options = read_rules(draft, defaults, adjudicate)?;
    let rules_at = rules_tag(draft).map_or(draft.at, |tag| tag.at);
    let (fen_at, fen) = if let Some(tag) = draft.fen(defaults) {
        (tag.at, Ok(tag.value))
    } else if let Some(tag) = draft.tag("판") {
        (tag.at, text::plain_fen(&tag.value).and_then(|board| korean_board::to_fen(&board)))
    } else {
        let [cho, han] = SETUP_TAGS.map(|names| {
            let is_given = |tag: &&Tag| !tag.name.is_ascii() || is_setup(&tag.value);
            names.iter().find_map(|name| draft.tag(name).filter(is_given))
        });
        let (cho, han) = (read_setup(cho)?, read_setup(han)?);
        let is_read = |tag: &Tag| SETUP_TAGS.as_flattened().contains(&tag.name.as_str());
        warnings.extend(draft.unknown_start(&is_read, &is_setup));
        (draft.at, Ok(fen::start(cho, HAN_SETUPS[han], variant.info().stacks)))
    };
    fen.and_then(|fen| start_game(variant, options.fen(&fen))).map_err(|error| Fault {
        at: if error.code() == Code::BadOption { rules_at } else { fen_at },
        error,
    })
}

/// The tag `규칙`, if it holds options. Another program's may be prose.
fn rules_tag<'a>(draft: &'a Draft) -> Option<&'a Tag> {
    draft.tag("규칙").or(draft.tag("RuleOptions")).filter(|tag| tag.value.contains('='))
}

/// The rules that the tags give. The caller's apply only to a game that gives none.
fn read_rules(draft: &Draft, defaults: &Defaults, adjudicate: bool) -> Result<Options, Fault> {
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

/// The index in `SETUPS` of a setup in hangul or hanja.
fn setup_named(value: &str) -> Option<usize> {
    let in_hangul =
        |letter| names::piece_of_word(letter).map_or(letter, |piece| names::hangul(piece, 0));
    let given = || value.chars().filter(|&letter| words::plain(letter) != ' ').map(in_hangul);
    SETUPS.iter().position(|setup| setup.chars().eq(given()))
}

pub(crate) fn is_setup(value: &str) -> bool {
    setup_named(value).is_some()
}

/// An index into `SETUPS`. A setup that is missing or unknown (미상) is the first.
fn read_setup(tag: Option<&Tag>) -> Result<usize, Fault> {
    let Some(tag) = tag.filter(|tag| tag.value != "미상") else { return Ok(0) };
    // GIB gives both setups as Cho sees them.
    let as_cho_sees = |index: usize| if tag.name == "Han" { HAN_SETUPS[index] } else { index };
    setup_named(&tag.value).map(as_cho_sees).ok_or_else(|| {
        tag.blame(Error::position(message!(
            "gib-setup-unknown",
            name = quoted(&tag.value),
            known = SETUPS.join(", ")
        )))
    })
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

/// The rules that differ from their preset, and the preset if it is not the `implied` one.
pub(crate) fn write_rules(game: &Game, implied: &str) -> String {
    let rules = game.rules();
    let of_preset = Options::default().rule("preset", rules["preset"].clone());
    let usual = Game::with_options(game.variant(), of_preset).map(|game| game.rules());
    let usual = usual.unwrap_or_default();
    let differs = |name: &&str| match *name {
        "preset" => rules[*name] != implied,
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
    let rules = write_rules(&record.start, "modern");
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
            tag("판", &(korean_board::from_fen(&start) + note));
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
