//! A jump or an undoing that was left out.

use super::layout::Place;
use super::proposals::Proposals;
use crate::form::{Form, Slot};
use crate::model::{Call, Model, Node};

/// The statements of each branch of every `if`, with the `if`.
pub fn branches<'a>(model: &Model<'a>) -> Vec<(Node<'a>, Vec<Node<'a>>)> {
    let mut all = Vec::new();
    for owner in model.nodes().filter(|node| node.is_if()) {
        all.push((owner, owner.body()));
        let last = owner.children().last().copied().filter(|_| owner.get(Slot::Else).is_some());
        let last =
            last.and_then(|l| if l.is(Form::ElseClause) { l.children().pop() } else { Some(l) });
        all.extend(last.filter(|last| !last.is_if()).map(|last| (owner, last.statements())));
    }
    all
}

/// The `return` statements that would suit a place: those of its function, or a bare one.
pub fn returns(model: &Model, at: Node) -> Vec<String> {
    let Some(function) = at.function() else { return Vec::new() };
    let own =
        function.all().filter(|node| node.is(Form::Return) && node.function() == Some(function));
    let own: Vec<Node> = own.collect();
    let has_result = function.get(Slot::Type).is_some_and(|shape| shape.text() != "void");
    match own.iter().any(|one| one.first().is_some()) || has_result {
        true => {
            own.iter().filter(|&&one| model.fits(one, at)).map(|&one| model.lifted(one)).collect()
        }
        false => vec![model.statement("return")],
    }
}

pub fn jump(model: &Model, out: &mut Proposals) {
    let (stop, skip) = (model.statement("break"), model.statement("continue"));
    for (owner, body) in branches(model) {
        let Some(&last) = body.last().filter(|last| !last.is_jump()) else { continue };
        let mut add = |rank, text: &str| out.add(rank, model.insert(Place::After(last), text));
        if owner.loops().next().is_some() {
            add(2, &stop);
            if !owner.later_siblings().is_empty() {
                add(4, &skip);
            }
        }
        returns(model, last).iter().for_each(|text| add(3, text));
    }
    for around in model.statements().filter(|node| node.is_loop()) {
        let body = around.body();
        // The body goes on after a guard such as `if (empty) continue;` only for a hit.
        let is_guarded = body.iter().any(|node| node.body().iter().any(|inner| inner.is_jump()));
        if let Some(&last) = body.last().filter(|last| is_guarded && !last.is_jump()) {
            out.add(3, model.insert(Place::After(last), &stop));
            returns(model, last)
                .iter()
                .for_each(|text| out.add(4, model.insert(Place::After(last), text)));
        }
        if around.loops().next().is_some() {
            for test in signs_of_a_hit(model, around) {
                out.add(3, model.insert(Place::After(around), &model.compound("if", &test, &stop)));
            }
        }
    }
    // A function that can run off its end gives nothing back.
    for &(_, function) in model.functions.iter().filter(|_| !model.dialect.rules.checks_flow) {
        if let Some(&last) = function.body().last().filter(|last| !last.is_jump()) {
            let texts =
                returns(model, last).into_iter().filter(|text| text.len() > "return;".len());
            let is_question =
                function.all().any(|node| node.is_truth() && node.is_in(Form::Return));
            let answers = model.spelling().truths.into_iter().filter(|_| is_question);
            let texts =
                texts.chain(answers.map(|answer| model.statement(&format!("return {answer}"))));
            // "No target", with as many values as a target has.
            let results = function.all().filter(|node| node.is(Form::Return));
            let width = results.filter_map(Node::first).map(|result| result.values().len()).max();
            let nothings = width.into_iter().flat_map(|width| {
                model.spelling().nothings.iter().map(move |&it| vec![it; width].join(", "))
            });
            let texts = texts.chain(nothings.map(|nothing| format!("return {nothing}")));
            let locals = model.visible(last).filter(|v| v.scope == function && !model.is_typed());
            let locals = locals.map(|v| (5, model.statement(&format!("return {}", v.name))));
            for (rank, text) in texts.map(|text| (2, text)).chain(locals) {
                out.add(rank, model.insert(Place::After(last), &text));
            }
        }
    }
}

/// Conditions that hold once a loop has found something.
fn signs_of_a_hit<'a>(model: &Model<'a>, around: Node<'a>) -> Vec<String> {
    let mut signs = Vec::new();
    for variable in model.visible(around) {
        let (name, values) = (variable.name, variable.values());
        let Some(set) = values.iter().find(|&&value| around.contains(value)) else { continue };
        let before = values.iter().rfind(|value| value.end() <= around.start());
        match (variable.shape.is_truth(), before) {
            (true, _) if set.is(Form::False) => signs.push(model.not(name)),
            (true, _) => signs.push(name.to_owned()),
            (_, Some(before)) if before.names().next().is_none() && !before.is_list() => {
                signs.push(model.unequal(name, before.text()));
            }
            _ => {}
        }
    }
    signs
}

/// Takes back, after a recursive call, the choice that was made before it.
pub fn undo(model: &Model, out: &mut Proposals) {
    for statement in model.statements() {
        let calls_own = |call: Call| model.function(call.name.text()).is_some();
        if statement.is_jump()
            || !statement.body().is_empty()
            || !statement.all().filter_map(Node::call).any(calls_own)
        {
            continue;
        }
        for choice in
            statement.siblings().into_iter().take_while(|&other| other != statement).map(Node::bare)
        {
            let text = if let Some((left, right)) =
                choice.assignment().filter(|(l, _)| l.cell().is_some())
            {
                let [_, no] = model.yes_and_no(model.shape(left));
                model.assign(
                    left.text(),
                    if right.is(Form::True) { model.spelling().truths[1] } else { no },
                )
            } else if let Some(list) = choice.call().and_then(|call| call.grows()).map(Node::text) {
                model.statement(&model.spell(model.spelling().drop_last, &[list]))
            } else if let Some(counter) = choice.stepped() {
                model.step(counter.text(), '-')
            } else {
                continue;
            };
            out.add(2, model.insert(Place::After(statement), &text));
        }
    }
}
