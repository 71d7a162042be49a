//! The functions of `web/src/engine.ts`. Each message goes to it as the address and length of its text.

#![expect(unsafe_code, reason = "naming an import is unsafe")]

use serde::Serialize;

// SAFETY: the page's functions only read the bytes that they are given, before they return.
#[link(wasm_import_module = "page")]
unsafe extern "C" {
    pub safe fn reply(text: *const u8, length: usize);
    pub safe fn fail(text: *const u8, length: usize);
    #[cfg(feature = "check")]
    pub safe fn progress(text: *const u8, length: usize);
    /// Milliseconds.
    #[cfg(feature = "check")]
    pub safe fn now() -> f64;
}

pub fn send(to: extern "C" fn(*const u8, usize), message: &impl Serialize) {
    let text = serde_json::to_vec(message).expect("every message has text for keys");
    to(text.as_ptr(), text.len());
}
