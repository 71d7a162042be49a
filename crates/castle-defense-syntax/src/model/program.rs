//! A whole program: its variables, its functions, and what is known of its values.

use super::node::{Node, Tree};
use super::shape::Shape;
use super::sizes;
use super::style::Style;
use super::variable::{Variable, VariableId, Variables};
use crate::dialect::Dialect;
use crate::form::Slot;

pub struct Model<'a> {
    pub(crate) dialect: &'static Dialect,
    pub(crate) source: &'a str,
    pub(crate) root: Node<'a>,
    pub(crate) style: Style<'a>,
    pub(crate) variables: Variables<'a>,
    /// Each named function, with its name.
    pub(crate) functions: Vec<(&'a str, Node<'a>)>,
    /// The names of N, M and D, as far as they can be told.
    pub(crate) sizes: Vec<&'a str>,
    /// For each of those, the parameters that are given it, after its own name.
    size_names: Vec<Vec<&'a str>>,
    tree: &'a Tree,
    statements: Vec<Node<'a>>,
    /// What each name means, by its place in the tree.
    meanings: Vec<Option<VariableId>>,
}

impl<'a> Model<'a> {
    pub fn new(tree: &'a Tree) -> Self {
        let root = tree.root();
        let statements: Vec<Node> = root.all().filter(|node| node.is_statement()).collect();
        let variables = Variables::of(root);
        let mut meanings = vec![None; tree.len()];
        for (id, variable) in variables.iter_enumerated() {
            let names = variable.uses.iter().chain([&variable.declared]);
            names.filter(|name| name.is_name()).for_each(|name| meanings[name.place] = Some(id));
        }
        let functions: Vec<_> =
            root.all().filter_map(|it| Some((it.function_name()?, it))).collect();
        let sizes = sizes::names(&statements, &variables);
        Self {
            dialect: tree.dialect,
            source: &tree.source,
            root,
            style: Style::of(root),
            size_names: sizes
                .iter()
                .map(|size| sizes::aliases(size, &functions, &variables))
                .collect(),
            functions,
            sizes,
            variables,
            tree,
            statements,
            meanings,
        }
    }

    pub(crate) fn node(&self, place: usize) -> Node<'a> {
        self.tree.node(place)
    }

    pub(crate) fn nodes(&self) -> impl Iterator<Item = Node<'a>> + use<'a> {
        self.root.all()
    }

    pub(crate) fn statements(&self) -> impl Iterator<Item = Node<'a>> {
        self.statements.iter().copied()
    }

    pub(crate) fn is_typed(&self) -> bool {
        self.dialect.rules.is_typed
    }

    pub(crate) fn function(&self, name: &str) -> Option<Node<'a>> {
        self.functions.iter().find(|(own, _)| *own == name).map(|&(_, function)| function)
    }

    pub(crate) fn variable_id(&self, name: Node) -> Option<VariableId> {
        self.meanings[name.place]
    }

    pub(crate) fn variable(&self, name: Node) -> Option<&Variable<'a>> {
        self.variable_id(name).map(|id| &self.variables[id])
    }

    pub(crate) fn variable_at(&self, name: &str, at: Node) -> Option<&Variable<'a>> {
        self.variables.at(name, at).map(|id| &self.variables[id])
    }

    /// Whether its name means it at a place.
    pub(crate) fn can_name(&self, variable: &Variable, at: Node) -> bool {
        self.variable_at(variable.name, at).is_some_and(|it| it.declared == variable.declared)
    }

    /// The variables that can be named at a place.
    pub(crate) fn visible(&self, at: Node<'a>) -> impl Iterator<Item = &Variable<'a>> {
        self.variables.iter().filter(move |it| it.is_visible(at) && self.can_name(it, at))
    }

    /// Whether every variable of `node` means the same at another place.
    pub(crate) fn fits(&self, node: Node, at: Node) -> bool {
        let mut variables = node.names().filter_map(|name| self.variable(name));
        variables.all(|it| node.contains(it.declared) || self.can_name(it, at))
    }

    /// N, M and D, those that can be named at a place.
    pub(crate) fn sizes_at(&self, at: Node<'a>) -> impl Iterator<Item = &'a str> {
        (0..3).filter_map(move |which| self.size_at(which, at))
    }

    /// The name of N, M or D at a place, by its place in the input.
    pub(crate) fn size_at(&self, which: usize, at: Node) -> Option<&'a str> {
        self.size_names
            .get(which)?
            .iter()
            .copied()
            .find(|name| self.variable_at(name, at).is_some())
    }

    /// That of a variable, or of subscripts and members of one.
    pub(crate) fn shape(&self, node: Node) -> Option<Shape<'a>> {
        if let Some((_, name)) = node.member().filter(|_| self.variable(node).is_none()) {
            return self.variables.named(name.text()).next().map(|(_, field)| field.shape);
        }
        let Some((base, _)) = node.subscript() else { return Some(self.variable(node)?.shape) };
        let shape = self.shape(base)?;
        Some(Shape { depth: shape.depth.checked_sub(1)?, ..shape })
    }

    /// Whether `[]` can be used on something of this shape.
    pub(crate) fn can_index(&self, shape: Shape) -> bool {
        shape.is_array || !self.dialect.rules.lists_have_no_subscripts
    }

    /// Whether `=` can give it a new value as a whole.
    pub(crate) fn can_assign(&self, shape: Shape) -> bool {
        !(shape.is_array && self.dialect.rules.has_value_semantics)
    }

    /// Whether arithmetic on it will probably compile and run.
    pub(crate) fn is_number(&self, node: Node) -> bool {
        let node = node.bare();
        if let Some((left, right)) = node.sides("+ - * / // % <<") {
            return self.is_number(left)
                || left.call().is_some_and(|call| !call.is("begin end")) && self.is_number(right);
        }
        if let Some(negated) = node.operand("-").filter(|_| node.number().is_none()) {
            return self.is_number(negated);
        }
        if let Some(call) = node.call() {
            return call.is("abs len size min max");
        }
        if node.fills(Slot::Callee) {
            return false;
        }
        if let Some((pair, name)) = node.member().filter(|_| self.shape(node).is_none()) {
            let is_flat = |shape: Shape| shape.written.matches("pair").count() < 2;
            return name.text() == "length"
                || name.is_word("first second") && self.shape(pair).is_some_and(is_flat)
                || !self.is_typed();
        }
        node.number().is_some() || self.shape(node).is_some_and(Shape::is_number)
    }

    pub(crate) fn is_truth(&self, node: Node) -> bool {
        node.is_truth() || self.shape(node).is_some_and(Shape::is_truth)
    }

    /// Whether running `node` may use a variable, there or in the functions that it calls.
    pub(crate) fn reaches(&self, node: Node<'a>, variable: &Variable) -> bool {
        let (mut seen, mut done) = (vec![node], 0);
        while let Some(&next) = seen.get(done) {
            if variable.uses.iter().any(|&name| next.contains(name)) {
                return true;
            }
            for call in next.all().filter_map(Node::call) {
                seen.extend(self.function(call.name.text()).filter(|it| !seen.contains(it)));
            }
            done += 1;
        }
        false
    }

    /// A name that the program does not use.
    pub(crate) fn fresh(&self, wanted: &str) -> String {
        let numbered = (2..).map(|number| format!("{wanted}{number}"));
        let mut all = std::iter::once(wanted.to_owned()).chain(numbered);
        all.find(|name| !self.root.mentions(name)).unwrap_or_default()
    }
}
