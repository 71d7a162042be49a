//! A node with its text, and the questions that have one answer in all five grammars.

use std::collections::HashMap;
use std::ops::Range;

use crate::{Edit, Node, Syntax, descendants};

/// A file with the parent of each node, which tree-sitter finds only by searching from the root.
pub struct Parts<'a> {
    pub syntax: &'a Syntax<'a>,
    parents: HashMap<usize, Node<'a>>,
}

impl<'a> Parts<'a> {
    pub fn new(syntax: &'a Syntax<'a>) -> Self {
        let (mut parents, mut cursor) = (HashMap::new(), syntax.root().walk());
        for node in descendants(syntax.root()) {
            parents.extend(node.children(&mut cursor).map(|child| (child.id(), node)));
        }
        Self { syntax, parents }
    }

    pub fn root(&self) -> Part<'_> {
        Part { node: self.syntax.root(), file: self }
    }
}

#[derive(Clone, Copy)]
pub struct Part<'a> {
    node: Node<'a>,
    file: &'a Parts<'a>,
}

impl PartialEq for Part<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.node == other.node
    }
}

impl<'a> Part<'a> {
    fn at(self, node: Node<'a>) -> Self {
        Self { node, ..self }
    }

    pub fn text(self) -> &'a str {
        &self.source()[self.span()]
    }

    /// The whole file.
    pub fn source(self) -> &'a str {
        self.file.syntax.source
    }

    pub fn span(self) -> Range<usize> {
        self.node.byte_range()
    }

    pub fn start(self) -> usize {
        self.node.start_byte()
    }

    pub fn end(self) -> usize {
        self.node.end_byte()
    }

    pub fn line(self) -> usize {
        self.node.start_position().row
    }

    /// Whether its kind is among these, which spaces separate.
    pub fn is(self, kinds: &str) -> bool {
        is_among(self.node.kind(), kinds)
    }

    pub fn contains(self, other: Part) -> bool {
        self.start() <= other.start() && other.end() <= self.end()
    }

    /// Whether the two are the same code, spaces aside.
    pub fn reads_as(self, other: Part) -> bool {
        let marks = |part: Part| part.text().replace(char::is_whitespace, "");
        self.node.kind_id() == other.node.kind_id() && marks(self) == marks(other)
    }

    pub fn becomes(self, text: impl Into<String>) -> Edit {
        Edit::new(self.span(), text)
    }

    /// The first of these fields that it has.
    pub fn field(self, names: &str) -> Option<Self> {
        names.split(' ').find_map(|name| self.node.child_by_field_name(name)).map(|n| self.at(n))
    }

    /// Its children, marks and keywords included.
    pub fn pieces(self) -> Vec<Self> {
        let mut cursor = self.node.walk();
        let all = self.node.children(&mut cursor).filter(|node| !node.is_extra());
        all.map(|node| self.at(node)).collect()
    }

    /// Its children that are not marks, keywords or comments.
    pub fn children(self) -> Vec<Self> {
        self.pieces().into_iter().filter(|part| part.node.is_named()).collect()
    }

    pub fn first(self) -> Option<Self> {
        self.children().first().copied()
    }

    pub fn parent(self) -> Option<Self> {
        self.file.parents.get(&self.node.id()).map(|&node| self.at(node))
    }

    pub fn is_in(self, kinds: &str) -> bool {
        self.parent().is_some_and(|parent| parent.is(kinds))
    }

    /// Whether it is one of these fields of its parent.
    pub fn is_field(self, names: &str) -> bool {
        self.parent().is_some_and(|up| names.split(' ').any(|name| up.field(name) == Some(self)))
    }

    /// From its parent outward.
    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        std::iter::successors(self.parent(), |part| part.parent())
    }

    /// Itself and all below it, in the order of the text.
    pub fn all(self) -> impl Iterator<Item = Self> {
        descendants(self.node).filter(|node| !node.is_extra()).map(move |node| self.at(node))
    }

    pub fn is_leaf(self) -> bool {
        self.node.child_count() == 0
    }

    pub fn names(self) -> impl Iterator<Item = Self> {
        self.all().filter(|part| part.is_name())
    }

    pub fn mentions(self, name: &str) -> bool {
        self.text().contains(name) && self.names().any(|part| part.text() == name)
    }

    /// An identifier that may be a variable, so not the `b` of `a.b`.
    pub fn is_name(self) -> bool {
        let is_callee =
            || self.is_in("method_invocation keyword_argument") && self.is_field("name");
        self.is("identifier") && !self.is_field("attribute field") && !is_callee()
    }

    pub fn is_loop(self) -> bool {
        self.is_for() || self.is("while_statement do_statement")
    }

    pub fn is_for(self) -> bool {
        self.is("for_statement for_in_statement for_range_loop enhanced_for_statement")
    }

    pub fn is_if(self) -> bool {
        self.is("if_statement elif_clause")
    }

    pub fn is_block(self) -> bool {
        self.is("block compound_statement statement_block constructor_body module")
            // Java's `program` holds classes, and JavaScript's holds statements.
            || self.is("program") && !self.children().iter().any(|part| part.is_java_header())
    }

    fn is_java_header(self) -> bool {
        self.is("class_declaration") && self.text().contains("void main")
    }

    pub fn is_function(self) -> bool {
        self.is("function_definition function_declaration function_expression arrow_function")
            || self.is("method_declaration method_definition constructor_declaration")
            || self.is("lambda lambda_expression")
    }

    pub fn is_declaration(self) -> bool {
        self.is("declaration local_variable_declaration field_declaration")
            || self.is("lexical_declaration variable_declaration")
    }

    pub fn is_jump(self) -> bool {
        self.is("break_statement continue_statement return_statement goto_statement")
    }

    /// A step of the program, which can be moved, guarded or removed.
    pub fn is_statement(self) -> bool {
        let is_step = self.is_loop()
            || self.is_jump()
            || self.is_declaration()
            || self.is("expression_statement if_statement delete_statement labeled_statement");
        let is_placed = || {
            self.is_field("body consequence alternative")
                || self
                    .parent()
                    .is_some_and(|up| up.is_block() || up.is("else_clause labeled_statement"))
        };
        is_step && is_placed()
    }

    /// Values between commas: a tuple, an array's values, or arguments.
    pub fn is_list(self) -> bool {
        self.is("tuple list expression_list array array_initializer initializer_list")
            || self.is("argument_list arguments")
    }

    /// Names between commas that take a value apart.
    pub fn is_pattern(self) -> bool {
        self.is("pattern_list tuple_pattern list_pattern array_pattern")
            || self.is("structured_binding_declarator")
    }
}

/// Whether `word` is among `words`, which spaces separate.
pub fn is_among(word: &str, words: &str) -> bool {
    words.as_bytes().split(|&byte| byte == b' ').any(|one| one == word.as_bytes())
}
