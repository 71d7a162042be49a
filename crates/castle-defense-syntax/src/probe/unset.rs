//! The local numbers that a C or C++ program declares with no value.

use super::c::may_be_jumped;
use crate::{Edit, Node, Syntax};

pub struct UnsetLocal {
    pub name: String,
    pub line: usize,
    /// The byte after its name.
    end: usize,
}

impl UnsetLocal {
    /// `int kills;` becomes `int kills = 99;`.
    pub fn started_at(&self, value: i32) -> Edit {
        Edit::new(self.end..self.end, format!(" = {value}"))
    }
}

pub fn unset_locals(syntax: &Syntax) -> Vec<UnsetLocal> {
    let is_plain_local = |declaration: &Node| {
        let is = |node: Option<Node>, kinds: [&str; 2]| {
            node.is_some_and(|it| kinds.contains(&it.kind()))
        };
        let is_static = |part: Node| part.kind() == "storage_class_specifier";
        is(declaration.parent(), ["compound_statement", "for_statement"])
            && is(
                declaration.child_by_field_name("type"),
                ["primitive_type", "sized_type_specifier"],
            )
            && !declaration.children(&mut declaration.walk()).any(is_static)
            && !declaration.has_error()
            && !may_be_jumped(*declaration)
    };
    let mut found = Vec::new();
    for declaration in syntax.nodes(&["declaration"]).filter(is_plain_local) {
        let mut cursor = declaration.walk();
        let declarators = declaration.children_by_field_name("declarator", &mut cursor);
        found.extend(declarators.filter(|it| it.kind() == "identifier").map(|name| UnsetLocal {
            name: syntax.text(name).to_owned(),
            line: name.start_position().row + 1,
            end: name.end_byte(),
        }));
    }
    found
}

#[test]
fn only_plain_locals_with_no_value_are_found() {
    let source = "int global; struct S { int field; };
        int main() { int a, b = 1, *p, row[3]; static int zeroed; S s;
            for (long i; i < 3; i++) { bool seen; } switch (a) { case 1: int jumped; } }";
    let found = unset_locals(&Syntax::parse(crate::Grammar::Cpp, source));
    let found: Vec<_> = found.iter().map(|it| (it.name.as_str(), it.line)).collect();
    assert_eq!(found, [("a", 2), ("i", 3), ("seen", 3)]);
}
