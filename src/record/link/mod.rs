//! A record as a short text for a URL.
//!
//! Version 1 is `1`, then in the digits of base64url: the variant, the declared ending, the length
//! of the details, the details as JSON without its outer braces, a number for each step, and a
//! checksum. A step opens a variation, closes one, or is a move's place among the legal moves.

mod digits;
mod options;

use base64::Engine as _;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use indexmap::IndexMap;
use serde::Serialize;
use serde_json::{Value, json};

use super::budget::Budget;
use super::builder::RecordBuilder;
use super::errors::{bad, check_game_length};
use super::json::fields::Fields;
use super::notes::Notes;
use super::result;
use super::tree::{Record, Step};
use crate::core::data::Move;
use crate::core::error::{Code, Error, Result};
use crate::core::message::message;
use crate::game::{Ending, Game, Options};
use crate::variants::Variant;
use digits::{read_number, write_number};
use options::ShortOptions;

const OPEN: usize = 0;
const CLOSE: usize = 1;
/// The step of the first legal move.
const FIRST_MOVE: usize = 2;
const CHECKSUM_LENGTH: usize = 4;
/// Each step lists all the legal moves, so a link is far slower to read than a file.
const MAX_STEPS: usize = 100_000;
/// A step takes one character in a link, and is allowed the work of this many bytes of a file.
const BYTES_PER_STEP: usize = 50;

/// What the steps do not say. Each part is left out if it is the usual.
#[derive(Serialize)]
struct Details<'a> {
    #[serde(rename = "o", skip_serializing_if = "ShortOptions::is_empty")]
    options: ShortOptions,
    #[serde(rename = "t", skip_serializing_if = "IndexMap::is_empty")]
    tags: IndexMap<&'a str, &'a str>,
    /// A result other than the game's own.
    #[serde(rename = "r", skip_serializing_if = "Option::is_none")]
    result: Option<&'a str>,
    /// By step, counted from 1. The start's are at 0.
    #[serde(rename = "n", skip_serializing_if = "IndexMap::is_empty")]
    notes: IndexMap<usize, &'a Notes>,
}

/// The whole record in letters, digits, `-` and `_`: about one for each ply.
///
/// ```
/// use hansu::record::{read_games, read_link, write_link};
///
/// let record = &read_games("1. 32-28 19-23 {The usual reply.}", None).games[0];
/// assert_eq!(read_link(&write_link(record)?)?.game().fen(), record.game().fen());
/// # Ok::<(), hansu::Error>(())
/// ```
pub fn write_link(record: &Record) -> Result<String> {
    let mut builder = RecordBuilder::new(record.start.clone());
    let mut notes = vec![(0, record.notes(Record::ROOT))];
    let mut steps = String::new();
    let mut squares = String::new();
    let budget = Budget::new();
    for (index, step) in record.steps()?.into_iter().enumerate() {
        check_step(index + 1, budget)?;
        let number = match step {
            Step::Open => {
                builder.open();
                OPEN
            }
            Step::Close(_) => {
                builder.close();
                CLOSE
            }
            Step::Move(node) => {
                let node = &record.nodes[node];
                let Some(mv) = &node.mv else { continue };
                let place = sorted_moves(&builder.game).iter().position(|it| it.id == mv.id);
                builder.play(&mv.id)?;
                notes.push((index + 1, &node.notes));
                squares.extend([mv.from.as_str(), &mv.to]);
                FIRST_MOVE + place.expect("a record holds only legal moves")
            }
        };
        write_number(&mut steps, number);
    }

    let own_result = result::text_of_game(&record.ended_game());
    let details = Details {
        options: ShortOptions::of(&record.start)?,
        tags: record.tags_by_name(),
        result: Some(record.result_text()).filter(|&text| text != own_result),
        notes: notes.into_iter().filter(|(_, notes)| !notes.is_empty()).collect(),
    };
    let json = serde_json::to_string(&details).expect("a record is plain data");
    let details = URL_SAFE_NO_PAD.encode(&json[1..json.len() - 1]);
    let ending = record.ending();
    let ending = endings(&record.start).iter().position(|&known| known == ending);

    let mut link = "1".to_owned();
    write_number(&mut link, record.variant().info().link_number.into());
    write_number(&mut link, ending.expect("a record holds only a possible ending"));
    write_number(&mut link, details.len());
    link.extend([details, steps]);
    let checksum = checksum(&link, &squares);
    link += &checksum;
    check_game_length(&link)?;
    Ok(link)
}

/// Refuses a step, counted from 1, that makes a link too long or too slow to read.
fn check_step(step: usize, budget: Budget) -> Result<()> {
    if step > MAX_STEPS {
        return Err(Error::new(Code::TooLarge, message!("link-too-long", most = MAX_STEPS)));
    }
    budget.with_bytes(step * BYTES_PER_STEP).spend(0)
}

/// Opens what [`write_link`] or JavaScript's `writeLink` gave, and checks every move.
pub fn read_link(link: &str) -> Result<Record> {
    let is_digit = |letter: char| letter.is_ascii_alphanumeric() || matches!(letter, '-' | '_');
    // Punctuation after a link belongs to the sentence around it.
    let link = link.trim().trim_end_matches(|letter| !is_digit(letter));
    check_game_length(link)?;
    let is_long_enough = link.chars().take_while(|&letter| is_digit(letter)).nth(6).is_some();
    if link.starts_with(|version| matches!(version, '2'..='9')) && is_long_enough {
        return Err(bad(message!("link-newer")));
    }
    read_version_1(link)
        .map_err(|error| if error.code() == Code::TooLarge { error } else { damaged_link() })
}

fn damaged_link() -> Error {
    bad(message!("link-damaged"))
}

/// A link, taken apart.
struct Parts<'a> {
    variant: Variant,
    ending: usize,
    details: String,
    steps: &'a str,
    /// All before the checksum.
    body: &'a str,
    checksum: &'a str,
}

fn split(link: &str) -> Option<Parts<'_>> {
    let (body, checksum) = link.split_at_checked(link.len().checked_sub(CHECKSUM_LENGTH)?)?;
    let mut rest = body.strip_prefix('1')?;
    let number = read_number(&mut rest)?;
    let variant = *Variant::ALL.iter().find(|it| usize::from(it.info().link_number) == number)?;
    let ending = read_number(&mut rest)?;
    let length = read_number(&mut rest)?;
    let (details, steps) = rest.split_at_checked(length)?;
    let details = String::from_utf8(URL_SAFE_NO_PAD.decode(details).ok()?).ok()?;
    Some(Parts { variant, ending, details: format!("{{{details}}}"), steps, body, checksum })
}

fn read_version_1(link: &str) -> Result<Record> {
    let mut parts = split(link).ok_or_else(damaged_link)?;
    let details = Fields::parse(&parts.details).ok_or_else(damaged_link)?;
    let options: Value = details.get("o")?.unwrap_or_else(|| json!({}));
    // A ballot would play moves that are not among the steps.
    if options.get("ballot").is_some() {
        return Err(damaged_link());
    }
    let start = Game::with_options(parts.variant, Options::from_value(options)?)?;
    let notes: Fields = details.get("n")?.unwrap_or_default();
    let notes_at =
        |step: usize| notes.get::<Fields>(&step.to_string())?.unwrap_or_default().notes();

    let mut builder = RecordBuilder::new(start);
    *builder.notes() = notes_at(0)?;
    let mut squares = String::new();
    let budget = Budget::new();
    for step in 1.. {
        if parts.steps.is_empty() {
            break;
        }
        check_step(step, budget)?;
        match read_number(&mut parts.steps) {
            Some(OPEN) if !builder.line_is_empty() => {
                builder.check_depth()?;
                builder.open();
            }
            Some(CLOSE) if builder.in_variation() => builder.close(),
            Some(number @ FIRST_MOVE..) => {
                let moves = sorted_moves(&builder.game);
                let mv = moves.get(number - FIRST_MOVE).ok_or_else(damaged_link)?;
                builder.play(&mv.id)?;
                *builder.notes() = notes_at(step)?;
                squares.extend([mv.from.as_str(), &mv.to]);
            }
            _ => return Err(damaged_link()),
        }
    }
    if builder.in_variation() || checksum(parts.body, &squares) != parts.checksum {
        return Err(damaged_link());
    }
    let mut record = builder.record;
    record.tags = details.tags("t")?;
    let ending = *endings(&record.start).get(parts.ending).ok_or_else(damaged_link)?;
    record.conclude(details.text("r")?, ending)?;
    Ok(record)
}

/// Links keep an ending's place in this list.
fn endings(game: &Game) -> Vec<Option<Ending>> {
    let losses = |&side| [Some(Ending::Resignation { side }), Some(Ending::Time { side })];
    [None, Some(Ending::Agreement)]
        .into_iter()
        .chain(game.sides().iter().flat_map(losses))
        .collect()
}

/// The legal moves, in an order that does not depend on how they are generated; then any
/// withdrawals.
fn sorted_moves(game: &Game) -> Vec<Move> {
    let mut moves = game.legal_moves();
    moves.sort_unstable_by(|one, other| {
        (&one.from, &one.to, &one.id).cmp(&(&other.from, &other.to, &other.id))
    });
    let withdrawal = |seat| game.timeline().withdrawal(seat).ok().flatten();
    moves.extend((0..game.sides().len()).filter_map(withdrawal));
    moves
}

/// Letters and digits only: chat programs cut a dash off the end of a link. With the squares of the
/// moves in the sum, a change in the rules cannot turn a link into another game.
fn checksum(body: &str, squares: &str) -> String {
    /// The largest prime that four digits of base 36 hold.
    const MODULUS: u32 = 1_679_609;
    let bytes = body.bytes().chain(squares.bytes());
    let sum = bytes.fold(0, |sum, byte| (sum * 131 + u32::from(byte)) % MODULUS);
    let digit = |place| char::from_digit(sum / 36_u32.pow(place) % 36, 36);
    (0..CHECKSUM_LENGTH as u32).rev().filter_map(digit).collect()
}
