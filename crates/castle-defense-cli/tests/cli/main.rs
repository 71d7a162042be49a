//! The command, run as users run it. Tests that need a missing toolchain say so and pass, unless
//! `CASTLE_DEFENSE_TEST_ALL` is set.

mod audit;
mod check;
mod class;
#[cfg(target_os = "linux")]
mod confine;
mod corpus;
mod data;
#[cfg(unix)]
mod files;
mod fix;
mod follow;
mod gradebook;
mod guide;
mod habits;
mod help;
#[cfg(unix)]
mod machines;
mod programs;
mod released;
mod replay;
mod reports;
#[cfg(target_os = "linux")]
mod runner;
mod saved;
mod solve;
mod sources;
mod support;
#[cfg(unix)]
mod terminal;
mod warm;
