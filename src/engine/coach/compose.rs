//! Which notes make up a message, and what is said when there are none.

use super::account::Account;
use super::reasons::{Note, Reasons, Theme};
use crate::core::data::{Kind, Side};
use crate::core::phrase::{Lang, Phrase, say};
use crate::engine::score;

/// A learner reads no more reasons than this.
const MOST_NOTES: usize = 3;
const TOLD_PLIES: usize = 6;
const DRAWN_PLIES: usize = 3;

pub fn praise(account: &Account, mut notes: Vec<Note>, merits: Vec<Note>) -> Reasons {
    notes.extend(merits);
    // A move that loses by force achieves nothing worth naming.
    notes.retain(|_| account.score > -score::FORCED_WIN);
    let opening = account
        .is_only_move
        .then(|| say!("This is the only legal move.", "둘 수 있는 유일한 수입니다."));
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
    let better = || say!("There was a better move.", "더 좋은 수가 있었습니다.");
    let opening = notes.is_empty().then(|| bad_exchange(account).unwrap_or_else(better));
    compose(account, opening, notes, with_line)
}

/// In draughts, the count of a run of captures that the move starts or allows, if it is a loss.
fn bad_exchange(account: &Account) -> Option<Phrase> {
    let end = 1 + account.moves[1..].iter().position(|mv| mv.captures.is_empty())?;
    let taken_by = |side: Side| -> usize {
        account.moves[..end].iter().filter(|mv| mv.side == side).map(|mv| mv.captures.len()).sum()
    };
    if !matches!(account.moves[0].pieces[..], [Kind::Man | Kind::King]) {
        return None;
    }
    let (lost, taken) = (taken_by(account.opponent()), taken_by(account.mover()));
    (lost > taken).then(|| {
        say!(
            "In the captures that follow, {0} loses {1} and takes {2}.",
            "이어지는 교환에서 {0}은(는) {1}개를 잃고 {2}개를 잡습니다.",
            account.mover(),
            lost,
            taken
        )
    })
}

/// A sentence without its subject, if the one before has the same.
fn following(sentence: &Phrase, before: &Phrase, subject: &Phrase) -> Option<Phrase> {
    let rest = |phrase: &Phrase, lang| {
        Some(phrase.text(lang).strip_prefix(subject.text(lang))?.to_owned())
    };
    rest(before, Lang::En)?;
    Some(say!("It also{0}", "또{1}", rest(sentence, Lang::En)?, rest(sentence, Lang::Ko)?))
}

fn missed_chance(account: &Account, theme: Theme) -> Option<Note> {
    let chance = match theme {
        Theme::Shot => say!("a shot", "말을 내주고 더 많이 잡는 수"),
        Theme::Zugzwang => say!("a zugzwang", "상대에게 나쁜 수만 남기는 수"),
        Theme::Crowning => say!("a way to a king", "킹을 만드는 길"),
        Theme::Mate => say!("an attack that aims at mate", "외통을 노리는 공격"),
        Theme::Hanging => say!("a capture that wins material", "기물 이득을 보는 수"),
        Theme::Fork => say!("a fork", "양걸이"),
        Theme::Points => say!("a lead on points", "점수에서 앞서는 수"),
        _ => return None,
    };
    let sentence = say!("{0} misses {1}.", "{0} {1}을(를) 놓칩니다.", account.subject(), chance);
    Some(Note { theme, sentence, shapes: Vec::new() })
}

fn compose(
    account: &Account,
    opening: Option<Phrase>,
    notes: Vec<Note>,
    with_line: bool,
) -> Reasons {
    let mut reasons = Reasons { sentences: Vec::from_iter(opening), ..Reasons::default() };
    reasons.show(account.arrows(if notes.is_empty() { DRAWN_PLIES } else { 1 }));
    let reply = account.at_ply(1).filter(|_| !notes.is_empty());
    let subjects = [Some(account.subject()), reply.map(|reply| reply.subject())];
    let mut before = Phrase::default();
    for Note { theme, sentence, shapes } in notes {
        if reasons.themes.len() < MOST_NOTES && !reasons.themes.contains(&theme) {
            reasons.themes.push(theme);
            let mut subjects = subjects.iter().flatten();
            let short = subjects.find_map(|subject| following(&sentence, &before, subject));
            reasons.sentences.push(short.unwrap_or_else(|| sentence.clone()));
            before = sentence;
            reasons.show(shapes);
        }
    }
    if !reasons.themes.contains(&Theme::Mate) {
        reasons.sentences.extend(forced_result(account));
    }
    if with_line {
        let line = account.line(TOLD_PLIES);
        reasons.sentences.push(say!("Expected line: {0}.", "예상 수순: {0}.", line));
    }
    reasons
}

fn forced_result(account: &Account) -> Option<Phrase> {
    let moves = score::moves_to_end(account.score)?;
    Some(match moves {
        _ if account.moves.len() == 1 && account.verdict.is_some() && moves > 0 => {
            say!("It wins the game.", "이 수로 이깁니다.")
        }
        _ if account.score > 0 => {
            say!("{0} can force a win.", "{0}이(가) 반드시 이길 수 있습니다.", account.mover())
        }
        _ => say!(
            "{0} loses against best play.",
            "상대가 바르게 두면 {0}이(가) 집니다.",
            account.mover()
        ),
    })
}
