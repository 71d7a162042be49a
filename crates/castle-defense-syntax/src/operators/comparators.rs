//! An ordering of enemies that looks at one key, where the rules have two.

use super::proposals::Proposals;
use crate::edit::applied;
use crate::form::Form;
use crate::model::{Model, Node};

/// Turns `a.d - b.d` into `a.d == b.d ? a.c - b.c : a.d - b.d`, and the same for `<` or `compare`.
pub fn second_key(model: &Model, out: &mut Proposals) {
    let Some(choice) = model.spelling().choice else { return };
    for order in model.nodes() {
        let is_result = order.is_in([Form::Return, Form::Lambda]);
        let compared = order.call().filter(|call| call.is("compare")).and_then(|call| {
            match call.arguments[..] {
                [left, right] => Some((left, right)),
                _ => None,
            }
        });
        let Some((left, right)) = order.sides("- < >").or(compared).filter(|_| is_result) else {
            continue;
        };
        // In `d - other.d`, one side is the bare name of a field.
        let (one, other) = (key(left), key(right));
        if one.text() != other.text() || one == left && other == right {
            continue;
        }
        for name in other_keys(model, one) {
            let with_key = |whole: Node| {
                let keys = [one, other].into_iter().filter(|&key| whole.contains(key));
                applied(model.source, whole.span(), keys.map(|key| key.becomes(name)))
            };
            let (old, new) = (order.text(), with_key(order));
            let ties = [
                model.equal(left.text(), right.text()),
                model.equal(&with_key(left), &with_key(right)),
            ];
            out.replace(3, order, model.spell(choice, &[&ties[0], &new, old]));
            out.replace(3, order, model.spell(choice, &[&ties[1], old, &new]));
        }
    }
}

/// The `d` of `a.d`, or the `2` of `a[2]`.
fn key(side: Node) -> Node {
    side.member().or(side.subscript()).map_or(side, |(_, key)| key)
}

fn other_keys<'a>(model: &Model<'a>, key: Node<'a>) -> Vec<&'a str> {
    let is_field = |scope: Node| scope.is(Form::Members);
    let class =
        model.variables.iter().find(|v| v.name == key.text() && is_field(v.scope)).map(|v| v.scope);
    let fields = model.variables.iter().filter(|v| Some(v.scope) == class && v.shape.is_number());
    let all = match key.number() {
        Some(_) => vec!["0", "1", "2"],
        None => fields.map(|field| field.name).collect(),
    };
    all.into_iter().filter(|&name| name != key.text()).collect()
}
