//! What is read, and what is printed.

use super::layout::Place;
use super::proposals::Proposals;
use crate::edit::Edit;
use crate::form::{Form, Slot};
use crate::model::{Model, Node, Variable};

/// Reads standard input in place of a sample that was left in the program.
pub fn read_input(model: &Model, out: &mut Proposals) {
    for node in model.nodes().filter(|node| node.is([Form::Call, Form::New])) {
        let maker = node.call().map(|call| call.name).or(node.get(Slot::Type));
        let sample = node.get(Slot::Arguments).and_then(Node::first);
        let is_text = |value: Node| value.all().any(|piece| piece.is(Form::Text));
        let is_sample = |it: Node| {
            is_text(it) || model.variable(it).is_some_and(|it| it.values().into_iter().any(is_text))
        };
        for (reader, input) in model.spelling().readers {
            if maker.is_some_and(|it| it.text() == *reader) && sample.is_some_and(is_sample) {
                out.replace(1, node, model.spell(input, &[]));
            }
        }
    }
}

fn prints<'a>(model: &Model<'a>) -> Vec<Node<'a>> {
    let prints =
        |statement: &Node| statement.all().any(|it| it.is_word(model.dialect.library.prints));
    model.statements().filter(|it| it.is(Form::Expression)).filter(prints).collect()
}

/// Removes every print but one.
pub fn drop_prints(model: &Model, out: &mut Proposals) {
    let prints = prints(model);
    for &kept in prints.iter().filter(|it| prints.len() > 1 && it.loops().count() < 2) {
        out.add(2, prints.iter().filter(|&&it| it != kept).map(|&it| model.remove(it)));
    }
}

/// Prints a number where the program ends.
pub fn print_answer(model: &Model, out: &mut Proposals) {
    let main = model.function("main").map_or_else(|| model.root.statements(), Node::body);
    let Some(place) = Place::end_of(&main) else { return };
    let rank = if prints(model).is_empty() { 1 } else { 7 };
    let is_result = |it: &&Variable| {
        it.shape.is_number() && !it.is_loop_variable() && !model.sizes.contains(&it.name)
    };
    for result in model.visible(place.neighbour()).filter(is_result) {
        let text = model.statement(&model.spell(model.spelling().print, &[result.name]));
        out.add(rank, model.insert(place, &text));
    }
}

/// The newline at the input's end leaves an empty last line.
pub fn trim_input(model: &Model, out: &mut Proposals) {
    let Some(trimmed) = model.spelling().trimmed else { return };
    let texts =
        model.nodes().filter_map(|node| node.call().filter(|call| call.is("split"))?.object);
    for text in texts.filter(|it| it.reads_input() && !it.mentions("trim") && !it.mentions("split"))
    {
        out.add(1, [Edit::insertion(text.end(), trimmed)]);
    }
}
