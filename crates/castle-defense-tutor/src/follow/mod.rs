//! What a program is seen to do: its own games held against the right ones, and where it crashes or
//! spends its time. `docs/following.md` gives the method and its limits.
//!
//! | Where | Job |
//! | --- | --- |
//! | `record/` | Runs the probed program, and keeps what it did |
//! | `roles/` | Finds out which loop makes the turns, and which variables hold the game |
//! | `step/` | Finds the first wrong step |
//! | `milestones` | What is right so far |
//! | `crash`, `sanitizers`, `luck`, `slow`, `streams` | Tracebacks; undefined behaviour; counts; input and output |

pub mod crash;
mod findings;
mod luck;
mod milestones;
pub mod record;
pub mod roles;
pub mod sanitizers;
pub mod slow;
pub mod step;
pub mod streams;

pub use findings::{
    Evidence, Finding, Findings, Leftover, Location, MOST_MARKS, Mended, Slowness, Trouble,
};
pub use luck::SPOILER;
pub use milestones::Milestone;
