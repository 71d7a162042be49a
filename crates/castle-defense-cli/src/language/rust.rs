use super::redirect::{Call, Opens, redirect};
use super::source::SavedAs;
use super::{Compiled, Program, Workshop};
use crate::status::Result;

pub(super) fn build(shop: &mut Workshop) -> Result<Compiled> {
    shop.require_encoding(&[SavedAs::Utf8, SavedAs::Utf8WithBom]);
    let plain = shop.source.text.clone();
    let flags = ["--edition", "2021", "-O", "-A", "warnings", "Main.rs", "-o"];
    let compiler = shop.find(&["rustc"])?.with(flags).with([shop.executable()]);
    let program = Program::new(shop.executable());
    shop.compile("Main.rs", [&redirect(&plain, opens), &plain], &compiler, program)
}

fn opens(call: &Call) -> Option<Opens> {
    match (call.before(3), call.name) {
        ("File", "open") | ("fs", "read" | "read_to_string") => Some(Opens::Input),
        ("File", "create") | ("fs", "write") => Some(Opens::Output),
        _ => None,
    }
}
