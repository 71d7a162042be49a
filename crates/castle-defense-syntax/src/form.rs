//! The words in which every language is described. A dialect maps its grammar's own to these.

/// What a node is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    // What holds statements.
    Block,
    /// A block whose first statement may have to stay first.
    ConstructorBody,
    /// The top of a file in which nothing runs, and that only declares.
    Definitions,
    /// The body of a class or a struct.
    Members,
    /// A case of a switch, or a branch of the preprocessor.
    Case,

    // What is declared.
    Class,
    Function,
    Lambda,
    Parameters,
    Parameter,
    Declaration,
    /// One name of a declaration, with its value.
    Declarator,
    ArrayDeclarator,
    PointerDeclarator,
    ReferenceDeclarator,
    FunctionDeclarator,
    TemplateArguments,
    /// A macro with no parameters.
    Define,
    MacroText,
    Import,
    Decorator,
    /// A statement that lets a function assign to an outer variable.
    OuterNames,

    // Statements.
    Expression,
    Delete,
    If,
    /// An `else if` that is a clause, and no statement of its own.
    Elif,
    ElseClause,
    Switch,
    /// With a start, a condition and an update.
    For,
    ForEach,
    While,
    DoWhile,
    Return,
    Break,
    Continue,
    Goto,
    Throw,
    Labelled,
    Empty,
    /// What a `with` opens.
    Resource,
    /// A constructor's call of another.
    ChainedConstructor,

    // Expressions.
    Name,
    FieldName,
    Number,
    Text,
    True,
    False,
    Null,
    Brackets,
    Subscript,
    Indices,
    Slice,
    Member,
    /// A name with its namespace.
    Qualified,
    Call,
    Arguments,
    KeywordArgument,
    New,
    NewArray,
    /// One of the sizes of a new array.
    Length,
    Binary,
    Assignment,
    /// `++` or `--`.
    Step,
    Unary,
    /// `*a` or `&a`.
    Pointer,
    Choice,
    List,
    Tuple,
    /// A set or a map, written out.
    Collection,
    Comprehension,
    ComprehensionLoop,
    Spread,
    /// Names between commas that take a value apart.
    Pattern,

    /// What the parser did not understand.
    Error,
    Other,
}

/// What a node is to its parent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Body,
    Else,
    Condition,
    Start,
    Update,
    /// What is named, declared or assigned; or the left side.
    Target,
    /// What is assigned or walked; or the right side.
    Value,
    /// The `a` of `a.b`, `a[b]` and `*a`.
    Object,
    Index,
    /// The `b` of `a.b`.
    Member,
    Callee,
    Arguments,
    Parameters,
    Type,
    Size,
    Dimensions,
}

/// One value, or an array of them.
pub trait OneOf<T>: Copy {
    fn has(self, value: T) -> bool;
}

impl<T: Copy + PartialEq> OneOf<T> for T {
    fn has(self, value: T) -> bool {
        self == value
    }
}

impl<T: Copy + PartialEq, const N: usize> OneOf<T> for [T; N] {
    fn has(self, value: T) -> bool {
        self.contains(&value)
    }
}
