//! Writes every candidate into one program, each behind a test of the run's pick:
//!
//! ```text
//! if (d < best)      becomes      if ((fix_pick == 1 ? (d <= best) :
//!                                      fix_pick == 2 ? (d > best) : (d < best)))
//! ```
//!
//! Each candidate gets lines of its own, so that a compiler's error says which one to drop.

use std::collections::BTreeMap;
use std::ops::Range;

use super::site::{self, Form};
use crate::Edit;
use crate::repair::code::Code;
use crate::repair::kind::Item;
use crate::repair::part::{Part, is_among};
use crate::repair::{Candidate, splice};

const OPENING: &str = "/*fix-candidate ";
const CLOSING: &str = "/*fix-end*/";

/// A site, with the text that each candidate has for it.
struct Switch<'a> {
    part: Part<'a>,
    form: Form,
    variants: Vec<(usize, String)>,
}

pub fn text(code: &Code, candidates: &[Candidate]) -> String {
    // By where they start, the outer before the inner.
    let mut switches: BTreeMap<(usize, usize), Switch> = BTreeMap::new();
    for (place, candidate) in candidates.iter().enumerate() {
        for site::Site { part, form, edits } in
            site::all(code.grammar, code.root, candidate).into_iter().flatten()
        {
            let key = (part.start(), usize::MAX - part.end());
            let switch = switches.entry(key).or_insert(Switch { part, form, variants: Vec::new() });
            switch.variants.push((place, splice(code.source, part.span(), &edits)));
        }
    }
    let pick =
        if code.is_java() { "FixBatch.pick" } else { code.pick(["", "fix_pick", "", "fixPick"]) };
    let (mut openings, mut closings, mut globals) = (Vec::new(), Vec::new(), String::new());
    for Switch { part, form, variants } in switches.into_values() {
        let array = java_array(code, part);
        let each = variants.iter().map(|(place, text)| {
            let test = format!("{pick} == {}", place + 1);
            let choice = match form {
                Form::Expression => format!("{test} ? ({array}{text}\n) :"),
                Form::Statement => format!("if ({test}) {{ {text}\n}} else"),
                Form::Global => format!("if ({test}) {{ {}\n}}", overwrite(part, text)),
            };
            format!("\n{OPENING}{place}*/ {choice} {CLOSING}\n")
        });
        let choices: String = each.collect();
        let (opening, closing) = match form {
            Form::Expression => (format!("({choices}({array}"), "))"),
            Form::Statement => (format!("{{{choices}{{"), "\n}}"),
            Form::Global => {
                globals += &choices;
                openings.extend(unlocked(part));
                continue;
            }
        };
        openings.push(Edit::new(part.start()..part.start(), opening));
        closings.push(Edit::new(part.end()..part.end(), closing));
    }
    // Where they meet, an inner site closes before an outer one, and all close before any opens.
    let mut edits: Vec<Edit> = closings.into_iter().rev().collect();
    if let Some(body) = site::main(code.root).filter(|_| code.is_typed()) {
        edits.push(Edit::new(body.start()..body.start(), format!("{{ fix_start(); {globals}")));
        edits.push(Edit::new(body.end()..body.end(), "}"));
    }
    edits.extend(java_defaults(code).into_iter().chain(openings));
    edits.sort_by_key(|edit| edit.span.start);
    edits.dedup_by(|one, other| one == other && !one.span.is_empty());
    splice(code.source, 0..code.source.len(), &edits)
}

/// The `new int[]` that `{1, 2}` needs anywhere but right after a declaration's `=`.
fn java_array(code: &Code, value: Part) -> String {
    let variable = code.variables.iter().find(|variable| variable.initial == Some(value));
    variable.filter(|_| value.is("array_initializer")).map_or_else(String::new, |variable| {
        let item = variable.kind.written.split('[').next().unwrap_or_default();
        format!("new {item}{}", "[]".repeat(variable.kind.depth))
    })
}

/// A candidate that removes an assignment would make javac blame the variable's next use, which
/// is on nobody's line. So every local starts with a value.
fn java_defaults(code: &Code) -> Vec<Edit> {
    let unset = code.variables.iter().filter(|variable| {
        let declaration = variable.declared.ancestors().nth(1);
        variable.initial.is_none()
            && !variable.is_constant
            && declaration.is_some_and(|up| up.is("local_variable_declaration"))
    });
    let edits = unset.filter_map(|variable| {
        let value = match (variable.kind.depth, variable.kind.item) {
            (0, Item::Number) => "0",
            (0, Item::Truth) => "false",
            (0, _) if variable.kind.written.starts_with(char::is_lowercase) => return None,
            _ => "null",
        };
        let end = variable.declared.parent()?.end();
        Some(Edit::new(end..end, format!(" = {value}")))
    });
    edits.collect()
}

/// Gives a global another value.
fn overwrite(old: Part, new: &str) -> String {
    let declarator = old.parent().and_then(|up| up.field("declarator")).unwrap_or(old);
    let name = declarator.names().next().map_or("", Part::text);
    match declarator.is("array_declarator") {
        true => format!(
            "__typeof__({name}) fix_value = {new}; \
             __builtin_memcpy((void *){name}, fix_value, sizeof fix_value);"
        ),
        false => format!("{name} = {new};"),
    }
}

/// Takes `const` from a global's declaration.
fn unlocked(value: Part) -> Vec<Edit> {
    let words = value.ancestors().nth(1).map_or_else(Vec::new, Part::children);
    let locks = words.into_iter().filter(|word| is_among(word.text(), "const constexpr"));
    locks.map(|word| word.becomes("")).collect()
}

/// The lines of each candidate in a finished batch.
pub fn owners(text: &str) -> Vec<(Range<usize>, usize)> {
    let mut owners = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        let place =
            line.strip_prefix(OPENING).and_then(|rest| rest.split('*').next()?.parse().ok());
        owners.extend(place.map(|place| (number..number, place)));
        if let (true, Some((lines, _))) = (line.contains(CLOSING), owners.last_mut()) {
            lines.end = number + 1;
        }
    }
    owners
}
