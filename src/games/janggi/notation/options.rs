//! The rule options of Janggi and Eopgi.

use serde_json::Value;

use crate::core::error::Result;
use crate::core::fields::Fields;
use crate::core::history::MAX_PLIES;
use crate::games::janggi::rules::{Book, Preset, Stacking};
use crate::variants::Variant;

const LONGEST: i32 = MAX_PLIES as i32;

pub fn read_book(fields: &mut Fields) -> Result<Book> {
    let usual = Book::new(Preset::ALL[fields.choice("preset", Preset::NAMES)?.unwrap_or(0)]);
    Ok(Book {
        preset: usual.preset,
        adjudicate: fields.flag("adjudicate", true)?,
        bikjang: fields.flag("bikjang", usual.bikjang)?,
        count_points: fields.flag("countPoints", usual.count_points)?,
        repetitions: fields.whole("repetitions", 2..=LONGEST)?.unwrap_or(usual.repetitions),
        quiet_plies: fields.whole("quietPlies", 1..=LONGEST)?.unwrap_or(usual.quiet_plies),
        shuttling: fields.flag("shuttling", usual.shuttling)?,
        komi: fields.number("komi", -100..=100)?.unwrap_or(usual.komi),
        max_plies: fields.nullable("maxPlies").whole("maxPlies", 1..=LONGEST)?,
        bikjang_under: fields.nullable("bikjangUnder").number("bikjangUnder", 0..=1000)?,
    })
}

pub fn read_stacking(variant: Variant, fields: &mut Fields) -> Result<Stacking> {
    let version = match variant {
        Variant::Eopgi1 => Stacking::version_1(),
        Variant::Eopgi2 => Stacking::version_2(),
        _ => return Ok(Stacking::NEVER),
    };
    Ok(Stacking {
        guards: fields.flag("guardStacking", false)?,
        soldier_retreat: fields.flag("soldierRetreat", false)?,
        restack: fields.flag("restack", false)?,
        // It changes nothing in Eopgi 2, but one set of options may serve both versions.
        soldier_approach: fields.flag("soldierApproach", false)?,
        ..version
    })
}

pub fn write(book: &Book, stacking: Option<&Stacking>) -> Vec<(&'static str, Value)> {
    let mut options = vec![
        ("preset", book.preset.name().into()),
        ("adjudicate", book.adjudicate.into()),
        ("bikjang", book.bikjang.into()),
        ("countPoints", book.count_points.into()),
        ("repetitions", book.repetitions.into()),
        ("quietPlies", book.quiet_plies.into()),
        ("shuttling", book.shuttling.into()),
        ("komi", book.komi.into()),
        ("maxPlies", book.max_plies.into()),
        ("bikjangUnder", book.bikjang_under.into()),
    ];
    if let Some(stacking) = stacking {
        options.extend([
            ("guardStacking", stacking.guards.into()),
            ("soldierRetreat", stacking.soldier_retreat.into()),
            ("restack", stacking.restack.into()),
            ("soldierApproach", stacking.soldier_approach.into()),
        ]);
    }
    options
}
