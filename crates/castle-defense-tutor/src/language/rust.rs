//! Rust.

use castle_defense_syntax::Grammar;
use castle_defense_syntax::call::Call;

use super::paths::{Opens, redirect};
use super::{Language, Toolchain, limits};
use crate::habit::HabitKind;
use crate::source::SavedAs;

pub static RUST: Language = Language {
    id: "rust",
    aliases: &["rs"],
    title: "Rust",
    extensions: &["rs"],
    marks: &["fn main()", "let mut ", "println!", "use std::"],
    grammar: Some(Grammar::Rust),
    limits: limits(1, 512 + 16),
    toolchain: Toolchain::Rustc,
    tools: &["rustc"],
    file: "Main.rs",
    empty_program: "fn main() {}",
    out_of_memory: &["memory allocation of"],
    faster: None,
    takes: |source| matches!(source.saved_as(), SavedAs::Utf8 | SavedAs::Utf8WithBom),
    prepare: |prepared, adjustments| {
        prepared.habits.extend(adjustments.is_newer.then(|| HabitKind::NeedsRust2024.at(None)));
        redirect(prepared, adjustments, Grammar::Rust, opens);
    },
    adjust: |_, _, adjustments| {
        adjustments.is_newer = true;
        false
    },
};

fn opens(call: &Call) -> Option<Opens> {
    match (call.before(2), call.name) {
        ("File", "open") | ("fs", "read" | "read_to_string") => Some(Opens::Input),
        ("File", "create") | ("fs", "write") => Some(Opens::Output),
        _ => None,
    }
}
