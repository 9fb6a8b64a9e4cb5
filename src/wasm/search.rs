//! The search worker's exports. A request and its answer are JSON.

use std::cell::RefCell;

use js_sys::Function;
use serde_json::Value;
use wasm_bindgen::prelude::*;

use crate::core::error::Result;
use crate::core::json::{ToJson, object};
use crate::engine::{Engine, Limits};
use crate::game::Game;

thread_local! {
    static ENGINE: RefCell<Engine> = RefCell::default();
}

/// Hands over a file that later requests need, such as a network.
#[wasm_bindgen]
pub fn load(name: String, bytes: Vec<u8>) {
    ENGINE.with_borrow_mut(|engine| engine.files.insert(name, bytes));
}

/// Answers `{ task, game, limits, luck, progress }`. The task is to suggest a move, or to review
/// the last one. If `progress` throws, the search stops.
#[wasm_bindgen]
pub fn think(request: &str, progress: &Function) -> String {
    let request: Value = serde_json::from_str(request).unwrap_or_default();
    let report = |json: &Value| progress.call1(&JsValue::NULL, &json.to_string().into()).is_ok();
    let answer =
        answer(&request, &report).unwrap_or_else(|error| object(vec![("error", error.json())]));
    answer.to_string()
}

fn answer(request: &Value, report: &dyn Fn(&Value) -> bool) -> Result<Value> {
    let mut game = replay(&request["game"])?;
    let given = request["limits"].as_object().cloned().unwrap_or_default();
    let limits = Limits::read(&given, request["luck"].as_f64().unwrap_or_default().to_bits())?;
    let wanted = request["progress"] == true;
    ENGINE.with_borrow_mut(|engine| {
        // The callback is how an abort gets through, so it is called even if nobody listens.
        if request["task"] == "review" {
            let review = engine.review_last(&mut game, &limits, &mut || report(&Value::Null));
            return Ok(review.map_or(Value::Null, |review| review.json()));
        }
        let suggestion = engine.suggest_with(&game, &limits, &mut |so_far| {
            report(&if wanted { so_far().json() } else { Value::Null })
        })?;
        Ok(suggestion.json())
    })
}

/// The game in what `Game.toJSON` gives, without an ending that the players declared.
fn replay(data: &Value) -> Result<Game> {
    let options = ["rules", "fen"].map(|name| (name.to_owned(), data[name].clone()));
    let variant = data["variant"].as_str().unwrap_or_default().parse()?;
    let mut game = Game::with_options(
        variant,
        serde_json::from_value(options.into_iter().collect()).unwrap_or_default(),
    )?;
    for mv in data["moves"].as_array().into_iter().flatten() {
        game.advance(mv.as_str().unwrap_or_default())?;
    }
    Ok(game)
}
