//! Which of several enemies in range is shot.

use crate::Edit;
use crate::repair::Proposals;
use crate::repair::code::Code;
use crate::repair::layout::Place;
use crate::repair::part::Part;

/// Turns `d < best` into `d < best || (d == best && column < best_column)`.
pub fn tie_break(code: &Code, out: &mut Proposals) {
    for owner in code.parts().filter(|part| part.is_if()) {
        let records: Vec<(Part, Part)> =
            owner.body().iter().flat_map(|line| line.all()).filter_map(Part::assignment).collect();
        let records: Vec<(Part, Part)> = records
            .into_iter()
            .flat_map(|(left, right)| match left.is_pattern() {
                true => left.children().into_iter().zip(right.children()).collect(),
                false => vec![(left, right)],
            })
            .collect();
        for test in owner.condition().map_or_else(Vec::new, Part::tests) {
            let turned = test.sides("> >=").map(|(best, distance)| (distance, best));
            let Some((distance, best)) = test.sides("< <=").or(turned) else { continue };
            if !records.iter().any(|(kept, _)| kept.mentions(best.base().text())) {
                continue;
            }
            let (distance, best) = (distance.text(), best.text());
            for (column, best_column) in
                records.iter().flat_map(|&(kept, found)| columns(code, kept, found))
            {
                let tie =
                    code.and(&code.equal(distance, best), &code.join(&column, "<", &best_column));
                let text = code.or(&code.join(distance, "<", best), &format!("({tie})"));
                let is_whole = owner.condition() == Some(test);
                if column != distance {
                    out.replace(2, test, if is_whole { text } else { format!("({text})") });
                }
            }
        }
    }
}

/// What may be the new enemy's column and the recorded one's, given that `kept = found`.
fn columns(code: &Code, kept: Part, found: Part) -> Vec<(String, String)> {
    let name = kept.text();
    let is_pair = code.kind(kept).is_some_and(|kind| kind.written.contains("pair"));
    let piece = |whole: &str, at: usize| match is_pair {
        true => format!("{whole}.{}", if at == 0 { "first" } else { "second" }),
        false => format!("{whole}[{at}]"),
    };
    let class = code.kind(kept).map_or("", |kind| kind.written);
    let is_member = |v: &&crate::repair::variable::Variable| {
        v.kind.is_number()
            && v.scope
                .parent()
                .and_then(|up| up.field("name"))
                .is_some_and(|name| name.text() == class)
    };
    let fields: Vec<&str> =
        code.variables.iter().filter(is_member).map(|field| field.name).collect();
    let values = found.values();
    let mut all = Vec::new();
    if values.len() > 1 {
        for (at, value) in values.iter().enumerate().take(if is_pair { 2 } else { 4 }) {
            let field = fields.get(at).map(|field| format!("{name}.{field}"));
            all.push((value.text().to_owned(), field.unwrap_or_else(|| piece(name, at))));
        }
    } else if code.is_number(found) {
        all.push((found.text().to_owned(), name.to_owned()));
    } else if fields.is_empty() && !code.is_truth(found) {
        all.extend((0..2).map(|at| (piece(found.text(), at), piece(name, at))));
    } else {
        all.extend(
            fields
                .iter()
                .map(|field| (format!("{}.{field}", found.text()), format!("{name}.{field}"))),
        );
    }
    all
}

/// Sorts a list before its first item is taken, or sorts it by other keys.
pub fn sort(code: &Code, out: &mut Proposals) {
    let orders = || (0..3).flat_map(|a| (0..3).filter(move |&b| b != a).map(move |b| (a, b)));
    let key = |(a, b)| match code.is_python() {
        true => format!("key=lambda t: (t[{a}], t[{b}])"),
        false => format!("(a, b) => a[{a}] - b[{a}] || a[{b}] - b[{b}]"),
    };
    for part in code.parts() {
        if let Some(call) =
            part.call().filter(|call| call.is("sort sorted min") && !code.is_typed())
        {
            let kept = usize::from(!call.is("sort"));
            let Some(list) = part.field("arguments").filter(|list| list.is_list()) else {
                continue;
            };
            let start = call.arguments[..kept.min(call.arguments.len())]
                .last()
                .map_or(list.start() + 1, |last| last.end());
            let comma = if kept > 0 { ", " } else { "" };
            let is_keyed = call.arguments.iter().skip(1).all(|rest| rest.is("keyword_argument"));
            let with = |text: String| Edit::new(start..list.end() - 1, text);
            if is_keyed {
                orders().for_each(|order| out.add(3, [with(format!("{comma}{}", key(order)))]));
                out.add(
                    3,
                    [with(if code.is_python() {
                        String::new()
                    } else {
                        "(a, b) => a - b".to_owned()
                    })],
                );
            }
        }
        let first =
            part.subscript().filter(|(_, index)| index.number() == Some(0)).map(|(list, _)| list);
        let first = first.or_else(|| part.call().filter(|call| call.is("get front"))?.object);
        let list = first.and_then(|list| code.variable(list)).filter(|list| !list.kind.is_array);
        let (Some(list), Some(statement)) = (list, part.statement()) else { continue };
        let is_grown = list.uses.iter().any(|&name| {
            name.ancestors().take(2).filter_map(Part::call).any(|call| call.grows() == Some(name))
        });
        let is_sorted = list.uses.iter().any(|name| {
            name.statement()
                .is_some_and(|line| line.bare().call().is_some_and(|call| call.is("sort")))
        });
        if !is_grown || is_sorted || list.kind.written.contains("queue") {
            continue;
        }
        let name = list.name;
        let orderings = code
            .functions
            .iter()
            .filter(|(_, function)| function.field("type").is_some_and(|t| t.text() == "bool"));
        let idle = orderings.filter(|(own, _)| {
            code.parts().filter(|part| part.text() == *own && part.is_leaf()).count() == 1
        });
        let cpp = std::iter::once(String::new()).chain(idle.map(|(own, _)| format!(", {own}")));
        let keyed: Vec<String> = orders()
            .map(key)
            .chain([String::new()])
            .rev()
            .map(|key| format!("{name}.sort({key})"))
            .collect();
        let texts = code.pick([
            keyed.clone(),
            cpp.map(|ordering| format!("sort({name}.begin(), {name}.end(){ordering})")).collect(),
            vec![format!("{name}.sort(null)")],
            keyed,
        ]);
        texts.iter().for_each(|text| {
            out.add(2, code.insert(Place::Before(statement), &code.statement(text)))
        });
    }
}
