//! Finds a program's variables, and where each can be seen.

use super::kind::Kind;
use super::part::Part;

pub struct Variable<'a> {
    pub name: &'a str,
    pub kind: Kind<'a>,
    /// Its name where it is declared, or in Python first bound.
    pub declared: Part<'a>,
    pub scope: Part<'a>,
    pub initial: Option<Part<'a>>,
    pub is_constant: bool,
    /// Every other place that names it.
    pub uses: Vec<Part<'a>>,
}

impl<'a> Variable<'a> {
    pub fn is_global(&self) -> bool {
        self.scope.parent().is_none() || self.scope.is("class_body")
    }

    pub fn is_visible(&self, at: Part) -> bool {
        let is_hoisted = || {
            let is_outer = self.scope.is("module program class_body field_declaration_list");
            is_outer && at.function().is_some() || self.declared.is_in("for_in_clause")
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
        owner.is_some_and(Part::is_for)
    }

    /// What `=` gives it as a whole, its declaration included.
    pub fn values(&self) -> Vec<Part<'a>> {
        self.initial
            .into_iter()
            .chain(self.uses.iter().filter_map(|&name| value_of(name)))
            .collect()
    }

    /// Whether it keeps the first value that it gets, or is only ever set back to that value.
    pub fn never_changes(&self) -> bool {
        let values = self.values();
        let is_stepped = |&name: &Part| name.parent().and_then(Part::stepped) == Some(name);
        let is_unpacked = |name: &Part| name.parent().is_some_and(Part::is_pattern);
        let is_literal = |value: &Part| value.names().next().is_none() && value.call().is_none();
        values.iter().all(|value| is_literal(value) && value.reads_as(values[0]))
            && !self.is_loop_variable()
            && !self.is_constant
            && (!values.is_empty() || self.is_global() && !self.scope.is("module"))
            && !self.uses.iter().any(|name| is_stepped(name) || is_unpacked(name))
    }
}

/// The value that `=` gives this very name, in `a, b = 1, 2` too.
fn value_of(name: Part) -> Option<Part> {
    let parent = name.parent()?;
    if parent.is_pattern() {
        let (_, right) = parent.parent()?.assignment().filter(|(_, right)| right.is_list())?;
        let place = parent.children().iter().position(|&one| one == name)?;
        return right.children().get(place).copied();
    }
    let whole = std::iter::once(name).chain(name.ancestors()).find(|up| !up.is_in(DECLARATORS))?;
    let (_, mut value) = whole.parent()?.assignment().filter(|&(left, _)| left == whole)?;
    while let Some((_, further)) = value.assignment() {
        value = further;
    }
    Some(value)
}

/// What C wraps around a name that it declares.
const DECLARATORS: &str = "array_declarator pointer_declarator reference_declarator";

/// The declaration, parameter or loop that brings this name into being, if it is such a place.
fn declaration(name: Part) -> Option<Part> {
    let mut part = name;
    loop {
        let up = part.parent()?;
        let is_named = part.is_field("name declarator left");
        // The parser takes a local `vector<int> a(n)` for a function.
        let is_built =
            up.is("function_declarator") && up.is_in("declaration") && up.function().is_some();
        if up.is_pattern()
            || up.is(DECLARATORS) && !part.is_field("size")
            || (is_built || up.is("init_declarator variable_declarator")) && is_named
        {
            part = up;
        } else {
            let is_parameter = up.is("parameters formal_parameters lambda_parameters")
                || up.is("inferred_parameters")
                || up.is("typed_parameter default_parameter") && up.first() == Some(part)
                || up.is("arrow_function lambda_expression") && up.first() == Some(part);
            let binders = "parameter_declaration formal_parameter for_range_loop for_in_statement \
                           enhanced_for_statement for_statement for_in_clause assignment \
                           preproc_def";
            let is_declared = up.is_declaration() && !part.is_field("type value default_value");
            return (is_parameter || is_declared || up.is(binders) && is_named).then_some(up);
        }
    }
}

fn scope<'a>(declaration: Part<'a>, root: Part<'a>) -> Part<'a> {
    let is_scope = |part: &Part| match root.is("module") {
        true => part.is_function(),
        false => {
            part.is_function()
                || part.is_for()
                || part.is_block()
                || part.is("class_body field_declaration_list declaration") && *part != declaration
        }
    };
    match declaration.is("for_in_clause") {
        true => declaration.parent(),
        false => std::iter::once(declaration).chain(declaration.ancestors()).find(is_scope),
    }
    .unwrap_or(root)
}

pub fn find<'a>(root: Part<'a>) -> Vec<Variable<'a>> {
    let mut variables: Vec<Variable> = Vec::new();
    let names: Vec<Part> =
        root.all().filter(|part| part.is_name() || part.is("field_identifier")).collect();
    for &declared in &names {
        let Some(declaration) = declaration(declared) else { continue };
        let (name, scope) = (declared.text(), scope(declaration, root));
        let is_shared = |part: Part| {
            part.is("global_statement nonlocal_statement") && part.mentions(name) && scope != root
        };
        let is_known = variables.iter().any(|known| known.name == name && known.scope == scope);
        if is_known || root.is("module") && scope.all().any(is_shared) {
            continue;
        }
        let is_constant = declaration.is("preproc_def")
            || declaration.all().any(|part| part.is("const constexpr final"))
                && !declaration.is_loop();
        variables.push(Variable {
            name,
            kind: Kind::declared(declaration, declared),
            declared,
            scope,
            initial: value_of(declared),
            is_constant,
            uses: Vec::new(),
        });
    }
    for name in names.into_iter().filter(|name| name.is_name()) {
        if let Some(at) = resolve(&variables, name.text(), name)
            && variables.iter().all(|variable| variable.declared != name)
        {
            variables[at].uses.push(name);
        }
    }
    for variable in variables.iter_mut().filter(|variable| variable.kind.written.is_empty()) {
        variable.kind = Kind::guessed(&variable.values(), &variable.uses);
    }
    variables
}

/// Which variable `name` would mean at a place.
pub fn resolve(variables: &[Variable], name: &str, at: Part) -> Option<usize> {
    let all = variables.iter().enumerate().filter(|(_, variable)| variable.name == name);
    all.filter(|(_, variable)| variable.is_visible(at) || variable.declared == at)
        .min_by_key(|(_, variable)| variable.scope.span().len())
        .map(|(place, _)| place)
}
