//! Finds a program's variables, and where each can be seen.

use std::collections::HashMap;
use std::ops::Deref;

use index_vec::IndexVec;

use super::node::Node;
use super::shape::Shape;
use crate::form::{Form, Slot};

index_vec::define_index_type! {
    pub struct VariableId = u32;
}

pub struct Variable<'a> {
    pub name: &'a str,
    pub shape: Shape<'a>,
    /// Its name where it is declared, or else first assigned.
    pub declared: Node<'a>,
    pub scope: Node<'a>,
    pub initial: Option<Node<'a>>,
    pub is_constant: bool,
    /// Every other place that names it.
    pub uses: Vec<Node<'a>>,
}

impl<'a> Variable<'a> {
    /// Whether it outlives every call.
    pub fn is_global(&self) -> bool {
        self.scope.parent().is_none() || self.scope.is([Form::Members, Form::Class])
    }

    /// Whether each object of some class has one. Those of the class with `main` are plain globals.
    pub fn is_field(&self) -> bool {
        let has_main = || self.scope.children().iter().any(|it| it.function_name() == Some("main"));
        self.scope.is(Form::Members) && !has_main()
    }

    pub fn is_visible(&self, at: Node) -> bool {
        let is_hoisted = || {
            let is_outer = self.scope.is([Form::Members, Form::Class])
                || self.scope.is_block() && self.scope.parent().is_none();
            let is_inner = |inner: Node| inner != self.scope && self.scope.contains(inner);
            let is_read_later = !at.dialect().rules.is_typed || is_outer;
            is_read_later && at.function().is_some_and(is_inner)
                || self.declared.ancestors().take(2).any(|up| up.is(Form::ComprehensionLoop))
        };
        let is_own_value =
            self.initial.is_some_and(|value| value.contains(at) && !value.is_function());
        self.scope.contains(at)
            && (self.declared.end() <= at.start() || is_hoisted())
            && !is_own_value
    }

    /// Whether a loop's header gives it its values.
    pub fn is_loop_variable(&self) -> bool {
        let owner = self.declared.ancestors().find(|up| up.is_block() || up.is_for());
        owner.is_some_and(Node::is_for)
    }

    /// What `=` gives it as a whole, its declaration included.
    pub fn values(&self) -> Vec<Node<'a>> {
        let later = self.uses.iter().filter_map(|&name| value_of(name));
        self.initial.into_iter().chain(later).collect()
    }

    /// Whether it keeps the first value that it gets, or is only ever set back to that value.
    pub fn never_changes(&self) -> bool {
        let values = self.values();
        let is_stepped = |&name: &Node| name.parent().and_then(Node::stepped) == Some(name);
        let is_unpacked = |name: &Node| name.is_in(Form::Pattern);
        let is_literal = |value: &Node| value.names().next().is_none() && value.call().is_none();
        let starts_at_zero = self.is_global() && !self.scope.dialect().rules.assignment_declares;
        values.iter().all(|value| is_literal(value) && value.reads_as(values[0]))
            && !self.is_loop_variable()
            && !self.is_constant
            && (!values.is_empty() || starts_at_zero)
            && !self.uses.iter().any(|name| is_stepped(name) || is_unpacked(name))
    }
}

/// What C wraps around a name that it declares.
const DECLARATORS: [Form; 3] =
    [Form::ArrayDeclarator, Form::PointerDeclarator, Form::ReferenceDeclarator];

/// The value that `=` gives this very name, in `a, b = 1, 2` too.
fn value_of(name: Node) -> Option<Node> {
    let parent = name.parent()?;
    if parent.is_pattern() {
        let (_, right) = parent.parent()?.assignment().filter(|(_, right)| right.is_list())?;
        let place = parent.children().iter().position(|&one| one == name)?;
        return right.children().get(place).copied();
    }
    let whole = name.and_ancestors().find(|up| !up.is_in(DECLARATORS))?;
    let (_, mut value) = whole.parent()?.assignment().filter(|&(left, _)| left == whole)?;
    while let Some((_, further)) = value.assignment() {
        value = further;
    }
    Some(value)
}

/// The declaration, parameter, loop or assignment that may bring this name into being.
pub fn declaration(name: Node) -> Option<Node> {
    let mut node = name;
    loop {
        let (up, is_target) = (node.parent()?, node.fills(Slot::Target));
        let wraps = up.is_pattern()
            || up.is(DECLARATORS) && !node.fills(Slot::Size)
            || is_target && (up.is(Form::Declarator) || is_built(up, name));
        if !wraps {
            let declares = match up.form() {
                Form::Parameters => true,
                Form::Lambda => node.fills(Slot::Parameters),
                Form::Parameter => {
                    is_target || up.get(Slot::Target).is_none() && up.first() == Some(node)
                }
                Form::Declaration => is_target || node.is(Form::Declarator),
                Form::ForEach | Form::ComprehensionLoop | Form::Define => is_target,
                _ => !up.dialect().rules.is_typed && up.sides("=").is_some() && is_target,
            };
            return declares.then_some(up);
        }
        node = up;
    }
}

/// The parser takes `vector<int> a(n);` for the declaration of a function.
fn is_built(declarator: Node, name: Node) -> bool {
    let declaration = declarator.parent().filter(|up| up.is_declaration());
    let Some(declaration) = declaration.filter(|_| declarator.is(Form::FunctionDeclarator)) else {
        return false;
    };
    let has_template = declaration.get(Slot::Type).is_some_and(|it| it.text().contains('<'));
    let is_defined =
        |top: Node| top.children().iter().any(|it| it.function_name() == Some(name.text()));
    declaration.function().is_some()
        || has_template && !name.ancestors().last().is_some_and(is_defined)
}

/// Whether it only assigns, in a language where that makes no new local.
fn is_implicit(declaration: Node) -> bool {
    let has_keyword =
        || declaration.pieces().iter().take_while(|it| !it.fills(Slot::Target)).count() > 2;
    !declaration.dialect().rules.assignment_declares
        && (declaration.is(Form::Assignment) || declaration.is(Form::ForEach) && !has_keyword())
}

fn scope<'a>(name: Node<'a>, declaration: Node<'a>, root: Node<'a>) -> Node<'a> {
    let rules = &root.dialect().rules;
    let is_function_wide = rules.assignment_declares || declaration.has_word(rules.function_wide);
    let is_scope = |node: &Node| match () {
        () if name.own_field().is_some() => node.is(Form::Class),
        () if is_implicit(declaration) => false,
        () if declaration.is(Form::ComprehensionLoop) => *node != declaration,
        () if is_function_wide => node.is_function(),
        () => {
            node.is_function()
                || node.is_for()
                || node.is_block()
                // The parameters of a prototype are seen nowhere.
                || node.is([Form::Members, Form::Declaration]) && *node != declaration
        }
    };
    let scope = declaration.and_ancestors().find(is_scope).unwrap_or(root);
    let is_shared = |inner: Node| inner.is(Form::OuterNames) && inner.mentions(name.text());
    let is_outer = rules.assignment_declares && scope.is_function() && scope.all().any(is_shared);
    if is_outer { root } else { scope }
}

#[derive(Default)]
pub struct Variables<'a> {
    all: IndexVec<VariableId, Variable<'a>>,
    by_name: HashMap<&'a str, Vec<VariableId>>,
}

impl<'a> Deref for Variables<'a> {
    type Target = IndexVec<VariableId, Variable<'a>>;

    fn deref(&self) -> &Self::Target {
        &self.all
    }
}

impl<'a> Variables<'a> {
    pub fn of(root: Node<'a>) -> Self {
        let mut variables = Self::default();
        let names = root.all().filter(|node| node.is_name() || node.is(Form::FieldName));
        let mut declared: Vec<_> =
            names.filter_map(|name| Some((name, declaration(name)?))).collect();
        // What is merely assigned is new only if nothing else declares it.
        let is_mere = |&(name, declaration): &(Node<'a>, Node<'a>)| {
            is_implicit(declaration)
                || name.function().is_some() && scope(name, declaration, root) == root
        };
        declared.sort_by_cached_key(is_mere);
        for pair @ (name, declaration) in declared {
            let scope = scope(name, declaration, root);
            let is_known = |known: &Variable| {
                known.scope == scope || is_mere(&pair) && known.scope.contains(name)
            };
            if !variables.named(name.text()).any(|(_, known)| is_known(known)) {
                variables.add(name, declaration, scope);
            }
        }
        for name in root.names() {
            if let Some(id) =
                variables.of_name(name).filter(|&id| variables.all[id].declared != name)
            {
                variables.all[id].uses.push(name);
            }
        }
        for variable in variables.all.iter_mut().filter(|it| it.shape.written.is_empty()) {
            variable.shape = Shape::guessed(&variable.values(), &variable.uses);
        }
        variables
    }

    fn add(&mut self, name: Node<'a>, declaration: Node<'a>, scope: Node<'a>) {
        let is_locked =
            declaration.has_word(name.dialect().rules.constant) && !declaration.is_loop();
        let id = self.all.push(Variable {
            name: name.text(),
            shape: Shape::declared(declaration, name),
            declared: name,
            scope,
            initial: value_of(name),
            is_constant: is_locked || declaration.is(Form::Define),
            uses: Vec::new(),
        });
        self.by_name.entry(name.text()).or_default().push(id);
    }

    pub fn named(&self, name: &str) -> impl Iterator<Item = (VariableId, &Variable<'a>)> {
        self.by_name.get(name).into_iter().flatten().map(|&id| (id, &self.all[id]))
    }

    /// Which variable `name` would mean at a place.
    pub fn at(&self, name: &str, at: Node) -> Option<VariableId> {
        let visible = self.named(name).filter(|(_, it)| it.is_visible(at) || it.declared == at);
        visible.min_by_key(|(_, it)| it.scope.span().len()).map(|(id, _)| id)
    }

    /// Which variable a name means where it stands.
    pub fn of_name(&self, name: Node) -> Option<VariableId> {
        // Where fields are declared, `this.a` is the field `a`.
        let Some(field) = name.own_field().filter(|_| name.dialect().rules.is_typed) else {
            return self.at(name.text(), name);
        };
        let fields = self.named(field.text()).filter(|(_, it)| it.is_global());
        fields
            .min_by_key(|(_, it)| (!it.scope.contains(name), it.scope.span().len()))
            .map(|(id, _)| id)
    }
}
