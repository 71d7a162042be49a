//! Runs of a probed program, and what they wrote.

mod cells;
mod recorder;
mod recording;
mod trace;
mod value;

pub use cells::Cells;
pub use recorder::{Recorder, foresee};
pub use recording::{Archers, Pass, Recording, RightGame, RightGames, Runs, right_games};
pub use trace::{Event, Trace};
pub use value::Value;
