//! The written rules, case by case.

mod ballot;
mod checkers_3d;
mod draughts_draws;
mod fen;
mod janggi_endings;
mod many_routes;
mod names;
mod openings;
mod options;
mod properties;
mod refusals;
mod shuttling;
#[path = "../support/mod.rs"]
mod support;
mod terms;
mod typed_moves;
mod validate;
mod variants;
