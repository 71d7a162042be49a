//! Makes a program tell what it does, stop after a number of steps, and behave as any of many
//! candidates. Each dialect's harness defines the calls, and all write the same trace.
//!
//! There are two kinds of build. In one, every statement reports, so that the tutor can find out
//! how the program keeps its game. For `arr[r][c] = 0`, statement 7:
//!
//! ```text
//! at(7); arr[r][c] = 0; scan(7);
//! ```
//!
//! The other, a [`Batch`], reports only a few variables once a turn, and may hold candidates.
//! What one run does is in its [`Order`]. `docs/following.md` has the trace's format.

mod addresses;
mod batch;
mod focus;
mod order;
mod place;
mod probes;
mod site;
mod switch;
#[cfg(test)]
mod tests;

pub use batch::Batch;
pub use focus::Focus;
pub use order::Order;
pub use probes::traced;
