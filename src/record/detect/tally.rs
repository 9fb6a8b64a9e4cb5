//! Guesses the variant of games that name none, by counting how many of their file's games are
//! legal under each. Few short games show their variant, but a file rarely mixes variants.

use super::clue::Clue;
use crate::core::error::Error;
use crate::core::info::MoveStyle;
use crate::core::message::message;
use crate::record::draft::{Defaults, Draft, Fault};
use crate::record::replay::{Attempt, replay};
use crate::record::scanner::Cursor;
use crate::record::words;
use crate::variants::Variant;

/// The most games that are sampled from a file.
const SAMPLE: usize = 200;
/// The most bytes that they take up, and the most tokens that are played of each.
const SAMPLE_BYTES: usize = 300_000;
const SAMPLE_TOKENS: usize = 1000;
/// Sampling stops once one variant reads this many more games than any other.
const DECISIVE_MARGIN: usize = 5;

/// A tally for each style of moves, in the order of `MoveStyle`.
pub(super) struct Survey([Tally; 3]);

impl Survey {
    /// Samples the games from `first` on.
    pub fn new(first: &Draft, defaults: &Defaults) -> Self {
        let styles = [MoveStyle::Numbered, MoveStyle::Lettered, MoveStyle::Stacking];
        let mut survey = Self(styles.map(Tally::new));
        let mut cursor = Cursor::new(first.at);
        let drafts = std::iter::from_fn(|| cursor.next_draft(first.text, first.budget));
        let sample = drafts.take(SAMPLE).take_while(|draft| draft.at <= first.at + SAMPLE_BYTES);
        for mut draft in sample {
            draft.tokens.truncate(SAMPLE_TOKENS);
            if draft.fault.is_none()
                && let Ok(Clue::Style(style)) = Clue::of(&draft, defaults)
            {
                let tally = survey.tally(style);
                tally.count(&draft, defaults);
                if tally.is_decided() {
                    break;
                }
            }
        }
        survey
    }

    pub fn tally(&mut self, style: MoveStyle) -> &mut Tally {
        &mut self.0[style as usize]
    }

    /// The style to assume for a game that shows none.
    pub fn usual_style(&self) -> MoveStyle {
        let [numbered, lettered, _] = &self.0;
        if lettered.games > numbered.games { MoveStyle::Lettered } else { MoveStyle::Numbered }
    }
}

/// A variant that a game may be.
#[derive(Clone, Copy)]
struct Candidate {
    variant: Variant,
    /// How many squares are played on. Within one style of moves, that tells the boards apart.
    squares: usize,
    /// How many of the sampled games are legal under its rules.
    legal_games: usize,
}

impl Candidate {
    fn is_rare(&self) -> bool {
        self.variant.info().detection.is_rare_guess
    }
}

/// One game, replayed under the candidate that got furthest in it.
struct BestReplay {
    candidate: Candidate,
    attempt: Attempt,
    /// Whether a candidate with another board failed at the same move.
    is_tied: bool,
}

/// How the sampled games in one style of moves fare under each variant that writes that style.
pub(super) struct Tally {
    style: MoveStyle,
    /// By their rank as a guess, the likeliest first.
    candidates: Vec<Candidate>,
    games: usize,
    /// How many games are legal under no candidate.
    unreadable_games: usize,
    /// A doubt about the whole file is reported only once.
    has_warned: bool,
}

impl Tally {
    fn new(style: MoveStyle) -> Self {
        let with_rank = |&variant: &Variant| {
            let (own_style, rank) = variant.info().detection.guess?;
            (own_style == style).then_some((rank, variant))
        };
        let mut ranked: Vec<_> = Variant::ALL.iter().filter_map(with_rank).collect();
        ranked.sort_unstable();
        let candidate = |(_, variant): (u8, Variant)| Candidate {
            variant,
            squares: (variant.info().board.squares)().len(),
            legal_games: 0,
        };
        let candidates = ranked.into_iter().map(candidate).collect();
        Self { style, candidates, games: 0, unreadable_games: 0, has_warned: false }
    }

    /// Adds a game to the sample.
    fn count(&mut self, draft: &Draft, defaults: &Defaults) {
        let mut is_readable = false;
        for candidate in &mut self.candidates {
            if replay(draft, candidate.variant, defaults).is_ok() {
                candidate.legal_games += 1;
                is_readable = true;
            }
        }
        self.games += 1;
        self.unreadable_games += usize::from(!is_readable);
    }

    /// Whether one variant reads nine games in ten, and clearly more than any other.
    fn is_decided(&self) -> bool {
        let counts = || self.candidates.iter().map(|candidate| candidate.legal_games);
        let most = counts().max().unwrap_or(0);
        let contenders = counts().filter(|&count| count + DECISIVE_MARGIN > most).count();
        contenders == 1 && most * 10 >= self.games * 9
    }

    /// Replays a game under the variant that it most likely is, and says so if that is a guess.
    pub fn read(&mut self, draft: &Draft, defaults: &Defaults) -> Attempt {
        if self.is_foreign_file() {
            return Err(Fault::new(draft.at, message!("record-foreign-file")));
        }
        let larger_board = self.larger_board(draft);
        let favourite = self.favourite(larger_board.unwrap_or(self.candidates[0]));
        let BestReplay { candidate, mut attempt, is_tied } =
            self.best_replay(draft, defaults, favourite);
        // A square that only the larger board has leaves no doubt between the usual variants.
        if larger_board.is_some() && !candidate.is_rare() {
            return attempt;
        }

        let assumption = || message!("record-variant-assumed", variant = candidate.variant.name());
        match &mut attempt {
            Ok((_, warnings)) if candidate.variant != favourite.variant => {
                warnings.insert(0, Fault::new(draft.at, assumption()));
            }
            Ok((_, warnings)) if self.is_doubtful(favourite) && !self.has_warned => {
                self.has_warned = true;
                warnings.insert(0, Fault::new(draft.at, assumption()));
            }
            // Nothing speaks for this variant, so the error may be about the wrong rules.
            Err(fault) if is_tied && favourite.legal_games == 0 => {
                let message = fault.error.cause().then(assumption());
                fault.error = Error::new(fault.error.code(), message);
            }
            _ => {}
        }
        attempt
    }

    /// Whether no candidate reads two thirds of the sample. Some Czech games are legal under
    /// Russian rules, but most of a file of them are not, and then none should pass for Russian.
    fn is_foreign_file(&self) -> bool {
        self.style == MoveStyle::Lettered
            && self.unreadable_games >= 5
            && self.unreadable_games * 3 > self.games * 2
    }

    /// If a move gives a square number that the likeliest candidate's board lacks, the first
    /// candidate whose board has it.
    fn larger_board(&self, draft: &Draft) -> Option<Candidate> {
        if self.style != MoveStyle::Numbered {
            return None;
        }
        let squares = draft.moves().flat_map(|token| token.text.split(words::is_square_separator));
        let numbers = squares.filter_map(words::number).map(|number| number as usize);
        numbers.filter(|&number| number > self.candidates[0].squares).find_map(|number| {
            self.candidates.iter().copied().find(|candidate| candidate.squares >= number)
        })
    }

    /// The candidate that reads most of the sample. A tie goes to `preferred`, and then by rank.
    fn favourite(&self, preferred: Candidate) -> Candidate {
        self.candidates.iter().fold(preferred, |best, &other| {
            if other.legal_games > best.legal_games { other } else { best }
        })
    }

    /// Whether another candidate reads as much of the sample, or none reads half of it. A rare
    /// variant casts no doubt on a usual one, and is itself in doubt unless it is far ahead.
    fn is_doubtful(&self, favourite: Candidate) -> bool {
        let is_rival = |other: &Candidate| {
            other.variant != favourite.variant
                && other.legal_games == favourite.legal_games
                && !other.is_rare()
        };
        let is_mostly_unreadable =
            self.unreadable_games >= 2 && self.unreadable_games * 2 > self.games;
        let is_narrow_rare = favourite.is_rare() && !self.is_decided();
        self.candidates.iter().any(is_rival) || is_mostly_unreadable || is_narrow_rare
    }

    /// Tries the favourite, and then the others by rank until one reads the whole game.
    fn best_replay(&self, draft: &Draft, defaults: &Defaults, favourite: Candidate) -> BestReplay {
        let replay_as = |candidate: Candidate| BestReplay {
            candidate,
            attempt: replay(draft, candidate.variant, defaults),
            is_tied: false,
        };
        let mut best = replay_as(favourite);
        for &candidate in self.candidates.iter().filter(|other| other.variant != favourite.variant)
        {
            let Err(best_fault) = &best.attempt else { break };
            let has_same_board = candidate.squares == best.candidate.squares;
            // On the same board, a mistake in one game is likelier than a change of rules.
            if (has_same_board || candidate.is_rare())
                && candidate.legal_games < favourite.legal_games
            {
                continue;
            }
            let other = replay_as(candidate);
            match &other.attempt {
                Err(fault) if fault.at < best_fault.at || candidate.is_rare() => {}
                Err(fault) if fault.at == best_fault.at => best.is_tied |= !has_same_board,
                _ => best = other,
            }
        }
        best
    }
}
