//! A piece added to an expression, or taken from it.

use super::names::is_at_hand;
use super::proposals::Proposals;
use crate::edit::Edit;
use crate::form::Form;
use crate::model::{Model, Node};

pub fn absolute(model: &Model, out: &mut Proposals) {
    for node in model.nodes() {
        if let Some(call) = node.call().filter(|call| call.is("abs"))
            && let [argument] = call.arguments[..]
        {
            out.replace(5, node, format!("({})", argument.text()));
            // `abs(a - b + c - d)` for `abs(a - b) + abs(c - d)`.
            if let Some((left, right)) = split_differences(model, argument) {
                out.replace(2, node, model.join(&model.abs(left), "+", &model.abs(right)));
            }
        }
        let is_inside = node.ancestors().nth(1).and_then(Node::call).is_some_and(|c| c.is("abs"));
        if let Some((left, right)) = node.sides("-").filter(|_| !is_inside && model.is_number(node))
            && right.number().is_none()
        {
            let whole = node.parent().filter(|up| up.is(Form::Brackets)).unwrap_or(node);
            out.replace(2, whole, model.abs(node.text()));
            // The parser reads `a + b - c` as `(a + b) - c`.
            if let Some((_, middle)) = left.sides("+") {
                let span = middle.start()..right.end();
                out.add(2, [Edit::new(span.clone(), model.abs(&model.source[span]))]);
            }
        } else if model.variable(node).is_some_and(|v| v.shape.is_number() && v.is_loop_variable())
            && node.parent().is_some_and(|up| up.sides("+ -").is_some())
        {
            out.replace(6, node, model.abs(node.text()));
        }
    }
}

fn split_differences<'a>(model: &Model<'a>, sum: Node<'a>) -> Option<(&'a str, &'a str)> {
    let plus = std::iter::successors(Some(sum), |node| Some(node.sides("-")?.0));
    let (left, right) = plus.filter_map(|node| node.sides("+")).next()?;
    let rest =
        if right.end() == sum.end() { right.bare().span() } else { right.start()..sum.end() };
    Some((left.bare().text(), &model.source[rest]))
}

/// Drops a term or a call around a value, or adds a term.
pub fn term(model: &Model, out: &mut Proposals) {
    for node in model.nodes() {
        if let Some((left, right)) = node.sides("+ - * // /").filter(|_| model.is_number(node)) {
            out.replace(4, node, left.text());
            out.replace(5, node, right.text());
        }
        if let Some(call) = node.call().filter(|call| call.is("max min"))
            && let [left, right] = call.arguments[..]
        {
            out.replace(3, node, model.join(left.text(), "+", right.text()));
            [left, right].iter().for_each(|side| out.replace(5, node, side.text()));
        }
        if let Some(call) = node.call().filter(|call| call.is(model.dialect.library.reorders))
            && let [inner] = call.arguments[..]
        {
            out.replace(4, node, inner.text());
        }
        if node.is(Form::KeywordArgument) && node.text().starts_with("reverse") {
            out.replace(3, node, "reverse=False");
        }
        let Some((left, value)) = node.assignment().filter(|&(_, v)| model.is_number(v)) else {
            continue;
        };
        if value.number().is_none() && !value.text().contains("parse") {
            let terms = model.visible(node).filter(|v| v.shape.is_number() && is_at_hand(v, node));
            for term in terms.filter(|term| term.name != left.text() && !value.mentions(term.name))
            {
                let rank = if term.uses.is_empty() { 2 } else { 7 };
                for sign in ["+", "-"] {
                    out.replace(rank, value, model.join(value.text(), sign, term.name));
                }
            }
        }
    }
}

/// `best = score` where `best = max(best, score)` was meant.
pub fn keep_best(model: &Model, out: &mut Proposals) {
    for statement in model.statements() {
        let Some((left, right)) = statement.bare().sides("= +=") else { continue };
        let is_kept =
            model.variable(left).is_some_and(|v| v.shape.is_number() && v.declared != left);
        if !is_kept
            || right.number().is_some()
            || right.mentions(left.text())
            || right.text().ends_with("size()")
        {
            continue;
        }
        out.add(
            2,
            [model.rewrite(statement, statement, &model.keep_best(left.text(), right.text()))],
        );
    }
}
