//! The search worker's exports.

use std::cell::RefCell;

use js_sys::Function;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::answers::{MoveReview, Suggestion};
use super::convert::{from_js, to_js};
use super::origin::Origin;
use crate::core::error::Result;
use crate::core::options::Object;
use crate::engine::review::Finding;
use crate::engine::suggest::Thinking;
use crate::engine::timer::Interrupt;
use crate::engine::{Engine, Limits};
use crate::game::Game;

thread_local! {
    static ENGINE: RefCell<Engine> = RefCell::default();
    /// The last suggestion, which a request may resume.
    static THINKING: RefCell<Option<Thinking>> = const { RefCell::new(None) };
    /// The argument `interrupts` of `think`, and what to pass to it.
    static INTERRUPTS: RefCell<Option<(Function, bool)>> = const { RefCell::new(None) };
}

/// @internal To suggest a move, or to review the last one.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
enum Task {
    Suggest,
    Review,
}

/// @internal One question about a game.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SearchRequest {
    task: Task,
    origin: Origin,
    /// The ids of the moves played.
    moves: Vec<String>,
    #[tsify(type = "SearchOptions")]
    limits: Object,
    /// The seed of a search that need not repeat.
    luck: f64,
    /// Whether anybody listens to the best answer so far.
    wants_progress: bool,
    /// Whether `timeMs` was `Infinity`, which plain data cannot hold.
    endless: bool,
    /// For how long the clock in `limits` has run since the request was made.
    #[serde(default)]
    waited_ms: Option<f64>,
    /// Whether this is the last request again, to go on from where it was interrupted.
    #[serde(default)]
    resumes: Option<bool>,
    /// For a review, what is known of the position after the move.
    #[serde(default)]
    later: Option<LaterLine>,
}

/// @internal The best line from a position, as the review of the next move found it.
#[derive(Deserialize, Tsify)]
pub struct LaterLine {
    /// Move ids.
    moves: Vec<String>,
    score: i32,
    depth: u32,
}

impl LaterLine {
    fn read(&self, game: &Game) -> Result<Finding> {
        let mut game = game.clone();
        let moves = self.moves.iter().map_while(|id| (!game.is_over()).then(|| game.play(id)));
        Ok(Finding::new(moves.collect::<Result<_>>()?, self.score, self.depth))
    }
}

/// @internal
#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub enum SearchAnswer {
    Suggestion(Box<Suggestion>),
    Review(Box<MoveReview>),
}

/// Hands over a file that later requests need, such as a network.
#[wasm_bindgen]
pub fn load(name: String, bytes: Vec<u8>) {
    ENGINE.with_borrow_mut(|engine| engine.files.insert(name, bytes));
}

/// A review of a game without moves has no answer. `progress` is called after each depth, even if
/// nobody listens, because it stops the search by throwing. `interrupts` is called several times a
/// millisecond during a suggestion, and ends it by returning true.
#[wasm_bindgen]
pub fn think(
    request: Ts<SearchRequest>,
    #[wasm_bindgen(unchecked_param_type = "(soFar?: Suggestion) => void")] progress: &Function,
    #[wasm_bindgen(unchecked_param_type = "((canResume: boolean) => boolean) | undefined")]
    interrupts: Option<Function>,
) -> Result<Option<Ts<SearchAnswer>>> {
    let request = from_js(request)?;
    let limits = limits_of(&request)?;
    let mut game = request.origin.start()?;
    for mv in &request.moves {
        game.advance(mv)?;
    }
    let report = |so_far: Option<Suggestion>| {
        progress
            .call1(&JsValue::NULL, &so_far.as_ref().map(to_js).map(JsValue::from).into())
            .is_ok()
    };
    ENGINE.with_borrow_mut(|engine| {
        let answer = match request.task {
            Task::Review => {
                let later = request.later.as_ref().map(|later| later.read(&game)).transpose()?;
                let review = engine.review_last(&mut game, &limits, later, &mut || report(None));
                review.map(|review| SearchAnswer::Review(Box::new(review.into())))
            }
            Task::Suggest => {
                let can_resume = Thinking::can_resume(game.variant(), &limits);
                let interrupt = interrupts.is_some().then_some(is_interrupted as Interrupt);
                INTERRUPTS.set(interrupts.map(|interrupts| (interrupts, can_resume)));
                let earlier = THINKING.take().filter(|_| request.resumes == Some(true));
                let mut thinking =
                    earlier.unwrap_or_else(|| Thinking::start(engine, &limits, interrupt));
                let found = engine.suggest_with(&game, &limits, &mut thinking, &mut |so_far| {
                    report(request.wants_progress.then(|| so_far().into()))
                })?;
                THINKING.set(Some(thinking));
                Some(SearchAnswer::Suggestion(Box::new(found.into())))
            }
        };
        Ok(answer.as_ref().map(to_js))
    })
}

fn limits_of(request: &SearchRequest) -> Result<Limits> {
    let known = match request.task {
        Task::Suggest => Limits::OF_SUGGEST,
        Task::Review => Limits::OF_REVIEW,
    };
    let mut limits = Limits::read(&request.limits, known, request.luck.to_bits())?;
    limits.clock = limits.clock.map(|clock| clock.after(request.waited_ms.unwrap_or(0.0)));
    if request.endless {
        limits.time_ms = Some(f64::INFINITY);
    }
    Ok(limits)
}

fn is_interrupted() -> bool {
    INTERRUPTS.with_borrow(|interrupts| {
        interrupts.as_ref().is_some_and(|(interrupts, can_resume)| {
            interrupts.call1(&JsValue::NULL, &(*can_resume).into()).is_ok_and(|is| is.is_truthy())
        })
    })
}
