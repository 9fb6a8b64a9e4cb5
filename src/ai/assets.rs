//! The files that the search reads. A native build holds them; JavaScript hands them to the wasm.

use std::collections::BTreeMap;

use crate::Variant;

/// The name of a variant's network, which is its file in `weights/`.
pub fn network_name(variant: Variant) -> &'static str {
    match variant {
        Variant::Eopgi1 | Variant::Eopgi2 => "eopgi",
        _ => variant.name(),
    }
}

pub fn find<'a>(files: &'a BTreeMap<String, Vec<u8>>, name: &str) -> Option<&'a [u8]> {
    files.get(name).map(Vec::as_slice)
}
