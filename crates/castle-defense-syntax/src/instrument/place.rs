//! Puts calls around a statement, with braces or by indentation.

use crate::edit::Wrappings;
use crate::form::{Form, Slot};
use crate::model::{Node, Role, line_start};
use crate::text::filled;

/// The calls for one statement, in its language.
#[derive(Default)]
pub struct Calls {
    pub before: Vec<String>,
    /// After a plain statement; at the start of the body of a loop or a function.
    pub after: Vec<String>,
}

pub fn can_take_probes(node: Node) -> bool {
    let is_closed = |outer: Node| {
        outer.is(Form::Error) || outer.is_function() && outer.has_word("constexpr consteval")
    };
    // What follows a piece that was not understood may be the body of a macro.
    let is_misread = |node: Node| node.has_error() && node.get(Slot::Body).is_none();
    let is_left_alone = node.and_ancestors().any(is_closed)
        || is_misread(node)
        || node.previous().is_some_and(is_misread)
        || !node.is_function()
            && node.function().is_none()
            && node.ancestors().any(|up| up.is(Form::Definitions))
            && node.dialect().harness.after_field.is_none();
    !is_left_alone
}

pub fn put(into: &mut Wrappings, node: Node, role: Role, calls: &Calls) {
    match node.dialect().rules.has_braces {
        true => braced(into, node, role, calls),
        false => indented(into, node, role, calls),
    }
}

fn indented(into: &mut Wrappings, node: Node, role: Role, calls: &Calls) {
    // A call goes on the line of a simple statement, and on a line of its own above any other.
    let mut put_before = |node: Node, calls: &[String]| {
        let is_compound = node.children().iter().any(|it| it.is([Form::Block, Form::Decorator]));
        let indent = &node.source()[line_start(node)..node.start()];
        let between = if is_compound { format!("\n{indent}") } else { "; ".to_owned() };
        if !calls.is_empty() {
            into.open(node.start(), calls.join("; ") + &between);
        }
    };
    let is_docstring = node.is(Form::Expression) && node.bare().is(Form::Text);
    if role != Role::Entry && !node.is(Form::Elif) && !is_docstring {
        put_before(node, &calls.before);
    }
    match (role, node.get(Slot::Body).and_then(Node::first), node.get(Slot::Condition)) {
        (Role::Entry | Role::Loop, Some(first), _) => put_before(first, &calls.after),
        (Role::Plain, ..) if !calls.after.is_empty() => {
            into.close(node.end(), format!("; {}", calls.after.join("; ")));
        }
        (_, _, Some(condition)) if node.is(Form::Elif) && !calls.before.is_empty() => {
            into.wrap(condition.span(), format!(" {} or (", calls.before.join(" or ")), ")");
        }
        _ => {}
    }
}

fn braced(into: &mut Wrappings, node: Node, role: Role, calls: &Calls) {
    let [before, after] = [&calls.before, &calls.after]
        .map(|all| all.iter().map(|call| format!("{call}; ")).collect::<String>());
    let after_field = node
        .dialect()
        .harness
        .after_field
        .filter(|_| role == Role::Plain && node.is_in(Form::Members));
    if let Some(blocks) = after_field {
        // An inner class may have a constant, but no static block.
        let is_constant =
            node.has_word(node.dialect().rules.constant) && !node.text().contains('[');
        if !is_constant && !after.is_empty() {
            into.close(node.end(), filled(blocks[usize::from(node.has_word("static"))], &[&after]));
        }
        return;
    }
    if role != Role::Entry && !(before.is_empty() && (role != Role::Plain || after.is_empty())) {
        // A label must stay on its loop.
        let whole = node.and_ancestors().find(|it| !it.is_in(Form::Labelled)).unwrap_or(node);
        if !whole.is_in([Form::Block, Form::ConstructorBody, Form::Case]) {
            into.wrap(whole.span(), "{ ", " }");
        }
        into.open(whole.start(), before);
        if role == Role::Plain {
            // JavaScript may have left its semicolon out.
            into.close(
                node.end(),
                format!("{} {after}", if node.text().ends_with(';') { "" } else { ";" }),
            );
        }
    }
    match node
        .get(Slot::Body)
        .filter(|_| matches!(role, Role::Entry | Role::Loop) && !after.is_empty())
    {
        Some(body) if body.is_block() => {
            let chained = body.first().filter(|it| it.is(Form::ChainedConstructor));
            into.open(chained.map_or(body.start() + 1, Node::end), after);
        }
        Some(body) => into.wrap(body.span(), format!("{{ {after}"), " }"),
        None => {}
    }
}
