//! The order in which a loop goes, and what it goes over.

use crate::Edit;
use crate::repair::Proposals;
use crate::repair::code::Code;
use crate::repair::part::Part;

/// From `for` to the bracket or colon before the body.
fn header(around: Part) -> Option<std::ops::Range<usize>> {
    let body = around.field("body").filter(|_| around.is_for())?;
    let last = around.pieces().into_iter().take_while(|&piece| piece != body).last()?;
    Some(around.start()..last.end())
}

/// `part`, plus or minus one, as a person would write it.
fn shifted(code: &Code, part: Part, by: i64) -> String {
    let sign = if by > 0 { "+" } else { "-" };
    match (part.number(), part.sides(if by > 0 { "-" } else { "+" })) {
        _ if by == 0 => part.text().to_owned(),
        (Some(value), _) => (value + by).to_string(),
        (_, Some((left, one))) if one.number() == Some(1) => left.text().to_owned(),
        _ => code.join(part.text(), sign, "1"),
    }
}

pub fn reverse(code: &Code, out: &mut Proposals) {
    for around in code.statements().filter(|part| part.is_for()) {
        if let Some(walked) = around.field("right").filter(|_| code.is_python()) {
            let arguments =
                walked.call().filter(|call| call.is("range")).map(|call| call.arguments);
            let text = match arguments.as_deref() {
                Some(&[end]) => format!("range({}, -1, -1)", shifted(code, end, -1)),
                Some(&[start, end]) => {
                    format!("range({}, {}, -1)", shifted(code, end, -1), shifted(code, start, -1))
                }
                Some(&[start, end, step]) if step.number() == Some(-1) => {
                    let text =
                        format!("range({}, {})", shifted(code, end, 1), shifted(code, start, 1));
                    text.replace("range(0, ", "range(")
                }
                _ => format!("reversed({})", walked.text()),
            };
            out.replace(3, walked, text);
            if let Some(&[_, end]) = arguments.as_deref() {
                out.replace(4, end, format!("{}, -1", end.text()));
            }
        } else if let Some(edits) = counting_back(code, around) {
            out.add(3, edits);
        }
    }
}

fn counting_back(code: &Code, around: Part) -> Option<[Edit; 3]> {
    let (name, start) = around.field("init initializer")?.all().find_map(Part::assignment)?;
    let condition = around.condition()?;
    let (counter, operator, end) = condition.operation()?;
    let step =
        around.field("update increment")?.pieces().into_iter().find(|part| part.is("++ --"))?;
    let (first, test, bound, turned) = match operator.text() {
        _ if counter.text() != name.text() => return None,
        "<" => (shifted(code, end, -1), ">=", shifted(code, start, 0), "--"),
        "<=" => (shifted(code, end, 0), ">=", shifted(code, start, 0), "--"),
        ">" => (shifted(code, end, 1), "<", shifted(code, start, 1), "++"),
        ">=" => (shifted(code, end, 0), "<", shifted(code, start, 1), "++"),
        _ => return None,
    };
    let test = code.join(name.text(), test, &bound);
    Some([start.becomes(first), condition.becomes(test), step.becomes(turned)])
}

/// Columns before rows, or the other way round.
pub fn swap(code: &Code, out: &mut Proposals) {
    for outer in code.statements() {
        if let [inner] = outer.body()[..]
            && let (Some(one), Some(other)) = (header(outer), header(inner))
            && inner
                .names()
                .filter(|name| name.end() < other.end)
                .all(|name| code.variable(name).is_none_or(|v| !one.contains(&v.declared.start())))
        {
            let text = |span: &std::ops::Range<usize>| &code.source[span.clone()];
            out.add(3, [Edit::new(one.clone(), text(&other)), Edit::new(other, text(&one))]);
        }
    }
}

pub fn combinations(code: &Code, out: &mut Proposals) {
    for old in ["permutations", "combinations_with_replacement"] {
        let uses = code.parts().filter(|part| part.is_leaf() && part.text() == old);
        out.add(1, uses.map(|name| name.becomes("combinations")));
    }
    // A loop over columns that starts from 0 again, where it could start after the last archer.
    for around in code.statements().filter(|part| part.is_for()) {
        let counters = around.loops().take(1).filter(|outer| outer.is_for());
        let counters =
            counters.filter_map(|outer| outer.names().next().filter(|&name| code.is_number(name)));
        let parameters =
            around.function().and_then(|function| function.field("parameters declarator"));
        let parameters = parameters.into_iter().flat_map(Part::names);
        let starts = counters.map(|name| code.join(name.text(), "+", "1"));
        let idle = parameters.filter(|&name| {
            code.variable(name).is_some_and(|v| v.kind.is_number() && v.uses.is_empty())
        });
        for start in starts.chain(idle.map(|name| name.text().to_owned())) {
            let range = around.field("right").and_then(Part::call).filter(|call| call.is("range"));
            let first =
                around.field("init initializer").and_then(|i| i.all().find_map(Part::assignment));
            match (range.map(|call| call.arguments).as_deref(), first) {
                (Some(&[end]), _) => out.replace(4, end, format!("{start}, {}", end.text())),
                (_, Some((_, zero))) if zero.number() == Some(0) => out.replace(4, zero, start),
                _ => {}
            }
        }
    }
}
