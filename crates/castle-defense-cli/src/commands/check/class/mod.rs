//! From a course site's download to a gradebook. `docs/class.md` describes it for instructors.
//!
//! | Files | Job |
//! | --- | --- |
//! | `archive`, `uploads` | Every file that was handed in, with zips unpacked |
//! | `students`, `sites`, `owners`, `solutions`, `roster` | Whose each file is, and which are solutions |
//! | `judging` | Checks them side by side, and prints the table |
//! | `gradebook`, `record`, `sheet`, `pages` | Adds the results to those of earlier checks |

mod archive;
mod gradebook;
mod judging;
mod owners;
mod pages;
mod record;
mod roster;
mod sheet;
mod sites;
mod solutions;
mod students;
mod uploads;
mod work;

pub use gradebook::Gradebook;
pub use judging::judge;
pub use record::{Entry, Record};
pub use roster::Roster;
pub use students::Class;
pub use work::Work;
