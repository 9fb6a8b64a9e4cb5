//! Writes Janggi as Fairy-Stockfish and PyChess read it. `gib.rs` reads the tags.

use crate::core::history::History;
use crate::core::{Moves, Rules};
use crate::game::Game;
use crate::games::janggi::gib;
use crate::games::janggi::notation::algebraic;
use crate::games::janggi::rules::board::{CHO, HAN, has};
use crate::games::janggi::rules::{Flat, Janggi, JanggiPreset};
use crate::record::result::Score;
use crate::record::tree::Record;

/// The tags that are written from the record itself, besides those of GIB.
pub(crate) const OWN_TAGS: &[&str] = &["RuleOptions", "PlyCount"];

fn history(game: &Game) -> &History<Janggi<Flat>> {
    game.any_history().with_rules().expect("PGN holds only Janggi without stacks")
}

/// The preset under which Fairy-Stockfish can replay a game. Its plain `Janggi` is the tournament
/// rules, and is all that PyChess knows, so a modern game gets that too unless bikjang would matter.
fn preset_to_name(game: &Game) -> JanggiPreset {
    let History { rules, frames, .. } = history(game);
    let goes_through_bikjang = frames.iter().map(|frame| &frame.position).any(|position| {
        rules.facing(position.generals[CHO], position.generals[HAN], position.occupied())
            && !rules.under_bikjang(position)
    });
    let enforces_bikjang = frames.iter().any(|frame| rules.under_bikjang(&frame.position));
    match (rules.book.preset, goes_through_bikjang) {
        (JanggiPreset::Modern | JanggiPreset::Tournament, true) => JanggiPreset::Modern,
        (JanggiPreset::Modern | JanggiPreset::Tournament, false) => JanggiPreset::Tournament,
        (JanggiPreset::Casual, false) if !enforces_bikjang => JanggiPreset::Casual,
        (_, true) => JanggiPreset::Casual,
        (_, false) => JanggiPreset::Traditional,
    }
}

pub(crate) fn write_tags(record: &Record, result: Score, tag: &mut dyn FnMut(&str, &str)) {
    let game = record.game();
    tag("Result", result.text(record.variant()));
    let preset = preset_to_name(&game);
    match preset {
        JanggiPreset::Tournament => tag("Variant", "Janggi"),
        _ => tag("Variant", &format!("janggi{preset}")),
    }
    let rules = gib::write_rules(&record.start, preset.name());
    if !rules.is_empty() {
        tag("RuleOptions", &rules);
    }
    // Programs differ in the setups that they assume.
    tag("SetUp", "1");
    tag("FEN", &record.start.fen());
    if record.tags.iter().any(|(name, _)| name == "PlyCount") {
        tag("PlyCount", &game.plies().to_string());
    }
}

/// The number of the move that is due. It goes on from that of the FEN.
pub(crate) fn move_number(game: &Game) -> usize {
    history(game).now().position.ply as usize / 2 + 1
}

/// The move that was just played in `game`. Fairy-Stockfish takes no other spelling.
pub(crate) fn write_move(game: &Game) -> String {
    let history = history(game);
    let ply = game.plies() - 1;
    let (before, mv) = (&history.frames[ply].position, history.moves[ply]);
    let mut legal = Moves::new();
    history.rules.legal_moves(before, &mut legal);
    let text = algebraic::write(mv, &legal, has(before.sides[before.turn() ^ 1], mv.to()));
    match game.in_check() && !mv.is_pass() {
        false => text,
        true if history.rules.has_moves(&history.now().position) => text + "+",
        true => text + "#",
    }
}
