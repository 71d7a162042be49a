//! Probes that make a program report what it does.
//!
//! Every statement gets a number, and calls go around it. For `arr[r][c] = 0`, statement 7:
//!
//! ```text
//! at(7); arr[r][c] = 0; scan(7);
//! ```
//!
//! The calls are defined in `runtime/`, once for each language, and all write the same trace to
//! standard error. `docs/following.md` gives its format.

mod c;
mod calls;
mod detail;
mod insert;
mod kinds;
mod names;
mod outline;
mod sites;
mod unset;

pub use detail::{Detail, Focus};
pub use outline::{Function, Kind, Outline, Statement, Variable};
pub use unset::{UnsetLocal, unset_locals};

use crate::{Grammar, LoopMacros, Syntax};

pub struct Probed {
    /// A whole program. Its lines are not the learner's; the outline has those.
    pub text: String,
    pub outline: Outline,
}

/// `None` for a language with no probes.
pub fn probe(grammar: Grammar, source: &str, detail: Detail) -> Option<Probed> {
    // A program is ended after this many steps, which take it under a second.
    let (runtime, steps) = match grammar {
        Grammar::Python => (include_str!("runtime/probe.py"), 1 << 20),
        Grammar::Javascript => (include_str!("runtime/probe.js"), 1 << 22),
        Grammar::Java => (include_str!("runtime/CdProbe.java"), 1 << 22),
        Grammar::C | Grammar::Cpp => (include_str!("runtime/probe.h"), 1 << 22),
        Grammar::Kotlin | Grammar::Rust => return None,
    };
    let source = LoopMacros::of(grammar, source).expanded;
    let syntax = Syntax::parse(grammar, &source);
    let (outline, sites) = sites::find(&syntax);
    let body = insert::probes(&syntax, &outline, &sites, detail);
    let (statements, variables) = (outline.statements.len() + 1, outline.variables.len() + 1);
    let (room, items) = (detail.room(), detail.most_items());
    let sizes = format!("{statements}, {variables}, {room}, {steps}, {items}");
    let text = match grammar {
        Grammar::Python => format!("{runtime}\n\nrun({}, {sizes})\n", python_literal(&body)),
        Grammar::Javascript => {
            let body = body.strip_prefix("#!").map_or(body.clone(), |rest| format!("//{rest}"));
            format!("{runtime}\nconst cdProbe = cdStart({sizes});\n{body}")
        }
        Grammar::Java => {
            format!(
                "{body}\n{runtime}\nclass CdTrace {{ static final CdProbe P = new CdProbe({sizes}); }}\n"
            )
        }
        _ => {
            let buffer = if detail == Detail::Unbuffered { 0 } else { 1 << 14 };
            let sizes = format!(
                "#define CD_STATEMENTS {statements}\n#define CD_VARIABLES {variables}\n\
                 #define CD_BYTES {room}\n#define CD_STEPS {steps}\n#define CD_BUFFER {buffer}\n\
                 #define CD_MOST_ITEMS {items}"
            );
            let values = include_str!("runtime/values.h");
            format!("{sizes}\n{values}\n{runtime}\n{body}")
        }
    };
    Some(Probed { text, outline })
}

/// The statements and variables of a program, with nothing put in.
pub fn outline(grammar: Grammar, source: &str) -> Outline {
    sites::find(&Syntax::parse(grammar, &LoopMacros::of(grammar, source).expanded)).0
}

fn python_literal(text: &str) -> String {
    let escaped = text.replace('\\', "\\\\").replace('"', "\\\"");
    format!("\"{}\"", escaped.replace('\r', "\\r").replace('\n', "\\n"))
}
