//! An exact solver for Castle Defense (Baekjoon 17135): place archers on the wall below a grid of
//! advancing enemies so as to kill the most.
//!
//! ```
//! use castle_defense::{Board, Game, Solver};
//!
//! let board: Board = "3 4 2\n0 0 0 0\n1 1 0 0\n0 1 1 1".parse()?;
//! let best = Solver::new().solve(&board)?;
//! assert_eq!(best.kills, 4);
//! assert_eq!(best.placement.columns(), [0, 1, 2]);
//!
//! let first_turn = Game::new(&board, &best.placement).next().unwrap();
//! assert_eq!(first_turn.killed.len(), 3);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Rows and columns count from 0, and row 0 is the farthest from the wall.
//!
//! - [`Solver`] finds the best [`Placement`] on a [`Board`].
//! - [`Game`] plays one placement literally, turn by turn.
//! - [`read`] reads boards as people save and paste them; [`generate`] makes them from a seed.

#![forbid(unsafe_code)]

mod board;
mod error;
mod game;
pub mod generate;
mod kernel;
mod monitor;
mod placement;
pub mod read;
mod search;
mod solver;
mod strategy;
#[cfg(test)]
mod testing;

pub use board::{Board, Cell};
pub use error::Error;
pub use game::{Game, Shot, Turn};
pub use monitor::Progress;
pub use placement::Placement;
pub use solver::{Solution, Solver};
pub use strategy::Strategy;
