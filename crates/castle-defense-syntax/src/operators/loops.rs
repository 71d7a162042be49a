//! The order in which a loop goes, and what it goes over.

use super::proposals::Proposals;
use crate::edit::Edit;
use crate::form::{Form, Slot};
use crate::model::{Model, Node};

/// From `for` to the bracket or colon before the body.
fn header(around: Node) -> Option<std::ops::Range<usize>> {
    let last = around.end_of_heading().filter(|_| around.is_for())?;
    Some(around.start()..last.end())
}

/// `node`, plus or minus one, as a person would write it.
fn shifted(model: &Model, node: Node, by: i64) -> String {
    let sign = if by > 0 { "+" } else { "-" };
    match (node.number(), node.sides(if by > 0 { "-" } else { "+" })) {
        _ if by == 0 => node.text().to_owned(),
        (Some(value), _) => (value + by).to_string(),
        (_, Some((left, one))) if one.number() == Some(1) => left.text().to_owned(),
        _ => model.join(node.text(), sign, "1"),
    }
}

pub fn reverse(model: &Model, out: &mut Proposals) {
    for around in model.statements().filter(|node| node.is_for()) {
        if let Some((walked, reversed)) = around.get(Slot::Value).zip(model.spelling().reversed) {
            let arguments =
                walked.call().filter(|call| call.is("range")).map(|call| call.arguments);
            let text = match arguments.as_deref() {
                Some(&[end]) => format!("range({}, -1, -1)", shifted(model, end, -1)),
                Some(&[start, end]) => {
                    format!("range({}, {}, -1)", shifted(model, end, -1), shifted(model, start, -1))
                }
                Some(&[start, end, step]) if step.number() == Some(-1) => {
                    let text =
                        format!("range({}, {})", shifted(model, end, 1), shifted(model, start, 1));
                    text.replace("range(0, ", "range(")
                }
                _ => model.spell(reversed, &[walked.text()]),
            };
            out.replace(3, walked, text);
            if let Some(&[_, end]) = arguments.as_deref() {
                out.replace(4, end, format!("{}, -1", end.text()));
            }
        } else if let Some(edits) = counting_back(model, around) {
            out.add(3, edits);
        }
    }
}

fn counting_back(model: &Model, around: Node) -> Option<[Edit; 3]> {
    let (name, start) = around.get(Slot::Start)?.all().find_map(Node::assignment)?;
    let condition = around.condition()?;
    let (counter, operator, end) = condition.operation()?;
    let step = around.get(Slot::Update)?.pieces().into_iter().find(|node| node.is_word("++ --"))?;
    let (first, test, bound, turned) = match operator.text() {
        _ if counter.text() != name.text() => return None,
        "<" => (shifted(model, end, -1), ">=", shifted(model, start, 0), "--"),
        "<=" => (shifted(model, end, 0), ">=", shifted(model, start, 0), "--"),
        ">" => (shifted(model, end, 1), "<", shifted(model, start, 1), "++"),
        ">=" => (shifted(model, end, 0), "<", shifted(model, start, 1), "++"),
        _ => return None,
    };
    let test = model.join(name.text(), test, &bound);
    Some([start.becomes(first), condition.becomes(test), step.becomes(turned)])
}

/// Columns before rows, or the other way round.
pub fn swap(model: &Model, out: &mut Proposals) {
    for outer in model.statements() {
        if let [inner] = outer.body()[..]
            && let (Some(one), Some(other)) = (header(outer), header(inner))
            && inner
                .names()
                .filter(|name| name.end() < other.end)
                .all(|name| model.variable(name).is_none_or(|v| !one.contains(&v.declared.start())))
        {
            let text = |span: &std::ops::Range<usize>| &model.source[span.clone()];
            out.add(3, [Edit::new(one.clone(), text(&other)), Edit::new(other, text(&one))]);
        }
    }
}

/// `while (next_permutation(..))` steps past the first placement before it plays one.
pub fn do_while(model: &Model, out: &mut Proposals) {
    for around in model.statements().filter(|node| node.is(Form::While)) {
        if let Some(body) = around.get(Slot::Body).filter(|body| body.text().starts_with('{'))
            && let Some(end) = around.end_of_heading().map(Node::end)
            && around.condition().and_then(Node::call).is_some_and(|call| call.object.is_none())
        {
            let heading = around.start()..end;
            let test = format!(" {};", &model.source[heading.clone()]);
            out.add(2, [Edit::new(heading, "do"), Edit::new(body.end()..body.end(), test)]);
        }
    }
}

pub fn combinations(model: &Model, out: &mut Proposals) {
    for old in ["permutations", "combinations_with_replacement"] {
        let uses = model.nodes().filter(|node| node.is_leaf() && node.text() == old);
        out.add(1, uses.map(|name| name.becomes("combinations")));
    }
    // A loop over columns that starts from 0 again, where it could start after the last archer.
    for around in model.statements().filter(|node| node.is_for()) {
        let counters = around.loops().take(1).filter(|outer| outer.is_for());
        let counters =
            counters.filter_map(|outer| outer.names().next().filter(|&name| model.is_number(name)));
        let parameters = around
            .function()
            .and_then(|function| function.get(Slot::Parameters).or(function.get(Slot::Target)));
        let parameters = parameters.into_iter().flat_map(Node::names);
        let starts = counters.map(|name| model.join(name.text(), "+", "1"));
        let idle = parameters.filter(|&name| {
            model.variable(name).is_some_and(|v| v.shape.is_number() && v.uses.is_empty())
        });
        for start in starts.chain(idle.map(|name| name.text().to_owned())) {
            let range =
                around.get(Slot::Value).and_then(Node::call).filter(|call| call.is("range"));
            let first = around.get(Slot::Start).and_then(|i| i.all().find_map(Node::assignment));
            match (range.map(|call| call.arguments).as_deref(), first) {
                (Some(&[end]), _) => out.replace(4, end, format!("{start}, {}", end.text())),
                (_, Some((_, zero))) if zero.number() == Some(0) => out.replace(4, zero, start),
                _ => {}
            }
        }
    }
}
