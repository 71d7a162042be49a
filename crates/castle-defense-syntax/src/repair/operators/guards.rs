//! Makes code run only under a condition, wherever such a condition could stand.

use crate::Edit;
use crate::repair::code::Code;
use crate::repair::kind::Item;
use crate::repair::layout::Place;
use crate::repair::part::Part;

/// A condition under which code may run, its opposite, and its rank.
pub struct Guard {
    pub holds: String,
    pub fails: String,
    pub rank: u8,
}

impl Guard {
    pub fn compare(
        code: &Code,
        left: &str,
        [holds, fails]: [&str; 2],
        right: &str,
        rank: u8,
    ) -> Self {
        Self { holds: code.join(left, holds, right), fails: code.join(left, fails, right), rank }
    }

    /// That a cell is set, or that it is not.
    pub fn cell(code: &Code, cell: &str, item: Item, is_set: bool, rank: u8) -> Self {
        let value = if is_set { "1" } else { "0" };
        match (item, is_set) {
            (Item::Truth, true) => Self { holds: cell.to_owned(), fails: code.not(cell), rank },
            (Item::Truth, false) => Self { holds: code.not(cell), fails: cell.to_owned(), rank },
            _ => Self { holds: code.equal(cell, value), fails: code.unequal(cell, value), rank },
        }
    }
}

/// Where a guard can go, and the code that it then governs.
pub fn sites<'a>(code: &Code<'a>) -> Vec<(Part<'a>, Vec<Part<'a>>)> {
    let mut sites = Vec::new();
    for part in code.parts().filter(|part| part.is_if() || part.is_statement()) {
        let later = part.later_siblings();
        let before = part.siblings().into_iter().take_while(|&other| other != part).last();
        let is_setup = |part: Part| {
            part.is_declaration()
                || part.bare().assignment().is_some_and(|(l, _)| l.cell().is_none())
        };
        let is_start = before.is_none_or(|before| is_setup(before) || before.is_if());
        let is_repeated = part.loops().next().is_some() || part.function().is_some();
        if part.is_if() || is_start && is_repeated && !part.is_loop() && !part.is_jump() {
            let governed = if part.is_if() && !is_skip(part) { Vec::new() } else { later };
            sites.push((part, [vec![part], governed].concat()));
        }
    }
    sites
}

/// Whether it is an `if` that only turns cases away.
fn is_skip(part: Part) -> bool {
    let is_exit = |only: Part| only.is_jump() && only.first().is_none_or(|value| value.is("false"));
    part.is_if() && matches!(part.body()[..], [only] if is_exit(only))
}

pub fn guarded(code: &Code, site: Part, governed: &[Part], guard: &Guard) -> Vec<Edit> {
    if let Some(condition) = site.condition() {
        // A test of a bound must come before the subscript that it protects, and others after it.
        let is_first = !guard.holds.contains('[');
        let (old, new) = match is_skip(site) {
            true => (condition.text().to_owned(), &guard.fails),
            false => (code.bracketed(condition, "|| or"), &guard.holds),
        };
        let (left, right) = if is_first { (new, &old) } else { (&old, new) };
        return vec![condition.becomes(if is_skip(site) {
            code.or(left, right)
        } else {
            code.and(left, right)
        })];
    }
    let last = governed.last().copied().unwrap_or(site);
    let owner = site.ancestors().find(|up| !up.is_block());
    if owner.is_some_and(Part::is_loop) && governed.len() > 2 {
        let skip = code.compound("if", &guard.fails, &code.statement("continue"));
        return code.insert(Place::Before(site), &skip);
    }
    if last.is("return_statement") && code.is_typed() {
        return Vec::new();
    }
    vec![code.rewrite(site, last, &code.compound("if", &guard.holds, &code.lifted_run(site, last)))]
}

/// The indices of each cell that the governed code uses, or puts in a queue.
pub fn keys<'a>(code: &Code<'a>, site: Part<'a>, governed: &[Part<'a>]) -> Vec<Vec<Part<'a>>> {
    let key = |part: Part<'a>| match part.call().filter(|call| call.grows().is_some()) {
        Some(push) => {
            Some(push.arguments.iter().flat_map(|value| value.values()).take(2).collect())
        }
        None => part.cell().map(|(_, indices)| indices),
    };
    let is_known =
        |key: &Vec<Part>| key.iter().all(|&index| code.is_number(index) && code.fits(index, site));
    governed.iter().flat_map(|part| part.all()).filter_map(key).filter(is_known).collect()
}
