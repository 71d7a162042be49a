//! What a dialect must say. Lists are words between spaces. In a template, `@1` and `@2` stand for
//! what goes in, and `None` means that the language has no such thing.

use std::sync::OnceLock;

use crate::form::{Form, Slot};
use crate::syntax::Grammar;

/// The file in its working folder that tells a harness what to do in one run.
pub const ORDER_FILE: &str = "cd-order.txt";

pub struct Dialect {
    pub grammar: Grammar,
    /// The grammar's kinds of node, in one table or several.
    pub(crate) kinds: &'static [&'static [(Form, &'static str)]],
    /// Its fields. `kind.field` holds under one kind of parent only, and wins over `field`.
    pub(crate) fields: &'static [&'static [(Slot, &'static str)]],
    pub rules: Rules,
    pub library: Library,
    pub spelling: Spelling,
    pub harness: Harness,
    pub(crate) ids: OnceLock<Ids>,
}

pub struct Rules {
    pub is_typed: bool,
    /// If not, indentation makes the blocks.
    pub has_braces: bool,
    /// Whether an assignment declares a variable, for the whole of its function.
    pub assignment_declares: bool,
    /// The words that declare a variable for its whole function, and not for its block.
    pub function_wide: &'static str,
    /// What stands before the dot when a method names a field of its own object or class.
    pub own_object: &'static str,
    /// The words that keep a variable from being assigned.
    pub constant: &'static str,
    /// Whether `=` copies a container, and cannot be used on an array at all.
    pub has_value_semantics: bool,
    /// Whether `[]` works on arrays only.
    pub lists_have_no_subscripts: bool,
    /// Whether the compiler refuses a local that hides another, or that may have no value, and a
    /// function that may end without its result.
    pub checks_flow: bool,
    pub has_macros: bool,
}

pub struct Library {
    /// Calls that put something into a container.
    pub adds: &'static str,
    /// Those of them that suit a set.
    pub inserts: &'static str,
    pub takes: &'static str,
    /// Calls that change nothing, so that no container need be looked at after them.
    pub pure: &'static str,
    /// Calls that give the items of their argument in another order, or fewer of them.
    pub reorders: &'static str,
    /// Calls that copy a grid many times slower than a loop does.
    pub slow_copies: &'static str,
    pub prints: &'static str,
    /// With one of these, a print does not go to standard output.
    pub error_streams: &'static str,
    /// Names that a statement has if it reads input, or takes a line of it apart.
    pub reads: &'static str,
    /// The types that hold items.
    pub containers: &'static str,
    /// Those of them that have no `clear`.
    pub queues: &'static str,
    /// Whatever touches files, processes or the network.
    pub outward: &'static str,
    /// A name, one that may have been meant, and the rank of that guess.
    pub confusions: &'static [(&'static str, &'static str, u8)],
}

type Template = &'static str;

pub struct Spelling {
    pub and: &'static str,
    pub or: &'static str,
    pub not: &'static str,
    pub equal: &'static str,
    pub unequal: &'static str,
    /// True, and false.
    pub truths: [&'static str; 2],
    /// What an object's variable holds in place of one, where only a comparison tells.
    pub null: Option<&'static str>,
    /// That a value is null, and that it is not, where a bare test takes 0 for null too.
    pub null_tests: Option<[Template; 2]>,
    /// What a function may return for "no target".
    pub nothings: &'static [&'static str],
    pub else_if: &'static str,
    pub has_increment: bool,
    pub has_labelled_jumps: bool,
    pub has_references: bool,
    /// Lets a function assign to a global; and to a variable of the function around it.
    pub outer: Option<[Template; 2]>,
    pub choice: Option<Template>,
    pub abs: Template,
    pub max: Option<Template>,
    pub print: Template,
    /// What follows a text to trim it, where splitting alone does not.
    pub trimmed: Option<&'static str>,
    /// A reader of some text, and a reader of standard input to put in its place.
    pub readers: &'static [(&'static str, &'static str)],

    pub size: Template,
    pub is_empty: Option<Template>,
    /// That `@2` holds `@1`, and that it does not.
    pub holds: Option<[Template; 2]>,
    pub reversed: Option<Template>,
    /// Ways to take each item of a list once, the likeliest first.
    pub distinct: &'static [Template],
    /// Sorts `@1`, with `@2` for a key or a comparator.
    pub sort: Option<Template>,
    /// The key of two fields; and that of plain numbers.
    pub sort_keys: Option<[Template; 2]>,
    /// Sorts `@1`, a list of arrays, by their item `@2` alone.
    pub sort_by_field: Option<Template>,
    pub drop_last: Template,
    pub put_on_top: Option<Template>,
    pub clear: Template,

    /// A row of `@1` zeros.
    pub empty_row: Template,
    /// Fills an array with `@2`, the zero of type `@3`: one of one dimension, and one of two.
    /// `@4` and `@5` are free names.
    pub fill: Option<[Template; 2]>,
    /// A copy of a list, and of an array, that shares its items.
    pub shallow_copy: Option<[Template; 2]>,
    /// A copy of a grid that shares no row with it.
    pub deep_copy: Option<Template>,
    /// An object of class `@1`, made from the arguments `@2`.
    pub new_object: Option<Template>,
    /// Copies array `@2` over array `@1`.
    pub copy_over: Option<Template>,
    /// `@2` rows, each made anew by `@1`.
    pub fresh_rows: Option<Template>,
    /// What must stand in `fill( )` for each item to be made anew by `@1`.
    pub fresh_fill: Option<Template>,
    /// What stands before the name of a new grid, and of a new number.
    pub grid_type: &'static str,
    pub number_type: &'static str,
    /// For `@1`, a list of cells, and `@2`, one of them: the declaration, the adding of cell
    /// `@3`, `@4`, the header of a loop over it, and the subscripts of `@2`.
    pub hits: Option<[Template; 4]>,
    /// The first three of `hits`, where an enemy is one value, `@3`. A typed language has it a number.
    pub victims: Option<[Template; 3]>,
    /// For `@1`, a set of cells, and cell `@2`, `@3`: the declaration, the test that it is not
    /// there, and the adding of it.
    pub seen: [Template; 3],
    /// Takes from new code the prefixes that the given source makes needless.
    pub shortened: fn(String, &str) -> String,
}

impl Spelling {
    /// What C and its heirs have in common.
    pub(super) const BRACED: Self = Self {
        and: "&&",
        or: "||",
        not: "!",
        equal: "==",
        unequal: "!=",
        truths: ["true", "false"],
        null: None,
        null_tests: None,
        nothings: &[],
        else_if: "else if",
        has_increment: true,
        has_labelled_jumps: false,
        has_references: false,
        outer: None,
        choice: Some("@1 ? @2 : @3"),
        abs: "Math.abs(@1)",
        max: Some("Math.max(@1, @2)"),
        print: "",
        trimmed: None,
        readers: &[],
        size: "@1.size()",
        is_empty: None,
        holds: None,
        reversed: None,
        distinct: &[],
        sort: None,
        sort_keys: None,
        sort_by_field: None,
        drop_last: "@1.pop()",
        put_on_top: None,
        clear: "@1.clear()",
        empty_row: "",
        fill: None,
        shallow_copy: None,
        deep_copy: None,
        new_object: None,
        copy_over: None,
        fresh_rows: None,
        fresh_fill: None,
        grid_type: "",
        number_type: "int ",
        hits: None,
        victims: None,
        seen: ["", "!@1[@2][@3]", "@1[@2][@3] = true;"],
        shortened: |text, _| text,
    };
}

/// How a program calls its harness. `docs/following.md` lists the calls.
pub struct Harness {
    /// What the name of every call starts with.
    pub prefix: &'static str,
    /// A program takes under a second over this many traced steps.
    pub most_steps: u64,
    /// The number of the candidate to run. With `None`, each order carries its candidate's text.
    pub pick: Option<&'static str>,
    /// What goes around the test of statement `@1`.
    pub test: [Template; 2],
    /// What goes around the items of a loop to count its rounds, if that is quicker than a call.
    pub each: Option<[&'static str; 2]>,
    /// What goes around the body of `main`.
    pub main: Option<[&'static str; 2]>,
    /// Whether a variable is watched by its address. If not, each new value is handed over.
    pub watches_addresses: bool,
    /// Runs the calls `@1` after a field has got its value; and after a static one has.
    pub after_field: Option<[Template; 2]>,
    /// A method for a struct, which shows its fields by the calls `@1`; and one such call.
    pub show_fields: Option<[Template; 2]>,
    /// The whole program, from its probed text and its numbers of statements and variables.
    pub program: fn(&str, usize, usize) -> String,
}

/// The tables by the grammar's own numbers.
pub(crate) struct Ids {
    forms: Vec<Form>,
    /// For each field, its slots with the kinds of parent that they hold under.
    slots: Vec<Vec<(Option<u16>, Slot)>>,
}

impl Ids {
    pub fn form(&self, kind: u16) -> Form {
        self.forms.get(usize::from(kind)).copied().unwrap_or(Form::Error)
    }

    pub fn slot(&self, parent: u16, field: u16) -> Option<Slot> {
        let slots = self.slots[usize::from(field)].iter();
        let fitting = slots.filter(|(kind, _)| kind.is_none_or(|kind| kind == parent));
        fitting.max_by_key(|(kind, _)| kind.is_some()).map(|&(_, slot)| slot)
    }
}

impl Dialect {
    pub(super) fn named_kinds(&self) -> impl Iterator<Item = (Form, &'static str)> {
        let rows = self.kinds.iter().copied().flatten();
        rows.flat_map(|&(form, kinds)| kinds.split(' ').map(move |kind| (form, kind)))
    }

    pub(super) fn named_fields(&self) -> impl Iterator<Item = (Slot, Option<&str>, &str)> {
        self.fields.iter().copied().flatten().flat_map(|&(slot, fields)| {
            fields.split(' ').map(move |field| match field.split_once('.') {
                Some((kind, field)) => (slot, Some(kind), field),
                None => (slot, None, field),
            })
        })
    }

    pub(crate) fn ids(&self) -> &Ids {
        self.ids.get_or_init(|| {
            let language = self.grammar.language();
            let id = |kind| language.id_for_node_kind(kind, true);
            let mut forms = vec![Form::Other; language.node_kind_count()];
            self.named_kinds().for_each(|(form, kind)| forms[usize::from(id(kind))] = form);
            let mut slots = vec![Vec::new(); language.field_count() + 1];
            for (slot, kind, field) in self.named_fields() {
                let field = language.field_id_for_name(field).map_or(0, u16::from);
                slots[usize::from(field)].push((kind.map(id), slot));
            }
            Ids { forms, slots }
        })
    }
}
