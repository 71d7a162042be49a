//! A program's statements, variables and functions, by the numbers that they have in a trace.

use std::ops::RangeInclusive;

use index_vec::IndexVec;

use super::node::Node;
use super::program::Model;
use super::variable::VariableId;
use crate::form::{Form, Slot};

index_vec::define_index_type! {
    pub struct StatementId = u32;
}

index_vec::define_index_type! {
    pub struct FunctionId = u32;
}

#[derive(Clone, Debug, Default)]
pub struct Outline {
    /// In the order of the text.
    pub statements: IndexVec<StatementId, Statement>,
    pub variables: IndexVec<VariableId, VariableEntry>,
    pub functions: IndexVec<FunctionId, Function>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A function's signature, which gives its parameters their values.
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
    pub role: Role,
    /// Counted from 1. For a branch, a loop or a function, only its heading.
    pub lines: RangeInclusive<usize>,
    /// With its body.
    pub last_line: usize,
    /// The branch, loop or entry that it is directly inside.
    pub parent: Option<StatementId>,
    pub function: Option<FunctionId>,
    /// Those that it names.
    pub variables: Vec<VariableId>,
    /// The program's own functions that it calls or hands to another.
    pub callees: Vec<FunctionId>,
    pub adds_to: Vec<VariableId>,
    pub takes_from: Vec<VariableId>,
    /// To standard output.
    pub prints: bool,
    pub reads_input: bool,
    pub copies_slowly: bool,
    /// Whether it has a text that looks like a board.
    pub holds_sample: bool,
    /// The places in the tree of itself, and of its own nodes outside its body.
    pub(crate) node: usize,
    pub(crate) heading: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct VariableEntry {
    pub name: String,
    /// `None` for a global or a field.
    pub function: Option<FunctionId>,
    /// Where it is declared, or else first assigned.
    pub line: usize,
    /// Whether each object of some class has one.
    pub is_field: bool,
}

#[derive(Clone, Debug)]
pub struct Function {
    /// Empty for a lambda that is given no name.
    pub name: String,
    pub entry: StatementId,
}

/// What `node` is, if it is a statement. A lambda with no block is part of the one that holds it.
fn role(node: Node) -> Option<Role> {
    let role = match node.form() {
        Form::Function | Form::Lambda => {
            return node.get(Slot::Body).filter(|body| body.is_block()).map(|_| Role::Entry);
        }
        Form::Elif => return Some(Role::Branch),
        Form::Expression | Form::Declaration | Form::Delete => Role::Plain,
        Form::If | Form::Switch => Role::Branch,
        Form::For | Form::ForEach | Form::While | Form::DoWhile => Role::Loop,
        Form::Return => Role::Return,
        Form::Break | Form::Continue | Form::Goto | Form::Throw => Role::Jump,
        _ => return None,
    };
    let is_field = node.is_in(Form::Members) && node.dialect().harness.after_field.is_some();
    (node.stands_alone() || node.is_in([Form::Case, Form::Definitions]) || is_field).then_some(role)
}

impl Outline {
    pub fn of(model: &Model) -> Self {
        let (mut outline, mut open) = (Self::default(), Vec::<(StatementId, Node)>::new());
        for node in model.nodes() {
            while open.pop_if(|(_, outer)| !outer.contains(node)).is_some() {}
            if let Some(role) = role(node) {
                open.push((outline.add(node, role, open.last().map(|&(id, _)| id)), node));
            } else if let Some(&(id, owner)) = open.last()
                // A body's imports and the like are no part of the heading above them.
                && owner.get(Slot::Body).is_none_or(|body| !body.contains(node))
            {
                outline.statements[id].heading.push(node.place);
            }
        }
        for variable in model.variables.iter() {
            let is_around = |it: &Function| {
                model.node(outline.statements[it.entry].node).contains(variable.scope)
            };
            let function = outline.functions.iter_enumerated().rfind(|(_, it)| is_around(it));
            let (name, line) = (variable.name.to_owned(), variable.declared.line());
            outline.variables.push(VariableEntry {
                name,
                function: function.map(|(id, _)| id),
                line,
                is_field: variable.is_field(),
            });
        }
        for statement in &mut outline.statements {
            statement.describe(model, &outline.functions);
        }
        outline
    }

    fn add(&mut self, node: Node, role: Role, parent: Option<StatementId>) -> StatementId {
        let mut function = parent.and_then(|parent| self.statements[parent].function);
        if role == Role::Entry {
            let name = node.function_name().unwrap_or_default().to_owned();
            function =
                Some(self.functions.push(Function { name, entry: self.statements.next_idx() }));
            if let Some(holder) = parent.filter(|&at| self.statements[at].role != Role::Entry) {
                self.statements[holder].callees.extend(function);
            }
        }
        let lines = match node.condition().filter(|_| node.is(Form::DoWhile)) {
            Some(condition) => condition.line()..=node.last_line(),
            None => node.line()..=node.end_of_heading().unwrap_or(node).last_line(),
        };
        self.statements.push(Statement {
            role,
            lines,
            last_line: node.last_line(),
            parent,
            function,
            variables: Vec::new(),
            callees: Vec::new(),
            adds_to: Vec::new(),
            takes_from: Vec::new(),
            prints: false,
            reads_input: false,
            copies_slowly: false,
            holds_sample: false,
            node: node.place,
            heading: Vec::new(),
        })
    }

    /// The statements around this one, the innermost first.
    pub fn ancestors(&self, statement: StatementId) -> impl Iterator<Item = StatementId> + '_ {
        std::iter::successors(self.statements[statement].parent, |&at| self.statements[at].parent)
    }

    /// Whether `statement` is `outer` or stands inside it.
    pub fn is_within(&self, statement: StatementId, outer: StatementId) -> bool {
        statement == outer || self.ancestors(statement).any(|at| at == outer)
    }

    pub fn matching<'a>(
        &'a self,
        is_wanted: impl Fn(&Statement) -> bool + 'a,
    ) -> impl Iterator<Item = StatementId> + Clone + 'a {
        let ids: Vec<_> =
            self.statements.indices().filter(|&at| is_wanted(&self.statements[at])).collect();
        ids.into_iter()
    }

    pub fn callers(&self, function: FunctionId) -> impl Iterator<Item = StatementId> + '_ {
        self.matching(move |statement| statement.callees.contains(&function))
    }

    pub fn calls_itself(&self, function: FunctionId) -> bool {
        self.callers(function).any(|call| self.is_within(call, self.functions[function].entry))
    }

    /// For each statement, whether it can run only while none of `repeated` is running. Nothing
    /// marks a loop's end, since `return` and `break` leave by too many ways.
    pub fn outside(&self, repeated: &[StatementId]) -> IndexVec<StatementId, bool> {
        let mut callers = vec![None];
        callers.extend(repeated.first().and_then(|&at| self.statements[at].function).map(Some));
        let mut done = 0;
        while let Some(&function) = callers.get(done) {
            for caller in function.into_iter().flat_map(|function| self.callers(function)) {
                let function = self.statements[caller].function;
                callers.extend((!callers.contains(&function)).then_some(function));
            }
            done += 1;
        }
        let is_outside = |(at, statement): (StatementId, &Statement)| {
            callers.contains(&statement.function)
                && !repeated.iter().any(|&it| self.is_within(at, it))
        };
        self.statements.iter_enumerated().map(is_outside).collect()
    }
}

impl Statement {
    fn describe(&mut self, model: &Model, functions: &IndexVec<FunctionId, Function>) {
        let library = &model.dialect.library;
        let nodes = self.heading.iter().map(|&place| model.node(place));
        let has =
            |words| nodes.clone().any(|node| node.is_word(words) && model.variable(node).is_none());
        let is_plain = self.role != Role::Entry;
        self.prints = is_plain && has(library.prints) && !has(library.error_streams);
        self.reads_input = is_plain && nodes.clone().any(|node| node.is_word(library.reads));
        self.copies_slowly = is_plain && has(library.slow_copies);
        let digits = |text: Node| {
            text.text().split([' ', '\\', '"']).filter(|it| matches!(*it, "0" | "1")).count()
        };
        self.holds_sample =
            nodes.clone().filter(|it| it.is(Form::Text)).map(digits).sum::<usize>() > 5;
        for node in nodes {
            let variable = model.variable_id(node);
            self.variables.extend(variable.filter(|id| !self.variables.contains(id)));
            let mut name = None;
            if let Some(call) = node.call() {
                self.adds_to.extend(call.grows().and_then(|it| model.variable_id(it.base())));
                self.takes_from.extend(call.shrinks().and_then(|it| model.variable_id(it.base())));
                name = Some(call.name.text());
            } else if is_plain && node.is_name() && !node.fills(Slot::Target) {
                let is_function =
                    |id: VariableId| model.variables[id].initial.is_some_and(Node::is_function);
                name = variable
                    .is_none_or(is_function)
                    .then(|| node.own_field().unwrap_or(node).text());
            }
            for (id, function) in functions.iter_enumerated() {
                if Some(&*function.name) == name && !self.callees.contains(&id) {
                    self.callees.push(id);
                }
            }
        }
    }
}
