//! Changes the program, and sees what that mends. A plain check does so for a moment, to find the
//! line; `--fix` goes on to an edit that is proved. `docs/experiments.md` has the method.
//!
//! | Files | Job |
//! | --- | --- |
//! | `search`, `version`, `leads` | What to try next, and on which edited copy |
//! | `trial`, `test`, `setting` | Build a batch of candidates, and run them within a budget |
//! | `grade`, `sift` | Hold each run against the unedited one, step by step |
//! | `evidence` | Say what the edit has shown, without giving it away |
//! | `fix`, `proof`, `diff` | Judge an edited program in full, and write it out |

mod diff;
mod evidence;
mod fix;
mod grade;
mod leads;
mod proof;
mod search;
mod setting;
mod sift;
mod test;
mod trial;
mod version;

pub use evidence::locations;
pub use fix::{Fix, FixSearch, NoFix};
pub use leads::Leads;
pub use search::Search;
pub use setting::Setting;
pub use version::{Change, Mending};
