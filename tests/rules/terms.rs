//! `terms.ftl` names every value that it should, and no other. `tests/node/locales.test.js` holds
//! the other languages to the English file.

use std::collections::BTreeSet;

use hansu::{EndReason, Kind, Side, Theme, Variant};

#[test]
fn every_variant_side_kind_ending_and_theme_has_a_name() {
    let lines = include_str!("../../locales/en/terms.ftl").lines();
    let entries = lines.filter(|line| line.starts_with(char::is_alphabetic));
    let ids: BTreeSet<_> =
        entries.filter_map(|line| line.split(' ').next()).map(String::from).collect();
    let groups = [
        ("variant", Variant::NAMES),
        ("side", Side::NAMES),
        ("kind", Kind::NAMES),
        ("ending", EndReason::NAMES),
        ("theme", Theme::NAMES),
    ];
    let wanted = groups
        .iter()
        .flat_map(|(prefix, names)| names.iter().map(move |name| format!("{prefix}-{name}")));
    let wanted: BTreeSet<_> = wanted.collect();
    assert_eq!(Vec::from_iter(ids.symmetric_difference(&wanted)), [] as [&String; 0]);
}
