//! Boards that are bred to tell a wrong game from the right one.
//!
//! An answer is the best of up to 455 games, so a random board hides nearly every rare fault. Here
//! a wrong game is data, a [`Flaw`], and the solver guides a search to a board whose answer it
//! changes. `docs/boards.md` has the method.

mod climb;
mod flaw;
mod flaws;
mod grid;
mod play;
mod ranks;

pub use climb::{Breeder, Ranked};
pub use flaw::{Effect, Flaw, Measure};
pub use flaws::known_flaws;
pub use grid::{Grid, work};
