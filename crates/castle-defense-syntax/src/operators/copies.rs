//! Boards that share what they should not.

use super::layout::Place;
use super::proposals::Proposals;
use crate::edit::Edit;
use crate::form::{Form, Slot};
use crate::model::{Item, Model, Node, Variable};

/// The container that a value names, or copies only at the top: `a`, `a[:]`, `list(a)`, `[...a]`.
fn shared(value: Node) -> Node {
    let copied = match (value.call(), value.subscript(), &value.children()[..]) {
        (Some(call), ..) if call.is("copy clone slice list copyOf from") => {
            call.arguments.first().copied().filter(|_| !call.is("slice")).or(call.object)
        }
        (_, Some((base, index)), _) if index.text() == ":" => Some(base),
        (.., [spread]) if spread.is(Form::Spread) => spread.first(),
        _ => None,
    };
    copied.unwrap_or(value)
}

pub fn copy(model: &Model, out: &mut Proposals) {
    let spelling = model.spelling();
    for node in model.nodes() {
        let Some(shallow) = spelling.shallow_copy else {
            references(model, node, out);
            continue;
        };
        let is_value = node.parent().and_then(Node::assignment).is_some_and(|(_, v)| v == node);
        let is_row = node.fills(Slot::Body) && node.is_in([Form::Comprehension, Form::Lambda]);
        let call =
            node.ancestors().nth(1).and_then(Node::call).filter(|c| c.arguments.contains(&node));
        let is_passed = call.is_some_and(|call| {
            call.grows().is_some() || model.function(call.name.text()).is_some()
        });
        let source = shared(node);
        objects(model, node, is_value || is_passed, out);
        let shape =
            model.shape(source).filter(|shape| shape.depth > 0 || !model.is_typed() && !is_passed);
        if let Some(shape) = shape.filter(|_| is_value || is_row || is_passed) {
            let (name, rank) = (source.text(), if shape.depth == 0 && !is_row { 6 } else { 2 });
            let flat = model.spell(shallow[usize::from(shape.is_array)], &[name]);
            out.replace(rank + u8::from(shape.depth > 1), node, flat);
            let is_grid = shape.is_array && shape.depth == 2 && shape.item == Item::Number;
            if let Some(deep) = model.deep_copy(name).filter(|_| is_grid || !model.is_typed()) {
                out.replace(rank, node, deep);
            }
        }
        // `[[0] * M] * N` holds one row N times, and so does `Array(N).fill(Array(M))`.
        if let Some((rows, count)) = node.sides("*").filter(|(rows, _)| rows.is(Form::List))
            && let [row] = rows.children()[..]
            && row.all().any(|inner| inner.is(Form::List))
            && let Some(fresh) = spelling.fresh_rows
        {
            out.replace(1, node, model.spell(fresh, &[row.text(), count.bare().text()]));
        }
        if let Some((call, fresh)) =
            node.call().filter(|call| call.is("fill")).zip(spelling.fresh_fill)
            && let [row] = call.arguments[..]
            && row.number().is_none()
        {
            out.replace(1, row, model.spell(fresh, &[row.text()]));
        }
    }
}

/// A list that is copied still shares its objects, unless each is made anew from its fields.
fn objects(model: &Model, node: Node, is_stored: bool, out: &mut Proposals) {
    let Some((shape, new)) = model.shape(node).zip(model.spelling().new_object) else { return };
    let is_of_class = |it: &&Variable| {
        let class = it.scope.parent().and_then(|up| up.get(Slot::Target));
        it.is_field() && class.is_some_and(|name| name.text() == shape.written)
    };
    let fields = model.variables.iter().filter(is_of_class);
    let fields: Vec<String> = fields.map(|it| format!("{}.{}", node.text(), it.name)).collect();
    // The last fields, such as a flag, are often not the constructor's.
    for count in (2..=fields.len().min(4)).filter(|_| is_stored && shape.depth == 0) {
        out.replace(2, node, model.spell(new, &[shape.written, &fields[..count].join(", ")]));
    }
}

/// C++ copies unless `&` says otherwise, and `static` keeps a value from one call to the next.
fn references(model: &Model, node: Node, out: &mut Proposals) {
    let at = node.start();
    if node.is_word("&") && node.is_in(Form::ReferenceDeclarator) {
        let is_spaced =
            model.source[..at].ends_with(' ') || model.source[node.end()..].starts_with(' ');
        out.replace(3, node, if is_spaced { "" } else { " " });
    } else if node.is_word("static") && node.function().is_some_and(|up| up.start() < at) {
        out.add(2, [Edit::new(at..node.end() + 1, "")]);
    } else if let Some(variable) = model.variable(node).filter(|variable| variable.declared == node)
        && node.is_in([Form::Parameter, Form::ForEach])
        && (variable.shape.item == Item::Other
            || variable.shape.depth > 0
            || node.is_in(Form::ForEach))
        && model.spelling().has_references
    {
        out.add(4, [Edit::new(at..at, "&")]);
    }
}

/// Keeps the board as it was read, and starts each round of a loop from a copy.
pub fn restore(model: &Model, out: &mut Proposals) {
    let saved = model.fresh("original");
    for grid in model.variables.iter().filter(|grid| grid.shape.depth == 2) {
        let is_written = |&name: &Node| {
            let target = name.statement().and_then(|line| line.bare().assignment());
            target.is_some_and(|(left, right)| left.base() == name && right.number().is_some())
        };
        if !grid.uses.iter().any(is_written) || grid.shape.item != Item::Number {
            continue;
        }
        let (name, declared) = (grid.name, format!("{}{saved}", model.spelling().grid_type));
        let texts = match (model.deep_copy(name), model.deep_copy(&saved)) {
            (Some(copy), Some(back)) if !grid.is_constant => {
                (model.assign(&declared, &copy), model.assign(name, &back))
            }
            (None, None) if !grid.shape.is_array => {
                (model.assign(&declared, name), model.assign(name, &saved))
            }
            _ => continue,
        };
        for around in model.statements().filter(|node| node.is_loop() && node.loops().count() < 3) {
            let is_local = around.function() == grid.declared.function()
                || !model.dialect.rules.assignment_declares;
            let Some(start) = Place::start_of(&around.body()) else { continue };
            let outermost = around.loops().last().unwrap_or(around);
            if is_local && grid.is_visible(outermost) && model.reaches(around, grid) {
                let mut edits = model.insert(Place::Before(outermost), &texts.0);
                edits.extend(model.insert(start, &texts.1));
                out.add(4, edits);
            }
        }
    }
}
