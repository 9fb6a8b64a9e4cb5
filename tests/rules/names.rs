//! The names that cross into JavaScript are those of its types.

use std::collections::BTreeSet;

use hansu::{Code, EndReason, Kind, Lang, MoveKind, Refusal, Side, Variant};

/// The strings of a union type, and of the unions that it is made of.
fn union(name: &str) -> BTreeSet<&'static str> {
    let types = include_str!("../../www/lib/types.ts");
    let (_, rest) = types.split_once(&format!("export type {name} =")).expect(name);
    let members = rest.split(';').next().unwrap().split('|').map(str::trim);
    let strings = |member: &'static str| match member.strip_prefix('"') {
        Some(quoted) => BTreeSet::from([quoted.trim_end_matches('"')]),
        None => union(member),
    };
    members.filter(|member| !member.is_empty()).flat_map(strings).collect()
}

#[test]
fn each_enum_matches_its_union() {
    for (name, ours) in [
        ("Side", Side::NAMES),
        ("PieceKind", Kind::NAMES),
        ("Lang", Lang::NAMES),
        ("MoveKind", MoveKind::NAMES),
        ("OutcomeReason", EndReason::NAMES),
        ("RefusalReason", Refusal::NAMES),
        ("VariantId", Variant::NAMES),
        // Only JavaScript loads anything.
        ("ErrorCode", &[Code::NAMES, &["load-failed"]].concat()),
    ] {
        assert_eq!(union(name), ours.iter().copied().collect(), "{name}");
    }
}
