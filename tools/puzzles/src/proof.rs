//! The proof: at each move of the solver, a deeper search finds one move that wins and no other.

use hansu::engine::coach::{ScoredLine, praise};
use hansu::{EndReason, Engine, Game, Limits, Line, Theme};

/// A draft of the solution is made with this fraction of the proof's nodes.
const DRAFT: u64 = 25;
const MOST_PLIES: usize = 11;
/// A puzzle with fewer first moves can be guessed.
const FEWEST_CHOICES: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    Shot,
    Mate,
}

impl Goal {
    /// The score at which a quick game is given up.
    pub fn decided(self) -> i32 {
        if self == Self::Shot { 250 } else { 1200 }
    }

    fn is_won(self, line: &Line) -> bool {
        if self == Self::Shot {
            line.score >= 100
        } else {
            line.mate.is_some_and(|moves| moves > 0)
        }
    }

    /// About half a man up, or a horse.
    pub fn is_ahead(self, score: i32) -> bool {
        score >= if self == Self::Shot { 40 } else { 300 }
    }

    fn falls_short(self, line: &Line) -> bool {
        if self == Self::Shot { !self.is_ahead(line.score) } else { !self.is_won(line) }
    }

    fn theme(self) -> Theme {
        if self == Self::Shot { Theme::Shot } else { Theme::Mate }
    }
}

pub struct Puzzle {
    pub fen: String,
    pub solution: Vec<String>,
    pub themes: Vec<Theme>,
    pub difficulty: u32,
}

pub struct Prover {
    pub engine: Engine,
    pub goal: Goal,
    pub nodes: u64,
}

impl Prover {
    /// `wanted` says whether a solution in so many moves of the solver is of use.
    pub fn prove(&mut self, start: &Game, wanted: &dyn Fn(usize) -> bool) -> Option<Puzzle> {
        if start.legal_moves().len() < FEWEST_CHOICES {
            return None;
        }
        let nodes = self.nodes;
        let mut solve = |nodes| {
            let (solution, scores) = self.solve(start, nodes)?;
            let themes = themes(start, &solution, &scores)?;
            (wanted(solution.len().div_ceil(2)) && themes.first() == Some(&self.goal.theme()))
                .then_some((solution, themes))
        };
        solve(nodes / DRAFT)?;
        let (solution, themes) = solve(nodes)?;
        let difficulty = self.difficulty(start, &solution)?;
        Some(Puzzle { fen: start.fen(), solution, themes, difficulty })
    }

    fn lines(&mut self, game: &Game, nodes: u64, lines: usize) -> Option<Vec<Line>> {
        let mut limits = Limits::nodes(nodes);
        limits.lines = lines;
        Some(self.engine.suggest(game, &limits).ok()?.lines)
    }

    /// The one winning line, and the score at each move of the solver.
    fn solve(&mut self, start: &Game, nodes: u64) -> Option<(Vec<String>, Vec<i32>)> {
        let (mut game, mut scores) = (start.clone(), Vec::new());
        while game.plies() < MOST_PLIES {
            let choices = game.legal_moves().len();
            let lines = self.lines(&game, if choices > 1 { nodes } else { nodes / DRAFT }, 2)?;
            let is_only_win = |other| self.goal.is_won(&lines[0]) && self.goal.falls_short(other);
            if !lines.get(1).is_none_or(is_only_win) {
                return None;
            }
            scores.push(lines[0].score);
            game.play(&lines[0].moves[0].id).ok()?;
            if self.is_solved(&game, &lines[0])? {
                return Some((game.history().into_iter().map(|mv| mv.id).collect(), scores));
            }
            game.play(&lines[0].moves.get(1)?.id).ok()?;
        }
        None
    }

    /// Whether the move just played from `line` is the last. None if it neither wins nor forces.
    fn is_solved(&self, game: &Game, line: &Line) -> Option<bool> {
        if let Some(outcome) = game.outcome() {
            return [EndReason::Checkmate, EndReason::NoMoves]
                .contains(&outcome.reason)
                .then_some(true);
        }
        if self.goal == Goal::Mate {
            return game.in_check().then_some(false);
        }
        let must_capture = !game.legal_moves()[0].captures.is_empty();
        (must_capture || !line.moves[0].captures.is_empty()).then_some(!must_capture)
    }

    /// Grows with the solution's length, and with the work after which the search sees the win.
    fn difficulty(&mut self, start: &Game, solution: &[String]) -> Option<u32> {
        let mut doublings = 0;
        while 32 << doublings < self.nodes {
            let best = self.lines(start, 32 << doublings, 1)?.remove(0);
            if best.moves[0].id == solution[0] && self.goal.is_won(&best) {
                break;
            }
            doublings += 1;
        }
        Some((1 + solution.len() as u32 / 2 + doublings / 2).min(10))
    }
}

/// What the coach names in the solver's moves. The first move must have a theme.
fn themes(start: &Game, solution: &[String], scores: &[i32]) -> Option<Vec<Theme>> {
    let (mut game, mut themes) = (start.clone(), Vec::new());
    for (ply, id) in solution.iter().enumerate() {
        if ply % 2 == 0 {
            let ids = solution[ply..].iter().map(String::as_str).collect();
            for theme in praise(&game, &ScoredLine { ids, score: scores[ply / 2] }).themes {
                if !themes.contains(&theme) {
                    themes.push(theme);
                }
            }
        }
        themes.first()?;
        game.play(id).ok()?;
    }
    Some(themes)
}
