//! The files in `weights/`. They are built in, except that JavaScript hands them to its wasm.

use std::collections::BTreeMap;

pub fn find<'a>(handed: &'a BTreeMap<String, Vec<u8>>, name: &str) -> Option<&'a [u8]> {
    static BUILT_IN: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/weights.rs"));
    let built_in = || BUILT_IN.iter().find(|(file, _)| *file == name).map(|(_, bytes)| *bytes);
    handed.get(name).map(Vec::as_slice).or_else(built_in)
}
