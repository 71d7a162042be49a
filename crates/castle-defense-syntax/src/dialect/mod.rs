//! Each language that can be followed and fixed is one folder here: a table, and a harness.

mod c;
mod java;
mod javascript;
mod python;
mod table;

pub use table::{Dialect, Harness, Library, ORDER_FILE, Rules, Spelling};

use crate::syntax::Grammar;

pub static DIALECTS: [&Dialect; 5] =
    [&c::C, &c::CPP, &java::JAVA, &javascript::JAVASCRIPT, &python::PYTHON];

impl Dialect {
    pub fn of(grammar: Grammar) -> Option<&'static Self> {
        DIALECTS.into_iter().find(|dialect| dialect.grammar == grammar)
    }
}

#[test]
fn every_kind_and_field_that_a_dialect_names_is_in_its_grammar() {
    for dialect in DIALECTS {
        let (grammar, language) = (dialect.grammar, dialect.grammar.language());
        let has_kind = |kind| language.id_for_node_kind(kind, true) != 0;
        for (_, kind) in dialect.named_kinds() {
            assert!(has_kind(kind), "{grammar:?} has no {kind}");
        }
        for (_, kind, field) in dialect.named_fields() {
            assert!(kind.is_none_or(has_kind), "{grammar:?} has no {kind:?}");
            assert!(language.field_id_for_name(field).is_some(), "{grammar:?} has no {field}");
        }
    }
}
