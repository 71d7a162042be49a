//! Which variables hold N, M and D.

use super::node::Node;
use super::variable::Variables;
use crate::form::{Form, Slot};

/// The first three numbers that the program reads, or takes from what it has read.
pub fn names<'a>(statements: &[Node<'a>], variables: &Variables<'a>) -> Vec<&'a str> {
    let simple = || statements.iter().filter(|it| it.get(Slot::Body).is_none());
    let is_input = |name: Node| {
        let initial = variables.of_name(name).and_then(|id| variables[id].initial);
        initial.is_some_and(Node::reads_input)
            && name.parent().is_some_and(|up| !up.is(Form::Arguments))
    };
    let mut reads: Vec<&Node> =
        simple().filter(|it| it.reads_input() || it.names().any(is_input)).collect();
    // A function that reads the rows may stand above the line that reads their number.
    let depth = |read: &Node| {
        read.loops().count() + read.all().filter(|it| it.is(Form::ComprehensionLoop)).count()
    };
    reads.sort_by_key(|read| (depth(read), !read.reads_input()));
    let is_number =
        |name: &Node| variables.of_name(*name).is_some_and(|id| variables[id].shape.is_number());
    let is_set =
        |name: &Node| !name.is_in(Form::Return) && !name.fills([Slot::Callee, Slot::Parameters]);
    let mut names: Vec<&str> = Vec::new();
    for name in reads.into_iter().flat_map(|read| read.names()).filter(is_number).filter(is_set) {
        if names.len() < 3 && !names.contains(&name.text()) {
            names.push(name.text());
        }
    }
    names
}

/// `size`, and the parameters that it is passed to.
pub fn aliases<'a>(
    size: &'a str,
    functions: &[(&str, Node<'a>)],
    variables: &Variables<'a>,
) -> Vec<&'a str> {
    let (mut names, mut done) = (vec![size], 0);
    while let Some(name) = names.get(done) {
        for &given in variables.named(name).flat_map(|(_, it)| &it.uses) {
            let parameter = || {
                let call = given.parent().filter(|up| up.is(Form::Arguments))?.parent()?.call()?;
                let &(_, function) = functions.iter().find(|(own, _)| call.name.text() == *own)?;
                let mut parameters = variables.iter().filter(|it| {
                    it.scope == function && !it.declared.is_word(given.dialect().rules.own_object)
                });
                parameters.nth(call.arguments.iter().position(|&it| it == given)?)
            };
            names.extend(parameter().map(|it| it.name).filter(|name| !names.contains(name)));
        }
        done += 1;
    }
    names
}

#[test]
fn sizes_are_followed_from_the_input_into_functions() {
    use crate::model::{Model, Tree};

    let source = "def f(grid, reach):\n  pass\ndata = list(map(int, input().split()))\na, b, c = data[:3]\nf([], c)\n";
    let tree = Tree::parse(crate::dialect::Dialect::of(crate::Grammar::Python).unwrap(), source);
    let model = Model::new(&tree);
    assert_eq!(model.sizes, ["a", "b", "c"]);
    assert_eq!(aliases("c", &model.functions, &model.variables), ["c", "reach"]);
}
