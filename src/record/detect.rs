//! Which game a record is of: what its tags say, or else which rules make the file legal.

use super::draft::{Defaults, Draft, Fault};
use super::replay::{Attempt, attempt};
use super::scanner::next_draft;
use super::words;
use crate::core::error::Error;
use crate::core::info::{Format, MoveStyle, VariantInfo};
use crate::core::message::{message, quoted};
use crate::games::draughts::pdn;
use crate::variants::Variant;

/// How many games without a game type speak for their file.
const SAMPLE: usize = 200;

enum Kind {
    Known(Variant),
    /// Any variant whose moves look so.
    OneOf(MoveStyle),
    /// No move and no position: whatever its neighbours are.
    Blank,
}

/// The variant that a `Variant` or `장기종류` tag names.
fn named(value: &str) -> Option<Variant> {
    let name = words::tight(value).to_ascii_lowercase();
    Variant::ALL.iter().copied().find(|variant| {
        let others = variant.info().detection.names;
        name.starts_with(variant.name()) || others.iter().any(|other| words::tight(other) == name)
    })
}

/// The variant of a record in Korean notation in which no pieces stack.
fn without_stacks() -> Option<Variant> {
    let fits = |info: &VariantInfo| info.is_written_in(Format::Gib) && !info.stacks;
    Variant::ALL.iter().copied().find(|variant| fits(variant.info()))
}

/// The tags come first, then the caller's word, then the look of the moves.
fn kind(draft: &Draft, defaults: &Defaults) -> Result<Kind, Fault> {
    // These are played on a board that has a game type of ours, which their files may give.
    let foreign = draft.tag("Variant").is_some_and(|tag| {
        let name = tag.value.to_ascii_lowercase();
        ["anti", "break", "fris", "frys"].iter().any(|start| name.starts_with(start))
            && named(&tag.value).is_none()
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
        Some(variant) if !janggi || variant.info().is_written_in(Format::Gib) => {
            Kind::Known(variant)
        }
        _ if !janggi && first_move.is_none() && fen.is_empty() => Kind::Blank,
        _ if !janggi && lettered => Kind::OneOf(MoveStyle::Lettered),
        _ if !janggi => Kind::OneOf(MoveStyle::Numbered),
        _ if draft.moves().any(|token| token.text.contains('업')) => {
            Kind::OneOf(MoveStyle::Stacking)
        }
        _ => without_stacks().map_or(Kind::Blank, Kind::Known),
    })
}

/// A variant that a game without tags may be.
#[derive(Clone, Copy)]
struct Candidate {
    variant: Variant,
    /// How many squares are played on. Within one style of moves, that tells the boards apart.
    squares: usize,
    /// The sampled games that are legal under its rules.
    legal: usize,
}

/// How the sampled games in one style of moves fare under each variant that writes them so.
struct Tally {
    style: MoveStyle,
    /// The likeliest first.
    candidates: Vec<Candidate>,
    games: usize,
    /// The games that no variant reads.
    lost: usize,
    warned: bool,
}

pub(super) struct Detector {
    defaults: Defaults,
    /// In the order of `MoveStyle`.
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
                let games = |style: MoveStyle| tallies[style as usize].games;
                let style = match kind {
                    Kind::OneOf(style) => style,
                    _ if games(MoveStyle::Lettered) > games(MoveStyle::Numbered) => {
                        MoveStyle::Lettered
                    }
                    _ => MoveStyle::Numbered,
                };
                tallies[style as usize].read(draft, defaults)
            }
        };
        result.inspect(|(record, _)| self.last = Some(record.variant()))
    }
}

impl Tally {
    fn new(style: MoveStyle) -> Self {
        let rank = |variant: &Variant| {
            variant.info().detection.guess.filter(|guess| guess.0 == style).map(|guess| guess.1)
        };
        let mut variants: Vec<_> =
            Variant::ALL.iter().filter(|variant| rank(variant).is_some()).collect();
        variants.sort_by_key(|variant| rank(variant));
        let candidate = |&variant: &Variant| Candidate {
            variant,
            squares: (variant.info().board.squares)().len(),
            legal: 0,
        };
        let candidates = variants.into_iter().map(candidate).collect();
        Self { style, candidates, games: 0, lost: 0, warned: false }
    }

    /// Whether one variant reads nearly every game, and clearly more than any other.
    fn is_decided(&self) -> bool {
        let legal = || self.candidates.iter().map(|candidate| candidate.legal);
        let most = legal().max().unwrap_or(0);
        let close = legal().filter(|&legal| legal + 5 > most).count();
        close == 1 && most * 10 >= self.games * 9
    }

    /// The first candidate with a square whose number a move gives, and which the likeliest lacks.
    fn larger_board(&self, draft: &Draft) -> Option<usize> {
        if self.style != MoveStyle::Numbered {
            return None;
        }
        let squares = draft.moves().flat_map(|token| token.text.split(words::is_separator));
        let numbers = squares.filter_map(words::number).map(|number| number as usize);
        numbers.filter(|&number| number > self.candidates[0].squares).find_map(|number| {
            self.candidates.iter().position(|candidate| candidate.squares >= number)
        })
    }

    fn read(&mut self, draft: &Draft, defaults: &Defaults) -> Attempt {
        // Some Czech games are legal under Russian rules, but most of a file of them are not.
        if self.style == MoveStyle::Lettered && self.lost >= 5 && self.lost * 3 > self.games * 2 {
            let message = message!("record-foreign-file");
            return Err(Fault::new(draft.at, message));
        }
        let candidates = &self.candidates;
        let legal = |index: usize| candidates[index].legal;
        let larger_board = self.larger_board(draft);
        let large = larger_board.is_some();
        let likelier = |best: usize, at: usize| if legal(at) > legal(best) { at } else { best };
        let best = (0..candidates.len()).fold(larger_board.unwrap_or(0), likelier);
        let mut chosen = best;
        let mut result = attempt(draft, candidates[best].variant, defaults);
        let mut undecided = false;
        for (index, &Candidate { variant, squares, .. }) in candidates.iter().enumerate() {
            let Err(fault) = &result else { break };
            // On the same board, a mistake in one game is likelier than a change of rules.
            let twins = squares == candidates[chosen].squares;
            if index == best || twins && legal(index) < legal(best) {
                continue;
            }
            let other = attempt(draft, variant, defaults);
            match other.as_ref().err() {
                Some(other) if other.at <= fault.at => undecided |= other.at == fault.at && !twins,
                _ => (chosen, result, undecided) = (index, other, false),
            }
        }
        let rival = (0..candidates.len()).any(|index| index != best && legal(index) == legal(best));
        let doubtful = !large && (rival || self.lost >= 2 && self.lost * 2 > self.games);
        let doubt =
            || message!("record-variant-assumed", variant = candidates[chosen].variant.name());
        match &mut result {
            Ok((_, warnings)) if chosen != best && !large || doubtful && !self.warned => {
                self.warned |= chosen == best;
                warnings.insert(0, Fault::new(draft.at, doubt()));
            }
            Err(fault) if legal(best) == 0 && undecided && !large => {
                let message = fault.error.cause().then(doubt());
                fault.error = Error::new(fault.error.code(), message);
            }
            _ => {}
        }
        result
    }
}

/// Tries the games from `first` on under every variant that they may be.
fn survey(first: &Draft, defaults: &Defaults) -> [Tally; 3] {
    let mut tallies =
        [MoveStyle::Numbered, MoveStyle::Lettered, MoveStyle::Stacking].map(Tally::new);
    let mut at = first.at;
    for _ in 0..SAMPLE {
        let Some(draft) = next_draft(first.text, &mut at) else { break };
        let (Ok(Kind::OneOf(style)), None) = (kind(&draft, defaults), &draft.fault) else {
            continue;
        };
        let tally = &mut tallies[style as usize];
        let mut lost = true;
        for candidate in &mut tally.candidates {
            if attempt(&draft, candidate.variant, defaults).is_ok() {
                candidate.legal += 1;
                lost = false;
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
