//! Lists the folders of `locales/` and the files of `weights/`, so that no source has to.

use std::path::{Path, PathBuf};
use std::{env, fs};

/// The catalogues that hold the crate's own messages.
const CATALOGUES: [&str; 3] = ["terms.ftl", "library.ftl", "coach.ftl"];

fn main() {
    let root = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").expect("Cargo sets this"));
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets this"));
    let is_wasm = env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32");
    let has_feature = |name| env::var_os(format!("CARGO_FEATURE_{name}")).is_some();
    let serves_javascript = is_wasm && has_feature("WASM");

    // JavaScript hands its wasm the weights and words its messages. So a new network, or a change
    // in the page's texts, need not compile it again.
    let mut weights = Vec::new();
    if !serves_javascript {
        println!("cargo::rerun-if-changed=locales");
        println!("cargo::rerun-if-changed=weights");
        weights = names_in(&root.join("weights"));
    }
    if !has_feature("ENDGAMES") {
        weights.retain(|file| !file.ends_with("-endgame.bin"));
    }
    fs::write(out.join("languages.rs"), languages(&root)).expect("OUT_DIR is writable");
    fs::write(out.join("weights.rs"), weights_table(&weights)).expect("OUT_DIR is writable");
}

/// The enum `Lang`, with English first, and the catalogues of each of its values.
fn languages(root: &Path) -> String {
    let mut tags = names_in(&root.join("locales"));
    tags.sort_by_key(|tag| tag != "en");
    let mut values = String::new();
    let mut catalogues = String::new();
    for tag in tags {
        let paths = CATALOGUES.map(|name| format!("locales/{tag}/{name}"));
        let paths: Vec<_> = paths.into_iter().filter(|path| root.join(path).exists()).collect();
        for path in &paths {
            println!("cargo::rerun-if-changed={path}");
        }
        let texts: Vec<_> = paths.iter().map(|path| embed("include_str", path)).collect();
        values += &format!("{} = {tag:?},", identifier(&tag));
        catalogues += &format!("&[{}],", texts.join(", "));
    }
    format!(
        "named! {{
            /// A language for messages.
            #[non_exhaustive]
            pub enum Lang {{ {values} }}
        }}
        const CATALOGUES: &[&[&str]] = &[{catalogues}];"
    )
}

/// A slice with the name and the bytes of each file.
fn weights_table(files: &[String]) -> String {
    let rows = files.iter().filter_map(|file| {
        let name = file.strip_suffix(".bin").or(file.strip_suffix(".txt"))?;
        Some(format!("({name:?}, {}),", embed("include_bytes", &format!("weights/{file}"))))
    });
    format!("&[{}]", rows.collect::<String>())
}

/// The source that embeds a file of the crate.
fn embed(include: &str, path: &str) -> String {
    format!(r#"{include}!(concat!(env!("CARGO_MANIFEST_DIR"), "/{path}"))"#)
}

/// `PtBr` for `pt-BR`.
fn identifier(tag: &str) -> String {
    let capitalised = |part: &str| part[..1].to_uppercase() + &part[1..].to_lowercase();
    tag.split('-').map(capitalised).collect()
}

/// What a folder holds, in order and without hidden files.
fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).expect("the crate has this folder").flatten();
    let names = entries.filter_map(|entry| entry.file_name().into_string().ok());
    let mut names: Vec<_> = names.filter(|name| !name.starts_with('.')).collect();
    names.sort();
    names
}
