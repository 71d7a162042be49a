//! What `web/src/engine.ts` calls. It writes a request where [`reserve`] says, and calls [`handle`].

#![expect(unsafe_code, reason = "naming an export is unsafe")]

use std::cell::RefCell;

#[cfg(feature = "check")]
use crate::check::respond;
use crate::page::{fail, reply, send};
#[cfg(not(feature = "check"))]
use crate::play::respond;

thread_local! {
    static REQUEST: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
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
