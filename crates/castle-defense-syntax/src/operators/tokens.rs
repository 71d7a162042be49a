//! One operator or word for another.

use super::proposals::Proposals;
use crate::edit::Edit;
use crate::form::{Form, Slot};
use crate::model::{Model, Node};

/// A token, and what may replace it, each with its rank.
type Table = &'static [(&'static str, &'static [(&'static str, u8)])];

const COMPARISONS: Table = &[
    ("<", &[("<=", 1), (">", 2), (">=", 4), ("==", 6)]),
    ("<=", &[("<", 1), (">=", 2), ("==", 3), (">", 4)]),
    (">", &[(">=", 1), ("<", 2), ("==", 5), ("<=", 4), ("!=", 5)]),
    (">=", &[(">", 1), ("<=", 2), ("==", 4), ("<", 4)]),
    ("==", &[("!=", 2), (">=", 3), ("<=", 3), (">", 4), ("<", 4)]),
    ("!=", &[("==", 2), (">", 4), ("<", 4)]),
    ("===", &[("!==", 2), (">=", 3), ("<=", 3), (">", 4), ("<", 4)]),
    ("!==", &[("===", 2), (">", 4), ("<", 4)]),
    ("in", &[("not in", 2)]),
    ("not in", &[("in", 2)]),
    ("is", &[("==", 2), ("is not", 2)]),
    ("is not", &[("is", 2), ("!=", 3)]),
];

const OPERATORS: Table = &[
    ("&&", &[("||", 2)]),
    ("||", &[("&&", 2)]),
    ("and", &[("or", 2)]),
    ("or", &[("and", 2)]),
    ("+", &[("-", 2), ("*", 6)]),
    ("-", &[("+", 2)]),
    ("*", &[("+", 5)]),
    ("/", &[("%", 3)]),
    ("//", &[("%", 3)]),
    ("&", &[("|", 3)]),
    ("|", &[("&", 3)]),
    ("+=", &[("=", 2), ("-=", 3)]),
    ("-=", &[("+=", 2), ("=", 4)]),
    ("=", &[("+=", 3), ("-=", 5)]),
    ("++", &[("--", 3)]),
    ("--", &[("++", 2)]),
];

fn entries(table: Table, token: Node) -> impl Iterator<Item = (&'static str, u8)> {
    let row = table.iter().find(|(from, _)| *from == token.text());
    row.into_iter().flat_map(|(_, all)| all.iter().copied())
}

pub fn comparison(model: &Model, out: &mut Proposals) {
    for node in model.nodes().filter(|node| node.is(Form::Binary)) {
        let pieces = node.pieces();
        let has_order = pieces.iter().any(|&side| model.is_number(side));
        for &operator in pieces.iter().skip(1).step_by(2) {
            let was_order = operator.text().starts_with(['<', '>']);
            for (text, rank) in entries(COMPARISONS, operator) {
                if has_order || was_order || !text.starts_with(['<', '>']) {
                    // The direction of a counting loop is hardly ever the slip.
                    let is_turned = was_order && text[..1] != operator.text()[..1];
                    let is_counting = node.parent().is_some_and(Node::is_for);
                    out.replace(rank + 3 * u8::from(is_turned && is_counting), operator, text);
                }
            }
        }
    }
}

pub fn operator(model: &Model, out: &mut Proposals) {
    for node in model.nodes() {
        if let Some((left, operator, right)) = node.operation() {
            let is_step = node.is_in(Form::Expression);
            let is_tested = node.ancestors().any(|up| up.fills(Slot::Condition));
            match operator.text() {
                "==" | "===" if is_step && !node.fills(Slot::Condition) => {
                    out.replace(1, operator, "=");
                }
                "=" if is_tested => out.replace(1, operator, "=="),
                "=" if !model.is_number(left) || left.subscript().is_some() => continue,
                "=" if model.variable(left).is_some_and(|v| v.declared == left) => continue,
                "+" if model.is_typed() && !model.is_number(left) && !model.is_number(right) => {
                    continue;
                }
                "+" if node.text().contains('"') || left.text().ends_with("begin()") => continue,
                _ => {}
            }
            entries(OPERATORS, operator).for_each(|(text, rank)| out.replace(rank, operator, text));
        } else if node.is_word("++ --") {
            let is_counting = node.parent().is_some_and(|up| up.fills(Slot::Update));
            for (text, rank) in entries(OPERATORS, node) {
                out.replace(rank + 3 * u8::from(is_counting), node, text);
            }
        } else if let (true, &[one, other]) = (node.is(Form::Step), &node.pieces()[..])
            && !node.is_in([Form::Expression, Form::For])
        {
            out.exchange(3, one, other);
        }
    }
}

/// Whether its loop has nothing left to do after it.
fn ends_round(statement: Node) -> bool {
    let mut around = statement.and_ancestors().take_while(|up| !up.is_loop());
    around.all(|node| !node.is_statement() || node.later_siblings().is_empty())
}

pub fn keyword(model: &Model, out: &mut Proposals) {
    for node in model.statements() {
        let in_loop = node.loops().next().is_some();
        let jumps = ["continue", "break"].map(|word| model.statement(word));
        if node.is_jump() && in_loop {
            let rank = if node.is(Form::Return) { 3 } else { 1 };
            // There a `continue` does nothing, so it would only remove the jump in disguise.
            let useful = &jumps[usize::from(ends_round(node))..];
            useful.iter().for_each(|jump| out.replace(rank, node, jump));
        }
        if node.is([Form::Break, Form::Continue]) {
            super::missing::returns(model, node).iter().for_each(|text| out.replace(3, node, text));
            for label in node
                .ancestors()
                .filter(|up| up.is(Form::Labelled) && model.spelling().has_labelled_jumps)
            {
                let name = label.first().map_or("", Node::text);
                for word in ["break", "continue"] {
                    out.replace(1, node, format!("{word} {name};"));
                }
            }
        }
        let (Some(&word), has_else) = (node.pieces().first(), node.get(Slot::Else)) else {
            continue;
        };
        match word.text() {
            "if" if has_else.is_none() && !node.fills(Slot::Else) => {
                let ends_in_jump = node.body().last().is_some_and(|last| last.is_jump());
                if !ends_in_jump {
                    out.replace(5, word, "while");
                }
            }
            "while" if !node.all().any(Node::is_jump) => out.replace(5, word, "if"),
            _ => {}
        }
        if let (true, None, Some(next)) = (node.is_if(), has_else, node.later_siblings().first())
            && next.is_if()
        {
            let joined = model.spelling().else_if;
            // The edit takes in both statements, since neither stands without the other.
            let between = &model.source[node.start()..next.start()];
            let span = node.start()..next.start() + "if".len();
            out.add(3, [Edit::new(span, format!("{between}{joined}"))]);
        }
    }
    for node in model.nodes() {
        if node.is_word("elif") {
            out.replace(3, node, "if");
        } else if node.is_word("else") && model.source[node.end()..].starts_with(" if") {
            out.add(3, [Edit::new(node.start()..node.end() + 1, "")]);
        } else if node.is_truth() {
            model.spelling().truths.iter().for_each(|&word| out.replace(2, node, word));
        }
    }
}

pub fn library_name(model: &Model, out: &mut Proposals) {
    for node in model.nodes().filter(|node| node.is_leaf()) {
        let is_own = || model.function(node.text()).is_some() || model.variable(node).is_some();
        let is_imported = || node.ancestors().any(|up| up.is(Form::Import));
        for &(name, meant, rank) in model.dialect.library.confusions {
            if name == node.text() && !is_own() && !is_imported() {
                out.replace(rank, node, meant);
            }
        }
    }
}
