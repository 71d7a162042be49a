//! What following the program's own game has shown, in words.

use serde_json::Value;

use super::blocks::Section;
use super::scene::Comparison;
use crate::report::Report;
use crate::safe::Safe;
use crate::words::Words;

pub(super) fn sections(_words: &Words, _report: &Report) -> Vec<Section> {
    Vec::new()
}

/// The program's real game beside the right one.
pub(super) fn comparison(_report: &Report) -> Option<Comparison<'_>> {
    None
}

/// Where to look, in one sentence.
pub(super) fn next_step(_words: &Words, _report: &Report) -> Option<Safe> {
    None
}

pub(super) fn add_messages(_words: &Words, _report: &Report, _json: &mut Value) {}
