//! Takes apart the forms that every language has, whatever its grammar calls their pieces.

use super::node::Node;
use crate::form::{Form, Slot};
use crate::text::is_among;

pub struct Call<'a> {
    /// The `a` of `a.f(b)`.
    pub object: Option<Node<'a>>,
    pub name: Node<'a>,
    pub arguments: Vec<Node<'a>>,
}

impl<'a> Call<'a> {
    pub fn is(&self, names: &str) -> bool {
        is_among(self.name.text(), names)
    }

    /// The container that it adds to.
    pub fn grows(&self) -> Option<Node<'a>> {
        self.container()
            .filter(|_| self.is(self.name.dialect().library.adds) && !self.values().is_empty())
    }

    /// The container that it takes from.
    pub fn shrinks(&self) -> Option<Node<'a>> {
        self.container().filter(|_| self.is(self.name.dialect().library.takes))
    }

    /// Its arguments, less the container.
    pub fn values(&self) -> &[Node<'a>] {
        self.arguments.get(usize::from(self.is_of_heap())..).unwrap_or_default()
    }

    fn container(&self) -> Option<Node<'a>> {
        if self.is_of_heap() { self.arguments.first().copied() } else { self.object }
    }

    /// A heap's functions are handed their list.
    fn is_of_heap(&self) -> bool {
        self.name.text().starts_with("heap")
    }
}

impl<'a> Node<'a> {
    /// What is inside its brackets, or before its semicolon.
    pub fn bare(self) -> Self {
        let mut node = self;
        while let (true, &[inner]) =
            (node.is([Form::Brackets, Form::Expression]), &node.children()[..])
        {
            node = inner;
        }
        node
    }

    /// The name of a function, or of the variable that is given it.
    pub fn function_name(self) -> Option<&'a str> {
        let inner = |node: &Self| {
            node.get(Slot::Target).or(node.first().filter(|_| node.is(Form::ReferenceDeclarator)))
        };
        let own = std::iter::successors(
            self.get(Slot::Target).filter(|_| self.is(Form::Function)),
            inner,
        )
        .last();
        let assigned = || Some(self.parent().filter(|_| self.is_function())?.assignment()?.0);
        own.or_else(assigned).map(Self::text)
    }

    /// The last piece before its body.
    pub fn end_of_heading(self) -> Option<Self> {
        self.get(Slot::Body)?.previous()
    }

    pub fn reads_input(self) -> bool {
        self.all().any(|node| node.is_word(self.dialect().library.reads))
    }

    /// Whether a `case` or a `goto` may lead past this declaration.
    pub fn may_be_jumped(self) -> bool {
        let is_later_label =
            |other: &Self| other.is(Form::Labelled) && other.start() > self.start();
        self.parent().is_some_and(|up| {
            up.is(Form::Case) && !up.text().starts_with('#')
                || up.children().iter().any(is_later_label)
        })
    }

    /// The statement that it is, or is a piece of.
    pub fn statement(self) -> Option<Self> {
        self.and_ancestors().find(|node| node.is_statement())
    }

    pub fn function(self) -> Option<Self> {
        self.ancestors().find(|node| node.is_function())
    }

    /// The loops around it in its own function, the innermost first.
    pub fn loops(self) -> impl Iterator<Item = Self> {
        self.ancestors().take_while(|node| !node.is_function()).filter(|node| node.is_loop())
    }

    pub fn condition(self) -> Option<Self> {
        self.get(Slot::Condition).map(Self::bare).filter(|node| !node.is(Form::Empty))
    }

    /// The statements of a block, or the one that stands for a block.
    pub fn statements(self) -> Vec<Self> {
        let all = if self.is_block() { self.children() } else { vec![self] };
        all.into_iter().filter(|node| node.is_statement()).collect()
    }

    /// The statements that a loop, an `if` or a function governs.
    pub fn body(self) -> Vec<Self> {
        self.get(Slot::Body).map_or_else(Vec::new, Self::statements)
    }

    /// The statements of its block, itself included.
    pub fn siblings(self) -> Vec<Self> {
        self.parent().filter(|parent| parent.is_block()).unwrap_or(self).statements()
    }

    pub fn later_siblings(self) -> Vec<Self> {
        self.siblings().into_iter().filter(|other| other.start() > self.start()).collect()
    }

    /// `a[b]`
    pub fn subscript(self) -> Option<(Self, Self)> {
        if !self.is(Form::Subscript) {
            return None;
        }
        let index = self.get(Slot::Index)?;
        Some((
            self.get(Slot::Object)?,
            if index.is(Form::Indices) { index.first()? } else { index },
        ))
    }

    /// `a[b][c]` as `a` and its indices, unless it is the start of a longer chain.
    pub fn cell(self) -> Option<(Self, Vec<Self>)> {
        if self.parent().and_then(Self::subscript).is_some_and(|(base, _)| base == self) {
            return None;
        }
        let (mut base, mut indices) = (self, Vec::new());
        while let Some((inner, index)) = base.subscript() {
            indices.insert(0, index);
            base = inner;
        }
        (!indices.is_empty() && !indices.iter().any(|i| i.is(Form::Slice)))
            .then_some((base, indices))
    }

    /// `a.b`
    pub fn member(self) -> Option<(Self, Self)> {
        if !self.is(Form::Member) {
            return None;
        }
        Some((self.get(Slot::Object)?, self.get(Slot::Member)?))
    }

    /// The `a` of `a[b].c`.
    pub fn base(self) -> Self {
        let inner = |node: &Self| {
            node.subscript().or(node.member()).filter(|_| !node.is_name()).map(|(base, _)| base)
        };
        std::iter::successors(Some(self), inner).last().unwrap_or(self)
    }

    pub fn call(self) -> Option<Call<'a>> {
        if !self.is(Form::Call) {
            return None;
        }
        let list = self.get(Slot::Arguments)?;
        let arguments = if list.is_list() { list.children() } else { vec![list] };
        let callee = self.get(Slot::Callee)?;
        let (object, name) = match callee.member() {
            Some((object, name)) => (Some(object), name),
            None if callee.is(Form::Qualified) => (None, callee.get(Slot::Target)?),
            None => (self.get(Slot::Object), callee),
        };
        Some(Call { object, name, arguments })
    }

    /// The left side, the operator and the right side of an operation or an assignment.
    pub fn operation(self) -> Option<(Self, Self, Self)> {
        match self.is([Form::Binary, Form::Assignment]).then(|| self.pieces())?[..] {
            [left, operator, right] => Some((left, operator, right)),
            _ => None,
        }
    }

    /// Both sides, if its operator is among these.
    pub fn sides(self, operators: &str) -> Option<(Self, Self)> {
        let (left, operator, right) = self.operation()?;
        is_among(operator.text(), operators).then_some((left, right))
    }

    /// `a = b`, as a declaration or not.
    pub fn assignment(self) -> Option<(Self, Self)> {
        match self.is(Form::Declarator) {
            true => Some((self.get(Slot::Target)?, self.get(Slot::Value)?)),
            false => self.sides("="),
        }
    }

    /// What `+=`, `--` or the like changes.
    pub fn stepped(self) -> Option<Self> {
        match self.is(Form::Step) {
            true => self.first(),
            false => self.sides("+= -= |=").map(|(left, _)| left),
        }
    }

    /// The `a` of `!a`, `not a` or `-a`, if its operator is among these.
    pub fn operand(self, operators: &str) -> Option<Self> {
        match self.is(Form::Unary).then(|| self.pieces())?[..] {
            [operator, operand] if is_among(operator.text(), operators) => Some(operand),
            _ => None,
        }
    }

    /// The value of a whole number, with its sign.
    pub fn number(self) -> Option<i64> {
        let is_signed = || self.parent().is_some_and(|up| up.operand("-").is_some());
        let is_number = self.is(Form::Number) && !is_signed()
            || self.operand("-").is_some_and(|node| node.is(Form::Number));
        is_number.then(|| self.text().parse::<i32>().ok().map(i64::from))?
    }

    pub fn is_comparison(self) -> bool {
        self.is(Form::Binary)
            && self.pieces().iter().any(|it| it.is_word("< <= > >= == != === !=="))
    }

    /// The tests that `and`, `or` and `not` join in a condition.
    pub fn tests(self) -> Vec<Self> {
        let (mut tests, mut left_over) = (Vec::new(), vec![self]);
        while let Some(node) = left_over.pop().map(Self::bare) {
            match (node.sides("&& || and or"), node.operand("! not")) {
                (Some((left, right)), _) => left_over.extend([right, left]),
                (_, Some(operand)) => left_over.push(operand),
                _ => tests.push(node),
            }
        }
        tests
    }

    /// The values that it packs, however they nest: `a`, `b` and `c` of `{make_pair(a, b), c}`.
    pub fn values(self) -> Vec<Self> {
        let (mut values, mut left_over) = (Vec::new(), vec![self]);
        while let Some(node) = left_over.pop().map(Self::bare) {
            let makers = [Form::Call, Form::New, Form::NewArray];
            let packed = node
                .get([Slot::Arguments, Slot::Value])
                .filter(|_| node.is(makers))
                .unwrap_or(node);
            match packed.is_list() && packed.children().len() > usize::from(packed != node) {
                true => left_over.extend(packed.children().into_iter().rev()),
                false => values.push(node),
            }
        }
        values
    }
}
