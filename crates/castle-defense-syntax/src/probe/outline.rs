//! What a program's text says of its statements. They, its variables and its functions are known
//! by their places in these lists, here and in a trace.

use std::ops::RangeInclusive;

#[derive(Clone, Debug, Default)]
pub struct Outline {
    /// In the order of the text.
    pub statements: Vec<Statement>,
    pub variables: Vec<Variable>,
    pub functions: Vec<Function>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A function's signature, which writes its parameters.
    Entry,
    Plain,
    Branch,
    Loop,
    Return,
    /// `break`, `continue`, `goto` or `throw`.
    Jump,
}

#[derive(Clone, Debug)]
pub struct Statement {
    pub kind: Kind,
    /// Counted from 1. For a branch, a loop or a function, only its heading.
    pub lines: RangeInclusive<usize>,
    /// The branch, loop or entry that it is directly inside.
    pub parent: Option<usize>,
    pub function: Option<usize>,
    pub reads: Vec<usize>,
    pub writes: Vec<usize>,
    /// The last part of the name of everything that it calls: `append` for `q.append(x)`.
    pub calls: Vec<String>,
    /// The program's own functions that it calls or hands to another.
    pub callees: Vec<usize>,
    /// Whether it has `<`, `>`, `<=` or `>=`.
    pub compares: bool,
}

#[derive(Clone, Debug)]
pub struct Variable {
    pub name: String,
    /// `None` for a global or a field.
    pub function: Option<usize>,
    /// The first statement that declares or assigns it.
    pub origin: usize,
}

#[derive(Clone, Debug)]
pub struct Function {
    /// Empty for a lambda that is given no name.
    pub name: String,
    pub entry: usize,
}

impl Statement {
    pub fn calls_any(&self, names: &[&str]) -> bool {
        self.calls.iter().any(|call| names.contains(&call.as_str()))
    }

    pub fn prints(&self) -> bool {
        self.calls_any(&["print", "println", "printf", "puts", "cout", "write", "log", "fprintf"])
    }
}

impl Outline {
    /// The statements around this one, the innermost first.
    pub fn ancestors(&self, statement: usize) -> impl Iterator<Item = usize> + '_ {
        std::iter::successors(self.statements[statement].parent, |&at| self.statements[at].parent)
    }

    /// Whether `statement` is `outer` or stands inside it.
    pub fn is_within(&self, statement: usize, outer: usize) -> bool {
        statement == outer || self.ancestors(statement).any(|at| at == outer)
    }

    pub fn matching<'a>(
        &'a self,
        is_wanted: impl Fn(&Statement) -> bool + 'a,
    ) -> impl Iterator<Item = usize> + 'a {
        (0..self.statements.len()).filter(move |&at| is_wanted(&self.statements[at]))
    }

    pub fn callers(&self, function: usize) -> impl Iterator<Item = usize> + '_ {
        self.matching(move |statement| statement.callees.contains(&function))
    }
}
