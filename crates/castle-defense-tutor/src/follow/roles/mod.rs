//! How a program keeps its game. Every usual way is tried, and held against the right games.

mod archers;
mod candidates;
mod counter;
mod enemies;
mod learn;
mod storage;
mod trust;

pub use candidates::holds_board;
pub use enemies::Watched;
pub use learn::Roles;
