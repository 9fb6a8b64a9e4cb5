//! The library against slow generators that follow the written rules word for word, and share no
//! code with it. Each also says which rules a move breaks, so that refusals are checked too.

mod checkers_3d;
mod draughts;
mod draughts_board;
mod janggi;
mod janggi_board;
#[path = "../support/mod.rs"]
mod support;
