//! One operator or word for another.

use crate::Grammar;
use crate::repair::Proposals;
use crate::repair::code::Code;
use crate::repair::part::{Part, is_among};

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

const LIBRARY_NAMES: Table = &[
    ("max", &[("min", 2)]),
    ("min", &[("max", 2)]),
    ("any", &[("all", 2)]),
    ("all", &[("any", 2)]),
    ("some", &[("every", 2)]),
    ("every", &[("some", 2)]),
    ("pop", &[("popleft", 2), ("shift", 2)]),
    ("popleft", &[("pop", 2)]),
    ("shift", &[("pop", 2)]),
    ("append", &[("appendleft", 4), ("extend", 5)]),
    ("appendleft", &[("append", 2)]),
    ("extend", &[("append", 4)]),
    ("push", &[("unshift", 3)]),
    ("unshift", &[("push", 2)]),
    ("front", &[("back", 3)]),
    ("back", &[("front", 2)]),
    ("push_front", &[("push_back", 2)]),
    ("pollLast", &[("poll", 2)]),
    ("removeLast", &[("removeFirst", 2)]),
    ("addFirst", &[("addLast", 2)]),
    ("offerFirst", &[("offer", 2)]),
    ("peek", &[("poll", 2)]),
    ("poll", &[("peek", 4)]),
    ("copy", &[("deepcopy", 1)]),
    ("list", &[("set", 3), ("sorted", 4)]),
    ("less", &[("greater", 2)]),
    ("greater", &[("less", 2)]),
    ("next_permutation", &[("prev_permutation", 2)]),
    ("prev_permutation", &[("next_permutation", 2)]),
    ("MAX_VALUE", &[("MIN_VALUE", 2)]),
    ("MIN_VALUE", &[("MAX_VALUE", 2)]),
    ("INT_MAX", &[("INT_MIN", 2)]),
    ("INT_MIN", &[("INT_MAX", 2)]),
];

fn entries(table: Table, token: Part) -> impl Iterator<Item = (&'static str, u8)> {
    let row = table.iter().find(|(from, _)| *from == token.text());
    row.into_iter().flat_map(|(_, all)| all.iter().copied())
}

pub fn comparison(code: &Code, out: &mut Proposals) {
    for part in code.parts().filter(|part| part.is("comparison_operator binary_expression")) {
        let pieces = part.pieces();
        let has_order = pieces.iter().any(|&side| code.is_number(side));
        for &operator in pieces.iter().skip(1).step_by(2) {
            let was_order = operator.text().starts_with(['<', '>']);
            for (text, rank) in entries(COMPARISONS, operator) {
                if has_order || was_order || !text.starts_with(['<', '>']) {
                    // The direction of a counting loop is hardly ever the slip.
                    let is_turned = was_order && text[..1] != operator.text()[..1];
                    let is_counting = part.parent().is_some_and(Part::is_for);
                    out.replace(rank + 3 * u8::from(is_turned && is_counting), operator, text);
                }
            }
        }
    }
}

pub fn operator(code: &Code, out: &mut Proposals) {
    for part in code.parts() {
        if let Some((left, operator, right)) = part.operation() {
            let is_step = part.is_in("expression_statement");
            let is_tested = part.ancestors().any(|up| up.is_field("condition"));
            match operator.text() {
                "==" | "===" if is_step && !part.is_field("condition") => {
                    out.replace(1, operator, "=");
                }
                "=" if is_tested => out.replace(1, operator, "=="),
                "=" if !code.is_number(left) || left.subscript().is_some() => continue,
                "=" if code.variable(left).is_some_and(|v| v.declared == left) => continue,
                "+" if code.is_typed() && !code.is_number(left) && !code.is_number(right) => {
                    continue;
                }
                "+" if part.text().contains('"') || left.text().ends_with("begin()") => continue,
                _ => {}
            }
            entries(OPERATORS, operator).for_each(|(text, rank)| out.replace(rank, operator, text));
        } else if part.is("++ --") {
            let is_counting = part.parent().is_some_and(|up| up.is_field("update increment"));
            for (text, rank) in entries(OPERATORS, part) {
                out.replace(rank + 3 * u8::from(is_counting), part, text);
            }
        } else if let (true, &[one, other]) = (part.is("update_expression"), &part.pieces()[..])
            && !part.is_in("expression_statement for_statement")
        {
            out.exchange(3, one, other);
        }
    }
}

/// Whether its loop has nothing left to do after it.
fn ends_round(statement: Part) -> bool {
    let mut around =
        std::iter::once(statement).chain(statement.ancestors()).take_while(|up| !up.is_loop());
    around.all(|part| !part.is_statement() || part.later_siblings().is_empty())
}

pub fn keyword(code: &Code, out: &mut Proposals) {
    for part in code.statements() {
        let in_loop = part.loops().next().is_some();
        let jumps = ["continue", "break"].map(|word| code.statement(word));
        if part.is_jump() && in_loop {
            let rank = if part.is("return_statement") { 3 } else { 1 };
            // There a `continue` does nothing, so it would only remove the jump in disguise.
            let useful = &jumps[usize::from(ends_round(part))..];
            useful.iter().for_each(|jump| out.replace(rank, part, jump));
        }
        if part.is("break_statement continue_statement") {
            super::missing::returns(code, part).iter().for_each(|text| out.replace(3, part, text));
            for label in part.ancestors().filter(|up| up.is("labeled_statement") && code.is_java())
            {
                let name = label.first().map_or("", Part::text);
                for word in ["break", "continue"] {
                    out.replace(1, part, format!("{word} {name};"));
                }
            }
        }
        let (Some(&word), has_else) = (part.pieces().first(), part.field("alternative")) else {
            continue;
        };
        match word.text() {
            "if" if has_else.is_none() && !part.is_field("alternative") => {
                let ends_in_jump = part.body().last().is_some_and(|last| last.is_jump());
                if !ends_in_jump {
                    out.replace(5, word, "while");
                }
            }
            "while" if !part.all().any(Part::is_jump) => out.replace(5, word, "if"),
            _ => {}
        }
        if let (true, None, Some(next)) = (part.is_if(), has_else, part.later_siblings().first())
            && next.is_if()
        {
            let joined = format!("{}if", code.pick(["el", "else ", "else ", "else "]));
            // The edit takes in both statements, since neither stands without the other.
            let between = &code.source[part.start()..next.start()];
            let span = part.start()..next.start() + "if".len();
            out.add(3, [crate::Edit::new(span, format!("{between}{joined}"))]);
        }
    }
    for part in code.parts() {
        if part.is("elif") {
            out.replace(3, part, "if");
        } else if part.is("else") && code.source[part.end()..].starts_with(" if") {
            out.add(3, [crate::Edit::new(part.start()..part.end() + 1, "")]);
        } else if part.is_truth() {
            let words = if code.is_python() { ["True", "False"] } else { ["true", "false"] };
            words.iter().for_each(|&word| out.replace(2, part, word));
        }
    }
}

pub fn library_name(code: &Code, out: &mut Proposals) {
    for part in code.parts().filter(|part| part.is_leaf()) {
        let is_own = || code.functions.iter().any(|(name, _)| *name == part.text());
        let is_imported = || part.ancestors().any(|up| up.is("import_statement"));
        for (text, rank) in entries(LIBRARY_NAMES, part) {
            let is_foreign = code.grammar != Grammar::Javascript && is_among(text, "shift unshift")
                || !code.is_python()
                    && is_among(text, "popleft appendleft extend deepcopy set sorted");
            if !is_foreign && !is_own() && !is_imported() && code.variable(part).is_none() {
                out.replace(rank, part, text);
            }
        }
    }
}
