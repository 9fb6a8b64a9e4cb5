//! Where a variant's squares are, for whoever draws them.

use serde::{Serialize, Serializer};

use super::data::Side;
use super::named::named;

named! {
    /// Pieces stand inside `cells`, on the `points` where lines cross, or in `holes` that each have
    /// six neighbours.
    pub enum Tiling {
        Cells = "cells",
        Points = "points",
        Holes = "holes",
    }
}

named! {
    /// Whether a cell's `x + y` is odd or even.
    pub enum Parity {
        Odd = "odd",
        Even = "even",
    }
}

/// A board's shape.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Board {
    pub tiling: Tiling,
    /// The places in the widest row, played on or not.
    pub columns: u8,
    pub rows: u8,
    /// On a chequered board, which cells are dark.
    pub dark_cells: Option<Parity>,
    /// For each side, how to bring it to the bottom.
    pub rotations: &'static [Rotation],
    /// The squares that are played on, row by row from the top left. Stacked boards follow one
    /// another from the lowest, and each square has its place on its own board.
    #[serde(serialize_with = "list")]
    #[cfg_attr(feature = "wasm", tsify(type = "SquareInfo[]"))]
    pub squares: fn() -> Vec<SquareInfo>,
}

/// The turn of the board that brings a side to the bottom.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Rotation {
    pub side: Side,
    /// Clockwise.
    pub degrees: u16,
}

/// A square's names and its place. One unit is the distance to the next place in a row.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct SquareInfo {
    /// As moves and pieces give it.
    pub name: String,
    /// From the leftmost place.
    pub x: f64,
    /// Down from the top row.
    pub y: f64,
    /// As the game's own notation gives it, where that differs: Janggi's `d1` is `04`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub other_name: Option<String>,
    /// The side whose palace or camp it is in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub home: Option<Side>,
}

impl SquareInfo {
    pub fn new(name: String, x: impl Into<f64>, y: impl Into<f64>) -> Self {
        Self { name, x: x.into(), y: y.into(), other_name: None, home: None }
    }
}

fn list<S: Serializer>(squares: &fn() -> Vec<SquareInfo>, to: S) -> Result<S::Ok, S::Error> {
    squares().serialize(to)
}
