//! What a statement does with each name in it.

use super::kinds::{self, CHANGING_CALLS, PURE_CALLS, is_field};
use crate::{Grammar, Node, Syntax};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Use {
    Read,
    /// `x[i] = 1` or `x.append(1)`
    Change,
    /// `x = 1`
    Assign,
    /// `x += 1`
    Update,
    Declare {
        has_value: bool,
        /// C and C++: how many `[]` follow it. `None` for a pointer or a reference.
        rank: Option<usize>,
    },
}

/// Whether `node` names a variable or a function. `self.board` and `this.board` are one name.
pub fn is_name(syntax: &Syntax, node: Node) -> bool {
    match node.kind() {
        "attribute" | "member_expression" => node
            .child_by_field_name("object")
            .is_some_and(|object| matches!(syntax.text(object), "self" | "this")),
        "identifier" | "shorthand_property_identifier_pattern" => {
            node.parent().is_some_and(|parent| match parent.kind() {
                "attribute" | "keyword_argument" => !is_field(parent, &["attribute", "name"], node),
                "field_access" => {
                    !is_field(parent, &["field"], node) || is_own_field(syntax, parent)
                }
                _ => true,
            })
        }
        _ => false,
    }
}

/// Java's `this.board` or `Main.board`, which is the variable `board`.
pub fn is_own_field(syntax: &Syntax, access: Node) -> bool {
    access.kind() == "field_access"
        && access
            .child_by_field_name("object")
            .is_some_and(|object| matches!(syntax.text(object), "this" | "Main"))
}

/// Climbs from a name through `[i]`, `.field` and patterns to whatever is done with it.
pub fn use_of(syntax: &Syntax, name: Node) -> Use {
    let (mut node, mut is_whole, mut rank) = (name, true, Some(0));
    let is_c = matches!(syntax.grammar, Grammar::C | Grammar::Cpp);
    while let Some(parent) = node.parent() {
        let is = |fields: &[&str]| is_field(parent, fields, node);
        let written = |whole| if is_whole { whole } else { Use::Change };
        let has_operator = |operators: &[&str]| {
            parent.child_by_field_name("operator").is_some_and(|o| operators.contains(&o.kind()))
        };
        match parent.kind() {
            "field_access" if is(&["field"]) => {}
            "subscript"
            | "subscript_expression"
            | "array_access"
            | "attribute"
            | "member_expression"
            | "field_access"
            | "field_expression"
            | "pointer_expression"
                if is(&["value", "object", "array", "argument"]) =>
            {
                is_whole = false;
            }
            "call" | "call_expression" | "method_invocation" if is(&["function", "object"]) => {
                let called = kinds::called(parent).map_or("", |called| syntax.text(called));
                if is_whole && is(&["function"]) {
                    return Use::Read;
                } else if !PURE_CALLS.contains(&called) {
                    return Use::Change;
                }
                is_whole = false;
            }
            "argument_list" | "arguments" => {
                let called = parent.parent().and_then(kinds::called).map(|name| syntax.text(name));
                let changes = called.is_some_and(|called| CHANGING_CALLS.contains(&called))
                    && (parent.named_child(0) == Some(node)) != (called == Some("arraycopy"));
                return if changes { Use::Change } else { Use::Read };
            }
            "parenthesized_expression"
            | "pattern_list"
            | "tuple_pattern"
            | "list_pattern"
            | "array_pattern"
            | "object_pattern"
            | "list_splat_pattern"
            | "rest_pattern"
            | "structured_binding_declarator"
            | "expression_list" => {}
            "array_declarator" if is(&["declarator"]) => rank = rank.map(|rank| rank + 1),
            "pointer_declarator" | "reference_declarator" => rank = None,
            // `vector<int> v(n);` reads as a function's declaration.
            "function_declarator" if is(&["declarator"]) && is_vexing(syntax, parent) => {}
            "init_declarator" | "declaration" | "for_range_loop" if is(&["declarator"]) => {
                return Use::Declare { has_value: true, rank };
            }
            "parameter_declaration" | "optional_parameter_declaration"
                if is(&["declarator"]) && !is_in_prototype(parent) =>
            {
                return Use::Declare { has_value: true, rank: rank.filter(|&rank| rank == 0) };
            }
            "variable_declarator" if is(&["name"]) => {
                let has_value = parent.child_by_field_name("value").is_some();
                return Use::Declare { has_value, rank };
            }
            "formal_parameter"
            | "enhanced_for_statement"
            | "default_parameter"
            | "typed_default_parameter"
            | "assignment_pattern"
            | "arrow_function"
                if is(&["name", "parameter", "left"]) =>
            {
                return Use::Declare { has_value: true, rank };
            }
            "parameters" | "formal_parameters" | "inferred_parameters" | "typed_parameter" => {
                return Use::Declare { has_value: true, rank };
            }
            "for_in_statement" if is(&["left"]) && parent.child_by_field_name("kind").is_some() => {
                return Use::Declare { has_value: true, rank };
            }
            // `x: int` gives no value.
            "assignment" if parent.child_by_field_name("right").is_none() => return Use::Read,
            "assignment_expression" if is(&["left"]) => {
                let is_plain = syntax.grammar == Grammar::Javascript || has_operator(&["="]);
                return written(if is_plain { Use::Assign } else { Use::Update });
            }
            "assignment" | "for_statement" | "for_in_statement" if is(&["left"]) => {
                return written(Use::Assign);
            }
            "augmented_assignment" | "augmented_assignment_expression" if is(&["left"]) => {
                return written(Use::Update);
            }
            "update_expression" => return written(Use::Update),
            "delete_statement" if !is_whole => return Use::Change,
            "unary_expression" if has_operator(&["delete"]) => return Use::Change,
            "binary_expression" if is_c && is(&["right"]) && has_operator(&[">>"]) => {
                let is_input = syntax.text(parent).contains("cin");
                return if is_input { written(Use::Assign) } else { Use::Read };
            }
            _ => return Use::Read,
        }
        node = parent;
    }
    Use::Read
}

fn is_in_prototype(parameter: Node) -> bool {
    let owners = ["declaration", "field_declaration", "function_definition", "lambda_expression"];
    let mut outer = std::iter::successors(parameter.parent(), Node::parent).map(|node| node.kind());
    outer.find(|kind| owners.contains(kind)).is_some_and(|kind| kind.ends_with("declaration"))
}

fn is_vexing(syntax: &Syntax, declarator: Node) -> bool {
    let name = |node: Node| node.child_by_field_name("declarator").map(|name| syntax.text(name));
    let declaration = declarator.parent().filter(|parent| parent.kind() == "declaration");
    let has_template_type = declaration
        .and_then(|declaration| declaration.child_by_field_name("type"))
        .is_some_and(|kind| syntax.text(kind).contains('<'));
    has_template_type
        && !syntax.nodes(&["function_definition"]).any(|function| {
            function.child_by_field_name("declarator").and_then(name) == name(declarator)
        })
}

/// Whether the name surely has a value once `statement` has run, or once a loop's body starts.
/// Java refuses to read one that may not.
pub fn is_sure(name: Node, how: Use, statement: Node) -> bool {
    let mut node = name;
    while let Some(parent) = node.parent().filter(|_| node != statement) {
        let is_optional = match parent.kind() {
            "lambda" | "lambda_expression" | "arrow_function" => parent != statement,
            "ternary_expression" => how == Use::Assign,
            "binary_expression" => {
                let operator = parent.child_by_field_name("operator").map(|mark| mark.kind());
                how == Use::Assign && matches!(operator, Some("&&" | "||"))
            }
            "for_statement" => how == Use::Assign && is_field(parent, &["update"], node),
            "do_statement" => how == Use::Assign,
            _ => false,
        };
        if is_optional {
            return false;
        }
        node = parent;
    }
    !matches!(how, Use::Read | Use::Change | Use::Declare { has_value: false, .. })
}
