//! Which notes make up a message, and what is said when there are none.

use super::line::DescribedLine;
use super::reasons::{Note, Reasons, Theme};
use crate::core::data::{Kind, Side};
use crate::core::message::{Message, message};
use crate::engine::score;

/// A learner reads no more reasons than this.
const MOST_NOTES: usize = 3;
const WRITTEN_PLIES: usize = 6;
const DRAWN_PLIES: usize = 3;

pub fn praise(described: &DescribedLine, mut notes: Vec<Note>, merits: Vec<Note>) -> Reasons {
    notes.extend(merits);
    // A move that loses by force achieves nothing worth naming.
    notes.retain(|_| described.score > -score::FORCED_WIN);
    let opening = described.is_only_move.then(|| message!("coach-only-move"));
    let with_line = notes.is_empty();
    compose(described, opening, notes, with_line)
}

pub fn blame(
    described: &DescribedLine,
    mut notes: Vec<Note>,
    missed: &[Note],
    faults: Vec<Note>,
) -> Reasons {
    notes.extend(missed.iter().find_map(|note| missed_chance(described, note.theme)));
    notes.extend(faults);
    let with_line = notes.iter().all(|note| ![Theme::Shot, Theme::Mate].contains(&note.theme));
    let better = || message!("coach-better-move");
    let opening = notes.is_empty().then(|| bad_exchange(described).unwrap_or_else(better));
    compose(described, opening, notes, with_line)
}

/// In draughts, the count of a run of captures that the move starts or allows, if it is a loss.
fn bad_exchange(described: &DescribedLine) -> Option<Message> {
    let end = 1 + described.moves[1..].iter().position(|mv| mv.captures.is_empty())?;
    let taken_by = |side: Side| -> usize {
        described.moves[..end].iter().filter(|mv| mv.side == side).map(|mv| mv.captures.len()).sum()
    };
    if !matches!(described.moves[0].pieces[..], [Kind::Man | Kind::King]) {
        return None;
    }
    let (lost, taken) = (taken_by(described.opponent()), taken_by(described.mover()));
    (lost > taken).then(|| message!("coach-bad-exchange", side = described.mover(), lost, taken))
}

fn missed_chance(described: &DescribedLine, theme: Theme) -> Option<Note> {
    let chance = match theme {
        Theme::Shot => message!("coach-chance-shot"),
        Theme::Zugzwang => message!("coach-chance-zugzwang"),
        Theme::Crowning => message!("coach-chance-crowning"),
        Theme::Mate => message!("coach-chance-mate"),
        Theme::Hanging => message!("coach-chance-hanging"),
        Theme::Fork => message!("coach-chance-fork"),
        Theme::Points => message!("coach-chance-points"),
        _ => return None,
    };
    let sentence = message!("coach-misses", subject = described.subject(), chance);
    Some(Note { theme, sentence, shapes: Vec::new() })
}

fn compose(
    described: &DescribedLine,
    opening: Option<Message>,
    notes: Vec<Note>,
    with_line: bool,
) -> Reasons {
    let mut reasons = Reasons { sentences: Vec::from_iter(opening), ..Reasons::default() };
    reasons.show(described.arrows(if notes.is_empty() { DRAWN_PLIES } else { 1 }));
    let mut last_subject = None;
    for Note { theme, mut sentence, shapes } in notes {
        if reasons.themes.len() < MOST_NOTES && !reasons.themes.contains(&theme) {
            reasons.themes.push(theme);
            let subject = sentence.args.get("subject").cloned();
            if subject == last_subject {
                sentence = sentence.with("subject", message!("coach-subject-again"));
            }
            last_subject = subject;
            reasons.sentences.push(sentence);
            reasons.show(shapes);
        }
    }
    if !reasons.themes.contains(&Theme::Mate) {
        reasons.sentences.extend(forced_result(described));
    }
    if with_line {
        let line = described.notation(WRITTEN_PLIES);
        reasons.sentences.push(message!("coach-expected-line", line));
    }
    reasons
}

fn forced_result(described: &DescribedLine) -> Option<Message> {
    let moves = score::moves_to_end(described.score)?;
    Some(match moves {
        _ if described.moves.len() == 1 && described.verdict.is_some() && moves > 0 => {
            message!("coach-wins-now")
        }
        _ if described.score > 0 => {
            message!("coach-forced-win", side = described.mover())
        }
        _ => message!("coach-forced-loss", side = described.mover()),
    })
}
