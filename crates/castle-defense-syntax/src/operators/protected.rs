//! Code that no candidate may change: whatever touches files, processes or the network.

use crate::edit::Edit;
use crate::form::Form;
use crate::model::{Model, Node};
use crate::text::is_among;
use std::ops::Range;

/// Each statement that names such a thing, and the conditions that decide whether it runs.
pub fn spans(model: &Model) -> Vec<Range<usize>> {
    let is_outward = |node: &Node| {
        let is_own = || model.function(node.text()).is_some();
        // These two are told from a container's `remove` and a tuple's `tie` by their form.
        let is_call = node.call().is_some_and(|call| {
            call.is("remove") && call.object.is_none() && call.arguments.len() == 1
                || call.is("tie") && call.object.is_some()
        });
        is_call || node.is_word(model.dialect.library.outward) && !is_own()
    };
    let mut spans = Vec::new();
    for node in model.nodes().filter(is_outward) {
        let is_whole =
            |up: &Node| up.is_statement() || up.is_declaration() || up.is(Form::Resource);
        spans.extend(node.ancestors().find(is_whole).map(Node::span));
        let branches = node.ancestors().filter(|up| up.is_if());
        spans.extend(branches.filter_map(Node::condition).map(Node::span));
    }
    spans
}

/// Whether an edit changes protected code, or writes a copy of such code.
pub fn forbids(model: &Model, spans: &[Range<usize>], edit: &Edit) -> bool {
    let mut words = edit.text.split(|c: char| !c.is_alphanumeric() && c != '_');
    spans.iter().any(|span| edit.span.start < span.end && span.start < edit.span.end)
        || !spans.is_empty() && words.any(|word| is_among(word, model.dialect.library.outward))
}
