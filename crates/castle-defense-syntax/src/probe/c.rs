//! C and C++ have no reflection, so a variable is watched by its address for as long as it lives.

use super::insert::Insertions;
use super::kinds;
use super::names::Use;
use super::sites::Site;
use super::{Detail, Outline};
use crate::{Grammar, Node, Syntax, descendants};

/// The call that reports a variable which statement `at` has declared or assigned.
pub fn report(
    syntax: &Syntax,
    at: usize,
    statement: Node,
    variable: usize,
    name: Node,
    how: Use,
) -> Option<String> {
    let Use::Declare { rank, .. } = how else { return Some(format!("cd_set({at}, {variable})")) };
    let watch = watch(syntax, statement, name, rank?).filter(|_| !may_be_jumped(statement))?;
    Some(format!("CD_LOCAL(cd_{at}_{variable}, {at}, {variable}, {watch})"))
}

fn watch(syntax: &Syntax, declaration: Node, name: Node, rank: usize) -> Option<String> {
    let has_no_address = (declaration.children(&mut declaration.walk()))
        .any(|part| matches!(syntax.text(part), "extern" | "register"));
    (rank <= 3 && !has_no_address).then(|| format!("CD_RANK{rank}({})", syntax.text(name)))
}

/// A watch has a destructor, and no jump may pass one.
pub fn may_be_jumped(declaration: Node) -> bool {
    let mut later = std::iter::successors(Some(declaration), Node::next_sibling);
    kinds::body(declaration).is_none()
        && (declaration.parent().is_some_and(|parent| parent.kind() == "case_statement")
            || later.any(|node| node.kind() == "labeled_statement"))
}

/// Watches the globals from the start of `main`, when they have all been constructed.
pub fn watch_globals(
    into: &mut Insertions,
    syntax: &Syntax,
    outline: &Outline,
    sites: &[Site],
    detail: Detail,
) {
    let mut calls = String::new();
    for (at, site) in sites.iter().enumerate() {
        let is_at_top = site.node.parent().is_some_and(|top| top.kind() == "translation_unit");
        if !is_at_top || site.node.kind() != "declaration" || site.node.has_error() {
            continue;
        }
        for &(variable, name, how) in &site.bound {
            if let Use::Declare { rank: Some(rank), .. } = how
                && detail.shows(variable)
                && let Some(watch) = watch(syntax, site.node, name, rank)
            {
                calls += &format!("cd_watch({at}, {variable}, {watch}); ");
            }
        }
    }
    into.open(syntax.source.len(), format!("\nstatic void cd_globals(void) {{ {calls}}}\n"));
    let mains = outline.functions.iter().filter(|function| function.name == "main");
    for body in mains.filter_map(|main| kinds::body(sites[main.entry].node)) {
        into.close(body.start_byte() + 1, "cd_globals(); ");
    }
}

/// Gives each C++ struct a method that writes its fields.
pub fn show_structs(into: &mut Insertions, syntax: &Syntax) {
    let structs = syntax.nodes(&["struct_specifier", "class_specifier"]);
    for body in structs.filter_map(kinds::body).filter(|_| syntax.grammar == Grammar::Cpp) {
        let mut calls = String::new();
        let is_field = |member: &Node| member.kind() == "field_declaration";
        for field in body.children(&mut body.walk()).filter(is_field) {
            for declarator in field.children_by_field_name("declarator", &mut field.walk()) {
                if matches!(declarator.kind(), "field_identifier" | "array_declarator")
                    && let Some(name) =
                        descendants(declarator).find(|part| part.kind() == "field_identifier")
                {
                    calls += &format!("cd_item({}); ", syntax.text(name));
                }
            }
        }
        if !body.has_error() {
            into.open(
                body.end_byte() - 1,
                format!(" public: void cd_fields() const {{ {calls}}} "),
            );
        }
    }
}
