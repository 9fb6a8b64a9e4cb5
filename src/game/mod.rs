//! A game as players know it: history, outcomes, reading a typed move, and why one is refused.

mod ending;
mod opening;
mod options;
pub(crate) mod saved;
mod timeline;
pub(crate) mod validate;

pub use ending::Ending;
pub use opening::Opening;
pub use options::Options;

use crate::core::data::{Move, Outcome, Piece, Route, Side};
use crate::core::error::{Code, Error, Refusal, Result};
use crate::core::history::{Likeness, MAX_PLIES};
use crate::core::message::{message, quoted};
use crate::core::options::Object;
use crate::core::{EndReason, Random, Verdict, text};
use crate::variants::{AnyHistory, Variant, with_history};
use timeline::Timeline;

/// A game of any variant: its rules, its moves and its result.
#[derive(Clone, Debug)]
pub struct Game {
    variant: Variant,
    history: AnyHistory,
    verdict: Option<Verdict>,
    /// Set if the players ended the game, and not the rules.
    ending: Option<Ending>,
}

impl Game {
    /// A game from the usual start, under the default rules.
    pub fn new(variant: Variant) -> Self {
        Self::with_options(variant, Options::default()).expect("the defaults are valid")
    }

    /// A game with options. An unknown option or an impossible position is an error.
    pub fn with_options(variant: Variant, options: Options) -> Result<Self> {
        let (start, opening) = options.read(variant.info())?;
        let history = AnyHistory::start(variant, start)?;
        let mut game = Self { variant, history, verdict: None, ending: None };
        game.verdict = game.timeline().verdict();
        for mv in opening {
            game.advance(&mv)?;
        }
        Ok(game)
    }

    #[doc(hidden)]
    pub fn any_history(&self) -> &AnyHistory {
        &self.history
    }

    pub(crate) fn timeline(&self) -> &dyn Timeline {
        with_history!(&self.history, history => history)
    }

    fn timeline_mut(&mut self) -> &mut dyn Timeline {
        with_history!(&mut self.history, history => history)
    }

    /// Which game this is.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// Every rule option, filled in, by the names that [`Options::rule`] takes.
    pub fn rules(&self) -> Object {
        let known = self.variant.info().options;
        let all = self.timeline().options();
        let mut rules = Object::new();
        for name in known.iter().map(|option| option.name) {
            if let Some(value) = all.get(name) {
                rules.insert(name.to_owned(), options::whole_as_integer(value.clone()));
            }
        }
        rules
    }

    /// The sides that play, in the order of their turns.
    pub fn sides(&self) -> &'static [Side] {
        self.timeline().sides()
    }

    /// The side to move.
    pub fn turn(&self) -> Side {
        self.sides()[self.timeline().turn()]
    }

    /// Whether the side to move is in check.
    pub fn in_check(&self) -> bool {
        self.timeline().in_check()
    }

    /// How many moves have been played.
    pub fn plies(&self) -> usize {
        self.timeline().plies()
    }

    /// The present position.
    pub fn fen(&self) -> String {
        self.timeline().fen(self.plies())
    }

    /// A text that is equal for equal positions, whatever the counters and the way there.
    pub fn key(&self) -> String {
        self.key_at(self.plies())
    }

    /// The FEN without its counters, which follow the third field in any FEN that has them.
    pub(crate) fn key_at(&self, ply: usize) -> String {
        let mut fen = self.timeline().fen(ply);
        let counters = fen.bytes().enumerate().filter(|&(_, byte)| byte == b' ').nth(2);
        fen.truncate(counters.map_or(fen.len(), |(at, _)| at));
        fen
    }

    /// The position that the game started from.
    pub fn start_fen(&self) -> String {
        self.timeline().fen(0)
    }

    pub(crate) fn likeness(&self, other: &Self) -> Likeness {
        if self.variant != other.variant {
            return Likeness::None;
        }
        with_history!(&self.history, history => {
            other.history.with_rules().map_or(Likeness::None, |other| history.likeness(other))
        })
    }

    /// The pieces on the board.
    pub fn pieces(&self) -> Vec<Piece> {
        self.timeline().diagram(self.plies()).pieces
    }

    /// The moves played.
    pub fn history(&self) -> Vec<Move> {
        (0..self.plies()).map(|ply| self.timeline().played(ply)).collect()
    }

    /// In Janggi and Eopgi, Cho's and Han's points.
    pub fn points(&self) -> Option<[f64; 2]> {
        self.timeline().points()
    }

    /// In Chinese Checkers, the sides that have filled their goals, in that order.
    pub fn finished(&self) -> Vec<Side> {
        self.timeline().finished()
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        self.verdict.is_some()
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.verdict.map(|verdict| self.timeline().outcome(verdict))
    }

    /// The legal moves; none once the game is over.
    pub fn legal_moves(&self) -> Vec<Move> {
        self.timeline().legal(&|_| !self.is_over())
    }

    /// Every way to travel a legal move. A draughts capture may have several.
    pub fn routes(&self, text: &str) -> Result<Vec<Route>> {
        self.routes_after(text, None)
    }

    /// `Notation::routes` explains `landings`.
    pub(crate) fn routes_after(&self, text: &str, landings: Option<&str>) -> Result<Vec<Route>> {
        self.check_playable(text)?;
        self.timeline().routes(text, landings)
    }

    /// Plays a move, given as an id or in the game's usual notation.
    pub fn play(&mut self, text: &str) -> Result<Move> {
        self.advance(text)?;
        Ok(self.timeline().played(self.plies() - 1))
    }

    /// Plays a move without describing it.
    pub(crate) fn advance(&mut self, text: &str) -> Result<()> {
        self.check_playable(text)?;
        let timeline = self.timeline_mut();
        timeline.play(text)?;
        self.verdict = timeline.verdict();
        Ok(())
    }

    fn check_playable(&self, text: &str) -> Result<()> {
        if self.is_over() {
            return Err(Error::game_over());
        }
        if self.plies() >= MAX_PLIES {
            let message = message!("too-many-plies", most = MAX_PLIES);
            return Err(Error::new(Code::TooLarge, message).because(Refusal::GameOver));
        }
        text::check_length(text).map_err(|error| error.because(Refusal::Unreadable))
    }

    /// Takes back the last move. After a resignation, agreement or timeout, lifts only that.
    pub fn undo(&mut self) -> Option<Move> {
        let last = self.plies().checked_sub(1).filter(|_| self.ending.is_none());
        let taken = last.map(|ply| self.timeline().played(ply));
        self.retreat();
        taken
    }

    /// `undo`, without describing the move.
    pub(crate) fn retreat(&mut self) {
        if self.ending.take().is_some() {
            self.verdict = None;
        } else if self.plies() > 0 {
            self.timeline_mut().undo();
            self.verdict = None;
        }
    }

    /// Ends the game with a loss for `side`.
    pub fn resign(&mut self, side: Side) -> Result<()> {
        self.declare(Ending::Resignation { side })
    }

    /// Ends the game with a loss on time for `side`.
    pub fn timeout(&mut self, side: Side) -> Result<()> {
        self.declare(Ending::Time { side })
    }

    /// Ends the game in a draw.
    pub fn agree_draw(&mut self) -> Result<()> {
        self.declare(Ending::Agreement)
    }

    /// The ending that the players declared, if they did.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// Ends the game by a resignation, a loss on time or an agreement. In 3D checkers, if other
    /// sides can play on, the loser only withdraws, and that is a move in the history.
    pub fn declare(&mut self, ending: Ending) -> Result<()> {
        let loss = |side: Side, reason| {
            self.seat_of(side.name()).map(|seat| self.timeline().forfeit(seat, reason))
        };
        let verdict = match ending {
            Ending::Resignation { side } => loss(side, EndReason::Resignation)?,
            Ending::Time { side } => loss(side, EndReason::Time)?,
            Ending::Agreement => Verdict::draw(EndReason::Agreement),
        };
        if self.is_over() {
            return Err(Error::game_over());
        }
        if let Ending::Resignation { side } | Ending::Time { side } = ending
            && let Some(mv) = self.timeline().withdrawal(self.seat_of(side.name())?)?
        {
            return self.advance(&mv.id);
        }
        self.ending = Some(ending);
        self.verdict = Some(verdict);
        Ok(())
    }

    /// The place in [`Game::sides`] of the side with this name.
    pub(crate) fn seat_of(&self, side: &str) -> Result<usize> {
        let names: Vec<_> = self.sides().iter().map(|side| side.name()).collect();
        names.iter().position(|name| *name == side).ok_or_else(|| {
            Error::option(message!("unknown-side", name = quoted(side), known = names.join(", ")))
        })
    }

    /// Counts the move sequences of this length. Draw rules and declared endings are ignored.
    pub fn perft(&self, depth: u32) -> u64 {
        self.timeline().perft(depth)
    }

    /// About what `perft` would give, from the numbers of moves along a few random lines (Knuth's
    /// estimate).
    pub(crate) fn estimate_perft(&self, depth: u32) -> f64 {
        const LINES: u32 = 16;
        let mut random = Random::new(0);
        let mut sum = 0.0;
        for _ in 0..LINES {
            let mut game = self.clone();
            let mut count = 1.0;
            for _ in 0..depth {
                let mut keys = Vec::new();
                game.timeline().legal_keys(&mut keys);
                if keys.is_empty() {
                    break;
                }
                count *= keys.len() as f64;
                let chosen = random.below(keys.len());
                let id = game.timeline().legal(&|place| place == chosen).remove(0).id;
                if game.timeline_mut().play(&id).is_err() {
                    break;
                }
            }
            sum += count;
        }
        sum / f64::from(LINES)
    }
}
