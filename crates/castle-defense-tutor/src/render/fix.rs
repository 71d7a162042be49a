//! The result of `--fix`, in words.

use serde_json::Value;

use super::blocks::Section;
use crate::report::Report;
use crate::safe::Safe;
use crate::words::Words;

pub(super) fn section(_words: &Words, _report: &Report) -> Option<Section> {
    None
}

/// For the report's last lines: the fix that was found, or that one can be asked for.
pub(super) fn next_step(_words: &Words, _report: &Report) -> Option<Safe> {
    None
}

pub(super) fn add_messages(_words: &Words, _report: &Report, _json: &mut Value) {}
