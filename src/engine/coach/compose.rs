//! Which notes make up a message, and what is said when there are none.

use super::account::Account;
use super::reasons::{Note, Reasons, Theme};
use crate::core::data::{Kind, Side};
use crate::core::message::{Message, message};
use crate::engine::score;

/// A learner reads no more reasons than this.
const MOST_NOTES: usize = 3;
const TOLD_PLIES: usize = 6;
const DRAWN_PLIES: usize = 3;

pub fn praise(account: &Account, mut notes: Vec<Note>, merits: Vec<Note>) -> Reasons {
    notes.extend(merits);
    // A move that loses by force achieves nothing worth naming.
    notes.retain(|_| account.score > -score::FORCED_WIN);
    let opening = account.is_only_move.then(|| message!("coach-only-move"));
    let with_line = notes.is_empty();
    compose(account, opening, notes, with_line)
}

pub fn blame(
    account: &Account,
    mut notes: Vec<Note>,
    missed: &[Note],
    faults: Vec<Note>,
) -> Reasons {
    notes.extend(missed.iter().find_map(|note| missed_chance(account, note.theme)));
    notes.extend(faults);
    let with_line = notes.iter().all(|note| ![Theme::Shot, Theme::Mate].contains(&note.theme));
    let better = || message!("coach-better-move");
    let opening = notes.is_empty().then(|| bad_exchange(account).unwrap_or_else(better));
    compose(account, opening, notes, with_line)
}

/// In draughts, the count of a run of captures that the move starts or allows, if it is a loss.
fn bad_exchange(account: &Account) -> Option<Message> {
    let end = 1 + account.moves[1..].iter().position(|mv| mv.captures.is_empty())?;
    let taken_by = |side: Side| -> usize {
        account.moves[..end].iter().filter(|mv| mv.side == side).map(|mv| mv.captures.len()).sum()
    };
    if !matches!(account.moves[0].pieces[..], [Kind::Man | Kind::King]) {
        return None;
    }
    let (lost, taken) = (taken_by(account.opponent()), taken_by(account.mover()));
    (lost > taken).then(|| message!("coach-bad-exchange", side = account.mover(), lost, taken))
}

fn missed_chance(account: &Account, theme: Theme) -> Option<Note> {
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
    let sentence = message!("coach-misses", subject = account.subject(), chance);
    Some(Note { theme, sentence, shapes: Vec::new() })
}

fn compose(
    account: &Account,
    opening: Option<Message>,
    notes: Vec<Note>,
    with_line: bool,
) -> Reasons {
    let mut reasons = Reasons { sentences: Vec::from_iter(opening), ..Reasons::default() };
    reasons.show(account.arrows(if notes.is_empty() { DRAWN_PLIES } else { 1 }));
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
        reasons.sentences.extend(forced_result(account));
    }
    if with_line {
        let line = account.line(TOLD_PLIES);
        reasons.sentences.push(message!("coach-expected-line", line));
    }
    reasons
}

fn forced_result(account: &Account) -> Option<Message> {
    let moves = score::moves_to_end(account.score)?;
    Some(match moves {
        _ if account.moves.len() == 1 && account.verdict.is_some() && moves > 0 => {
            message!("coach-wins-now")
        }
        _ if account.score > 0 => {
            message!("coach-forced-win", side = account.mover())
        }
        _ => message!("coach-forced-loss", side = account.mover()),
    })
}
