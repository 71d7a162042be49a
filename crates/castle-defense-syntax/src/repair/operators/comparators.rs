//! An ordering of enemies that looks at one key, where the rules have two.

use crate::repair::Proposals;
use crate::repair::code::Code;
use crate::repair::part::Part;

/// Turns `a.d - b.d` into `a.d == b.d ? a.c - b.c : a.d - b.d`, and the same for `<` or `compare`.
pub fn second_key(code: &Code, out: &mut Proposals) {
    for order in code.parts().filter(|_| !code.is_python()) {
        let is_result = order.is_in("return_statement lambda_expression arrow_function");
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
        for name in other_keys(code, one) {
            let with_key = |whole: Part| {
                let keys = [one, other].into_iter().filter(|&key| whole.contains(key));
                crate::repair::splice(
                    code.source,
                    whole.span(),
                    &keys.map(|key| key.becomes(name)).collect::<Vec<_>>(),
                )
            };
            let (old, new) = (order.text(), with_key(order));
            out.replace(
                3,
                order,
                format!("{} ? {new} : {old}", code.equal(left.text(), right.text())),
            );
            out.replace(
                3,
                order,
                format!("{} ? {old} : {new}", code.equal(&with_key(left), &with_key(right))),
            );
        }
    }
}

/// The `d` of `a.d`, or the `2` of `a[2]`.
fn key(side: Part) -> Part {
    side.member().or(side.subscript()).map_or(side, |(_, key)| key)
}

fn other_keys<'a>(code: &Code<'a>, key: Part<'a>) -> Vec<&'a str> {
    let is_field = |scope: Part| scope.is("class_body field_declaration_list");
    let class =
        code.variables.iter().find(|v| v.name == key.text() && is_field(v.scope)).map(|v| v.scope);
    let fields = code.variables.iter().filter(|v| Some(v.scope) == class && v.kind.is_number());
    let all = match key.number() {
        Some(_) => vec!["0", "1", "2"],
        None => fields.map(|field| field.name).collect(),
    };
    all.into_iter().filter(|&name| name != key.text()).collect()
}
