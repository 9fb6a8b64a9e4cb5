//! Solves a draughts ending for its results, one material at a time, backward from its conversions.

use std::ops::Range;

use hansu::core::{Moves, Rules};
use hansu::games::draughts::engine::endgame::layout::{
    Layout, OTHER_KINGS, OTHER_MEN, OWN_KINGS, OWN_MEN,
};
use hansu::games::draughts::engine::endgame::results;
use hansu::games::draughts::rules::generate::own_jumpers;
use hansu::games::draughts::rules::{
    BLACK, Counters, Draughts, Move, Position, RuleSet, Spec, WHITE, squares,
};

/// The distance of a win that a count may cut short.
pub const SLOW: u8 = u8::MAX;
/// In place of a count of moves, where some move is known not to lose.
const CANNOT_LOSE: u8 = u8::MAX;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    /// Two pieces would share a square.
    Impossible,
    /// Until its material is solved, this stands for any position that is not yet decided.
    Draw,
    Win,
    Loss,
}

#[derive(Clone, Copy)]
pub struct Solution {
    pub outcome: Outcome,
    /// The plies to the next conversion. While undecided, the longest defence found so far.
    pub distance: u8,
    /// The moves that are not yet known to lose.
    open_moves: u8,
    pub is_stored: bool,
}

/// Every way to place each group of one material, in the order of the table.
struct Material {
    places: Range<usize>,
    placings: [Vec<u64>; 4],
}

struct Solver<S> {
    solutions: Vec<Solution>,
    /// For each distance, the places that are won or lost at it, unless they are decided sooner.
    queues: Vec<Vec<(u32, Outcome)>>,
    rules: Draughts<S>,
}

/// The solution at each place of the variant's table of results.
pub fn solve<S: RuleSet>(rules: Draughts<S>) -> Vec<Solution> {
    let layout = Solver::<S>::layout();
    let unsolved =
        Solution { outcome: Outcome::Impossible, distance: 0, open_moves: 0, is_stored: false };
    let mut solver = Solver::<S> {
        solutions: vec![unsolved; layout.length()],
        queues: vec![Vec::new(); usize::from(SLOW) + 1],
        rules,
    };
    // A capture leaves fewer pieces, and a crowning fewer men, so both lead to a solved material.
    let mut materials: Vec<_> = (0..256).filter(|&at| !layout.places(at).is_empty()).collect();
    materials.sort_by_key(|&material| {
        let counts = Layout::counts(material);
        (counts.iter().sum::<u32>(), counts[OWN_MEN] + counts[OTHER_MEN])
    });
    for material in materials {
        // Other moves lead to the same pieces with the other side to move.
        let turned = (material & 15) << 4 | material >> 4;
        if material <= turned {
            let mut pair = vec![material, turned];
            pair.dedup();
            let pair: Vec<_> = pair.into_iter().map(Solver::<S>::material).collect();
            solver.solve_pair(&pair);
        }
    }
    solver.solutions
}

impl<S: RuleSet> Solver<S> {
    #[inline(always)]
    fn layout() -> &'static Layout {
        const { &results::layout(S::BASE) }.as_ref().expect("the variant has tables")
    }

    fn material(material: usize) -> Material {
        let placings = std::array::from_fn(|group| {
            let (first, span) = Self::layout().span(group);
            let bit = |number: u32| 1u64 << S::BASE.grid.square(number as u8);
            let mut sets = vec![0];
            for _ in 0..Layout::counts(material)[group] {
                // Each set gains a square above all of its own. That keeps them in rising order.
                let topped =
                    |top| sets.iter().filter(move |&&set| set < top).map(move |set| set | top);
                sets = (first..first + span).map(bit).flat_map(topped).collect();
            }
            sets
        });
        Material { places: Self::layout().places(material), placings }
    }

    fn position(material: &Material, place: usize) -> Option<Position> {
        let (mut rest, mut groups) = ((place - material.places.start) as u32, [0; 4]);
        for &group in Self::layout().order.iter().rev() {
            let count = material.placings[group].len() as u32;
            groups[group] = material.placings[group][(rest % count) as usize];
            rest /= count;
        }
        let mut pieces = [0; 2];
        pieces[BLACK] = groups[OWN_MEN] | groups[OWN_KINGS];
        pieces[WHITE] = groups[OTHER_MEN] | groups[OTHER_KINGS];
        let position = Position::new(pieces, groups[OWN_KINGS] | groups[OTHER_KINGS], BLACK);
        let count: u32 = groups.iter().map(|group| group.count_ones()).sum();
        (position.occupied().count_ones() == count).then_some(position)
    }

    fn solve_pair(&mut self, pair: &[Material]) {
        for material in pair {
            for place in material.places.clone() {
                if let Some(position) = Self::position(material, place) {
                    self.look_ahead(place, &position);
                }
            }
        }
        for distance in 0..=SLOW {
            // The slow ones add to their own queue.
            while let Some((place, outcome)) = self.queues[usize::from(distance)].pop() {
                let place = place as usize;
                if self.solutions[place].outcome != Outcome::Draw {
                    continue;
                }
                let material = pair.iter().find(|material| material.places.contains(&place));
                let position = material.and_then(|material| Self::position(material, place));
                self.decide(
                    place,
                    &position.expect("only positions are queued"),
                    outcome,
                    distance,
                );
            }
        }
    }

    /// Counts a position's quiet moves, and reads the results of its captures and crownings.
    fn look_ahead(&mut self, place: usize, position: &Position) {
        let mut moves = Moves::new();
        self.rules.legal_moves(position, &mut moves);
        let is_stored = results::is_stored(&self.rules, position);
        let (mut open_moves, mut longest_defence, mut can_lose) = (0, 0, true);
        for &mv in &moves {
            if mv.captured == 0 && !mv.crowns {
                open_moves += 1;
                continue;
            }
            let (outcome, distance) = self.after_material_change(position, mv);
            match outcome {
                Outcome::Win => longest_defence = distance.max(longest_defence),
                Outcome::Loss => self.enqueue(place, Outcome::Win, distance),
                _ => {}
            }
            can_lose &= outcome == Outcome::Win;
        }
        if !can_lose {
            open_moves = CANNOT_LOSE;
        }
        if open_moves == 0 {
            self.enqueue(place, Outcome::Loss, longest_defence);
        }
        self.solutions[place] =
            Solution { outcome: Outcome::Draw, distance: longest_defence, open_moves, is_stored };
    }

    /// The opponent's outcome after a capture or a crowning, and the distance with that move.
    fn after_material_change(&self, position: &Position, mv: Move) -> (Outcome, u8) {
        let after = position.play(mv);
        if after.pieces[WHITE] == 0 {
            return (Outcome::Loss, 1);
        }
        let Solution { outcome, distance, .. } = self.solutions[Self::layout().index(&after)];
        let restarts = results::converts(self.rules.spec(), position, mv, &after);
        (outcome, if restarts && distance != SLOW { 1 } else { distance.saturating_add(1) })
    }

    fn enqueue(&mut self, place: usize, outcome: Outcome, distance: u8) {
        self.queues[usize::from(distance)].push((place as u32, outcome));
    }

    /// Settles a position, and tells each position from which a quiet move leads to it.
    fn decide(&mut self, place: usize, position: &Position, outcome: Outcome, distance: u8) {
        let plies_left = Counters::first(self.rules.spec(), position).plies_left(self.rules.spec());
        if distance != SLOW && u16::from(distance) > plies_left {
            return self.enqueue(place, outcome, SLOW);
        }
        self.solutions[place] = Solution { outcome, distance, ..self.solutions[place] };
        let distance = distance.saturating_add(1);
        Self::each_predecessor(self.rules.spec(), position, |before| {
            let place = Self::layout().index(before);
            let solution = &mut self.solutions[place];
            if solution.outcome != Outcome::Draw {
                return;
            }
            if outcome == Outcome::Loss {
                solution.open_moves = CANNOT_LOSE;
                self.enqueue(place, Outcome::Win, distance);
            } else if solution.open_moves != CANNOT_LOSE {
                solution.open_moves -= 1;
                let longest = solution.distance.max(distance);
                if solution.open_moves == 0 {
                    self.enqueue(place, Outcome::Loss, longest);
                }
            }
        });
    }

    /// Takes back each quiet move that White may have made.
    #[inline(always)]
    fn each_predecessor(spec: &Spec, position: &Position, mut visit: impl FnMut(&Position)) {
        let grid = &S::BASE.grid;
        let empty = grid.squares & !position.occupied();
        for square in squares(position.pieces[WHITE]) {
            let is_king = position.is_king(square);
            let mut origins = 0;
            for direction in 0..4 {
                if is_king && S::BASE.flying_kings {
                    origins |= grid.slide(1 << square, direction, empty);
                } else if is_king || grid.man_steps(WHITE, 3 - direction) {
                    origins |= grid.step(1 << square, direction) & empty;
                }
            }
            for origin in squares(origins) {
                let travel = 1 << origin | 1 << square;
                // Its hash goes stale, but nothing here reads that.
                let mut before = Position { black_to_move: false, ..*position };
                before.pieces[WHITE] ^= travel;
                before.kings ^= if is_king { travel } else { 0 };
                if own_jumpers::<S>(spec, &before) == 0 {
                    visit(&before);
                }
            }
        }
    }
}
