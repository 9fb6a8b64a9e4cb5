//! Builds a record in the order in which records are written, checking each move.

use std::cell::RefCell;
use std::sync::Arc;

use super::budget;
use super::errors::{MAX_NESTING, too_deep};
use super::notes::Notes;
use super::tree::Record;
use crate::core::data::Move;
use crate::core::error::Result;
use crate::core::work;
use crate::game::{Game, Options};
use crate::variants::Variant;

const CACHE_BITS: u32 = 13;

/// A move with its variant and key.
type Described = (Variant, u32, Arc<Move>);

thread_local! {
    /// Recent moves by key. Describing a move costs more than checking it.
    static DESCRIBED: RefCell<Vec<Option<Described>>> = RefCell::new(vec![None; 1 << CACHE_BITS]);
    /// The last start of each variant. Most games of a file have the same one.
    static STARTS: RefCell<Vec<Option<(Options, Game)>>> = RefCell::new(vec![None; Variant::ALL.len()]);
}

/// `Game::with_options`, for the games of a file.
pub(crate) fn start_game(variant: Variant, options: Options) -> Result<Game> {
    STARTS.with_borrow_mut(|starts| match &mut starts[variant as usize] {
        Some((known, game)) if *known == options => Ok(game.clone()),
        slot => {
            work::add(budget::START);
            let game = Game::with_options(variant, options.clone())?;
            Ok(slot.insert((options, game)).1.clone())
        }
    })
}

fn last_move(game: &Game) -> (Arc<Move>, u32) {
    let (timeline, ply) = (game.timeline(), game.plies() - 1);
    let (variant, key) = (game.variant(), timeline.played_key(ply));
    DESCRIBED.with_borrow_mut(|cache| {
        match &mut cache[(key.wrapping_mul(0x9e37_79b1) >> (32 - CACHE_BITS)) as usize] {
            Some(known) if (known.0, known.1) == (variant, key) && key != 0 => {
                (known.2.clone(), key)
            }
            slot => {
                work::add(if key == 0 { budget::DESCRIPTION } else { 0 });
                (slot.insert((variant, key, timeline.played(ply).into())).2.clone(), key)
            }
        }
    })
}

pub(crate) struct RecordBuilder {
    pub record: Record,
    /// At the last move of the present line.
    pub game: Game,

    node: usize,
    /// The move that each open variation replaces.
    replaced: Vec<usize>,
    /// Notes at the head of a variation, which go to its first move.
    early: Notes,
}

impl RecordBuilder {
    pub fn new(game: Game) -> Self {
        let record = Record::starting(game.clone());
        Self { record, game, node: 0, replaced: Vec::new(), early: Notes::default() }
    }

    /// Plays a move, and records it.
    pub fn play(&mut self, text: &str) -> Result<()> {
        self.game.advance(text)?;
        self.keep_move();
        Ok(())
    }

    /// Records the move that was just played in `game`.
    pub fn keep_move(&mut self) {
        let (mv, key) = last_move(&self.game);
        self.node = self.record.append(self.node, mv, key);
        self.record.nodes[self.node].notes = std::mem::take(&mut self.early);
    }

    pub fn line_is_empty(&self) -> bool {
        self.node == self.replaced.last().map_or(0, |&node| self.record.nodes[node].parent)
    }

    pub fn in_variation(&self) -> bool {
        !self.replaced.is_empty()
    }

    pub fn notes(&mut self) -> &mut Notes {
        if self.in_variation() && self.line_is_empty() {
            &mut self.early
        } else {
            &mut self.record.nodes[self.node].notes
        }
    }

    pub fn comment(&mut self, text: &str) {
        let comment = &mut self.notes().comment;
        if !comment.is_empty() && !text.is_empty() {
            comment.push(' ');
        }
        comment.push_str(text);
    }

    /// Starts an alternative to the last move. The line must not be empty.
    pub fn open(&mut self) {
        self.replaced.push(self.node);
        self.step_back();
    }

    /// Refuses one more variation inside those that are open, if that would be too many.
    pub fn check_depth(&self) -> Result<()> {
        if self.replaced.len() < MAX_NESTING { Ok(()) } else { Err(too_deep()) }
    }

    /// Takes moves back as far as this node, or else to the start.
    pub fn return_to(&mut self, node: usize) {
        while self.node != node && self.node != 0 {
            self.step_back();
        }
    }

    /// Ends a variation, and returns to after the move that it replaced.
    pub fn close(&mut self) {
        while !self.line_is_empty() {
            self.step_back();
        }
        self.node = self.replaced.pop().unwrap_or(0);
        work::add(budget::MOVE);
        self.record.repeat(self.node, &mut self.game);
        let unclaimed = std::mem::take(&mut self.early);
        self.comment(&unclaimed.comment);
    }

    fn step_back(&mut self) {
        self.game.retreat();
        self.node = self.record.nodes[self.node].parent;
    }
}
