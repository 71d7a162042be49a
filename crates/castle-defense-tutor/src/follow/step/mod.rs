//! The first step at which a program's game leaves the rules.

mod early;
mod fault;
mod games;
mod miss;
mod played;
mod region;
mod shot;
mod strays;
#[cfg(test)]
mod tests;

pub use fault::{Fault, WrongStep};
pub use games::{Games, Step};
pub use miss::Miss;
pub use played::{Played, Scored, StepPlace};
pub use region::Region;
pub use shot::WrongShot;
pub use strays::{Stray, Straying, find_strays, study};
