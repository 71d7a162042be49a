//! Writes every candidate into one program, each behind a test of the run's pick:
//!
//! ```text
//! if (d < best)      becomes      if ((pick == 1 ? (d <= best) :
//!                                      pick == 2 ? (d > best) : (d < best)))
//! ```
//!
//! Each candidate gets lines of its own, so that a compiler's error says which one to drop.

use std::collections::BTreeMap;
use std::ops::Range;

use super::site::{self, Choice, Site};
use crate::edit::{Edit, Wrappings, applied};
use crate::form::{Form, Slot};
use crate::model::{Item, Model, Node};
use crate::operators::Candidate;

const OPENING: &str = "/*cd-candidate ";
const CLOSING: &str = "/*cd-end*/";

/// A site, with the text that each candidate has for it.
struct Switch<'a> {
    node: Node<'a>,
    choice: Choice,
    variants: Vec<(usize, String)>,
}

/// `marking` is an insertion that every copy of its place gets.
pub fn text(model: &Model, pick: &str, marking: Option<&Edit>, candidates: &[Candidate]) -> String {
    // The outer before the inner.
    let mut switches: BTreeMap<usize, Switch> = BTreeMap::new();
    for (place, candidate) in candidates.iter().enumerate() {
        for Site { node, choice, edits } in site::all(model, candidate).into_iter().flatten() {
            let marking =
                marking.filter(|it| (node.start() + 1..node.end()).contains(&it.span.start));
            let text =
                applied(model.source, node.span(), marking.cloned().into_iter().chain(edits));
            let switch =
                switches.entry(node.place).or_insert(Switch { node, choice, variants: Vec::new() });
            switch.variants.push((place, text));
        }
    }
    let (mut wrappings, mut edits, mut globals) = (Wrappings::default(), Vec::new(), String::new());
    let choices = |Switch { node, choice, variants }: &Switch| -> String {
        let each = variants.iter().map(|(place, text)| {
            let test = format!("{pick} == {}", place + 1);
            let text = match choice {
                Choice::Expression => format!("{test} ? ({}{text}\n) :", array_maker(model, *node)),
                Choice::Statement => format!("if ({test}) {{ {text}\n}} else"),
                Choice::Global => format!("if ({test}) {{ {}\n}}", overwrite(*node, text)),
            };
            format!("\n{OPENING}{place}*/ {text} {CLOSING}\n")
        });
        each.collect()
    };
    for switch in switches.values().filter(|it| it.choice == Choice::Global) {
        globals += &choices(switch);
        edits.extend(unlocked(switch.node));
    }
    edits.dedup();
    if let Some(body) = model.function("main").and_then(|main| main.get(Slot::Body)) {
        wrappings.wrap(body.span(), format!("{{ {globals}"), "}");
    }
    for switch @ Switch { node, choice, .. } in switches.values() {
        match choice {
            Choice::Expression => {
                wrappings.wrap(
                    node.span(),
                    format!("({}({}", choices(switch), array_maker(model, *node)),
                    "))",
                );
            }
            Choice::Statement => {
                wrappings.wrap(node.span(), format!("{{{}{{", choices(switch)), "\n}}")
            }
            Choice::Global => {}
        }
    }
    let edits = marking
        .cloned()
        .into_iter()
        .chain(wrappings.into_edits())
        .chain(edits)
        .chain(defaults(model));
    applied(model.source, 0..model.source.len(), edits)
}

/// The `new int[]` that a typed `{1, 2}` needs anywhere but right after a declaration's `=`.
fn array_maker(model: &Model, value: Node) -> String {
    let is_bare = model.is_typed() && value.is(Form::List);
    let variable = model.variables.iter().find(|it| is_bare && it.initial == Some(value));
    variable.map_or_else(String::new, |variable| {
        let item = variable.shape.written.split('[').next().unwrap_or_default();
        format!("new {item}{}", "[]".repeat(variable.shape.depth))
    })
}

/// Where the compiler checks that a local has a value, a candidate that removes an assignment would
/// be blamed at the next use, which is on nobody's line. So every local starts with a value.
fn defaults(model: &Model) -> Vec<Edit> {
    let unset = model.variables.iter().filter(|variable| {
        let is_local = variable.declared.is_in(Form::Declarator) && !variable.is_global();
        model.dialect.rules.checks_flow
            && is_local
            && variable.initial.is_none()
            && !variable.is_constant
    });
    let edits = unset.filter_map(|variable| {
        let value = match (variable.shape.depth, variable.shape.item) {
            (0, Item::Number) => "0",
            (0, Item::Truth) => model.dialect.spelling.truths[1],
            (0, _) if variable.shape.written.starts_with(char::is_lowercase) => return None,
            _ => model.dialect.spelling.null?,
        };
        Some(Edit::insertion(variable.declared.parent()?.end(), format!(" = {value}")))
    });
    edits.collect()
}

/// Gives a global another value.
fn overwrite(old: Node, new: &str) -> String {
    let declarator = old.parent().and_then(|up| up.get(Slot::Target)).unwrap_or(old);
    let name = declarator.names().next().map_or("", Node::text);
    match declarator.is(Form::ArrayDeclarator) {
        true => format!("__typeof__({name}) cd_value = {new}; CD_COPY({name}, cd_value);"),
        false => format!("{name} = {new};"),
    }
}

/// Takes `const` from a global's declaration.
fn unlocked(value: Node) -> impl Iterator<Item = Edit> {
    let words = value.ancestors().nth(1).map_or_else(Vec::new, Node::children);
    let is_lock =
        |word: &Node| word.all().last().is_some_and(|it| it.is_word(word.dialect().rules.constant));
    words.into_iter().filter(is_lock).map(|word| word.becomes(""))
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
