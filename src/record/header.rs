//! The tags that a game is written with: under the names that its format's readers look for, and
//! only under names that its grammar allows.

use super::detect;
use super::errors::{MAX_TAGS, too_many_tags};
use super::result::Score;
use super::tree::Record;
use super::{tags, words};
use crate::core::data::Side;
use crate::core::error::Result;
use crate::core::info::Format;
use crate::games::draughts::pdn;
use crate::games::janggi::{gib, pgn};

/// The same tag in PDN or PGN, and in GIB.
const TRANSLATIONS: [(&str, &str); 11] = [
    ("Event", "대회명"),
    ("Site", "대국장소"),
    ("Date", "대국일자"),
    ("Round", "회전"),
    ("White", "초대국자"),
    ("Black", "한대국자"),
    ("WhiteTime", "초소비시간"),
    ("BlackTime", "한소비시간"),
    // `TimeControl` and `Result` have a grammar, and GIB's tags are free text.
    ("TimeLimit", "제한시간"),
    ("ResultText", "대국결과"),
    ("RuleOptions", "규칙"),
];

/// Whether any format writes this tag from the record itself.
pub(super) fn is_own_tag(name: &str) -> bool {
    [pdn::OWN_TAGS, gib::OWN_TAGS, pgn::OWN_TAGS].iter().any(|own| own.contains(&name))
}

/// The record's tags, and then those that are written from the record itself.
pub(super) fn write(
    text: &mut String,
    record: &Record,
    format: Format,
    result: Score,
) -> Result<()> {
    let mut own = Vec::new();
    let add = &mut |name: &str, value: &str| own.push((name.to_owned(), value.to_owned()));
    match format {
        Format::Pdn => pdn::write_tags(record, result, add),
        Format::Pgn => pgn::write_tags(record, result, add),
        _ => gib::write_tags(record, result, add),
    }
    let given = record.tags_by_name();
    let mut names: Vec<String> = Vec::new();
    let mut counted = 0;
    for (&name, &value) in &given {
        let usual = usual_name(record, format, tags::kept_name(name), value);
        let is_free = usual == name || !given.contains_key(usual);
        let mut name = allowed_name(if is_free { usual } else { name }, format);
        if is_replaced(format, usual, value) || is_replaced(format, &name, value) {
            continue;
        }
        while names.contains(&name) || own.iter().any(|(own, _)| *own == name) {
            name += &format!("_{}", names.len());
        }
        counted += usize::from(!is_own_tag(&name));
        if counted > MAX_TAGS {
            return Err(too_many_tags());
        }
        let is_date = name == "Date" && value.len() == 10 && value.matches('-').count() == 2;
        tags::write(text, &name, &if is_date { value.replace('-', ".") } else { value.to_owned() });
        names.push(name);
    }
    for (name, value) in &own {
        tags::write(text, name, value);
    }
    Ok(())
}

fn usual_name<'a>(record: &Record, format: Format, name: &'a str, value: &str) -> &'a str {
    let player = |seat: usize| match record.start.sides()[seat] {
        Side::White | Side::Cho => "White",
        _ => "Black",
    };
    let name = match name {
        // PlayStrategy's names for the players.
        "P1" => player(0),
        "P2" => player(1),
        "Cho" if !gib::is_setup(value) => "White",
        "Han" if !gib::is_setup(value) => "Black",
        // Under its own name, it could overrule the `GameType`.
        "Variant" if format == Format::Pdn && !detect::fits_name(record.variant(), value) => {
            "VariantName"
        }
        _ => name,
    };
    let pair = TRANSLATIONS.iter().find(|&&(english, korean)| name == english || name == korean);
    pair.map_or(name, |pair| if format == Format::Gib { pair.1 } else { pair.0 })
}

/// Whether the format says what this tag does, from the record itself.
fn is_replaced(format: Format, name: &str, value: &str) -> bool {
    let is_among = |own: &[&str]| own.iter().any(|own| own.eq_ignore_ascii_case(name));
    match format {
        Format::Pdn => is_among(pdn::OWN_TAGS),
        // Another program's rules may be prose.
        _ if matches!(name, "규칙" | "RuleOptions") => value.contains('='),
        Format::Pgn => is_among(gib::OWN_TAGS) || is_among(pgn::OWN_TAGS),
        _ => is_among(gib::OWN_TAGS),
    }
}

/// In PDN and PGN, a name is a capital, and then letters, digits and `_`. A letter of another
/// alphabet is written as its code point: `Тур` becomes `U0422U0443U0440`.
fn allowed_name(name: &str, format: Format) -> String {
    let mut allowed = String::new();
    for letter in name.chars() {
        match letter {
            'a'..='z' | 'A'..='Z' | '0'..='9' => allowed.push(letter),
            '=' | ':' => allowed.push('_'),
            _ if format == Format::Gib && tags::in_name(words::plain(letter)) => {
                allowed.push(letter);
            }
            _ if format == Format::Gib || letter.is_ascii() => allowed.push('_'),
            _ => allowed += &format!("U{:04X}", u32::from(letter)),
        }
    }
    match allowed.get_mut(..1) {
        _ if format == Format::Gib && !name.is_empty() => {}
        Some(initial) if initial.as_bytes()[0].is_ascii_alphabetic() => {
            initial.make_ascii_uppercase();
        }
        _ => allowed.insert(0, 'X'),
    }
    allowed
}
