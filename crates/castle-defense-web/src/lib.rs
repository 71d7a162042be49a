//! The engine for the playground in `web/`. Requests and replies are JSON.
//!
//! It is built twice. The plain module has the words and the games, and is small enough for the page
//! to wait for. With the feature `check` it has the judge and its grammars, and runs in a worker.

#[cfg(all(target_family = "wasm", feature = "check"))]
mod check;
#[cfg(target_family = "wasm")]
mod exports;
#[cfg(target_family = "wasm")]
mod page;
#[cfg(all(target_family = "wasm", not(feature = "check")))]
mod play;
#[cfg(any(test, all(target_family = "wasm", feature = "check")))]
mod wire;
