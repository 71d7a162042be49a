//! A rough type, good enough to keep most candidates compiling.

use super::node::Node;
use crate::form::{Form, Slot};
use crate::text::is_among;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Number,
    Truth,
    Other,
}

#[derive(Clone, Copy, Debug)]
pub struct Shape<'a> {
    /// How many subscripts lead to an item. A queue or a set has one, as a list does.
    pub depth: usize,
    pub item: Item,
    /// The declared type, or nothing where the language has none or infers it.
    pub written: &'a str,
    /// Whether brackets declare it, so that it has no methods.
    pub is_array: bool,
}

impl<'a> Shape<'a> {
    pub fn is_number(self) -> bool {
        self.depth == 0 && self.item == Item::Number
    }

    pub fn is_truth(self) -> bool {
        self.depth == 0 && self.item == Item::Truth
    }

    /// Whether one can stand where the other does.
    pub fn suits(self, other: Self) -> bool {
        let is_plain = self.item != Item::Other && (self.depth == 0 || self.is_array);
        (self.depth, self.item, self.is_array) == (other.depth, other.item, other.is_array)
            && (is_plain || self.written.replace(' ', "") == other.written.replace(' ', ""))
    }

    pub fn declared(declaration: Node<'a>, name: Node<'a>) -> Self {
        let written = match declaration.get(Slot::Value).filter(|_| declaration.is(Form::Define)) {
            Some(value) if value.text().starts_with(|c: char| c.is_ascii_digit()) => "int",
            _ if declaration.is(Form::Define) => "macro",
            _ => declaration.get(Slot::Type).map_or("", Node::text),
        };
        let is_inferred = is_among(written, "auto var");
        let written = if is_inferred { "" } else { written };
        let wrappers = name.ancestors().take_while(|&node| node != declaration);
        let brackets: usize = wrappers
            .map(|node| match node.get(Slot::Dimensions) {
                Some(dimensions) => dimensions.text().matches('[').count(),
                None => usize::from(node.is([Form::ArrayDeclarator, Form::PointerDeclarator])),
            })
            .sum();
        let brackets = brackets + written.matches('[').count();
        let words = written.split(|c: char| !c.is_alphanumeric() && c != '_');
        let words: Vec<&str> = words.filter(|word| !word.is_empty() && *word != "std").collect();
        let layers = words
            .iter()
            .take_while(|word| is_among(word, name.dialect().library.containers))
            .count();
        let item = match words.get(layers).copied().unwrap_or_default() {
            "int" | "long" | "short" | "unsigned" | "size_t" | "ll" | "Integer" => Item::Number,
            "bool" | "boolean" => Item::Truth,
            _ => Item::Other,
        };
        Self { depth: brackets + layers, item, written, is_array: brackets > 0 && layers == 0 }
    }

    /// From what a variable is given, and what is done with it.
    pub fn guessed(values: &[Node], uses: &[Node]) -> Self {
        let depth = values.iter().map(|&value| nesting(value));
        let depth = depth.chain(uses.iter().map(|&name| depth_of_use(name))).max().unwrap_or(0);
        let has_truth = |value: &Node| value.all().any(Node::is_truth) && value.call().is_none();
        let item = if values.iter().any(has_truth) { Item::Truth } else { Item::Number };
        Self { depth, item, written: "", is_array: false }
    }
}

/// How deep the lists of a value evidently go.
fn nesting(value: Node) -> usize {
    let is_layer = |node: Node| {
        node.is([Form::List, Form::Tuple, Form::Comprehension, Form::Collection, Form::New])
            || node.call().is_some_and(|call| call.is("list set deque deepcopy from split"))
    };
    let is_grid = value.is(Form::Comprehension)
        && value.get(Slot::Body).is_some_and(|row| {
            is_layer(row) || row.text().ends_with("[:]") || row.sides("*").is_some()
        });
    let is_repeated = value.sides("*").is_some_and(|(left, _)| is_layer(left));
    if is_grid { 2 } else { usize::from(is_layer(value) || is_repeated) }
}

fn depth_of_use(name: Node) -> usize {
    let is_base = |node: &Node| node.subscript().is_some() && node.base() == name;
    let subscripts = name.ancestors().take_while(is_base).count();
    let is_walked =
        name.fills(Slot::Value) && name.is_in(Form::ForEach) && !name.dialect().rules.is_typed;
    let is_unpacked = name.parent().and_then(Node::assignment).is_some_and(|(l, _)| l.is_pattern());
    let has_member = name.fills(Slot::Object) && !name.is_in(Form::Pointer);
    subscripts.max(usize::from(is_walked || is_unpacked || has_member))
}
