//! The boundary with `web/src/engine.ts`. The page writes a request where [`reserve`] says, and calls
//! [`handle`]; each message goes back as the address and length of its text.

#![expect(unsafe_code, reason = "naming an import or an export is unsafe")]

use std::cell::RefCell;

use serde::Serialize;

#[cfg(feature = "check")]
use crate::check::respond;
#[cfg(not(feature = "check"))]
use crate::play::respond;

// SAFETY: the page's functions only read the bytes that they are given, before they return.
#[link(wasm_import_module = "page")]
unsafe extern "C" {
    safe fn reply(text: *const u8, length: usize);
    safe fn fail(text: *const u8, length: usize);
    #[cfg(feature = "check")]
    pub safe fn progress(text: *const u8, length: usize);
    /// Milliseconds.
    #[cfg(feature = "check")]
    pub safe fn now() -> f64;
}

thread_local! {
    static REQUEST: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

pub fn send(to: extern "C" fn(*const u8, usize), message: &impl Serialize) {
    let text = serde_json::to_vec(message).expect("every message has text for keys");
    to(text.as_ptr(), text.len());
}

// SAFETY: nothing else in the module has this name.
#[unsafe(no_mangle)]
extern "C" fn reserve(length: usize) -> *mut u8 {
    REQUEST.with_borrow_mut(|request| {
        request.resize(length, 0);
        request.as_mut_ptr()
    })
}

// SAFETY: nothing else in the module has this name.
#[unsafe(no_mangle)]
extern "C" fn handle() {
    std::panic::set_hook(Box::new(|panic| send(fail, &panic.to_string())));
    match serde_json::from_slice(&REQUEST.take()) {
        Ok(request) => send(reply, &respond(request)),
        Err(error) => send(fail, &error.to_string()),
    }
}
