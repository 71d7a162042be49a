//! In a language with no reflection, a variable is watched by its address for as long as it lives.

use crate::edit::Wrappings;
use crate::form::{Form, Slot};
use crate::model::{Binding, Model, Node};
use crate::text::filled;

/// How the harness is to find a variable that `statement` declares.
fn place(statement: Node, binding: Binding) -> Option<String> {
    let rank =
        binding.rank().filter(|&rank| rank <= 3 && !statement.has_word("extern register"))?;
    Some(format!("CD_RANK{rank}({})", binding.name.text()))
}

/// Watches a new local as `variable`. The watch has a destructor, and no jump may pass one.
pub fn watch_local(
    statement: Node,
    at: usize,
    variable: usize,
    binding: Binding,
) -> Option<String> {
    let place = place(statement, binding)
        .filter(|_| !(statement.is_declaration() && statement.may_be_jumped()))?;
    Some(format!("CD_LOCAL(cd_{}, {at}, {variable}, {place})", binding.name.place))
}

/// A statement for `cd_globals`, which `main` calls.
pub fn watch_global(
    statement: Node,
    at: usize,
    variable: usize,
    binding: Binding,
) -> Option<String> {
    let is_global =
        statement.is_declaration() && statement.is_in(Form::Definitions) && !statement.has_error();
    Some(format!(
        "cd_watch({at}, {variable}, {}); ",
        place(statement, binding).filter(|_| is_global)?
    ))
}

/// Gives each struct a method that writes its fields.
pub fn show_fields(into: &mut Wrappings, model: &Model) {
    let Some([method, call]) = model.dialect.harness.show_fields else { return };
    for body in
        model.nodes().filter(|it| it.fills(Slot::Body) && it.is_in(Form::Class) && !it.has_error())
    {
        let is_plain = |name: Node| {
            name.ancestors()
                .find(|up| !up.is(Form::ArrayDeclarator))
                .is_some_and(Node::is_declaration)
        };
        let fields = model.variables.iter().filter(|it| it.scope == body && is_plain(it.declared));
        let calls: String = fields.map(|field| filled(call, &[field.name])).collect();
        into.open(body.end() - 1, filled(method, &[&calls]));
    }
}
