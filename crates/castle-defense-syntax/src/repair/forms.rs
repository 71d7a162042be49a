//! Takes apart the forms that every language has, whatever its grammar calls their pieces.

use super::part::{Part, is_among};

pub struct Call<'a> {
    /// The `a` of `a.f(b)`.
    pub object: Option<Part<'a>>,
    pub name: Part<'a>,
    pub arguments: Vec<Part<'a>>,
}

impl<'a> Call<'a> {
    pub fn is(&self, names: &str) -> bool {
        is_among(self.name.text(), names)
    }

    /// The container that it adds to.
    pub fn grows(&self) -> Option<Part<'a>> {
        let methods = "append appendleft add addLast offer offerLast push push_back put \
                       emplace emplace_back insert unshift";
        match self.is("heappush") {
            true => self.arguments.first().copied(),
            false => self.object.filter(|_| self.is(methods) && !self.arguments.is_empty()),
        }
    }

    /// The container that it takes from.
    pub fn shrinks(&self) -> Option<Part<'a>> {
        let methods = "pop popleft poll pollFirst remove removeFirst shift pop_front pop_back get";
        match self.is("heappop") {
            true => self.arguments.first().copied(),
            false => self.object.filter(|_| self.is(methods)),
        }
    }
}

impl<'a> Part<'a> {
    /// What is inside its brackets, or before its semicolon.
    pub fn bare(self) -> Self {
        let wrappers = "parenthesized_expression condition_clause expression_statement";
        let mut part = self;
        while let (true, &[inner]) = (part.is(wrappers), &part.children()[..]) {
            part = inner;
        }
        part
    }

    /// The statement that it is, or is a piece of.
    pub fn statement(self) -> Option<Self> {
        std::iter::once(self).chain(self.ancestors()).find(|part| part.is_statement())
    }

    pub fn function(self) -> Option<Self> {
        self.ancestors().find(|part| part.is_function())
    }

    /// The loops around it in its own function, the innermost first.
    pub fn loops(self) -> impl Iterator<Item = Self> {
        self.ancestors().take_while(|part| !part.is_function()).filter(|part| part.is_loop())
    }

    pub fn condition(self) -> Option<Self> {
        self.field("condition").map(Self::bare).filter(|part| !part.is("empty_statement"))
    }

    /// The statements of a block, or the one that stands for a block.
    pub fn statements(self) -> Vec<Self> {
        let all = if self.is_block() { self.children() } else { vec![self] };
        all.into_iter().filter(|part| part.is_statement()).collect()
    }

    /// The statements that a loop, an `if` or a function governs.
    pub fn body(self) -> Vec<Self> {
        self.field("body consequence").map_or_else(Vec::new, Self::statements)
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
        if !self.is("subscript subscript_expression array_access") {
            return None;
        }
        let index = self.field("subscript index").or_else(|| self.field("indices")?.first());
        Some((self.field("value array argument object")?, index?))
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
        (!indices.is_empty() && !indices.iter().any(|i| i.is("slice"))).then_some((base, indices))
    }

    /// `a.b`
    pub fn member(self) -> Option<(Self, Self)> {
        if !self.is("attribute field_access field_expression member_expression") {
            return None;
        }
        Some((self.field("object argument")?, self.field("attribute field property")?))
    }

    /// The `a` of `a[b].c`.
    pub fn base(self) -> Self {
        let inner = |part: &Self| part.subscript().or(part.member()).map(|(base, _)| base);
        std::iter::successors(Some(self), inner).last().unwrap_or(self)
    }

    pub fn call(self) -> Option<Call<'a>> {
        if !self.is("call call_expression method_invocation") {
            return None;
        }
        let list = self.field("arguments")?;
        let arguments = if list.is_list() { list.children() } else { vec![list] };
        let callee = self.field("function name")?;
        let (object, name) = match callee.member() {
            Some((object, name)) => (Some(object), name),
            None if callee.is("qualified_identifier") => (None, callee.field("name")?),
            None => (self.field("object"), callee),
        };
        Some(Call { object, name, arguments })
    }

    /// The left side, the operator and the right side of an operation or an assignment.
    pub fn operation(self) -> Option<(Self, Self, Self)> {
        let kinds = "binary_expression binary_operator boolean_operator comparison_operator \
                     assignment augmented_assignment assignment_expression \
                     augmented_assignment_expression";
        match self.is(kinds).then(|| self.pieces())?[..] {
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
        match self.is("init_declarator variable_declarator") {
            true => Some((self.field("declarator name")?, self.field("value")?)),
            false => self.sides("="),
        }
    }

    /// What `+=`, `--` or the like changes.
    pub fn stepped(self) -> Option<Self> {
        match self.is("update_expression") {
            true => self.first(),
            false => self.sides("+= -= |=").map(|(left, _)| left),
        }
    }

    /// The `a` of `!a`, `not a` or `-a`, if its operator is among these.
    pub fn operand(self, operators: &str) -> Option<Self> {
        match self.is("unary_expression unary_operator not_operator").then(|| self.pieces())?[..] {
            [operator, operand] if is_among(operator.text(), operators) => Some(operand),
            _ => None,
        }
    }

    /// The value of a whole number, with its sign.
    pub fn number(self) -> Option<i64> {
        let kinds = "integer number number_literal decimal_integer_literal";
        let is_signed = || self.parent().is_some_and(|up| up.operand("-").is_some());
        let is_number =
            self.is(kinds) && !is_signed() || self.operand("-").is_some_and(|part| part.is(kinds));
        is_number.then(|| self.text().parse::<i32>().ok().map(i64::from))?
    }

    pub fn is_truth(self) -> bool {
        self.is("true false")
    }

    /// The tests that `and`, `or` and `not` join in a condition.
    pub fn tests(self) -> Vec<Self> {
        let (mut tests, mut left_over) = (Vec::new(), vec![self]);
        while let Some(part) = left_over.pop().map(Self::bare) {
            match (part.sides("&& || and or"), part.operand("! not")) {
                (Some((left, right)), _) => left_over.extend([right, left]),
                (_, Some(operand)) => left_over.push(operand),
                _ => tests.push(part),
            }
        }
        tests
    }

    /// The values that it packs, however they nest: `a`, `b` and `c` of `{make_pair(a, b), c}`.
    pub fn values(self) -> Vec<Self> {
        let (mut values, mut left_over) = (Vec::new(), vec![self]);
        while let Some(part) = left_over.pop().map(Self::bare) {
            let makers = "call_expression object_creation_expression new_expression \
                          array_creation_expression compound_literal_expression";
            let packed = part.field("arguments value").filter(|_| part.is(makers)).unwrap_or(part);
            match packed.is_list() && packed.children().len() > usize::from(packed != part) {
                true => left_over.extend(packed.children().into_iter().rev()),
                false => values.push(part),
            }
        }
        values
    }
}
