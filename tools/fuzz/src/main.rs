//! Coverage-guided fuzzing of the readers in Rust. `HANSU_FUZZ` picks `pdn`, `gib` or `fen`.

#![no_main]

use std::sync::LazyLock;

use hansu::record::{Format, Record, read_games, write_games};
use hansu::{Game, Options, Variant};

static TARGET: LazyLock<String> = LazyLock::new(|| std::env::var("HANSU_FUZZ").unwrap_or_default());

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    // Most inputs name no variant.
    let pick = |format| {
        let variants = Variant::ALL.iter().filter(|variant| variant.info().is_written_in(format));
        variants.copied().nth(bytes.len() % 12)
    };
    match TARGET.as_str() {
        "pdn" => records(&text, pick(Format::Pdn)),
        "gib" => records(&text, pick(Format::Gib)),
        "fen" => Variant::ALL.iter().for_each(|&variant| position(&text, variant)),
        other => panic!("no target {other:?}"),
    }
});

/// Whatever is read can be written, and what is written reads back as the same game.
fn records(text: &str, variant: Option<Variant>) {
    for record in read_games(text, variant).games {
        let games = [record];
        for &format in games[0].variant().info().formats {
            let written = write_games(&games, format).expect("a record that was read");
            let again = read_games(&written, None);
            assert!(
                again.errors.is_empty() && again.games.len() == 1,
                "{written}\n{:?}",
                again.errors
            );
            assert_eq!(content(&again.games[0]), content(&games[0]), "{written}");
        }
    }
}

fn content(record: &Record) -> Vec<String> {
    let mut content = vec![record.game().fen(), format!("{:?}", record.result)];
    let mut open = vec![Record::ROOT];
    while let Some(node) = open.pop() {
        content.extend(record.move_at(node).map(|mv| mv.id.clone()));
        // The time spent may be written into the comment.
        let notes = record.notes(node);
        content.push(notes.seconds.map_or_else(|| notes.comment.clone(), |time| time.to_string()));
        open.extend(record.children(node));
    }
    content
}

/// An accepted FEN is written in a form that reads back, and each of its moves can be played.
fn position(fen: &str, variant: Variant) {
    let open = |fen: &str| Game::with_options(variant, Options::default().fen(fen));
    let Ok(mut game) = open(fen) else { return };
    assert_eq!(open(&game.fen()).expect("our own FEN").fen(), game.fen());
    for mv in game.legal_moves().iter().take(8) {
        assert_eq!(&game.play(&mv.notation).expect("a legal move"), mv);
        game.undo();
    }
}
