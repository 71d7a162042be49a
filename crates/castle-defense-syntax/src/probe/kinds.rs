//! The five grammars' names for the same things.

use super::Kind;
use crate::Node;

const FUNCTIONS: &[&str] = &[
    "function_definition",
    "method_declaration",
    "constructor_declaration",
    "lambda_expression",
    "function_declaration",
    "function_expression",
    "generator_function",
    "generator_function_declaration",
    "arrow_function",
    "method_definition",
];

const BLOCKS: &[&str] = &["block", "compound_statement", "statement_block", "constructor_body"];

/// Beside blocks, whatever holds a list of statements.
const LISTS: &[&str] = &[
    "module",
    "program",
    "translation_unit",
    "class_body",
    "switch_block_statement_group",
    "case_statement",
    "switch_case",
    "switch_default",
    "preproc_if",
    "preproc_ifdef",
    "preproc_else",
];

/// Calls that change nothing, so that no container need be looked at after them.
pub const PURE_CALLS: &[&str] = &[
    "abs",
    "min",
    "max",
    "len",
    "range",
    "int",
    "sum",
    "size",
    "get",
    "empty",
    "isEmpty",
    "front",
    "back",
    "top",
    "peek",
    "begin",
    "end",
    "contains",
    "has",
    "count",
    "compare",
    "make_pair",
    "enumerate",
    "equals",
    "at",
    "items",
    "keys",
    "values",
    "copy",
    "clone",
    "slice",
    "map",
    "filter",
    "index",
    "split",
];

/// Library functions that change what they are given.
pub const CHANGING_CALLS: &[&str] = &[
    "heappush",
    "heappop",
    "heapify",
    "sort",
    "swap",
    "fill",
    "memset",
    "memcpy",
    "memmove",
    "arraycopy",
    "reverse",
    "scanf",
    "next_permutation",
    "prev_permutation",
    "qsort",
];

pub fn is_block(node: Node) -> bool {
    BLOCKS.contains(&node.kind())
}

pub fn holds_statements(node: Node) -> bool {
    is_block(node) || LISTS.contains(&node.kind())
}

/// Whether `node` is the child of `parent` that has one of these field names.
pub fn is_field(parent: Node, fields: &[&str], node: Node) -> bool {
    let mut cursor = parent.walk();
    fields.iter().any(|field| parent.children_by_field_name(field, &mut cursor).any(|c| c == node))
}

/// What `node` is, if it is a statement. The declaration in a `for` is part of the loop's heading,
/// and a lambda with no block is part of the statement that holds it.
pub fn statement(node: Node) -> Option<Kind> {
    let kind = match node.kind() {
        kind if FUNCTIONS.contains(&kind) => {
            return node.child_by_field_name("body").filter(|&b| is_block(b)).map(|_| Kind::Entry);
        }
        "elif_clause" => return Some(Kind::Branch),
        "expression_statement"
        | "local_variable_declaration"
        | "declaration"
        | "lexical_declaration"
        | "variable_declaration"
        | "delete_statement"
        | "field_declaration" => Kind::Plain,
        "if_statement" | "switch_statement" | "switch_expression" => Kind::Branch,
        "for_statement"
        | "while_statement"
        | "do_statement"
        | "enhanced_for_statement"
        | "for_range_loop"
        | "for_in_statement" => Kind::Loop,
        "return_statement" => Kind::Return,
        "break_statement" | "continue_statement" | "goto_statement" | "throw_statement"
        | "raise_statement" => Kind::Jump,
        _ => return None,
    };
    let parent = node.parent()?;
    let stands_alone = holds_statements(parent)
        || matches!(parent.kind(), "labeled_statement" | "else_clause")
        || is_field(parent, &["body", "consequence", "alternative"], node);
    stands_alone.then_some(kind)
}

/// The block or statement that a heading governs.
pub fn body(node: Node<'_>) -> Option<Node<'_>> {
    node.child_by_field_name("body").or_else(|| node.child_by_field_name("consequence"))
}

/// The last part of the name that `node` calls, if it is a call.
pub fn called(node: Node<'_>) -> Option<Node<'_>> {
    let mut name = match node.kind() {
        "call" | "call_expression" => node.child_by_field_name("function")?,
        "method_invocation" => node.child_by_field_name("name")?,
        _ => return None,
    };
    let fields = ["attribute", "field", "property", "name"];
    while let Some(part) = fields.iter().find_map(|field| name.child_by_field_name(field)) {
        name = part;
    }
    Some(name)
}
