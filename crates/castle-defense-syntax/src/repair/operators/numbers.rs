//! Constants, bounds and sizes.

use crate::Edit;
use crate::repair::Proposals;
use crate::repair::code::Code;
use crate::repair::part::Part;

/// Whether it is, or is part of, a size that C fixes when it compiles.
fn is_fixed_size(code: &Code, part: Part) -> bool {
    let is_size = |part: Part| {
        let mut around = std::iter::once(part).chain(part.ancestors());
        around.any(|up| up.is_field("size") || up.is("template_argument_list"))
    };
    let constant = code.variables.iter().find(|variable| {
        variable.is_constant && variable.declared.parent().is_some_and(|up| up.contains(part))
    });
    is_size(part) || constant.is_some_and(|constant| constant.uses.iter().copied().any(is_size))
}

fn is_bound(part: Part) -> bool {
    let is_range = || part.ancestors().nth(1).and_then(Part::call).is_some_and(|c| c.is("range"));
    part.is_in("comparison_operator")
        || part.parent().is_some_and(|up| up.sides("< <= > >= == != === !==").is_some())
        || is_range()
}

pub fn constant(code: &Code, out: &mut Proposals) {
    for part in code.parts() {
        if let digit @ ("0" | "1") = part.text().trim_matches(['"', '\''])
            && part.text().len() == 3
        {
            out.replace(2, part, part.text().replace(digit, if digit == "0" { "1" } else { "0" }));
        }
        let Some(value) = part.number().filter(|_| !is_fixed_size(code, part)) else { continue };
        if part.is_in("return_statement") && part.function().is_some_and(is_main) {
            continue;
        }
        let is_offset = part.parent().is_some_and(|up| up.sides("+ -").is_some());
        for near in [value + 1, value - 1].into_iter().filter(|&near| !is_offset || near > 0) {
            out.replace(if near == -1 || is_offset { 3 } else { 2 }, part, near.to_string());
        }
        if !is_offset && value != 0 {
            out.replace(if value.abs() == 1 { 3 } else { 5 }, part, (-value).to_string());
        }
        if !is_offset && value >= 0 {
            [0, 2].iter().for_each(|other: &i64| out.replace(5, part, other.to_string()));
        }
        let is_start = part.parent().and_then(Part::assignment).is_some_and(|(left, _)| {
            code.variable(left)
                .is_some_and(|v| !v.is_loop_variable() && v.uses.iter().copied().any(is_bound))
        });
        let is_factor = part.parent().is_some_and(|up| up.sides("* <<").is_some());
        if is_start || is_factor && value > 3 {
            out.replace(3, part, "100");
        }
        if is_bound(part) || is_factor || is_start {
            let rank = if value.abs() > 1 { 3 } else { 6 };
            code.sizes_at(part).for_each(|size| out.replace(rank, part, size));
        }
    }
}

fn is_main(function: Part) -> bool {
    crate::repair::code::function_name(function) == Some("main")
}

pub fn off_by_one(code: &Code, out: &mut Proposals) {
    for part in code.parts() {
        if let Some(call) = part.call().filter(|call| call.is("range"))
            && let [end] = call.arguments[..]
        {
            out.replace(3, end, format!("1, {}", end.text()));
            out.replace(3, end, format!("1, {}", code.join(end.text(), "+", "1")));
        }
        if let Some((left, right)) = part.sides("+ -")
            && right.number().is_some()
            && !is_fixed_size(code, part)
        {
            out.add(1, [Edit::new(left.end()..right.end(), "")]);
            continue;
        }
        let Some(parent) = part.parent() else { continue };
        let is_value = parent.assignment().is_some_and(|(_, value)| value == part);
        let is_index = parent.subscript().is_some_and(|(_, index)| index == part)
            || parent.is("subscript_argument_list slice");
        let is_length = parent.is("dimensions_expr")
            || parent.sides("*").is_some_and(|(left, _)| left.is("list"));
        let is_range = parent.is_list() && is_bound(part);
        let is_read = || part.statement().is_some_and(|line| line.text().contains("scanf"));
        let rank = match () {
            () if is_range => 1,
            () if is_value || is_length => 2,
            () if parent.is_list() || parent.is("return_statement") => 3,
            () if is_bound(part) => 4,
            () if is_index => 4,
            () if parent.sides("+ - += -=").is_some_and(|(_, right)| right == part) => 6,
            () => continue,
        };
        if part.number().is_none() && code.is_number(part) && !is_read() {
            for sign in ["+", "-"] {
                let text = code.join(&code.bracketed(part, "<<"), sign, "1");
                let is_factor = parent.sides("* -").is_some();
                out.replace(rank, part, if is_factor { format!("({text})") } else { text });
            }
        }
    }
}

/// Sizes that this problem calls for: three archers, a side with a margin, every cell, and every
/// placement.
const ROOMY_SIZES: [i64; 5] = [4, 17, 32, 256, 512];

pub fn array_size(code: &Code, out: &mut Proposals) {
    let value = |part: Part| match part.is("preproc_arg") {
        true => part.text().split_whitespace().next()?.parse().ok(),
        false => part.number(),
    };
    let is_size = |&part: &Part| is_fixed_size(code, part) || part.is_in("dimensions_expr");
    let sizes: Vec<(Part, i64)> =
        code.parts().filter(is_size).filter_map(|part| Some((part, value(part)?))).collect();
    for &(part, old) in &sizes {
        let Some(new) = ROOMY_SIZES.into_iter().find(|&new| new > old) else { continue };
        let declaration = part.ancestors().find(|up| up.is_declaration() || up.is_statement());
        let grown = |is_wanted: &dyn Fn(Part) -> bool, new: i64| {
            let same = sizes.iter().filter(|&&(other, value)| value == old && is_wanted(other));
            let text = |part: Part| part.text().replacen(&old.to_string(), &new.to_string(), 1);
            same.map(|&(other, _)| other.becomes(text(other))).collect::<Vec<_>>()
        };
        let is_beside = |other: Part| declaration.map_or(other == part, |up| up.contains(other));
        out.add(6, grown(&is_beside, new));
        out.add(7, grown(&|_| true, new));
        if part.ancestors().filter(|up| up.is("array_declarator")).count() < 2 && new < 512 {
            out.add(7, grown(&|other| other == part, 512));
        }
    }
}
