//! The local numbers that a program declares with no value, where they then hold whatever was there.

use super::program::Model;
use super::shape::Item;
use super::variable::Variable;
use crate::edit::Edit;
use crate::form::Form;

pub struct UnsetLocal {
    pub name: String,
    pub line: usize,
    /// The byte after its name.
    end: usize,
}

impl UnsetLocal {
    /// `int kills;` becomes `int kills = 99;`.
    pub fn started_at(&self, value: i32) -> Edit {
        Edit::insertion(self.end, format!(" = {value}"))
    }
}

impl Model<'_> {
    pub fn unset_locals(&self) -> Vec<UnsetLocal> {
        let unset = |variable: &Variable| {
            let (name, declaration) = (variable.declared, variable.declared.parent()?);
            let is_plain_local = declaration.is_declaration()
                && declaration.is_in([Form::Block, Form::For])
                && variable.shape.depth == 0
                && variable.shape.item != Item::Other
                && !declaration.has_word("static extern")
                && !declaration.has_error()
                && !declaration.may_be_jumped();
            is_plain_local.then(|| UnsetLocal {
                name: variable.name.to_owned(),
                line: name.line(),
                end: name.end(),
            })
        };
        self.variables.iter().filter_map(unset).collect()
    }
}
