//! Code that no candidate may change: whatever touches files, processes or the network.

use std::ops::Range;

use super::code::Code;
use super::part::{Part, is_among};
use crate::Edit;

/// Functions, classes and modules. A statement that names one is protected.
const OUTWARD: &str = "open fopen freopen fclose ifstream ofstream fstream filesystem unlink rmdir \
    mkdir rename system popen fork execl execlp execv execvp exec eval socket os shutil subprocess \
    pathlib Path urllib requests http File Files Paths FileReader FileWriter FileInputStream \
    FileOutputStream RandomAccessFile PrintStream setIn setOut Runtime ProcessBuilder Socket URL \
    require fs readFileSync writeFileSync fetch sync_with_stdio";

/// Each such statement, and the conditions that decide whether it runs.
pub fn spans(code: &Code) -> Vec<Range<usize>> {
    let is_outward = |part: &Part| {
        let is_own = || code.functions.iter().any(|(name, _)| *name == part.text());
        // These two are told from a container's `remove` and a tuple's `tie` by their form.
        let is_call = part.call().is_some_and(|call| {
            call.is("remove") && call.object.is_none() && call.arguments.len() == 1
                || call.is("tie") && call.object.is_some()
        });
        is_call || part.is_leaf() && is_among(part.text(), OUTWARD) && !is_own()
    };
    let mut spans = Vec::new();
    for part in code.parts().filter(is_outward) {
        let is_whole = |up: &Part| up.is_statement() || up.is_declaration() || up.is("with_clause");
        spans.extend(part.ancestors().find(is_whole).map(Part::span));
        let branches = part.ancestors().filter(|up| up.is_if());
        spans.extend(branches.filter_map(Part::condition).map(Part::span));
    }
    spans
}

/// Whether an edit changes protected code, or writes a copy of such code.
pub fn forbids(spans: &[Range<usize>], edit: &Edit) -> bool {
    let mut words = edit.text.split(|c: char| !c.is_alphanumeric() && c != '_');
    spans.iter().any(|span| edit.span.start < span.end && span.start < edit.span.end)
        || !spans.is_empty() && words.any(|word| is_among(word, OUTWARD))
}
