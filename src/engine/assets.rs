//! The files in `weights/`. A native build holds them; JavaScript hands them to the wasm.

use std::collections::BTreeMap;

use crate::variants::Variant;

pub fn network_name(variant: Variant) -> &'static str {
    match variant {
        Variant::Eopgi1 | Variant::Eopgi2 => "eopgi",
        _ => variant.name(),
    }
}

pub fn find<'a>(handed: &'a BTreeMap<String, Vec<u8>>, name: &str) -> Option<&'a [u8]> {
    handed.get(name).map(Vec::as_slice).or_else(|| built_in(name))
}

#[cfg(target_arch = "wasm32")]
fn built_in(_: &str) -> Option<&'static [u8]> {
    None
}

#[cfg(not(target_arch = "wasm32"))]
fn built_in(name: &str) -> Option<&'static [u8]> {
    macro_rules! among {
        ($($name:literal),+) => {
            match name {
                $($name => Some(include_bytes!(concat!("../../weights/", $name, ".bin"))),)+
                _ => None,
            }
        };
    }
    among!(
        "english",
        "english-endgame",
        "international",
        "brazilian",
        "russian",
        "turkish",
        "russian-endgame",
        "janggi",
        "eopgi"
    )
}
