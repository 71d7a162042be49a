//! Makes a program count its steps.

use crate::repair::part::{Part, Parts};
use crate::repair::splice;
use crate::{Edit, Grammar, Syntax};

pub fn counted(grammar: Grammar, source: &str) -> String {
    let syntax = Syntax::parse(grammar, source);
    let (mut openings, mut closings) = (Vec::new(), Vec::new());
    for part in Parts::new(&syntax).root().all() {
        let wrapping = match grammar {
            Grammar::Python => python(part),
            Grammar::Java => braced(part, "FixBatch.step();"),
            Grammar::Javascript => braced(part, "fixStep();"),
            _ => braced(part, "FIX_STEP;"),
        };
        if let Some((wrapped, opening, closing)) = wrapping {
            openings.push(Edit::new(wrapped.start()..wrapped.start(), opening));
            closings.push(Edit::new(wrapped.end()..wrapped.end(), closing));
        }
    }
    let mut edits: Vec<Edit> = closings.into_iter().rev().chain(openings).collect();
    edits.sort_by_key(|edit| edit.span.start);
    splice(source, 0..source.len(), &edits)
}

/// A part, and what goes before and after it.
type Wrapping<'a> = Option<(Part<'a>, String, &'static str)>;

fn braced<'a>(part: Part<'a>, step: &str) -> Wrapping<'a> {
    let is_function = part.is_function() && !part.is("constructor_declaration");
    let body = (part.is_loop() || is_function).then(|| part.field("body"))??;
    let is_constant = || part.children().iter().any(|word| word.text() == "constexpr");
    (part.is_loop() || body.is_block() && !is_constant())
        .then(|| (body, format!("{{ {step} "), " }"))
}

fn python(part: Part) -> Wrapping {
    if part.is("for_statement for_in_clause") {
        Some((part.field("right")?, " _fix_each((".to_owned(), "), _fix_steps) "))
    } else if part.is("while_statement") {
        Some((part.field("condition")?, " _fix_step() and (".to_owned(), ")"))
    } else if part.is("function_definition") {
        let first = part.field("body")?.first()?;
        let line = part.source()[..first.start()].rsplit('\n').next()?;
        let gap = if line.trim().is_empty() { format!("\n{line}") } else { "; ".to_owned() };
        Some((first, format!("_fix_step(){gap}"), ""))
    } else {
        None
    }
}
