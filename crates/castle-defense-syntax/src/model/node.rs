//! A parsed file in the dialects' common words, and the plain questions about one node of it.

use std::ops::Range;

use crate::dialect::Dialect;
use crate::edit::Edit;
use crate::form::{Form, OneOf, Slot};
use crate::syntax::Syntax;
use crate::text::is_among;

/// The nodes in the order of the text, without the comments. Each knows its parent, which
/// tree-sitter finds only by searching from the root.
pub struct Tree {
    pub dialect: &'static Dialect,
    pub source: String,
    /// How many nodes lie on the longest way down from the root.
    pub depth: usize,
    entries: Vec<Entry>,
}

struct Entry {
    span: Range<usize>,
    /// The first and the last, counted from 1.
    lines: [usize; 2],
    parent: Option<usize>,
    /// The place after its last descendant.
    end: usize,
    kind: u16,
    form: Form,
    slot: Option<Slot>,
    is_named: bool,
    has_error: bool,
}

impl Tree {
    pub fn parse(dialect: &'static Dialect, source: &str) -> Self {
        let syntax = Syntax::parse(dialect.grammar, source);
        let (ids, mut cursor) = (dialect.ids(), syntax.root().walk());
        let mut tree = Self { dialect, source: source.to_owned(), depth: 0, entries: Vec::new() };
        let mut open = Vec::new();
        loop {
            let (node, parent) = (cursor.node(), open.last().copied());
            // The parser also calls a piece that it skips an extra.
            if !node.is_extra() || node.is_error() {
                let field = parent.zip(cursor.field_id());
                let place = tree.entries.len();
                tree.entries.push(Entry {
                    span: node.byte_range(),
                    lines: [node.start_position().row + 1, node.end_position().row + 1],
                    parent,
                    end: place + 1,
                    kind: node.kind_id(),
                    form: ids.form(node.kind_id()),
                    slot: field
                        .and_then(|(up, id): (usize, _)| ids.slot(tree.entries[up].kind, id.get())),
                    is_named: node.is_named(),
                    has_error: node.has_error(),
                });
                if cursor.goto_first_child() {
                    open.push(place);
                    tree.depth = tree.depth.max(open.len() + 1);
                    continue;
                }
            }
            while !cursor.goto_next_sibling() {
                let Some(place) = open.pop() else { return tree };
                cursor.goto_parent();
                tree.close(place);
            }
        }
    }

    /// A statement with no semicolon may have taken in the comment after it, and gives that back.
    fn close(&mut self, place: usize) {
        self.entries[place].end = self.entries.len();
        let node = Node { tree: self, place };
        let last = node.each_piece().filter(|piece| !piece.span().is_empty()).last();
        if let Some(last) = last.filter(|_| node.parent().is_some() && !node.is_in(Form::Text)) {
            (self.entries[place].span.end, self.entries[place].lines[1]) =
                (last.end(), last.last_line());
        }
    }

    pub(crate) fn root(&self) -> Node<'_> {
        self.node(0)
    }

    pub(crate) fn node(&self, place: usize) -> Node<'_> {
        Node { tree: self, place }
    }

    pub(crate) fn len(&self) -> usize {
        self.entries.len()
    }
}

#[derive(Clone, Copy)]
pub struct Node<'a> {
    tree: &'a Tree,
    pub place: usize,
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.place == other.place
    }
}

impl<'a> Node<'a> {
    fn entry(self) -> &'a Entry {
        &self.tree.entries[self.place]
    }

    pub fn dialect(self) -> &'static Dialect {
        self.tree.dialect
    }

    /// The whole file.
    pub fn source(self) -> &'a str {
        &self.tree.source
    }

    pub fn text(self) -> &'a str {
        &self.source()[self.span()]
    }

    pub fn span(self) -> Range<usize> {
        self.entry().span.clone()
    }

    pub fn start(self) -> usize {
        self.entry().span.start
    }

    pub fn end(self) -> usize {
        self.entry().span.end
    }

    pub fn line(self) -> usize {
        self.entry().lines[0]
    }

    pub fn last_line(self) -> usize {
        self.entry().lines[1]
    }

    pub fn has_error(self) -> bool {
        self.entry().has_error
    }

    pub fn form(self) -> Form {
        self.entry().form
    }

    pub fn is(self, forms: impl OneOf<Form>) -> bool {
        forms.has(self.form())
    }

    pub fn is_in(self, forms: impl OneOf<Form>) -> bool {
        self.parent().is_some_and(|parent| parent.is(forms))
    }

    pub fn fills(self, slots: impl OneOf<Slot>) -> bool {
        self.entry().slot.is_some_and(|slot| slots.has(slot))
    }

    /// Whether it is one token, and among these.
    pub fn is_word(self, words: &str) -> bool {
        self.is_leaf() && is_among(self.text(), words)
    }

    pub fn is_leaf(self) -> bool {
        self.entry().end == self.place + 1
    }

    pub fn contains(self, other: Node) -> bool {
        (self.place..self.entry().end).contains(&other.place)
    }

    /// Whether the two are the same code, spaces aside.
    pub fn reads_as(self, other: Node) -> bool {
        let marks = |node: Node| node.text().replace(char::is_whitespace, "");
        self.entry().kind == other.entry().kind && marks(self) == marks(other)
    }

    pub fn becomes(self, text: impl Into<String>) -> Edit {
        Edit::new(self.span(), text)
    }

    fn each_piece(self) -> impl Iterator<Item = Self> {
        let within = move |place| (place < self.entry().end).then(|| self.tree.node(place));
        std::iter::successors(within(self.place + 1), move |piece| within(piece.entry().end))
    }

    /// Its first child in one of these slots.
    pub fn get(self, slots: impl OneOf<Slot>) -> Option<Self> {
        self.each_piece().find(|piece| piece.fills(slots))
    }

    /// Its children, marks and keywords included.
    pub fn pieces(self) -> Vec<Self> {
        self.each_piece().collect()
    }

    /// Its children that are not marks or keywords.
    pub fn children(self) -> Vec<Self> {
        self.each_piece().filter(|piece| piece.entry().is_named).collect()
    }

    pub fn first(self) -> Option<Self> {
        self.each_piece().find(|piece| piece.entry().is_named)
    }

    pub fn parent(self) -> Option<Self> {
        self.entry().parent.map(|place| self.tree.node(place))
    }

    /// The piece of its parent that comes before it.
    pub fn previous(self) -> Option<Self> {
        let before = self.tree.node(self.place.checked_sub(1)?);
        let mut outward = before.and_ancestors().take_while(|&up| Some(up) != self.parent());
        outward.find(|up| up.parent() == self.parent())
    }

    /// From its parent outward.
    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        self.and_ancestors().skip(1)
    }

    pub fn and_ancestors(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |node| node.parent())
    }

    /// Itself and all below it, in the order of the text.
    pub fn all(self) -> impl Iterator<Item = Self> + Clone {
        (self.place..self.entry().end).map(move |place| self.tree.node(place))
    }

    pub fn names(self) -> impl Iterator<Item = Self> {
        self.all().filter(|node| node.is_name())
    }

    pub fn mentions(self, name: &str) -> bool {
        self.text().contains(name) && self.names().any(|node| node.text() == name)
    }

    /// Whether one of its own words, outside its body, is among these.
    pub fn has_word(self, words: &str) -> bool {
        let heading =
            self.each_piece().take_while(|piece| !piece.fills([Slot::Body, Slot::Target]));
        heading.flat_map(Self::all).any(|node| node.is_word(words))
    }

    /// What may be a variable: not the `b` of `a.b`, but the whole of `self.b`.
    pub fn is_name(self) -> bool {
        let is_method = self.fills(Slot::Callee) && self.dialect().rules.checks_flow;
        self.is(Form::Name) && !self.fills(Slot::Member) && !is_method || self.own_field().is_some()
    }

    /// The `b` of `self.b` or `this.b`.
    pub fn own_field(self) -> Option<Self> {
        let object = self.is(Form::Member).then(|| self.get(Slot::Object))??;
        object.is_word(self.dialect().rules.own_object).then(|| self.get(Slot::Member))?
    }

    pub fn is_loop(self) -> bool {
        self.is_for() || self.is([Form::While, Form::DoWhile])
    }

    pub fn is_for(self) -> bool {
        self.is([Form::For, Form::ForEach])
    }

    pub fn is_if(self) -> bool {
        self.is([Form::If, Form::Elif])
    }

    pub fn is_block(self) -> bool {
        self.is([Form::Block, Form::ConstructorBody])
    }

    pub fn is_function(self) -> bool {
        self.is([Form::Function, Form::Lambda])
    }

    pub fn is_declaration(self) -> bool {
        self.is(Form::Declaration)
    }

    pub fn is_jump(self) -> bool {
        self.is([Form::Break, Form::Continue, Form::Return, Form::Goto])
    }

    pub fn is_truth(self) -> bool {
        self.is([Form::True, Form::False])
    }

    /// Values between commas: a tuple, an array's values, or arguments.
    pub fn is_list(self) -> bool {
        self.is([Form::List, Form::Tuple, Form::Arguments])
    }

    pub fn is_pattern(self) -> bool {
        self.is(Form::Pattern)
    }

    /// Whether it stands where a statement does, and not in the heading of a `for`.
    pub fn stands_alone(self) -> bool {
        let holders = [Form::Block, Form::ConstructorBody, Form::ElseClause, Form::Labelled];
        self.fills([Slot::Body, Slot::Else]) || self.is_in(holders)
    }

    /// A step of the program, which can be moved, guarded or removed.
    pub fn is_statement(self) -> bool {
        let others = [Form::Declaration, Form::Expression, Form::If, Form::Delete, Form::Labelled];
        (self.is_loop() || self.is_jump() || self.is(others)) && self.stands_alone()
    }
}
