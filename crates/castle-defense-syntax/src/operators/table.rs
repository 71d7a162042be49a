//! The kinds of edit. Each has a sentence `edit-ID` in the locales, and a slip in `corpus/fix`.

use super::proposals::Proposals;
use super::{
    cells, comparators, conditions, copies, expressions, kills, lines, loops, marks, missing,
    names, numbers, order, resets, scans, streams, ties, tokens, updates, visited,
};
use crate::model::Model;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Size {
    Token,
    Statement,
    Template,
}

/// The fault that an operator is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Any,
    Speed,
    Crash,
    /// Reading from somewhere other than standard input, or in another layout.
    Input,
    /// Something that an earlier game or search has left behind.
    Leftover,
    /// A victim that is removed before the other archers aim.
    EarlyKill,
}

#[derive(Debug)]
pub struct Operator {
    pub id: &'static str,
    pub size: Size,
    pub aim: Aim,
    pub(super) propose: fn(&Model, &mut Proposals),
}

macro_rules! operators {
    ($($id:literal $size:ident $aim:ident $propose:path,)*) => {
        &[$(Operator { id: $id, size: Size::$size, aim: Aim::$aim, propose: $propose },)*]
    };
}

pub const OPERATORS: &[Operator] = operators![
    "comparison" Token Any tokens::comparison,
    "operator" Token Any tokens::operator,
    "keyword" Token Any tokens::keyword,
    "library-name" Token Any tokens::library_name,
    "constant" Token Any numbers::constant,
    "off-by-one" Token Any numbers::off_by_one,
    "array-size" Token Crash numbers::array_size,
    "variable" Token Any names::variable,
    "member" Token Any names::member,
    "absolute" Token Any expressions::absolute,
    "value" Statement Any names::value,
    "term" Statement Any expressions::term,
    "keep-best" Statement Any expressions::keep_best,
    "swap-values" Statement Any order::values,
    "swap-names" Statement Any order::names,
    "directions" Statement Any order::directions,
    "copy" Statement Any copies::copy,
    "reset" Statement Leftover resets::reset,
    "remove" Statement Any lines::remove,
    "move" Statement Any lines::shift,
    "swap-lines" Statement Any lines::swap,
    "reverse-loop" Statement Any loops::reverse,
    "swap-loops" Statement Any loops::swap,
    "do-while" Statement Any loops::do_while,
    "add-jump" Statement Any missing::jump,
    "add-undo" Statement Any missing::undo,
    "add-global" Statement Crash names::global,
    "add-mark" Statement Speed marks::set,
    "clear-cell" Statement Any cells::clear,
    "add-count" Statement Any updates::count,
    "add-update" Statement Any updates::remember,
    "add-test" Statement Any conditions::test,
    "test-mark" Statement Speed marks::test,
    "drop-test" Statement Any conditions::drop,
    "test-null" Statement Any conditions::null,
    "read-input" Statement Input streams::read_input,
    "trim-input" Token Input streams::trim_input,
    "drop-prints" Statement Any streams::drop_prints,
    "print-answer" Statement Any streams::print_answer,
    "sort" Statement Any ties::sort,
    "order-enemies" Statement Any scans::order_enemies,
    "count-once" Statement Any kills::count_once,
    "combinations" Template Speed loops::combinations,
    "visited" Template Speed visited::visited,
    "tie-break" Template Any ties::tie_break,
    "nearest-first" Template Any scans::nearest_first,
    "end-scan" Template Any scans::end_scan,
    "second-key" Template Any comparators::second_key,
    "defer-kills" Template EarlyKill kills::defer,
    "restore-board" Template Leftover copies::restore,
];
