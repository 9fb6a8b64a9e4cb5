//! A game with its variations.

use std::sync::Arc;

use indexmap::IndexMap;

use super::errors::{MAX_NESTING, damaged, too_deep};
use super::notes::Notes;
use super::result::{self, Score};
use crate::core::EndReason;
use crate::core::data::Move;
use crate::core::error::Result;
use crate::game::{Ending, Game};
use crate::variants::Variant;

/// A place in a [`Record`]. A method given one from another record may panic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(pub(crate) usize);

/// The parent, children and sibling are indices in the list of nodes. The root is nobody's child,
/// so 0 stands for none.
#[derive(Clone, Debug, Default)]
pub(crate) struct Node {
    pub mv: Option<Arc<Move>>,
    pub key: u32,
    pub parent: usize,
    first_child: usize,
    last_child: usize,
    next_sibling: usize,
    pub notes: Notes,
}

/// One step of a walk in the order in which records are written.
#[derive(Clone, Copy)]
pub(super) enum Step {
    Move(usize),
    /// Starts an alternative to the last move.
    Open,
    /// Returns to after this move.
    Close(usize),
}

/// What a [`Score`] cannot say.
#[derive(Clone, Debug)]
struct ResultDetails {
    /// The details hold while the record's `result` is still this.
    score: Score,
    /// As it was given, such as `A+D`.
    text: String,
    /// It holds while the main line stops at this node.
    ending: Option<(NodeId, Ending)>,
}

/// A game with its tags, variations and comments.
#[derive(Clone, Debug)]
pub struct Record {
    /// Names and values, in the order of the file.
    pub tags: Vec<(String, String)>,
    /// Who won. A result among the tags is written in its place.
    pub result: Score,
    details: Option<ResultDetails>,
    pub(crate) start: Game,
    pub(crate) nodes: Vec<Node>,
}

impl Record {
    /// The start, before any move.
    pub const ROOT: NodeId = NodeId(0);

    pub(crate) fn starting(start: Game) -> Self {
        let nodes = vec![Node::default()];
        Self { tags: Vec::new(), result: Score::Unknown, details: None, start, nodes }
    }

    /// Which game this is.
    pub fn variant(&self) -> Variant {
        self.start.variant()
    }

    /// The move that leads to a node. The root has none.
    pub fn move_at(&self, node: NodeId) -> Option<&Move> {
        self.nodes[node.0].mv.as_deref()
    }

    /// The node before this one.
    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        (node != Self::ROOT).then(|| NodeId(self.nodes[node.0].parent))
    }

    /// The nodes after this one, the main line first.
    pub fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        let some = |index| (index != 0).then_some(NodeId(index));
        let first = some(self.nodes[node.0].first_child);
        std::iter::successors(first, move |child| some(self.nodes[child.0].next_sibling))
    }

    /// A node's comment and marks.
    pub fn notes(&self, node: NodeId) -> &Notes {
        &self.nodes[node.0].notes
    }

    /// A node's comment and marks, to change them.
    pub fn notes_mut(&mut self, node: NodeId) -> &mut Notes {
        &mut self.nodes[node.0].notes
    }

    /// Adds a move after a node, unless it is there already, and gives the move's node.
    pub fn add(&mut self, node: NodeId, text: &str) -> Result<NodeId> {
        let mv = self.game_at(node).play(text)?;
        let known = self.children(node).find(|&child| self.move_at(child) == Some(&mv));
        Ok(known.unwrap_or_else(|| NodeId(self.append(node.0, Arc::new(mv), 0))))
    }

    /// The game at the end of the main line, before any [`Record::ending`].
    pub fn game(&self) -> Game {
        self.game_at(self.last_node())
    }

    /// The result as JSON writes it: `1-0`, `2-0`, `*`, or the winners of Chinese Checkers, `A+D`.
    pub fn result_text(&self) -> &str {
        self.details().map_or(self.result.text(self.variant()), |details| &details.text)
    }

    /// The ending that the players declared after the main line's last move. A longer main line or
    /// another `result` lifts it.
    pub fn ending(&self) -> Option<Ending> {
        let (node, ending) = self.details()?.ending?;
        (node == self.last_node()).then_some(ending)
    }

    /// Of tags with the same name, the last one's value.
    pub(super) fn tags_by_name(&self) -> IndexMap<&str, &str> {
        self.tags.iter().map(|(name, value)| (name.as_str(), value.as_str())).collect()
    }

    fn details(&self) -> Option<&ResultDetails> {
        self.details.as_ref().filter(|details| details.score == self.result)
    }

    /// The game at the end of the main line, with the declared ending.
    pub(super) fn ended_game(&self) -> Game {
        let mut game = self.game();
        if let Some(ending) = self.ending() {
            game.declare(ending).expect("a record holds only a possible ending");
        }
        game
    }

    /// What stopped play, if anything has.
    pub(crate) fn end_reason(&self) -> Option<EndReason> {
        self.ended_game().outcome().map(|outcome| outcome.reason)
    }

    /// Sets the result once the moves are all in. With no `text`, the game itself gives it.
    pub(crate) fn conclude(&mut self, text: Option<String>, ending: Option<Ending>) -> Result<()> {
        let text = match (text, ending) {
            (Some(text), _) if !result::is_spelling(&text) => return Err(damaged("result")),
            (Some(text), None) => text,
            (text, _) => {
                let mut game = self.game();
                ending.map(|ending| game.declare(ending)).transpose()?;
                text.unwrap_or_else(|| result::text_of_game(&game))
            }
        };
        self.set_result(text, ending);
        Ok(())
    }

    fn set_result(&mut self, text: String, ending: Option<Ending>) {
        self.result = Score::read_among(&text, self.start.sides());
        let ending = ending.map(|ending| (self.last_node(), ending));
        self.details = Some(ResultDetails { score: self.result, text, ending });
    }

    fn last_node(&self) -> NodeId {
        self.main_line().last().unwrap_or(Self::ROOT)
    }

    /// The game after a node's move.
    pub fn game_at(&self, node: NodeId) -> Game {
        let line: Vec<_> = std::iter::successors(Some(node), |&node| self.parent(node)).collect();
        let mut game = self.start.clone();
        for node in line.into_iter().rev() {
            self.repeat(node.0, &mut game);
        }
        game
    }

    /// The nodes of the main line's moves.
    pub fn main_line(&self) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(Self::ROOT), |&node| self.children(node).next()).skip(1)
    }

    /// Plays a node's move in the position before it.
    pub(super) fn repeat(&self, node: usize, game: &mut Game) {
        if let Some(mv) = &self.nodes[node].mv {
            assert!(game.advance(&mv.id).is_ok(), "a record holds only legal moves");
        }
    }

    pub(super) fn append(&mut self, parent: usize, mv: Arc<Move>, key: u32) -> usize {
        let index = self.nodes.len();
        self.nodes.push(Node { mv: Some(mv), key, parent, ..Node::default() });
        match std::mem::replace(&mut self.nodes[parent].last_child, index) {
            0 => self.nodes[parent].first_child = index,
            elder => self.nodes[elder].next_sibling = index,
        }
        index
    }

    /// Each move, then its alternatives, then the move after it. It is an error if the record could
    /// not be read back: for a bad mark, or for variations that are nested too deep.
    pub(super) fn steps(&self) -> Result<Vec<Step>> {
        self.nodes.iter().try_for_each(|node| node.notes.check_marks())?;
        let mut steps = Vec::new();
        // For each open variation, the move that it replaces and its own first move.
        let mut open: Vec<(usize, usize)> = Vec::new();
        let mut next = self.nodes[0].first_child;
        loop {
            let (main, last) = if next != 0 {
                steps.push(Step::Move(next));
                (next, next)
            } else if let Some((main, last)) = open.pop() {
                steps.push(Step::Close(main));
                (main, last)
            } else {
                return Ok(steps);
            };
            let other = self.nodes[last].next_sibling;
            if other != 0 {
                open.push((main, other));
                steps.extend([Step::Open, Step::Move(other)]);
            }
            if open.len() > MAX_NESTING {
                return Err(too_deep());
            }
            next = self.nodes[if other != 0 { other } else { main }].first_child;
        }
    }
}

impl From<&Game> for Record {
    /// A record of the game's moves, result and declared ending.
    fn from(game: &Game) -> Self {
        let mut start = game.clone();
        while start.ending().is_some() || start.plies() > 0 {
            start.retreat();
        }
        let mut record = Self::starting(start);
        for (parent, mv) in game.history().into_iter().enumerate() {
            record.append(parent, Arc::new(mv), 0);
        }
        record.set_result(result::text_of_game(game), game.ending());
        record
    }
}
