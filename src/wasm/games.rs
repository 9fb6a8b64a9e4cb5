//! The games that JavaScript is using, in numbered slots.
//!
//! JavaScript owns each game's start and moves. A slot is only a cache of them, which any other
//! game may take over, so a game that is never freed keeps nothing here.

use std::cell::RefCell;

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::{any_value, to_js};
use super::origin::Origin;
use crate::core::data::{Diagram, Kind, Move, Outcome, Piece, Route, Side};
use crate::core::error::{Code, Error, Result};
use crate::core::message::{Message, message};
use crate::core::{EndReason, text};
use crate::game::saved::SavedGame;
use crate::game::{Ending, Game, Options};
use crate::games::janggi::notation::names;
use crate::record::result;

thread_local! {
    static SLOTS: RefCell<Vec<Game>> = const { RefCell::new(Vec::new()) };
    static KEYS: RefCell<Vec<u32>> = const { RefCell::new(Vec::new()) };
}

fn with<T>(slot: usize, action: impl FnOnce(&mut Game) -> T) -> T {
    SLOTS.with_borrow_mut(|slots| action(&mut slots[slot]))
}

fn list_to_js<T: Serialize + Tsify>(items: &[T]) -> Vec<Ts<T>> {
    items.iter().map(to_js).collect()
}

fn create(variant: &str, options: JsValue) -> Result<Game> {
    Game::with_options(variant.parse()?, Options::from_value(any_value(options))?)
}

/// Starts a game in a slot that is in use, or in the first that is not. On an error the slot is
/// as it was.
#[wasm_bindgen]
pub fn open(
    slot: usize,
    variant: &str,
    #[wasm_bindgen(unchecked_param_type = "GameOptions")] options: JsValue,
) -> Result<()> {
    let game = create(variant, options)?;
    SLOTS.with_borrow_mut(|slots| match slots.get_mut(slot) {
        Some(old) => *old = game,
        None => slots.push(game),
    });
    Ok(())
}

#[wasm_bindgen]
pub fn origin(slot: usize) -> Ts<Origin> {
    with(slot, |game| to_js(&Origin::from(&*game)))
}

/// From the low bits: whether the game is over (1), check (1), the seat to move (3), the moves
/// until stacking opens (3), and the plies played.
#[wasm_bindgen]
pub fn status(slot: usize) -> u32 {
    with(slot, |game| {
        let timeline = game.timeline();
        u32::from(game.is_over())
            | u32::from(timeline.in_check()) << 1
            | (timeline.turn() as u32) << 2
            | timeline.moves_until_stacking() << 5
            | (timeline.plies() as u32) << 8
    })
}

#[wasm_bindgen]
pub fn fen(slot: usize) -> String {
    with(slot, |game| game.fen())
}

#[wasm_bindgen]
pub fn key(slot: usize) -> String {
    with(slot, |game| game.key())
}

/// The top 52 bits, which a JavaScript number holds exactly.
#[wasm_bindgen]
pub fn hash(slot: usize) -> f64 {
    with(slot, |game| (game.timeline().hash(game.plies()) >> 12) as f64)
}

#[wasm_bindgen]
pub fn opening(slot: usize) -> Option<Ts<Message>> {
    with(slot, |game| game.opening().map(|opening| to_js(&opening.0)))
}

#[wasm_bindgen]
pub fn pieces(slot: usize, ply: usize) -> Vec<Ts<Piece>> {
    with(slot, |game| list_to_js(&game.timeline().diagram(ply).pieces))
}

#[wasm_bindgen]
pub fn points(slot: usize, seat: usize) -> Option<f64> {
    with(slot, |game| game.points().map(|points| points[seat]))
}

#[wasm_bindgen]
pub fn finished(slot: usize) -> Vec<Ts<Side>> {
    with(slot, |game| list_to_js(&game.finished()))
}

#[wasm_bindgen]
pub fn outcome(slot: usize) -> Option<Ts<Outcome>> {
    with(slot, |game| game.outcome().as_ref().map(to_js))
}

/// The address of the number of legal moves, which their keys follow.
#[wasm_bindgen]
pub fn legal_keys(slot: usize) -> *const u32 {
    KEYS.with_borrow_mut(|keys| {
        keys.clear();
        keys.push(0);
        with(slot, |game| {
            if !game.is_over() {
                game.timeline().legal_keys(keys);
            }
        });
        keys[0] = keys.len() as u32 - 1;
        keys.as_ptr()
    })
}

/// Describes the legal moves at these places in the list, in the list's order.
#[wasm_bindgen]
pub fn describe_legal(slot: usize, places: &[u32]) -> Vec<Ts<Move>> {
    let wanted = |place| places.binary_search(&(place as u32)).is_ok();
    with(slot, |game| list_to_js(&game.timeline().legal(&wanted)))
}

#[wasm_bindgen]
pub fn describe_played(slot: usize, ply: usize) -> Ts<Move> {
    with(slot, |game| to_js(&game.timeline().played(ply)))
}

/// Plays a move and gives its key.
#[wasm_bindgen]
pub fn play(slot: usize, text: &str) -> Result<u32> {
    with(slot, |game| {
        game.advance(text)?;
        Ok(game.timeline().played_key(game.plies() - 1))
    })
}

#[wasm_bindgen]
pub fn undo(slot: usize) {
    with(slot, Game::retreat);
}

#[wasm_bindgen]
pub fn routes(slot: usize, text: &str, landings: Option<String>) -> Result<Vec<Ts<Route>>> {
    with(slot, |game| Ok(list_to_js(&game.routes_after(text, landings.as_deref())?)))
}

/// A square's name as moves give it.
#[wasm_bindgen]
pub fn square(slot: usize, name: &str) -> Result<String> {
    text::check_length(name)?;
    with(slot, |game| game.timeline().square(name))
        .ok_or_else(|| text::no_square(Code::BadMove, name))
}

/// What follows a move's squares to say that this kind of piece leaves a stack.
#[wasm_bindgen]
pub fn leaving_letter(kind: &str) -> Option<char> {
    names::leaving_letter(Kind::from_name(kind)?)
}

#[wasm_bindgen]
pub fn declare(slot: usize, reason: &str, side: &str) -> Result<()> {
    with(slot, |game| {
        let loser = || game.seat_of(side).map(|seat| game.sides()[seat]);
        let ending = match EndReason::from_name(reason) {
            Some(EndReason::Resignation) => Ending::Resignation { side: loser()? },
            Some(EndReason::Time) => Ending::Time { side: loser()? },
            _ => Ending::Agreement,
        };
        game.declare(ending)
    })
}

/// The game's result as a record writes it.
#[wasm_bindgen]
pub fn result_text(slot: usize) -> String {
    with(slot, |game| result::text_of_game(game))
}

#[wasm_bindgen]
pub fn save(slot: usize) -> Ts<SavedGame> {
    with(slot, |game| to_js(&SavedGame::from(&*game)))
}

/// Checks a saved game, and gives it with every option filled in and every move as its id.
#[wasm_bindgen]
pub fn read_saved(json: &str) -> Result<Ts<SavedGame>> {
    Ok(to_js(&SavedGame::from(&Game::from_json(json)?)))
}

/// Nothing can stop the count once it has begun, so one that would take many minutes is refused.
#[wasm_bindgen]
pub fn perft(slot: usize, depth: u32) -> Result<f64> {
    const MOST_SEQUENCES: f64 = 1e10;
    with(slot, |game| {
        if depth > 2 && game.estimate_perft(depth) > MOST_SEQUENCES {
            return Err(Error::new(Code::TooLarge, message!("perft-too-large", depth)));
        }
        Ok(game.perft(depth) as f64)
    })
}

#[wasm_bindgen]
pub fn read_fen(
    variant: &str,
    #[wasm_bindgen(unchecked_param_type = "GameOptions")] options: JsValue,
    fen: &str,
) -> Result<Ts<Diagram>> {
    let game = create(variant, options)?;
    Ok(to_js(&game.timeline().read_diagram(&text::plain_fen(fen)?)?))
}

#[wasm_bindgen]
pub fn write_fen(
    variant: &str,
    #[wasm_bindgen(unchecked_param_type = "GameOptions")] options: JsValue,
    diagram: Ts<Diagram>,
) -> Result<String> {
    let diagram = text::read_diagram(&any_value(diagram.into()))?;
    create(variant, options)?.timeline().write_diagram(&diagram)
}
