//! A variable that keeps its value from the last placement, turn or archer.

use crate::Grammar;
use crate::repair::Proposals;
use crate::repair::code::Code;
use crate::repair::kind::Item;
use crate::repair::layout::Place;
use crate::repair::part::Part;
use crate::repair::variable::Variable;

pub fn reset(code: &Code, out: &mut Proposals) {
    let owners: Vec<Part> =
        code.parts().filter(|part| part.is_loop() || part.is_function() || part.is_if()).collect();
    for variable in code.variables.iter().filter(|variable| is_changed(code, variable)) {
        let texts = resets(code, variable);
        for &owner in &owners {
            let body = owner.body();
            let Some(&first) = body.iter().find(|&&statement| code.reaches(statement, variable))
            else {
                continue;
            };
            // An `if` starts a round only where it starts a game, as a recursion's last level does.
            let starts_round = !owner.is_if() || !first.mentions(variable.name) || first.is_loop();
            let is_same =
                code.variable_at(variable.name, first).is_some_and(|v| std::ptr::eq(v, variable));
            if !starts_round || !is_same {
                continue;
            }
            let is_inner = owner.is_loop() && !body.iter().any(|&part| has_round(code, part));
            let is_reset = variable.values().iter().any(|value| value.loops().next().is_some());
            let rank = 3 + u8::from(is_inner) + u8::from(is_reset);
            for (text, value) in &texts {
                if value.is_some_and(|value| !code.fits(value, first)) {
                    continue;
                }
                let needs_global = code.is_python()
                    && variable.is_global()
                    && text.contains('=')
                    && first
                        .function()
                        .is_some_and(|function| !is_declared_global(function, variable));
                let global = if needs_global {
                    format!("global {}\n", variable.name)
                } else {
                    String::new()
                };
                out.add(rank, code.insert(Place::Before(first), &(global + text)));
            }
        }
    }
}

fn is_declared_global(function: Part, variable: &Variable) -> bool {
    function.all().any(|part| part.is("global_statement") && part.mentions(variable.name))
}

/// Whether it holds a loop or calls the program's own code.
fn has_round(code: &Code, part: Part) -> bool {
    let is_own = |name: Part| code.functions.iter().any(|(own, _)| *own == name.text());
    part.all().any(|part| part.is_loop() || part.call().is_some_and(|call| is_own(call.name)))
}

fn is_changed(code: &Code, variable: &Variable) -> bool {
    let changes = |&name: &Part| {
        name.ancestors().take(4).any(|up| {
            let target = up.stepped().or(up.assignment().map(|(left, _)| left));
            let target = target.or_else(|| up.call()?.grows());
            target.is_some_and(|target| target.base() == name || target.is_pattern())
        })
    };
    let is_passed =
        |name: &Part| variable.kind.depth > 0 && name.parent().is_some_and(Part::is_list);
    !variable.is_loop_variable()
        && !code.sizes.contains(&variable.name)
        && (variable.kind.depth > 0 || !variable.is_constant)
        && variable.uses.iter().any(|name| changes(name) || is_passed(name))
}

/// Statements that put it back, each with the value that it takes from the program.
fn resets<'a>(code: &Code<'a>, variable: &Variable<'a>) -> Vec<(String, Option<Part<'a>>)> {
    let (name, kind) = (variable.name, variable.kind);
    let is_read = |value: &Part| ["input", "read", "next"].iter().any(|w| value.text().contains(w));
    let is_start = |value: &Part| {
        !is_read(value) && !value.mentions(name) && !value.is_list()
            || !code.is_typed() && value.text() == "[]"
    };
    let can_assign = !variable.is_constant && (code.is_java() || !kind.is_array);
    let first = variable.values().into_iter().take(1).filter(is_start).filter(|_| can_assign);
    let mut texts: Vec<_> =
        first.map(|value| (code.assign(name, value.text()), Some(value))).collect();
    let mut add = |text: String| texts.push((text, None));
    let [_, zero] = code.yes_and_no(Some(kind));
    let is_grown = variable.uses.iter().any(|&used| {
        used.ancestors().take(2).filter_map(Part::call).any(|call| call.grows() == Some(used))
    });
    if kind.depth == 0 && kind.item != Item::Other {
        if variable.initial.is_none_or(|value| value.number().is_none()) {
            add(code.assign(name, zero));
        }
        // A count of enemies or the wall's row, from the variable that keeps its first value.
        let sources =
            code.variables.iter().filter(|other| other.is_global() && other.kind.suits(kind));
        for other in sources.filter(|other| other.name != name && variable.is_global()) {
            if other.name.contains(name) || code.sizes.first() == Some(&other.name) {
                add(code.assign(name, other.name));
            }
        }
    } else if is_grown {
        let has_no_clear = code.grammar == Grammar::Cpp
            && ["queue", "stack"].iter().any(|word| kind.written.contains(word));
        add(match code.grammar {
            _ if has_no_clear => {
                code.compound("while", &format!("!{name}.empty()"), &format!("{name}.pop();"))
            }
            Grammar::Javascript => code.assign(&format!("{name}.length"), "0"),
            _ => code.statement(&format!("{name}.clear()")),
        });
    } else if kind.is_array && code.is_java() && kind.item != Item::Other && kind.depth <= 2 {
        let (fill, item) =
            (code.java_util("Arrays") + ".fill", if zero == "0" { "int" } else { "boolean" });
        let row = code.fresh("row");
        add(match kind.depth {
            1 => format!("{fill}({name}, {zero});"),
            _ => format!("for ({item}[] {row} : {name}) {fill}({row}, {zero});"),
        });
    } else if kind.is_array && !code.is_java() && kind.item != Item::Other {
        // A loop needs no header that the program may lack.
        let (row, cell) = (code.fresh("row"), code.fresh("cell"));
        let has_memset =
            ["string.h", "cstring", "memory.h", "stdc++.h"].iter().any(|h| code.source.contains(h));
        add(match kind.depth {
            2 if !has_memset && code.grammar == Grammar::Cpp => {
                format!("for (auto &{row} : {name}) for (auto &{cell} : {row}) {cell} = {zero};")
            }
            _ => format!(
                "{}memset({name}, 0, sizeof({name}));",
                if has_memset { "" } else { "__builtin_" }
            ),
        });
    }
    for other in code.variables.iter().filter(|other| kind.depth > 0 && other.kind.suits(kind)) {
        let is_twin =
            other.name != name && other.scope.contains(variable.scope) && !variable.is_constant;
        let is_twin =
            is_twin && (other.is_global() || other.declared.start() < variable.declared.start());
        match code.deep_copy(other.name) {
            _ if !is_twin => {}
            Some(copy)
                if kind.depth == 2
                    && kind.item == Item::Number
                    && (kind.is_array || !code.is_java()) =>
            {
                add(code.assign(name, &copy));
            }
            None if !kind.is_array => add(code.assign(name, other.name)),
            None if kind.depth == 2
                && ["string.h", "cstring", "stdc++.h"].iter().any(|h| code.source.contains(h)) =>
            {
                add(format!("memcpy({name}, {}, sizeof({name}));", other.name));
            }
            _ => {}
        }
    }
    texts
}
