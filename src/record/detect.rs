//! Which game a record is of: what its tags say, or else which rules make the file legal.

use super::draft::{Defaults, Draft, Fault};
use super::replay::{Attempt, attempt};
use super::scanner::next_draft;
use super::words;
use crate::core::error::Error;
use crate::core::message::{message, quoted};
use crate::games::draughts::pdn;
use crate::games::janggi::gib;
use crate::variants::Variant::{
    self, Brazilian, English, Eopgi1, Eopgi2, International, Janggi, Russian, Turkish,
};

/// How many games without a game type speak for their file.
const SAMPLE: usize = 200;

/// The variants that a way of writing fits, the likeliest first.
const NUMBERED: &[Variant] = &[English, International];
const LETTERED: &[Variant] = &[Russian, Brazilian, Turkish, Janggi];
const STACKING: &[Variant] = &[Eopgi2, Eopgi1];
const NOTATIONS: [&[Variant]; 3] = [NUMBERED, LETTERED, STACKING];

enum Kind {
    Known(Variant),
    /// An index into `NOTATIONS`.
    OneOf(usize),
    /// No move and no position: whatever its neighbours are.
    Blank,
}

/// The variant that a `Variant` or `장기종류` tag names.
fn named(value: &str) -> Option<Variant> {
    let name = words::tight(value).to_ascii_lowercase();
    match name.as_str() {
        "업기장기1" => Some(Eopgi1),
        "업기장기2" => Some(Eopgi2),
        "장기" => Some(Janggi),
        "checkers" | "american" => Some(English),
        _ => Variant::ALL.iter().copied().find(|variant| name.starts_with(variant.name())),
    }
}

/// The tags come first, then the caller's word, then the look of the moves.
fn kind(draft: &Draft, defaults: &Defaults) -> Result<Kind, Fault> {
    // These are played on a board that has a game type of ours, which their files may give.
    let foreign = draft.tag("Variant").is_some_and(|tag| {
        let name = tag.value.to_ascii_lowercase();
        ["anti", "break", "fris", "frys"].iter().any(|start| name.starts_with(start))
    });
    for name in ["GameType", "장기종류", "Variant"] {
        let Some(tag) = draft.tag(name).filter(|_| !foreign || name == "Variant") else { continue };
        let numbered = words::first(tag.value.trim()).is_ascii_digit();
        match if numbered { pdn::variant_of(&tag.value) } else { named(&tag.value) } {
            Some(variant) => return Ok(Kind::Known(variant)),
            None if matches!(tag.value.as_str(), "Standard" | "From Position") => {}
            None => {
                let message =
                    message!("record-foreign-game", tag = name, value = quoted(&tag.value));
                return Err(Fault::new(tag.at, message));
            }
        }
    }
    let fen = &draft.fen(defaults).map(|tag| tag.value).unwrap_or_default();
    let first_move = draft.moves().map(|token| token.text).find(|text| words::is_like_move(text));
    let janggi = match first_move {
        Some(text) if words::is_korean_move(text) => true,
        Some(text) if "KRPN".contains(words::first(text)) => true,
        _ => {
            fen.contains('/')
                || draft.tags.iter().any(|tag| "초한판".contains(words::first(&tag.name)))
        }
    };
    let lettered = match first_move {
        Some(text) => words::first(text).is_ascii_alphabetic(),
        None => fen.split(',').skip(1).any(|square| matches!(words::first(square), 'a'..='h')),
    };
    Ok(match defaults.variant {
        Some(variant) if !janggi || gib::holds(variant) => Kind::Known(variant),
        _ if !janggi && first_move.is_none() && fen.is_empty() => Kind::Blank,
        _ if !janggi => Kind::OneOf(usize::from(lettered)),
        _ if draft.moves().any(|token| token.text.contains('업')) => Kind::OneOf(2),
        _ => Kind::Known(Janggi),
    })
}

/// How the sampled games in one notation fare under each of its variants.
#[derive(Clone, Copy, Default)]
struct Tally {
    games: usize,
    legal: [usize; 4],
    /// The games that no variant reads.
    lost: usize,
    warned: bool,
}

pub(super) struct Detector {
    defaults: Defaults,
    survey: Option<[Tally; 3]>,
    /// That of the last game that was read.
    last: Option<Variant>,
}

impl Detector {
    pub fn new(defaults: Defaults) -> Self {
        Self { defaults, survey: None, last: None }
    }

    pub fn read(&mut self, draft: &Draft) -> Attempt {
        let defaults = &self.defaults;
        let result = match (kind(draft, defaults)?, self.last) {
            (Kind::Known(variant), _) | (Kind::Blank, Some(variant)) => {
                attempt(draft, variant, defaults)
            }
            (kind, _) => {
                let tallies = self.survey.get_or_insert_with(|| survey(draft, defaults));
                let notation = match kind {
                    Kind::OneOf(notation) => notation,
                    _ => usize::from(tallies[1].games > tallies[0].games),
                };
                tallies[notation].read(draft, NOTATIONS[notation], defaults)
            }
        };
        result.inspect(|(record, _)| self.last = Some(record.variant()))
    }
}

impl Tally {
    /// Whether one variant reads nearly every game, and clearly more than any other.
    fn is_decided(&self) -> bool {
        let most = self.legal.into_iter().max().unwrap_or(0);
        let close = self.legal.into_iter().filter(|&legal| legal + 5 > most).count();
        close == 1 && most * 10 >= self.games * 9
    }

    fn read(&mut self, draft: &Draft, variants: &[Variant], defaults: &Defaults) -> Attempt {
        // Some Czech games are legal under Russian rules, but most of a file of them are not.
        if variants == LETTERED && self.lost >= 5 && self.lost * 3 > self.games * 2 {
            let message = message!("record-foreign-file");
            return Err(Fault::new(draft.at, message));
        }
        let legal = self.legal;
        let large = variants == NUMBERED && needs_large_board(draft);
        let likelier = |best: usize, at: usize| if legal[at] > legal[best] { at } else { best };
        let best = (0..variants.len()).fold(usize::from(large), likelier);
        let (mut chosen, mut result) = (best, attempt(draft, variants[best], defaults));
        let mut undecided = false;
        for (index, &variant) in variants.iter().enumerate() {
            let Err(fault) = &result else { break };
            // On the same board, a mistake in one game is likelier than a change of rules.
            let twins = variants != NUMBERED && index + chosen == 1;
            if index == best || twins && legal[index] < legal[best] {
                continue;
            }
            let other = attempt(draft, variant, defaults);
            match other.as_ref().err() {
                Some(other) if other.at <= fault.at => undecided |= other.at == fault.at && !twins,
                _ => (chosen, result, undecided) = (index, other, false),
            }
        }
        let rival = (0..variants.len()).any(|index| index != best && legal[index] == legal[best]);
        let doubtful = !large && (rival || self.lost >= 2 && self.lost * 2 > self.games);
        let doubt = || message!("record-variant-assumed", variant = variants[chosen].name());
        match &mut result {
            Ok((_, warnings)) if chosen != best && !large || doubtful && !self.warned => {
                self.warned |= chosen == best;
                warnings.insert(0, Fault::new(draft.at, doubt()));
            }
            Err(fault) if legal[best] == 0 && undecided && !large => {
                let message = fault.error.cause().then(doubt());
                fault.error = Error::new(fault.error.code(), message);
            }
            _ => {}
        }
        result
    }
}

/// Whether a move names a square that only the 10×10 board has.
fn needs_large_board(draft: &Draft) -> bool {
    let mut squares = draft.moves().flat_map(|token| token.text.split(words::is_separator));
    squares.any(|square| matches!(words::number(square), Some(33..=50)))
}

/// Tries the games from `first` on under every variant that they may be.
fn survey(first: &Draft, defaults: &Defaults) -> [Tally; 3] {
    let (mut tallies, mut at) = ([Tally::default(); 3], first.at);
    for _ in 0..SAMPLE {
        let Some(draft) = next_draft(first.text, &mut at) else { break };
        let (Ok(Kind::OneOf(notation)), None) = (kind(&draft, defaults), &draft.fault) else {
            continue;
        };
        let (tally, mut lost) = (&mut tallies[notation], true);
        for (legal, &variant) in tally.legal.iter_mut().zip(NOTATIONS[notation]) {
            if attempt(&draft, variant, defaults).is_ok() {
                (*legal, lost) = (*legal + 1, false);
            }
        }
        tally.games += 1;
        tally.lost += usize::from(lost);
        if tally.is_decided() {
            break;
        }
    }
    tallies
}
