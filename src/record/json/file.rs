//! Finds the games in JSON: a file of records, one saved game, or a list of saved games.

use std::ops::Range;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::fields::{Fields, check_version};
use crate::core::message::message;
use crate::record::draft::Fault;
use crate::record::errors::{MAX_GAME_BYTES, MAX_GAMES, damaged};

/// The keys that a game has and a move has not.
const GAME_KEYS: [&str; 8] =
    ["version", "variant", "rules", "fen", "moves", "ending", "tags", "result"];
/// The other keys that a file or a game may start with.
const OTHER_KEYS: [&str; 4] = ["format", "games", "lang", "comment"];
/// How far into a file the JSON may start, below a title.
const MAX_TITLE_CHARS: usize = 1000;

/// The bytes of the file that hold a game, or why they hold none.
pub type GameSource = Result<Range<usize>, Fault>;

#[derive(Default)]
pub struct JsonFile {
    pub games: Vec<GameSource>,
    /// Whether the file has one version for all its games. If not, each must have its own.
    pub has_version: bool,
    /// Damage outside every game, as when the file is cut off between two.
    pub warning: Option<Fault>,
}

/// A file's other fields are passed over, and so take no memory however many there are.
#[derive(Deserialize)]
struct FileFields<'a> {
    #[serde(borrow)]
    version: Option<&'a RawValue>,
    #[serde(borrow)]
    games: Option<&'a RawValue>,
}

impl JsonFile {
    /// Nothing if the text is not our JSON. Undoes what word processors and web pages do to JSON.
    pub fn split(text: &mut String) -> Option<Self> {
        loop {
            let start = json_start(text)?;
            let broken_at = match value_at::<&RawValue>(text, start) {
                Ok(value) => return Some(Self::from_valid(text, value)),
                Err(at) => at,
            };
            *text = match text[broken_at..].chars().next() {
                Some('“' | '”') if !text.contains('"') => text.replace(['“', '”'], "\""),
                Some('\u{a0}') => text.replace('\u{a0}', " "),
                _ => return Some(Self::from_damaged(text, start, broken_at)),
            };
        }
    }

    fn from_valid(text: &str, value: &RawValue) -> Self {
        let file = Some(value.get()).filter(|json| json.starts_with('{'));
        let file = file.and_then(|json| serde_json::from_str::<FileFields>(json).ok());
        let Some(FileFields { version, games: Some(list) }) = file else {
            let games = items(text, value).unwrap_or_else(|| vec![Ok(range_of(value, text))]);
            return Self { games, ..Self::default() };
        };
        let version = version.and_then(|raw| serde_json::from_str(raw.get()).ok());
        let games = check_version(version).and_then(|()| items(text, list).ok_or(damaged("games")));
        let at = range_of(value, text).start;
        let games = games.unwrap_or_else(|error| vec![Err(Fault { at, error })]);
        Self { games, has_version: true, warning: None }
    }

    fn from_damaged(text: &str, start: usize, broken_at: usize) -> Self {
        let first_game = text.find("\"variant\"").unwrap_or(text.len());
        let list = text[..first_game].find("\"games\"");
        if let Some(list) = list {
            // A program that sorts keys puts the version after the games.
            let key = text[..list].find("\"version\"").or_else(|| text.rfind("\"version\""));
            let colon = key.and_then(|key| Some(key + text[key..].find(':')?));
            let version = colon.and_then(|colon| value_at(text, colon + 1).ok());
            if let Err(error) = check_version(version) {
                return Self { games: vec![Err(Fault { at: start, error })], ..Self::default() };
            }
        }
        let games = games_among_damage(text, list.unwrap_or(start));
        let warning = Some(not_json(broken_at));
        match games.as_slice() {
            [] => Self { games: vec![Err(not_json(broken_at))], ..Self::default() },
            _ => Self {
                warning: warning.filter(|_| games.iter().all(Result::is_ok)),
                games,
                has_version: list.is_some(),
            },
        }
    }
}

/// The items of a list, up to one more than a file may have games. Nothing if it is no list.
fn items(text: &str, list: &RawValue) -> Option<Vec<GameSource>> {
    let Range { mut start, end } = range_of(list, text);
    let mut items = Vec::new();
    // Each item comes after a bracket or a comma.
    while items.len() <= MAX_GAMES
        && let Some(rest) = text[start..end].trim_start().strip_prefix(['[', ','])
        && let Ok(item) = value_at::<&RawValue>(text, end - rest.len())
    {
        start = range_of(item, text).end;
        items.push(Ok(range_of(item, text)));
    }
    list.get().starts_with('[').then_some(items)
}

/// Reads one object after another. After a damaged game, its remaining pieces are passed over.
fn games_among_damage(text: &str, mut at: usize) -> Vec<GameSource> {
    let mut games: Vec<GameSource> = Vec::new();
    while games.len() <= MAX_GAMES
        && let Some(brace) = text[at..].find('{').map(|distance| at + distance)
    {
        let follows_damage = games.last().is_some_and(Result::is_err);
        let mut is_game = !follows_damage
            || first_key(&text[brace..]).is_some_and(|key| GAME_KEYS.contains(&key));
        let source = match value_at::<&RawValue>(text, brace) {
            Ok(object) => {
                is_game = is_game
                    || object.get().len() > MAX_GAME_BYTES
                    || Fields::parse(object.get()).is_some_and(|it| it.raw("moves").is_some());
                at = range_of(object, text).end;
                Ok(brace..at)
            }
            Err(broken_at) => {
                at = broken_at.max(brace + 1);
                Err(not_json(broken_at))
            }
        };
        if is_game {
            games.push(source);
        }
    }
    games
}

fn not_json(at: usize) -> Fault {
    Fault::new(at, message!("record-not-json"))
}

/// Lines of a title may come first. A PDN comment starts with a brace too, but not with our keys.
fn json_start(text: &str) -> Option<usize> {
    let (brace, _) = text.char_indices().take(MAX_TITLE_CHARS).find(|&(_, it)| it == '{')?;
    let key = first_key(&text[brace..])?;
    let start = text[..brace].trim_end().strip_suffix('[').map_or(brace, str::len);
    let title = &text[..start];
    let starts_line = title.rsplit('\n').next()?.trim().is_empty();
    let is_ours = GAME_KEYS.contains(&key) || OTHER_KEYS.contains(&key);
    (is_ours && starts_line && !title.contains('"')).then_some(start)
}

fn first_key(object: &str) -> Option<&str> {
    const QUOTES: [char; 3] = ['"', '“', '”'];
    let quoted = object.strip_prefix('{')?.trim_start().strip_prefix(QUOTES)?;
    let (key, rest) = quoted.split_once(QUOTES)?;
    rest.trim_start().starts_with(':').then_some(key)
}

/// The value that starts at byte `at`, whatever follows it, or the byte at which it goes wrong.
fn value_at<'a, T: Deserialize<'a>>(text: &'a str, at: usize) -> Result<T, usize> {
    let rest = &text[at..];
    T::deserialize(&mut serde_json::Deserializer::from_str(rest)).map_err(|error| {
        let lines_before = rest.split_inclusive('\n').take(error.line().saturating_sub(1));
        let line_start = at + lines_before.map(str::len).sum::<usize>();
        // serde_json counts a column in bytes, from 1.
        let byte = (line_start + error.column()).saturating_sub(1).max(at);
        (at..=byte).rfind(|&byte| text.is_char_boundary(byte)).unwrap_or(at)
    })
}

/// Where a value stands in the text that it was read from.
pub(super) fn range_of(value: &RawValue, text: &str) -> Range<usize> {
    let start = value.get().as_ptr().addr() - text.as_ptr().addr();
    start..start + value.get().len()
}
