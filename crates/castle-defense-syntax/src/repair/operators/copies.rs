//! Boards that share what they should not.

use crate::repair::Proposals;
use crate::repair::code::Code;
use crate::repair::kind::Item;
use crate::repair::layout::Place;
use crate::repair::part::Part;
use crate::{Edit, Grammar};

/// The container that a value names, or copies only at the top: `a`, `a[:]`, `list(a)`, `[...a]`.
fn shared(value: Part) -> Part {
    let copied = match (value.call(), value.subscript(), &value.children()[..]) {
        (Some(call), ..) if call.is("copy clone slice list copyOf from") => {
            call.arguments.first().copied().filter(|_| !call.is("slice")).or(call.object)
        }
        (_, Some((base, index)), _) if index.text() == ":" => Some(base),
        (.., [spread]) if spread.is("spread_element list_splat") => spread.first(),
        _ => None,
    };
    copied.unwrap_or(value)
}

pub fn copy(code: &Code, out: &mut Proposals) {
    let is_c = matches!(code.grammar, Grammar::C | Grammar::Cpp);
    for part in code.parts() {
        if is_c {
            references(code, part, out);
            continue;
        }
        let is_value = part.parent().and_then(Part::assignment).is_some_and(|(_, v)| v == part);
        let is_row = part.is_field("body") && part.is_in("list_comprehension arrow_function");
        let call =
            part.ancestors().nth(1).and_then(Part::call).filter(|c| c.arguments.contains(&part));
        let is_passed = call.is_some_and(|call| {
            call.grows().is_some() || code.functions.iter().any(|(name, _)| call.is(name))
        });
        let source = shared(part);
        let kind =
            code.kind(source).filter(|kind| kind.depth > 0 || !code.is_typed() && !is_passed);
        if let Some(kind) = kind.filter(|_| is_value || is_row || is_passed) {
            let (name, rank) = (source.text(), if kind.depth == 0 && !is_row { 6 } else { 2 });
            let java = match kind.is_array {
                true => format!("{name}.clone()"),
                false => format!("new {}<>({name})", code.java_util("ArrayList")),
            };
            let flat =
                code.pick([format!("{name}[:]"), String::new(), java, format!("[...{name}]")]);
            out.replace(rank + u8::from(kind.depth > 1), part, flat);
            let is_grid = kind.is_array && kind.depth == 2 && kind.item == Item::Number;
            if let Some(deep) = code.deep_copy(name).filter(|_| is_grid || !code.is_typed()) {
                out.replace(rank, part, deep);
            }
        }
        // `[[0] * M] * N` holds one row N times, and so does `Array(N).fill(Array(M))`.
        if let Some((rows, count)) = part.sides("*").filter(|(rows, _)| rows.is("list"))
            && let [row] = rows.children()[..]
            && row.all().any(|inner| inner.is("list"))
        {
            out.replace(
                1,
                part,
                format!("[{} for _ in range({})]", row.text(), count.bare().text()),
            );
        }
        if let Some(call) = part.call().filter(|call| call.is("fill") && !code.is_typed())
            && let [row] = call.arguments[..]
            && row.number().is_none()
        {
            out.replace(1, row, format!("0).map(() => {}", row.text()));
        }
    }
}

/// C++ copies unless `&` says otherwise, and `static` keeps a value from one call to the next.
fn references(code: &Code, part: Part, out: &mut Proposals) {
    let at = part.start();
    if part.is("&") && part.is_in("reference_declarator") {
        let is_spaced =
            code.source[..at].ends_with(' ') || code.source[part.end()..].starts_with(' ');
        out.replace(3, part, if is_spaced { "" } else { " " });
    } else if part.is("static") && part.function().is_some_and(|up| up.start() < at) {
        out.add(2, [Edit::new(at..part.end() + 1, "")]);
    } else if let Some(variable) = code.variable(part).filter(|variable| variable.declared == part)
        && part.is_in("parameter_declaration for_range_loop")
        && (variable.kind.item == Item::Other
            || variable.kind.depth > 0
            || part.is_in("for_range_loop"))
        && code.grammar == Grammar::Cpp
    {
        out.add(4, [Edit::new(at..at, "&")]);
    }
}

/// Keeps the board as it was read, and starts each round of a loop from a copy.
pub fn restore(code: &Code, out: &mut Proposals) {
    let saved = code.fresh("original");
    for grid in code.variables.iter().filter(|grid| grid.kind.depth == 2) {
        let is_written = |&name: &Part| {
            let target = name.statement().and_then(|line| line.bare().assignment());
            target.is_some_and(|(left, right)| left.base() == name && right.number().is_some())
        };
        if !grid.uses.iter().any(is_written) || grid.kind.item != Item::Number {
            continue;
        }
        let name = grid.name;
        let texts = match (code.deep_copy(name), code.deep_copy(&saved)) {
            (Some(copy), Some(back)) if !grid.is_constant => {
                let declared = format!("{}{saved}", code.pick(["", "", "int[][] ", "const "]));
                (code.assign(&declared, &copy), code.assign(name, &back))
            }
            (None, None) if !grid.kind.is_array => {
                (code.assign(&format!("auto {saved}"), name), code.assign(name, &saved))
            }
            _ => continue,
        };
        for around in code.statements().filter(|part| part.is_loop() && part.loops().count() < 3) {
            let is_local = around.function() == grid.declared.function() || !code.is_python();
            let Some(start) = Place::start_of(&around.body()) else { continue };
            let outermost = around.loops().last().unwrap_or(around);
            if is_local && grid.is_visible(outermost) && code.reaches(around, grid) {
                let mut edits = code.insert(Place::Before(outermost), &texts.0);
                edits.extend(code.insert(start, &texts.1));
                out.add(4, edits);
            }
        }
    }
}
