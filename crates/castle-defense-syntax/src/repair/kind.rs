//! A rough type, good enough to keep most candidates compiling.

use super::part::{Part, is_among};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Number,
    Truth,
    Other,
}

#[derive(Clone, Copy, Debug)]
pub struct Kind<'a> {
    /// How many subscripts lead to an item. A queue or a set has one, as a list does.
    pub depth: usize,
    pub item: Item,
    /// The declared type, or nothing where the language has none or infers it.
    pub written: &'a str,
    /// Whether brackets declare it, so that it has no methods.
    pub is_array: bool,
}

const CONTAINERS: &str = "vector array deque queue priority_queue stack set unordered_set List \
    ArrayList LinkedList Queue Deque ArrayDeque PriorityQueue Stack Set HashSet TreeSet";

impl<'a> Kind<'a> {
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

    pub fn declared(declaration: Part<'a>, name: Part<'a>) -> Self {
        let written = match declaration.field("value").filter(|_| declaration.is("preproc_def")) {
            Some(value) if value.text().starts_with(|c: char| c.is_ascii_digit()) => "int",
            _ if declaration.is("preproc_def") => "macro",
            _ => declaration.field("type").map_or("", Part::text),
        };
        let is_inferred = is_among(written, "auto var") || declaration.is("assignment");
        let written = if is_inferred || declaration.is("typed_parameter") { "" } else { written };
        let wrappers = name.ancestors().take_while(|&part| part != declaration);
        let brackets: usize = wrappers
            .map(|part| match part.field("dimensions") {
                Some(dimensions) => dimensions.text().matches('[').count(),
                None => usize::from(part.is("array_declarator pointer_declarator")),
            })
            .sum();
        let brackets = brackets + written.matches('[').count();
        let words = written.split(|c: char| !c.is_alphanumeric() && c != '_');
        let words: Vec<&str> = words.filter(|word| !word.is_empty() && *word != "std").collect();
        let layers = words.iter().take_while(|word| is_among(word, CONTAINERS)).count();
        let item = match words.get(layers).copied().unwrap_or_default() {
            "int" | "long" | "short" | "unsigned" | "size_t" | "ll" | "Integer" => Item::Number,
            "bool" | "boolean" => Item::Truth,
            _ => Item::Other,
        };
        Self { depth: brackets + layers, item, written, is_array: brackets > 0 && layers == 0 }
    }

    /// From what a variable is given, and what is done with it.
    pub fn guessed(values: &[Part], uses: &[Part]) -> Self {
        let depth = values.iter().map(|&value| nesting(value));
        let depth = depth.chain(uses.iter().map(|&name| depth_of_use(name))).max().unwrap_or(0);
        let has_truth = |value: &Part| value.all().any(Part::is_truth) && value.call().is_none();
        let item = if values.iter().any(has_truth) { Item::Truth } else { Item::Number };
        Self { depth, item, written: "", is_array: false }
    }
}

/// How deep the lists of a value evidently go.
fn nesting(value: Part) -> usize {
    let is_layer = |part: Part| {
        part.is("list tuple array list_comprehension set_comprehension set dictionary")
            || part.is("new_expression")
            || part.call().is_some_and(|call| call.is("list set deque deepcopy from split"))
    };
    let is_grid = value.is("list_comprehension")
        && value.field("body").is_some_and(|row| {
            is_layer(row) || row.text().ends_with("[:]") || row.sides("*").is_some()
        });
    let is_repeated = value.sides("*").is_some_and(|(left, _)| is_layer(left));
    if is_grid { 2 } else { usize::from(is_layer(value) || is_repeated) }
}

fn depth_of_use(name: Part) -> usize {
    let is_base = |part: &Part| part.subscript().is_some() && part.base() == name;
    let subscripts = name.ancestors().take_while(is_base).count();
    let is_walked = name.is_field("right") && name.is_in("for_statement for_in_statement");
    let is_unpacked = name.parent().and_then(Part::assignment).is_some_and(|(l, _)| l.is_pattern());
    // C calls the `a` of `a.b` its argument, but so does every grammar the `a` of `-a` and `a++`.
    let has_member =
        name.is_field("object") || name.is_field("argument") && name.is_in("field_expression");
    subscripts.max(usize::from(is_walked || is_unpacked || has_member))
}
