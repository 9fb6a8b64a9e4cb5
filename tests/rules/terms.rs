//! The catalogues name every value that they should, and no other. `tests/node/locales.test.js`
//! holds the other languages to the English files.

use std::collections::BTreeSet;

use hansu::{EndReason, Kind, Side, Theme, Variant};

fn assert_names(catalogue: &str, groups: &[(&str, &[&str])]) {
    let entries = catalogue.lines().filter(|line| line.starts_with(char::is_alphabetic));
    let ids: BTreeSet<_> =
        entries.filter_map(|line| line.split(' ').next()).map(String::from).collect();
    let wanted = groups
        .iter()
        .flat_map(|(prefix, names)| names.iter().map(move |name| format!("{prefix}-{name}")));
    let wanted: BTreeSet<_> = wanted.collect();
    assert_eq!(Vec::from_iter(ids.symmetric_difference(&wanted)), [] as [&String; 0]);
}

#[test]
fn every_variant_side_kind_and_ending_has_a_name() {
    let groups = [
        ("variant", Variant::NAMES),
        ("side", Side::NAMES),
        ("kind", Kind::NAMES),
        ("ending", EndReason::NAMES),
    ];
    assert_names(include_str!("../../locales/en/terms.ftl"), &groups);
}

#[test]
fn every_theme_has_a_name() {
    let groups: [(_, &[_]); 2] = [("themes", Theme::NAMES), ("themes", &["title"])];
    assert_names(include_str!("../../locales/en/themes.ftl"), &groups);
}
