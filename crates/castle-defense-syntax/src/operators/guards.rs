//! Makes code run only under a condition, wherever such a condition could stand.

use super::layout::Place;
use crate::edit::Edit;
use crate::form::Form;
use crate::model::{Item, Model, Node};

/// A condition under which code may run, its opposite, and its rank.
pub struct Guard {
    pub holds: String,
    pub fails: String,
    pub rank: u8,
}

impl Guard {
    pub fn compare(
        model: &Model,
        left: &str,
        [holds, fails]: [&str; 2],
        right: &str,
        rank: u8,
    ) -> Self {
        Self { holds: model.join(left, holds, right), fails: model.join(left, fails, right), rank }
    }

    /// That a cell is set, or that it is not.
    pub fn cell(model: &Model, cell: &str, item: Item, is_set: bool, rank: u8) -> Self {
        let value = if is_set { "1" } else { "0" };
        match (item, is_set) {
            (Item::Truth, true) => Self { holds: cell.to_owned(), fails: model.not(cell), rank },
            (Item::Truth, false) => Self { holds: model.not(cell), fails: cell.to_owned(), rank },
            _ => Self { holds: model.equal(cell, value), fails: model.unequal(cell, value), rank },
        }
    }
}

/// Where a guard can go, and the code that it then governs.
pub fn sites<'a>(model: &Model<'a>) -> Vec<(Node<'a>, Vec<Node<'a>>)> {
    let mut sites = Vec::new();
    for node in model.nodes().filter(|node| node.is_if() || node.is_statement()) {
        let later = node.later_siblings();
        let before = node.siblings().into_iter().take_while(|&other| other != node).last();
        let is_setup = |node: Node| {
            node.is_declaration()
                || node.bare().assignment().is_some_and(|(l, _)| l.cell().is_none())
        };
        let is_start = before.is_none_or(|before| is_setup(before) || before.is_if());
        let is_repeated = node.loops().next().is_some() || node.function().is_some();
        if node.is_if() || is_start && is_repeated && !node.is_loop() && !node.is_jump() {
            let governed = if node.is_if() && !is_skip(node) { Vec::new() } else { later };
            sites.push((node, [vec![node], governed].concat()));
        }
    }
    sites
}

/// Whether it is an `if` that only turns cases away.
fn is_skip(node: Node) -> bool {
    let is_exit =
        |only: Node| only.is_jump() && only.first().is_none_or(|value| value.is(Form::False));
    node.is_if() && matches!(node.body()[..], [only] if is_exit(only))
}

pub fn guarded(model: &Model, site: Node, governed: &[Node], guard: &Guard) -> Vec<Edit> {
    if let Some(condition) = site.condition() {
        // A test of a bound must come before the subscript that it protects, and others after it.
        let is_first = !guard.holds.contains('[');
        let (old, new) = match is_skip(site) {
            true => (condition.text().to_owned(), &guard.fails),
            false => (model.bracketed(condition, "|| or"), &guard.holds),
        };
        let (left, right) = if is_first { (new, &old) } else { (&old, new) };
        return vec![condition.becomes(if is_skip(site) {
            model.or(left, right)
        } else {
            model.and(left, right)
        })];
    }
    let last = governed.last().copied().unwrap_or(site);
    let owner = site.ancestors().find(|up| !up.is_block());
    if owner.is_some_and(Node::is_loop) && governed.len() > 2 {
        let skip = model.compound("if", &guard.fails, &model.statement("continue"));
        return model.insert(Place::Before(site), &skip);
    }
    if last.is(Form::Return) && model.is_typed() {
        return Vec::new();
    }
    vec![model.rewrite(
        site,
        last,
        &model.compound("if", &guard.holds, &model.lifted_run(site, last)),
    )]
}

/// The indices of each cell that the governed code uses, or puts in a queue.
pub fn keys<'a>(model: &Model<'a>, site: Node<'a>, governed: &[Node<'a>]) -> Vec<Vec<Node<'a>>> {
    let key = |node: Node<'a>| match node.call().filter(|call| call.grows().is_some()) {
        Some(push) => {
            Some(push.arguments.iter().flat_map(|value| value.values()).take(2).collect())
        }
        None => node.cell().map(|(_, indices)| indices),
    };
    let is_known = |key: &Vec<Node>| {
        key.iter().all(|&index| model.is_number(index) && model.fits(index, site))
    };
    governed.iter().flat_map(|node| node.all()).filter_map(key).filter(is_known).collect()
}
