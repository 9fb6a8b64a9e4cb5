//! Which notes make up a message, and what is said when there are none.

use super::line::DescribedLine;
use super::material::{Gain, LEAST_GAIN};
use super::reasons::{Note, Reasons, Theme};
use crate::core::message::{Message, message};
use crate::engine::score;

/// A learner reads no more reasons than this.
const MOST_NOTES: usize = 3;
const WRITTEN_PLIES: usize = 6;
const DRAWN_PLIES: usize = 3;
/// A line that wins or loses material is written out up to this length.
const PROOF_PLIES: usize = 12;
/// Material that changes hands later than this is not put down to the first move.
const PRAISED_PLIES: usize = 9;
const BLAMED_PLIES: usize = 24;

pub fn praise(line: &DescribedLine, mut notes: Vec<Note>, merits: Vec<Note>) -> Reasons {
    let says_what_it_wins = has_any(&notes, &[Theme::Shot, Theme::Mate, Theme::Hanging]);
    if !says_what_it_wins && let Some(material) = material_won(line) {
        let place = usize::from(has_any(&notes, &[Theme::Fork, Theme::Pin]));
        // What it threatens on the way there is not worth a sentence of its own.
        if material.theme == Theme::Material {
            notes.retain(|note| ![Theme::Threat, Theme::Tempo].contains(&note.theme));
        }
        notes.insert(place.min(notes.len()), material);
    }
    // An attack that only throws material away is no merit.
    if line.score < 0 && line.loss(WRITTEN_PLIES).is_some() {
        notes.clear();
    }
    for merit in merits {
        // These are worth a word only where there is nothing else to say.
        let is_slight = [Theme::Development, Theme::Support].contains(&merit.theme);
        // Zugzwang already says that the opponent is short of moves.
        let is_said = merit.theme == Theme::Tempo && has_any(&notes, &[Theme::Zugzwang]);
        if !is_said && (!is_slight || notes.is_empty()) {
            notes.push(merit);
        }
    }
    // A move that loses by force achieves nothing worth naming.
    notes.retain(|_| line.score > -score::FORCED_WIN);
    let with_line = notes.is_empty();
    compose(line, opening(line, &notes), notes, with_line)
}

/// What goes without saying, and so is no theme.
fn opening(line: &DescribedLine, notes: &[Note]) -> Option<Message> {
    let subject = line.subject();
    if line.is_only_move {
        Some(message!("coach-only-move"))
    } else if line.checks[0] {
        Some(message!("coach-answers-check", subject))
    } else if line.checks[1] && !has_any(notes, &[Theme::Mate, Theme::Fork, Theme::Screen]) {
        Some(message!("coach-check", subject))
    } else {
        None
    }
}

fn material_won(line: &DescribedLine) -> Option<Note> {
    let Some(Gain { plies, worth, words }) = line.gain(PRAISED_PLIES) else {
        return even_trade(line);
    };
    // A capture that evens out a trade is not credited with what other moves win afterwards.
    let exchange = line.exchange_plies();
    let evens_out = (line.net(exchange) - line.owed).abs() < LEAST_GAIN;
    if line.captures(0) && line.owed >= LEAST_GAIN && evens_out {
        return Some(won_back(line, exchange));
    }
    if worth < line.owed + LEAST_GAIN {
        return Some(won_back(line, plies));
    }
    let is_forcing = line.captures(0) || line.captures(1);
    // The opponent may be giving the material for something better, which the score would show.
    if !is_forcing && line.score < line.lead + worth / 3 {
        return None;
    }
    let subject = line.subject();
    let sentence = match plies {
        1 => message!("coach-takes", subject, pieces = words),
        _ => message!("coach-wins", subject, pieces = words, line = line.notation(plies)),
    };
    Some(Note { theme: Theme::Material, sentence, shapes: line.arrows(plies.min(DRAWN_PLIES)) })
}

fn won_back(line: &DescribedLine, plies: usize) -> Note {
    let subject = line.subject();
    let sentence = match plies {
        1 => message!("coach-takes-back", subject),
        _ => message!("coach-wins-back", subject, line = line.notation(plies)),
    };
    Note { theme: Theme::Exchange, sentence, shapes: line.arrows(plies.min(DRAWN_PLIES)) }
}

/// Trading helps the side that is ahead.
fn even_trade(line: &DescribedLine) -> Option<Note> {
    let plies = line.pauses().next().filter(|&plies| plies > 1 && line.net(plies) == 0)?;
    let is_at_once = line.captures(0) || line.captures(1);
    let is_ahead = line.lead >= LEAST_GAIN && line.score >= LEAST_GAIN && line.owed == 0;
    (is_at_once && is_ahead && plies <= WRITTEN_PLIES).then(|| Note {
        theme: Theme::Exchange,
        sentence: message!(
            "coach-trades-down",
            subject = line.subject(),
            side = line.mover(),
            line = line.notation(plies)
        ),
        shapes: line.arrows(DRAWN_PLIES),
    })
}

/// What a game's themes say of a bad move and a better one.
pub struct Evidence {
    /// How the move loses material, if it does.
    pub causes: Vec<Note>,
    /// What the reply takes or threatens.
    pub replies: Vec<Note>,
    pub faults: Vec<Note>,
    /// The attacks and the merits of the move, and then those of the better one.
    pub achieved: [Vec<Note>; 2],
    pub missed: [Vec<Note>; 2],
}

pub fn blame(line: &DescribedLine, better: &DescribedLine, evidence: Evidence) -> Reasons {
    let Evidence { causes, mut replies, faults, achieved, missed } = evidence;
    // What both moves do is not what tells them apart.
    let [attacks, merits] = missed.map(|mut notes| {
        notes.retain(|note| !achieved.iter().any(|own| has_any(own, &[note.theme])));
        notes
    });
    let missed_win = missed_win(line, better, &attacks);
    let is_mated = line.score <= -score::FORCED_WIN && has_any(&replies, &[Theme::Mate]);
    let mut keeps = None;
    let mut notes = Vec::new();
    if is_mated {
        notes.extend(replies.into_iter().take(1).chain(missed_win));
    } else if let Some(loss) = material_lost(line, better) {
        // The move itself is the cause only if the first captures already cost something.
        let is_at_once =
            line.net_at_once() < 0 && (!line.captures(1) || line.net(line.exchange_plies()) < 0);
        let cause = causes.into_iter().next().filter(|_| is_at_once);
        let means: &[_] = match cause {
            Some(_) if line.captures(1) => &[Theme::Stack],
            _ => &[Theme::Shot, Theme::Fork, Theme::Pin, Theme::Zugzwang, Theme::Trap, Theme::Mate],
        };
        notes.extend(cause);
        notes.extend(replies.into_iter().find(|note| means.contains(&note.theme)));
        if !has_any(&notes, &[Theme::Shot]) {
            notes.push(loss_note(line, &loss));
        }
        let missed_win = missed_win.filter(|_| better.new_gain(DRAWN_PLIES).is_some());
        keeps = missed_win.is_none().then(|| what_is_kept(better, &loss));
        notes.extend(missed_win);
        notes.extend(faults.into_iter().filter(|fault| fault.theme == Theme::Screen));
    } else if let Some(missed_win) = missed_win {
        notes.push(missed_win);
    } else if let Some(repetition) = repetition(line, better) {
        notes.push(repetition);
    } else {
        // With no material lost, a capture in reply only completes a trade.
        let is_forced = score::is_forced(line.score);
        replies.retain(|note| match note.theme {
            Theme::Hanging | Theme::Stack => false,
            Theme::Points => is_forced,
            _ => true,
        });
        // These cost a little, and cannot be why a move costs much.
        let is_slight = better.score - line.score <= LEAST_GAIN;
        let slight = [Theme::Edge, Theme::Centre, Theme::Development];
        let is_weighty_enough = |note: &Note| is_slight || !slight.contains(&note.theme);
        notes.extend(faults.into_iter().filter(is_weighty_enough).chain(replies).take(2));
        if notes.is_empty() {
            let ideas = attacks.iter().chain(&merits).filter_map(|note| missed_idea(line, note));
            notes.extend(ideas.chain(needless_exchange(line, better)).find(is_weighty_enough));
        }
    }
    let with_line = notes.iter().all(|note| !note.sentence.args.contains_key("line"));
    let opening = notes.is_empty().then(|| match better.wins_by_force() {
        true => message!("coach-misses-win", subject = line.subject()),
        false => message!("coach-better-move"),
    });
    let mut reasons = compose(line, opening, notes, with_line && !is_mated);
    reasons.sentences.extend(keeps.flatten());
    reasons
}

/// The move starts an exchange, and the better one does not.
fn needless_exchange(line: &DescribedLine, better: &DescribedLine) -> Option<Note> {
    let exchanges = line.captures(1) && (line.captures(0) || line.captures(2));
    if !exchanges || better.captures(1) || better.captures(0) {
        return None;
    }
    let plies = line.exchange_plies();
    let sentence = message!(
        "coach-exchange-favours",
        subject = line.subject(),
        opponent = line.opponent(),
        line = line.notation(plies)
    );
    Some(Note { theme: Theme::Exchange, sentence, shapes: line.arrows(plies.min(DRAWN_PLIES)) })
}

/// One of the two lines only goes round in a circle.
fn repetition(line: &DescribedLine, better: &DescribedLine) -> Option<Note> {
    let subject = line.subject();
    let circles = |line: &DescribedLine| {
        line.repeats && line.verdict.is_none() && line.moves.len() <= PROOF_PLIES
    };
    let sentence = match (circles(line), circles(better)) {
        (true, false) => message!("coach-repeats", subject, line = line.notation(PROOF_PLIES)),
        (false, true) => message!("coach-misses-repetition", subject),
        _ => return None,
    };
    Some(Note { theme: Theme::Repetition, sentence, shapes: Vec::new() })
}

/// Far into a line, a side may give more material for something else. The scores then differ by
/// much less than the material does.
fn is_borne_out(gain: &Gain, line: &DescribedLine, better: &DescribedLine) -> bool {
    let is_in_scores = gain.worth <= LEAST_GAIN + 2 * (better.score - line.score);
    gain.plies <= WRITTEN_PLIES || gain.plies <= BLAMED_PLIES && is_in_scores
}

/// A loss of material that the better line does not share.
fn material_lost(line: &DescribedLine, better: &DescribedLine) -> Option<Gain> {
    let is_own = |loss: &Gain| {
        let is_at_once = loss.plies <= line.pause_near(0);
        let later = -better.settled_net(loss.plies + WRITTEN_PLIES);
        let anyway = if is_at_once { later.min(-better.net_at_once()) } else { later };
        is_borne_out(loss, line, better) && loss.worth >= anyway + LEAST_GAIN
    };
    let first = line.lasting(1, LEAST_GAIN)?;
    // Both lines may lose a little, and only this one more.
    let more = line.lasting(1, first.worth + LEAST_GAIN);
    let is_main = |more: &Gain| more.worth >= 3 * first.worth && more.plies <= PROOF_PLIES;
    let first_is_enough = is_own(&first) && !more.as_ref().is_some_and(is_main);
    if first_is_enough { Some(first) } else { more.filter(is_own).or(Some(first).filter(is_own)) }
}

fn loss_note(line: &DescribedLine, loss: &Gain) -> Note {
    let (side, pieces) = (line.mover(), loss.words.clone());
    let sentence = if loss.plies <= PROOF_PLIES {
        message!("coach-loses", side, pieces, line = line.notation(loss.plies))
    } else {
        let moves = loss.plies.div_ceil(2);
        message!("coach-loses-later", side, pieces, moves, line = line.notation(WRITTEN_PLIES))
    };
    Note { theme: Theme::Material, sentence, shapes: line.arrows(loss.plies.min(DRAWN_PLIES + 1)) }
}

fn what_is_kept(better: &DescribedLine, loss: &Gain) -> Option<Message> {
    match better.loss(loss.plies + WRITTEN_PLIES) {
        None => Some(message!("coach-better-keeps-all")),
        Some(less) if less.worth < loss.worth => {
            Some(message!("coach-better-loses-less", pieces = less.words))
        }
        Some(same) if same.plies > loss.plies && better.score <= -LEAST_GAIN => {
            Some(message!("coach-better-holds-longer"))
        }
        Some(_) => None,
    }
}

/// A mate, a forced win or material that the better move gets, and the played one does not.
fn missed_win(line: &DescribedLine, better: &DescribedLine, attacks: &[Note]) -> Option<Note> {
    let subject = line.subject();
    let note = |theme, sentence| Some(Note { theme, sentence, shapes: Vec::new() });
    let mate = score::moves_to_end(better.score).filter(|_| better.wins_by_force());
    if let Some(moves) = mate.filter(|_| has_any(attacks, &[Theme::Mate])) {
        return note(Theme::Mate, message!("coach-misses-mate", subject, moves));
    }
    let is_own = |gain: &Gain| {
        let anyway = line.settled_net(gain.plies + WRITTEN_PLIES);
        is_borne_out(gain, line, better) && gain.worth >= anyway + LEAST_GAIN
    };
    let Gain { plies, worth, words: pieces } =
        better.gain(BLAMED_PLIES).filter(is_own).or_else(|| {
            let own = line.gain(BLAMED_PLIES)?;
            better.lasting(0, own.worth + LEAST_GAIN).filter(is_own)
        })?;
    if has_any(attacks, &[Theme::Shot]) {
        note(Theme::Shot, message!("coach-misses-shot", subject, pieces))
    } else if has_any(attacks, &[Theme::Fork]) {
        note(Theme::Fork, message!("coach-misses-fork", subject, pieces))
    } else if worth < better.owed + LEAST_GAIN && plies <= DRAWN_PLIES {
        note(Theme::Exchange, message!("coach-misses-taking-back", subject, pieces))
    } else {
        let moves = plies.div_ceil(2);
        note(Theme::Material, message!("coach-misses-material", subject, pieces, moves))
    }
}

fn missed_idea(line: &DescribedLine, better: &Note) -> Option<Note> {
    let chance = match better.theme {
        Theme::Zugzwang => message!("coach-chance-zugzwang"),
        Theme::Crowning => message!("coach-chance-crowning"),
        Theme::Trap => message!("coach-chance-trap"),
        Theme::Points => message!("coach-chance-points"),
        Theme::LockedWing => message!("coach-chance-locked-wing"),
        Theme::OpenFile => message!("coach-chance-open-file"),
        Theme::Development => message!("coach-chance-development"),
        Theme::Outpost => message!("coach-chance-outpost"),
        _ => return None,
    };
    let sentence = message!("coach-misses", subject = line.subject(), chance);
    Some(Note { theme: better.theme, sentence, shapes: Vec::new() })
}

fn has_any(notes: &[Note], themes: &[Theme]) -> bool {
    notes.iter().any(|note| themes.contains(&note.theme))
}

fn compose(
    line: &DescribedLine,
    opening: Option<Message>,
    notes: Vec<Note>,
    with_line: bool,
) -> Reasons {
    let mut last_subject = opening.as_ref().and_then(|first| first.args.get("subject").cloned());
    let mut reasons = Reasons { sentences: Vec::from_iter(opening), ..Reasons::default() };
    reasons.show(line.arrows(if notes.is_empty() { DRAWN_PLIES } else { 1 }));
    for Note { theme, mut sentence, shapes } in notes {
        let has_same_line = |said: &Message| {
            said.args.get("line").is_some_and(|line| Some(line) == sentence.args.get("line"))
        };
        let is_new =
            !reasons.themes.contains(&theme) && !reasons.sentences.iter().any(has_same_line);
        if is_new && reasons.themes.len() < MOST_NOTES {
            reasons.themes.push(theme);
            let subject = sentence.args.get("subject").cloned();
            if subject.is_some() && subject == last_subject {
                let pronoun = match reasons.themes.len() {
                    1 => message!("coach-subject-same"),
                    _ => message!("coach-subject-again"),
                };
                sentence = sentence.with("subject", pronoun);
            }
            last_subject = subject;
            reasons.sentences.push(sentence);
            reasons.show(shapes);
        }
    }
    if !reasons.themes.contains(&Theme::Mate) {
        reasons.sentences.extend(forced_result(line));
    }
    if with_line && line.moves.len() > 1 {
        let line = line.notation(WRITTEN_PLIES);
        reasons.sentences.push(message!("coach-expected-line", line));
    }
    if reasons.sentences.is_empty() {
        reasons.sentences.push(message!("coach-quiet-move", subject = line.subject()));
    }
    reasons
}

fn forced_result(line: &DescribedLine) -> Option<Message> {
    let ends_now = line.moves.len() == 1 && line.verdict.is_some();
    Some(match line.score {
        0 if ends_now => message!("coach-draws-now"),
        score if !score::is_forced(score) => return None,
        1.. if ends_now => message!("coach-wins-now"),
        1.. => message!("coach-forced-win", side = line.mover()),
        _ => message!("coach-forced-loss", side = line.mover()),
    })
}
