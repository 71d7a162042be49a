//! Which probes a statement gets.

use super::sites::Site;
use super::{Detail, Focus, Kind, Outline, c};
use crate::{Grammar, Syntax};

/// The calls for one statement, in its language.
#[derive(Default)]
pub struct Calls {
    pub before: Vec<String>,
    /// After a plain statement; at the start of the body of a loop or a function.
    pub after: Vec<String>,
}

impl Calls {
    pub fn new(syntax: &Syntax, outline: &Outline, at: usize, site: &Site, detail: Detail) -> Self {
        let prefix = match syntax.grammar {
            Grammar::Python => "_cd_",
            Grammar::Java => "CdTrace.P.",
            Grammar::Javascript => "cdProbe.",
            _ => "cd_",
        };
        let call = |name: &str, statement: usize| format!("{prefix}{name}({statement})");
        let shown = site.bound.iter().filter(|&&(variable, ..)| detail.shows(variable));
        let sets = shown.filter_map(|&(variable, name, how)| match syntax.grammar {
            Grammar::C | Grammar::Cpp => c::report(syntax, at, site.node, variable, name, how),
            _ => Some(format!("{prefix}set({at}, {variable}, {})", syntax.text(name))),
        });
        let statement = &outline.statements[at];
        let mut calls = Self::default();
        match detail {
            Detail::Turns(&Focus { turns, ref ends, .. }) if at != turns => {
                // The last turn is over when the game is. In C a `return` may be the last that is
                // seen of its variables.
                let is_return = statement.kind == Kind::Return
                    && statement.function == outline.statements[turns].function;
                calls.before.extend((is_return || ends.contains(&at)).then(|| call("scan", turns)));
                if ends.contains(&at) {
                    calls.before.push(call("at", at));
                    calls.after.clone_from(&calls.before);
                }
                calls.after.extend(sets);
            }
            _ => {
                let scans = site.changes_contents || matches!(detail, Detail::Turns(_));
                calls.before.push(call("at", at));
                calls.after.extend((statement.kind == Kind::Entry).then(|| call("at", at)));
                calls.after.extend(sets);
                calls.after.extend(scans.then(|| call("scan", at)));
                calls.after.extend((statement.kind == Kind::Loop).then(|| call("head", at)));
            }
        }
        // A runtime that is kept alive has no exit to wait for, but every program prints.
        calls.after.extend(statement.prints().then(|| format!("{prefix}flush()")));
        calls
    }

    pub fn is_empty(&self) -> bool {
        self.before.is_empty() && self.after.is_empty()
    }
}
