//! A piece added to an expression, or taken from it.

use super::names::is_at_hand;
use crate::repair::Proposals;
use crate::repair::code::Code;
use crate::repair::part::Part;

pub fn absolute(code: &Code, out: &mut Proposals) {
    if code.grammar == crate::Grammar::C
        && !["abs(", "stdlib.h"].iter().any(|it| code.source.contains(it))
    {
        return;
    }
    for part in code.parts() {
        if let Some(call) = part.call().filter(|call| call.is("abs"))
            && let [argument] = call.arguments[..]
        {
            out.replace(5, part, format!("({})", argument.text()));
            // `abs(a - b + c - d)` for `abs(a - b) + abs(c - d)`.
            if let Some((left, right)) = split_differences(code, argument) {
                out.replace(
                    2,
                    part,
                    code.join(&code.math("abs", left), "+", &code.math("abs", right)),
                );
            }
        }
        let is_inside = part.ancestors().nth(1).and_then(Part::call).is_some_and(|c| c.is("abs"));
        if let Some((left, right)) = part.sides("-").filter(|_| !is_inside && code.is_number(part))
            && right.number().is_none()
        {
            let whole =
                part.parent().filter(|up| up.is("parenthesized_expression")).unwrap_or(part);
            out.replace(2, whole, code.math("abs", part.text()));
            // The parser reads `a + b - c` as `(a + b) - c`.
            if let Some((_, middle)) = left.sides("+") {
                let span = middle.start()..right.end();
                out.add(2, [crate::Edit::new(span.clone(), code.math("abs", &code.source[span]))]);
            }
        } else if code.variable(part).is_some_and(|v| v.kind.is_number() && v.is_loop_variable())
            && part.parent().is_some_and(|up| up.sides("+ -").is_some())
        {
            out.replace(6, part, code.math("abs", part.text()));
        }
    }
}

fn split_differences<'a>(code: &Code<'a>, sum: Part<'a>) -> Option<(&'a str, &'a str)> {
    let plus = std::iter::successors(Some(sum), |part| Some(part.sides("-")?.0));
    let (left, right) = plus.filter_map(|part| part.sides("+")).next()?;
    let rest =
        if right.end() == sum.end() { right.bare().span() } else { right.start()..sum.end() };
    Some((left.bare().text(), &code.source[rest]))
}

/// Drops a term or a call around a value, or adds a term.
pub fn term(code: &Code, out: &mut Proposals) {
    for part in code.parts() {
        if let Some((left, right)) = part.sides("+ - * // /").filter(|_| code.is_number(part)) {
            out.replace(4, part, left.text());
            out.replace(5, part, right.text());
        }
        if let Some(call) = part.call().filter(|call| call.is("max min"))
            && let [left, right] = call.arguments[..]
        {
            out.replace(3, part, code.join(left.text(), "+", right.text()));
            [left, right].iter().for_each(|side| out.replace(5, part, side.text()));
        }
        if let Some(call) =
            part.call().filter(|call| call.is("reversed sorted set") && code.is_python())
            && let [inner] = call.arguments[..]
        {
            out.replace(4, part, inner.text());
        }
        if part.is("keyword_argument") && part.text().starts_with("reverse") {
            out.replace(3, part, "reverse=False");
        }
        let Some((left, value)) = part.assignment().filter(|&(_, v)| code.is_number(v)) else {
            continue;
        };
        if value.number().is_none() && !value.text().contains("parse") {
            let terms = code.visible(part).filter(|v| v.kind.is_number() && is_at_hand(v, part));
            for term in terms.filter(|term| term.name != left.text() && !value.mentions(term.name))
            {
                let rank = if term.uses.is_empty() { 2 } else { 7 };
                for sign in ["+", "-"] {
                    out.replace(rank, value, code.join(value.text(), sign, term.name));
                }
            }
        }
    }
}

/// `best = score` where `best = max(best, score)` was meant.
pub fn keep_best(code: &Code, out: &mut Proposals) {
    for statement in code.statements() {
        let Some((left, right)) = statement.bare().sides("= +=") else { continue };
        let is_kept = code.variable(left).is_some_and(|v| v.kind.is_number() && v.declared != left);
        if !is_kept
            || right.number().is_some()
            || right.mentions(left.text())
            || right.text().ends_with("size()")
        {
            continue;
        }
        if code.grammar == crate::Grammar::C {
            let test = code.join(right.text(), ">", left.text());
            let text = code.compound("if", &test, &code.assign(left.text(), right.text()));
            out.add(2, [code.rewrite(statement, statement, &text)]);
        } else {
            let best = code.math("max", &format!("{}, {}", left.text(), right.text()));
            out.replace(2, statement, code.assign(left.text(), &best));
        }
    }
}
