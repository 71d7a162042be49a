//! Where a program keeps its games, in terms that outlast an edit.

use crate::edit::Edit;
use crate::model::{Model, Node, Outline, StatementId, VariableId};

/// In a trace with a focus, each variable's number is its place here.
#[derive(Clone, Debug)]
pub struct Focus {
    /// The line of the loop, or of the function that calls itself, whose every round is a turn.
    pub line: usize,
    /// The name of each variable's function, and its own.
    variables: Vec<(String, String)>,
}

fn name_of(outline: &Outline, variable: VariableId) -> (String, String) {
    let variable = &outline.variables[variable];
    let function = variable.function.map(|it| outline.functions[it].name.clone());
    (function.unwrap_or_default(), variable.name.clone())
}

/// A comment, which goes wherever the loop is copied to.
fn mark(node: Node) -> &'static str {
    if node.dialect().rules.has_braces { "/*cd-turns*/" } else { " #cd-turns" }
}

impl Focus {
    pub fn new(outline: &Outline, turns: StatementId, variables: &[VariableId]) -> Self {
        Self {
            line: *outline.statements[turns].lines.start(),
            variables: variables.iter().map(|&it| name_of(outline, it)).collect(),
        }
    }

    pub fn variable_count(&self) -> usize {
        self.variables.len()
    }

    pub fn number(&self, outline: &Outline, variable: VariableId) -> Option<usize> {
        let name = name_of(outline, variable);
        self.variables.iter().position(|it| *it == name)
    }

    /// Marks the loop of turns.
    pub(super) fn marking(&self, model: &Model) -> Option<Edit> {
        let outline = Outline::of(model);
        let here = outline.statements.iter().filter(|it| *it.lines.start() == self.line);
        let turns =
            here.map(|it| model.node(it.node)).find(|it| it.is_loop() || it.is_function())?;
        let heading = turns.end_of_heading()?;
        let has_room =
            model.dialect.rules.has_braces || turns.body().first()?.line() > heading.line();
        has_room.then(|| Edit::insertion(heading.end(), mark(turns)))
    }

    pub(super) fn is_marked(node: Node) -> bool {
        node.end_of_heading().is_some_and(|it| node.source()[it.end()..].starts_with(mark(node)))
    }
}
