//! Finds a program's statements, and ties each name in them to a variable.

use super::kinds::{self, PURE_CALLS};
use super::names::{self, Use};
use super::{Function, Kind, Outline, Statement, Variable};
use crate::{Grammar, Node, Syntax, descendants};

/// What it takes to put probes around one statement.
pub struct Site<'a> {
    pub node: Node<'a>,
    /// The variables that it gives a value, each with the name's node.
    pub bound: Vec<(usize, Node<'a>, Use)>,
    /// Whether it may change what is inside a container or an object.
    pub changes_contents: bool,
}

struct Mention<'a> {
    statement: usize,
    node: Node<'a>,
    how: Use,
}

pub fn find<'a>(syntax: &'a Syntax) -> (Outline, Vec<Site<'a>>) {
    let (mut outline, mut sites) = (Outline::default(), Vec::<Site>::new());
    let (mut mentions, mut outer_names) = (Vec::new(), Vec::new());
    let mut open: Vec<usize> = Vec::new();
    for node in descendants(syntax.root()).filter(|node| node.is_named()) {
        while open.pop_if(|at| sites[*at].node.end_byte() <= node.start_byte()).is_some() {}
        if let Some(kind) = kinds::statement(node) {
            add_statement(&mut outline, syntax, node, kind, open.last().copied());
            open.push(sites.len());
            sites.push(Site { node, bound: Vec::new(), changes_contents: false });
            continue;
        }
        let Some(&at) = open.last() else { continue };
        let statement = &mut outline.statements[at];
        if matches!(node.kind(), "global_statement" | "nonlocal_statement") {
            outer_names.extend(descendants(node).map(|n| (statement.function, syntax.text(n))));
        }
        // A body's imports and the like are no part of the heading above them.
        let is_in_body = kinds::body(sites[at].node)
            .is_some_and(|body| body.byte_range().contains(&node.start_byte()));
        if is_in_body {
            continue;
        }
        if let Some(called) = kinds::called(node).map(|name| syntax.text(name)) {
            sites[at].changes_contents |= !PURE_CALLS.contains(&called);
            statement.calls.push(called.to_owned());
        } else if syntax.text(node) == "cout" {
            statement.calls.push("cout".to_owned());
        } else if matches!(node.kind(), "binary_expression" | "comparison_operator") {
            let is_order = |child: Node| matches!(child.kind(), "<" | ">" | "<=" | ">=");
            statement.compares |= node.children(&mut node.walk()).any(is_order);
        }
        if names::is_name(syntax, node) {
            mentions.push(Mention { statement: at, node, how: names::use_of(syntax, node) });
        }
    }
    declare(&mut outline, syntax, &mentions, &outer_names);
    for mention in &mentions {
        record(&mut outline, syntax, mention, &mut sites[mention.statement]);
    }
    (outline, sites)
}

fn add_statement(
    outline: &mut Outline,
    syntax: &Syntax,
    node: Node,
    kind: Kind,
    parent: Option<usize>,
) {
    let mut function = parent.and_then(|parent| outline.statements[parent].function);
    if kind == Kind::Entry {
        function = Some(outline.functions.len());
        let name = function_name(node).map_or("", |name| syntax.text(name)).to_owned();
        if let Some(holder) = parent.filter(|&at| outline.statements[at].kind != Kind::Entry) {
            outline.statements[holder].callees.extend(function);
        }
        outline.functions.push(Function { name, entry: outline.statements.len() });
    }
    let (first, last) = match (node.kind(), kinds::body(node)) {
        ("do_statement", _) => (node.child_by_field_name("condition").unwrap_or(node), node),
        (_, Some(body)) => {
            let before = std::iter::successors(body.prev_sibling(), Node::prev_sibling);
            (node, before.into_iter().find(|part| !part.is_extra()).unwrap_or(node))
        }
        _ => (node, node),
    };
    outline.statements.push(Statement {
        kind,
        lines: first.start_position().row + 1..=last.end_position().row + 1,
        parent,
        function,
        reads: Vec::new(),
        writes: Vec::new(),
        calls: Vec::new(),
        callees: Vec::new(),
        compares: false,
    });
}

fn function_name(function: Node<'_>) -> Option<Node<'_>> {
    let holder = function.parent().filter(|parent| parent.kind().ends_with("_declarator"));
    let mut name = holder.unwrap_or(function);
    while let Some(inner) = ["name", "declarator"].iter().find_map(|f| name.child_by_field_name(f))
    {
        name = inner;
    }
    (name.child_count() == 0 || name.kind() == "operator_name").then_some(name)
}

/// Makes one variable for each name in each function. Blocks are not told apart.
fn declare(
    outline: &mut Outline,
    syntax: &Syntax,
    mentions: &[Mention],
    outer_names: &[(Option<usize>, &str)],
) {
    let is_python = syntax.grammar == Grammar::Python;
    let declares = |mention: &&Mention| matches!(mention.how, Use::Declare { .. });
    let assigns = |mention: &&Mention| mention.how == Use::Assign;
    for mention in mentions.iter().filter(declares).chain(mentions.iter().filter(assigns)) {
        let name = syntax.text(mention.node);
        let inside = outline.statements[mention.statement].function;
        let is_local = declares(&mention)
            || is_python && !name.contains('.') && !outer_names.contains(&(inside, name));
        let function = inside.filter(|_| is_local);
        let is_new = match is_local {
            true => !outline.variables.iter().any(|v| v.function == function && v.name == name),
            // These two need no declaration.
            false => {
                (is_python || syntax.grammar == Grammar::Javascript)
                    && look_up(outline, inside, name).is_none()
            }
        };
        if is_new {
            let origin = mention.statement;
            outline.variables.push(Variable { name: name.to_owned(), function, origin });
        }
    }
}

fn look_up(outline: &Outline, mut function: Option<usize>, name: &str) -> Option<usize> {
    loop {
        let is_it = |variable: &Variable| variable.function == function && variable.name == name;
        if let Some(found) = outline.variables.iter().position(is_it) {
            return Some(found);
        }
        let around = outline.statements[outline.functions[function?].entry].parent;
        function = around.and_then(|around| outline.statements[around].function);
    }
}

fn record<'a>(outline: &mut Outline, syntax: &Syntax, mention: &Mention<'a>, site: &mut Site<'a>) {
    let &Mention { statement, node, how } = mention;
    let name = syntax.text(node);
    let access = node.parent().filter(|&parent| names::is_own_field(syntax, parent));
    let scope = outline.statements[statement].function.filter(|_| access.is_none());
    let variable = look_up(outline, scope, name);
    let statement = &mut outline.statements[statement];
    if statement.kind != Kind::Entry {
        let last_part = name.rsplit('.').next().unwrap_or(name);
        let is_called = statement.calls.iter().any(|called| called == last_part);
        let functions = outline.functions.iter().enumerate();
        let named = functions.filter(|(_, function)| function.name == last_part);
        statement
            .callees
            .extend(named.map(|(at, _)| at).filter(|_| is_called || variable.is_none()));
    }
    // A name that is not the function's own may be a field of an object in some list.
    let is_local = variable.is_some_and(|at| outline.variables[at].function.is_some());
    site.changes_contents |= match how {
        Use::Read | Use::Declare { .. } => false,
        Use::Change => true,
        _ if syntax.grammar == Grammar::Java => !is_local,
        _ => variable.is_none() || name.contains('.'),
    };
    let Some(variable) = variable else { return };
    if matches!(how, Use::Read | Use::Change | Use::Update) {
        statement.reads.push(variable);
    }
    if how != Use::Read {
        statement.writes.push(variable);
    }
    if names::is_sure(node, how, site.node) && site.bound.iter().all(|bound| bound.0 != variable) {
        site.bound.push((variable, access.unwrap_or(node), how));
    }
}
