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
use crate::engine::{Engine, Limits};

thread_local! {
    static ENGINE: RefCell<Engine> = RefCell::default();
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
/// nobody listens, because it stops the search by throwing.
#[wasm_bindgen]
pub fn think(
    request: Ts<SearchRequest>,
    #[wasm_bindgen(unchecked_param_type = "(soFar?: Suggestion) => void")] progress: &Function,
) -> Result<Option<Ts<SearchAnswer>>> {
    let request = from_js(request)?;
    let limits = Limits::read(&request.limits, request.luck.to_bits())?;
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
                let review = engine.review_last(&mut game, &limits, &mut || report(None));
                review.map(|review| SearchAnswer::Review(Box::new(review.into())))
            }
            Task::Suggest => {
                let found = engine.suggest_with(&game, &limits, &mut |so_far| {
                    report(request.wants_progress.then(|| so_far().into()))
                })?;
                Some(SearchAnswer::Suggestion(Box::new(found.into())))
            }
        };
        Ok(answer.as_ref().map(to_js))
    })
}
