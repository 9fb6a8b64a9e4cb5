//! Writes the JavaScript bindings of a wasm module. It stands in for `wasm-bindgen-cli`, which
//! takes five times as long to build, and `Cargo.lock` keeps its version matched with the crate's.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [input, folder, name] = args.as_slice() else {
        return Err("usage: hansu-bindgen INPUT.wasm FOLDER NAME".into());
    };
    let mut module = std::fs::read(input)?;
    forbid_reference_types(&mut module);
    Bindgen::new()
        .input_bytes(name, module)
        .out_name(name)
        .bundler(true)?
        .typescript(true)
        .remove_producers_section(true)
        .generate(folder)?;
    Ok(())
}

/// Makes JavaScript values cross as indexes into an array, and not as `externref`. Node 20 aborts if
/// it deoptimises a function during an inlined call of an export that returns an `externref`.
///
/// The module must be compiled without that feature. It then still stands in the list at the
/// module's end, which wasm-bindgen goes by, because the standard library was built with it.
fn forbid_reference_types(module: &mut [u8]) {
    // A sign, the length of the name, and the name.
    const ENTRY: &[u8] = b"+\x0freference-types";
    if let Some(sign) = module.windows(ENTRY.len()).rposition(|bytes| bytes == ENTRY) {
        module[sign] = b'-';
    }
}
