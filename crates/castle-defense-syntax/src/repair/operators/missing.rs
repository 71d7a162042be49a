//! A jump or an undoing that was left out.

use crate::repair::Proposals;
use crate::repair::code::Code;
use crate::repair::layout::Place;
use crate::repair::part::Part;

/// The statements of each branch of every `if`, with the `if`.
pub fn branches<'a>(code: &Code<'a>) -> Vec<(Part<'a>, Vec<Part<'a>>)> {
    let mut all = Vec::new();
    for owner in code.parts().filter(|part| part.is_if()) {
        all.push((owner, owner.body()));
        let last =
            owner.children().last().copied().filter(|_| owner.field("alternative").is_some());
        let last =
            last.and_then(|l| if l.is("else_clause") { l.children().pop() } else { Some(l) });
        all.extend(last.filter(|last| !last.is_if()).map(|last| (owner, last.statements())));
    }
    all
}

/// The `return` statements that would suit a place: those of its function, or a bare one.
pub fn returns(code: &Code, at: Part) -> Vec<String> {
    let Some(function) = at.function() else { return Vec::new() };
    let own = function
        .all()
        .filter(|part| part.is("return_statement") && part.function() == Some(function));
    let own: Vec<Part> = own.collect();
    let has_result = function.field("type").is_some_and(|kind| kind.text() != "void");
    match own.iter().any(|one| one.first().is_some()) || has_result {
        true => {
            own.iter().filter(|&&one| code.fits(one, at)).map(|&one| code.lifted(one)).collect()
        }
        false => vec![code.statement("return")],
    }
}

pub fn jump(code: &Code, out: &mut Proposals) {
    let (stop, skip) = (code.statement("break"), code.statement("continue"));
    for (owner, body) in branches(code) {
        let Some(&last) = body.last().filter(|last| !last.is_jump()) else { continue };
        let mut add = |rank, text: &str| out.add(rank, code.insert(Place::After(last), text));
        if owner.loops().next().is_some() {
            add(2, &stop);
            if !owner.later_siblings().is_empty() {
                add(4, &skip);
            }
        }
        returns(code, last).iter().for_each(|text| add(3, text));
    }
    for around in code.statements().filter(|part| part.is_loop()) {
        let body = around.body();
        // The body goes on after a guard such as `if (empty) continue;` only for a hit.
        let is_guarded = body.iter().any(|part| part.body().iter().any(|inner| inner.is_jump()));
        if let Some(&last) = body.last().filter(|last| is_guarded && !last.is_jump()) {
            out.add(3, code.insert(Place::After(last), &stop));
            returns(code, last)
                .iter()
                .for_each(|text| out.add(4, code.insert(Place::After(last), text)));
        }
        if around.loops().next().is_some() {
            for test in signs_of_a_hit(code, around) {
                out.add(3, code.insert(Place::After(around), &code.compound("if", &test, &stop)));
            }
        }
    }
    // A function that can run off its end gives nothing back.
    for &(_, function) in code.functions.iter().filter(|_| !code.is_java()) {
        if let Some(&last) = function.body().last().filter(|last| !last.is_jump()) {
            let texts = returns(code, last).into_iter().filter(|text| text.len() > "return;".len());
            let is_question =
                function.all().any(|part| part.is_truth() && part.is_in("return_statement"));
            let answers = if code.is_python() { ["True", "False"] } else { ["true", "false"] };
            let answers = answers.into_iter().filter(|_| is_question);
            let texts =
                texts.chain(answers.map(|answer| code.statement(&format!("return {answer}"))));
            // "No target", with as many values as a target has.
            let results =
                function.all().filter(|part| part.is("return_statement") && code.is_python());
            let width = results.filter_map(Part::first).map(|result| result.values().len()).max();
            let nothings = width
                .into_iter()
                .flat_map(|width| ["-1", "None", "0"].map(|it| vec![it; width].join(", ")));
            let texts = texts.chain(nothings.map(|nothing| format!("return {nothing}")));
            let locals = code.visible(last).filter(|v| v.scope == function && !code.is_typed());
            let locals = locals.map(|v| (5, code.statement(&format!("return {}", v.name))));
            for (rank, text) in texts.map(|text| (2, text)).chain(locals) {
                out.add(rank, code.insert(Place::After(last), &text));
            }
        }
    }
}

/// Conditions that hold once a loop has found something.
fn signs_of_a_hit<'a>(code: &Code<'a>, around: Part<'a>) -> Vec<String> {
    let mut signs = Vec::new();
    for variable in code.visible(around) {
        let (name, values) = (variable.name, variable.values());
        let Some(set) = values.iter().find(|&&value| around.contains(value)) else { continue };
        let before = values.iter().rfind(|value| value.end() <= around.start());
        match (variable.kind.is_truth(), before) {
            (true, _) if set.is("false") => signs.push(code.not(name)),
            (true, _) => signs.push(name.to_owned()),
            (_, Some(before)) if before.names().next().is_none() && !before.is_list() => {
                signs.push(code.unequal(name, before.text()));
            }
            _ => {}
        }
    }
    signs
}

/// Takes back, after a recursive call, the choice that was made before it.
pub fn undo(code: &Code, out: &mut Proposals) {
    for statement in code.statements() {
        let calls_own =
            |call: crate::repair::forms::Call| code.functions.iter().any(|(name, _)| call.is(name));
        if statement.is_jump()
            || !statement.body().is_empty()
            || !statement.all().filter_map(Part::call).any(calls_own)
        {
            continue;
        }
        for choice in
            statement.siblings().into_iter().take_while(|&other| other != statement).map(Part::bare)
        {
            let text = if let Some((left, right)) =
                choice.assignment().filter(|(l, _)| l.cell().is_some())
            {
                let [_, no] = code.yes_and_no(code.kind(left));
                code.assign(
                    left.text(),
                    if right.is("true") && code.is_python() { "False" } else { no },
                )
            } else if let Some(list) = choice.call().and_then(|call| call.grows()).map(Part::text) {
                let java = format!("remove({list}.size() - 1)");
                code.statement(&format!(
                    "{list}.{}",
                    code.pick(["pop()", "pop_back()", &java, "pop()"])
                ))
            } else if let Some(counter) = choice.stepped() {
                code.step(counter.text(), '-')
            } else {
                continue;
            };
            out.add(2, code.insert(Place::After(statement), &text));
        }
    }
}
