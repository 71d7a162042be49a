//! Which variables a statement gives new values, and whether it may change anything else.

use super::node::Node;
use super::program::Model;
use super::variable::{VariableId, declaration};
use crate::form::{Form, Slot};
use crate::text::is_among;

/// A variable that surely has a new value once a statement has run, or once its body starts.
#[derive(Clone, Copy)]
pub struct Binding<'a> {
    pub variable: VariableId,
    pub name: Node<'a>,
    /// `None` if the variable was there before.
    pub declaration: Option<Node<'a>>,
}

impl Binding<'_> {
    /// How many `[]` follow its name. `None` if it only points at something else.
    pub fn rank(self) -> Option<usize> {
        let declaration = self.declaration?;
        let wrappers = || self.name.ancestors().take_while(move |&up| up != declaration);
        let rank = wrappers().filter(|up| up.is(Form::ArrayDeclarator)).count();
        let points =
            wrappers().any(|up| up.is([Form::PointerDeclarator, Form::ReferenceDeclarator]));
        (!points && (rank == 0 || !declaration.is(Form::Parameter))).then_some(rank)
    }
}

/// What gives this name, cell or field a new value.
fn writer(target: Node<'_>) -> Option<Node<'_>> {
    let whole = target.and_ancestors().find(|up| !up.is_in([Form::Pattern, Form::Brackets]))?;
    let up = whole.parent()?;
    let is_written = match up.form() {
        Form::Assignment => whole.fills(Slot::Target) && up.get(Slot::Value).is_some(),
        Form::ForEach => whole.fills(Slot::Target),
        Form::Step | Form::Delete => true,
        _ => up.sides(">>").is_some_and(|(_, to)| to == whole) && up.reads_input(),
    };
    is_written.then_some(up)
}

impl<'a> Model<'a> {
    /// `heading` is the statement's own nodes, without its body.
    pub(crate) fn bindings(&self, statement: Node<'a>, heading: &[Node<'a>]) -> Vec<Binding<'a>> {
        let mut bindings: Vec<Binding> = Vec::new();
        for &name in heading {
            let Some(variable) = self.variable_id(name) else { continue };
            let is_own =
                |it: &Node| !it.is(Form::Assignment) && self.variables[variable].declared == name;
            let declaration = declaration(name).filter(is_own);
            let is_bound = match declaration {
                Some(_) if self.variables[variable].scope.is_declaration() => false,
                Some(declaration) => self.has_value(name, declaration),
                None => writer(name).is_some_and(|it| !it.is(Form::Delete)),
            };
            if is_bound
                && is_sure(name, statement)
                && bindings.iter().all(|it| it.variable != variable)
            {
                bindings.push(Binding { variable, name, declaration });
            }
        }
        bindings
    }

    fn has_value(&self, name: Node, declaration: Node) -> bool {
        let is_bare = name
            .parent()
            .is_some_and(|up| up.is(Form::Declarator) && up.get(Slot::Value).is_none());
        !is_bare && !declaration.is([Form::ComprehensionLoop, Form::Define])
    }

    /// Whether it may change what is inside a container or an object.
    pub(crate) fn changes_contents(&self, heading: &[Node<'a>]) -> bool {
        heading.iter().any(|&node| match node.call() {
            Some(call) => !is_among(call.name.text(), self.dialect.library.pure),
            None if !node.is([Form::Name, Form::Subscript, Form::Member, Form::Pointer]) => false,
            None if writer(node).is_none() => false,
            // A field may be one of an object in some list, and so may what a reference names.
            None => self.variable(node).is_none_or(|it| {
                it.scope.is([Form::Members, Form::Class])
                    || it.declared.is_in(Form::ReferenceDeclarator)
            }),
        })
    }
}

/// Whether no way through the statement passes the name by. Java refuses to read a variable that
/// may have no value.
fn is_sure(name: Node, statement: Node) -> bool {
    let is_first_value = writer(name).is_some_and(|it| it.sides("=").is_some());
    let mut outward = name.and_ancestors().take_while(|&node| node != statement);
    outward.all(|node| {
        let Some(up) = node.parent() else { return true };
        let is_optional = up.is([Form::Choice, Form::DoWhile])
            || up.sides("&& ||").is_some()
            || node.fills(Slot::Update);
        !(up.is_function() && up != statement || is_optional && is_first_value)
    })
}
