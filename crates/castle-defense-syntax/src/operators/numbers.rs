//! Constants, bounds and sizes.

use super::proposals::Proposals;
use crate::edit::Edit;
use crate::form::{Form, Slot};
use crate::model::{Model, Node};

/// Whether it is, or is part of, a size that C fixes when it compiles.
fn is_fixed_size(model: &Model, node: Node) -> bool {
    let is_size = |node: Node| {
        let mut around = node.and_ancestors();
        around.any(|up| up.fills(Slot::Size) || up.is(Form::TemplateArguments))
    };
    let constant = model.variables.iter().find(|variable| {
        variable.is_constant && variable.declared.parent().is_some_and(|up| up.contains(node))
    });
    is_size(node) || constant.is_some_and(|constant| constant.uses.iter().copied().any(is_size))
}

fn is_bound(node: Node) -> bool {
    let is_range = || node.ancestors().nth(1).and_then(Node::call).is_some_and(|c| c.is("range"));
    node.parent().is_some_and(Node::is_comparison) || is_range()
}

pub fn constant(model: &Model, out: &mut Proposals) {
    for node in model.nodes() {
        if let digit @ ("0" | "1") = node.text().trim_matches(['"', '\''])
            && node.text().len() == 3
        {
            out.replace(2, node, node.text().replace(digit, if digit == "0" { "1" } else { "0" }));
        }
        let Some(value) = node.number().filter(|_| !is_fixed_size(model, node)) else { continue };
        if node.is_in(Form::Return) && node.function().and_then(Node::function_name) == Some("main")
        {
            continue;
        }
        let is_offset = node.parent().is_some_and(|up| up.sides("+ -").is_some());
        for near in [value + 1, value - 1].into_iter().filter(|&near| !is_offset || near > 0) {
            out.replace(if near == -1 || is_offset { 3 } else { 2 }, node, near.to_string());
        }
        if !is_offset && value != 0 {
            out.replace(if value.abs() == 1 { 3 } else { 5 }, node, (-value).to_string());
        }
        if !is_offset && value >= 0 {
            [0, 2].iter().for_each(|other: &i64| out.replace(5, node, other.to_string()));
        }
        let is_start = node.parent().and_then(Node::assignment).is_some_and(|(left, _)| {
            model
                .variable(left)
                .is_some_and(|v| !v.is_loop_variable() && v.uses.iter().copied().any(is_bound))
        });
        let is_factor = node.parent().is_some_and(|up| up.sides("* <<").is_some());
        if is_start || is_factor && value > 3 {
            out.replace(3, node, "100");
        }
        if is_bound(node) || is_factor || is_start {
            let rank = if value.abs() > 1 { 3 } else { 6 };
            model.sizes_at(node).for_each(|size| out.replace(rank, node, size));
        }
    }
}

pub fn off_by_one(model: &Model, out: &mut Proposals) {
    for node in model.nodes() {
        if let Some(call) = node.call().filter(|call| call.is("range"))
            && let [end] = call.arguments[..]
        {
            out.replace(3, end, format!("1, {}", end.text()));
            out.replace(3, end, format!("1, {}", model.join(end.text(), "+", "1")));
        }
        if let Some((left, right)) = node.sides("+ -")
            && right.number().is_some()
            && !is_fixed_size(model, node)
        {
            out.add(1, [Edit::new(left.end()..right.end(), "")]);
            continue;
        }
        let Some(parent) = node.parent() else { continue };
        let is_value = parent.assignment().is_some_and(|(_, value)| value == node);
        let is_index = parent.subscript().is_some_and(|(_, index)| index == node)
            || parent.is([Form::Indices, Form::Slice]);
        let is_length = parent.is(Form::Length)
            || parent.sides("*").is_some_and(|(left, _)| left.is(Form::List));
        let is_range = parent.is_list() && is_bound(node);
        let is_read = || node.statement().is_some_and(|line| line.text().contains("scanf"));
        let rank = match () {
            () if is_range => 1,
            () if is_value || is_length => 2,
            () if parent.is_list() || parent.is(Form::Return) => 3,
            () if is_bound(node) => 4,
            () if is_index => 4,
            () if parent.sides("+ - += -=").is_some_and(|(_, right)| right == node) => 6,
            () => continue,
        };
        if node.number().is_none() && model.is_number(node) && !is_read() {
            for sign in ["+", "-"] {
                let text = model.join(&model.bracketed(node, "<<"), sign, "1");
                let is_factor = parent.sides("* -").is_some();
                out.replace(rank, node, if is_factor { format!("({text})") } else { text });
            }
        }
    }
}

/// Sizes that this problem calls for: three archers, a side with a margin, every cell, and every
/// placement.
const ROOMY_SIZES: [i64; 5] = [4, 17, 32, 256, 512];

pub fn array_size(model: &Model, out: &mut Proposals) {
    let value = |node: Node| match node.is(Form::MacroText) {
        true => node.text().split_whitespace().next()?.parse().ok(),
        false => node.number(),
    };
    let is_size = |&node: &Node| is_fixed_size(model, node) || node.is_in(Form::Length);
    let sizes: Vec<(Node, i64)> =
        model.nodes().filter(is_size).filter_map(|node| Some((node, value(node)?))).collect();
    // The parser leaves a macro's text whole, and it may be a limit such as `(1 << 14)`.
    for text in model.nodes().filter(|&node| node.is(Form::MacroText) && !is_size(&node)) {
        let digits = text
            .text()
            .rsplit(|c: char| !c.is_ascii_digit())
            .find(|it| !it.is_empty())
            .unwrap_or_default();
        if let Some((before, after)) = text.text().rsplit_once(digits)
            && let Ok(number) = digits.parse::<u16>()
        {
            out.replace(7, text, format!("{before}{}{after}", u32::from(number) + 1));
        }
    }
    for &(node, old) in &sizes {
        let Some(new) = ROOMY_SIZES.into_iter().find(|&new| new > old) else { continue };
        let declaration = node.ancestors().find(|up| up.is_declaration() || up.is_statement());
        let grown = |is_wanted: &dyn Fn(Node) -> bool, new: i64| {
            let same = sizes.iter().filter(|&&(other, value)| value == old && is_wanted(other));
            let text = |node: Node| node.text().replacen(&old.to_string(), &new.to_string(), 1);
            same.map(|&(other, _)| other.becomes(text(other))).collect::<Vec<_>>()
        };
        let is_beside = |other: Node| declaration.map_or(other == node, |up| up.contains(other));
        out.add(6, grown(&is_beside, new));
        out.add(7, grown(&|_| true, new));
        if node.ancestors().filter(|up| up.is(Form::ArrayDeclarator)).count() < 2 && new < 512 {
            out.add(7, grown(&|other| other == node, 512));
        }
    }
}
