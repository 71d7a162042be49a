//! A variable that keeps its value from the last placement, turn or archer.

use super::layout::Place;
use super::proposals::Proposals;
use crate::form::Form;
use crate::model::{Item, Model, Node, Variable};
use crate::text::is_among;

pub fn reset(model: &Model, out: &mut Proposals) {
    let owners: Vec<Node> =
        model.nodes().filter(|node| node.is_loop() || node.is_function() || node.is_if()).collect();
    for variable in model.variables.iter().filter(|variable| is_changed(model, variable)) {
        let texts = resets(model, variable);
        for &owner in &owners {
            let body = owner.body();
            let Some(&first) = body.iter().find(|&&statement| model.reaches(statement, variable))
            else {
                continue;
            };
            // An `if` starts a round only where it starts a game, as a recursion's last level does.
            let starts_round = !owner.is_if() || !first.mentions(variable.name) || first.is_loop();
            if !starts_round || !model.can_name(variable, first) {
                continue;
            }
            let is_inner = owner.is_loop() && !body.iter().any(|&node| has_round(model, node));
            let is_reset = variable.values().iter().any(|value| value.loops().next().is_some());
            let rank = 3 + u8::from(is_inner) + u8::from(is_reset);
            for (text, value) in &texts {
                if value.is_some_and(|value| !model.fits(value, first)) {
                    continue;
                }
                let is_hidden = |function| !is_declared_global(function, variable);
                let outer = model.spelling().outer.filter(|_| {
                    variable.scope == model.root
                        && text.contains('=')
                        && first.function().is_some_and(is_hidden)
                });
                let global = outer
                    .map_or_else(String::new, |[it, _]| model.spell(it, &[variable.name]) + "\n");
                out.add(rank, model.insert(Place::Before(first), &(global + text)));
            }
        }
    }
}

fn is_declared_global(function: Node, variable: &Variable) -> bool {
    function.all().any(|node| node.is(Form::OuterNames) && node.mentions(variable.name))
}

/// Whether it holds a loop or calls the program's own code.
fn has_round(model: &Model, node: Node) -> bool {
    let is_own = |name: Node| model.function(name.text()).is_some();
    node.all().any(|node| node.is_loop() || node.call().is_some_and(|call| is_own(call.name)))
}

fn is_changed(model: &Model, variable: &Variable) -> bool {
    let changes = |&name: &Node| {
        name.ancestors().take(4).any(|up| {
            let target = up.stepped().or(up.assignment().map(|(left, _)| left));
            let target = target.or_else(|| up.call()?.grows());
            target.is_some_and(|target| target.base() == name || target.is_pattern())
        })
    };
    let is_passed =
        |name: &Node| variable.shape.depth > 0 && name.parent().is_some_and(Node::is_list);
    !variable.is_loop_variable()
        && !model.sizes.contains(&variable.name)
        && (variable.shape.depth > 0 || !variable.is_constant)
        && variable.uses.iter().any(|name| changes(name) || is_passed(name))
}

/// Statements that put it back, each with the value that it takes from the program.
fn resets<'a>(model: &Model<'a>, variable: &Variable<'a>) -> Vec<(String, Option<Node<'a>>)> {
    let (name, shape) = (variable.name, variable.shape);
    let is_read = |value: &Node| ["input", "read", "next"].iter().any(|w| value.text().contains(w));
    let is_start = |value: &Node| {
        !is_read(value) && !value.mentions(name) && !value.is_list()
            || !model.is_typed() && value.text() == "[]"
    };
    let can_assign = !variable.is_constant && model.can_assign(shape);
    let first = variable.values().into_iter().take(1).filter(is_start).filter(|_| can_assign);
    let mut texts: Vec<_> =
        first.map(|value| (model.assign(name, value.text()), Some(value))).collect();
    let mut add = |text: String| texts.push((text, None));
    let [_, zero] = model.yes_and_no(Some(shape));
    let is_grown = variable.uses.iter().any(|&used| {
        used.ancestors().take(2).filter_map(Node::call).any(|call| call.grows() == Some(used))
    });
    if shape.depth == 0 && shape.item != Item::Other {
        if variable.initial.is_none_or(|value| value.number().is_none()) {
            add(model.assign(name, zero));
        }
        // A count of enemies or the wall's row, from the variable that keeps its first value.
        let sources =
            model.variables.iter().filter(|other| other.is_global() && other.shape.suits(shape));
        for other in sources.filter(|other| other.name != name && variable.is_global()) {
            if other.name.contains(name) || model.sizes.first() == Some(&other.name) {
                add(model.assign(name, other.name));
            }
        }
    } else if is_grown {
        let mut words = shape.written.split(|c: char| !c.is_alphanumeric() && c != '_');
        add(match words.any(|word| is_among(word, model.dialect.library.queues)) {
            true => model.compound("while", &format!("!{name}.empty()"), &format!("{name}.pop();")),
            false => model.statement(&model.spell(model.spelling().clear, &[name])),
        });
    } else if let Some(fills) =
        model.spelling().fill.filter(|_| shape.is_array && shape.item != Item::Other)
    {
        let item = shape.written.split('[').next().unwrap_or_default();
        let pieces = [name, zero, item, &model.fresh("row"), &model.fresh("cell")];
        fills.get(shape.depth - 1).into_iter().for_each(|fill| add(model.spell(fill, &pieces)));
    }
    for other in model.variables.iter().filter(|other| shape.depth > 0 && other.shape.suits(shape))
    {
        let is_twin =
            other.name != name && other.scope.contains(variable.scope) && !variable.is_constant;
        let is_twin =
            is_twin && (other.is_global() || other.declared.start() < variable.declared.start());
        match model.deep_copy(other.name) {
            _ if !is_twin => {}
            Some(copy)
                if shape.depth == 2 && shape.item == Item::Number && model.can_index(shape) =>
            {
                add(model.assign(name, &copy));
            }
            None if !shape.is_array => add(model.assign(name, other.name)),
            None if let Some(copy) = model.spelling().copy_over.filter(|_| shape.depth == 2) => {
                add(model.spell(copy, &[name, other.name]));
            }
            _ => {}
        }
    }
    texts
}
