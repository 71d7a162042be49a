//! C, and C++ as what it adds.

use std::sync::OnceLock;

use super::table::{Dialect, Harness, Library, Rules, Spelling};
use crate::form::{Form, Slot};
use crate::syntax::Grammar;

pub static C: Dialect = Dialect {
    grammar: Grammar::C,
    kinds: &[KINDS],
    fields: &[FIELDS, &[(Slot::Index, "index")]],
    rules: RULES,
    library: LIBRARY,
    spelling: SPELLING,
    harness: HARNESS,
    ids: OnceLock::new(),
};

pub static CPP: Dialect = Dialect {
    grammar: Grammar::Cpp,
    kinds: &[KINDS, CPP_KINDS],
    fields: &[FIELDS, &[(Slot::Index, "indices")]],
    rules: RULES,
    library: LIBRARY,
    spelling: Spelling {
        has_references: true,
        abs: "std::abs(@1)",
        max: Some("std::max(@1, @2)"),
        print: "std::cout << @1",
        is_empty: Some("@1.empty()"),
        sort: Some("std::sort(@1.begin(), @1.end()@2)"),
        // A loop needs no header that the program may lack.
        fill: Some([
            "for (auto &@5 : @1) @5 = @2;",
            "for (auto &@4 : @1) for (auto &@5 : @4) @5 = @2;",
        ]),
        victims: Some(["std::vector<int> @1;", "@1.push_back(@3);", "int @2 : @1"]),
        hits: Some([
            "std::vector<std::pair<int, int>> @1;",
            "@1.push_back({@3, @4});",
            "auto @2 : @1",
            "[@2.first][@2.second]",
        ]),
        seen: ["bool @1[17][17] = {};", "!@1[@2][@3]", "@1[@2][@3] = true;"],
        ..SPELLING
    },
    harness: Harness {
        show_fields: Some([" public: void cd_fields() const { @1} ", "cd_item(@1); "]),
        ..HARNESS
    },
    ids: OnceLock::new(),
};

const RULES: Rules = Rules {
    is_typed: true,
    has_braces: true,
    assignment_declares: false,
    function_wide: "",
    own_object: "",
    constant: "const constexpr",
    has_value_semantics: true,
    lists_have_no_subscripts: false,
    checks_flow: false,
    has_macros: true,
};

const HARNESS: Harness = Harness {
    prefix: "cd_",
    most_steps: 1 << 22,
    pick: Some("cd_pick"),
    test: ["cd_test(@1, !!(", "))"],
    each: None,
    // By then the globals have all been constructed.
    main: Some(["{ cd_globals(); ", " }"]),
    watches_addresses: true,
    after_field: None,
    show_fields: None,
    program: |text, statements, variables| {
        let sizes = format!("#define CD_STATEMENTS {statements}\n#define CD_VARIABLES {variables}");
        format!("{sizes}\n{}\n{}\n{text}", include_str!("values.h"), include_str!("harness.h"))
    },
};

const KINDS: &[(Form, &str)] = &[
    (Form::Block, "compound_statement"),
    (Form::Definitions, "translation_unit"),
    (Form::Members, "field_declaration_list"),
    (Form::Case, "case_statement preproc_if preproc_ifdef preproc_else"),
    (Form::Class, "struct_specifier"),
    (Form::Function, "function_definition"),
    (Form::Parameters, "parameter_list"),
    (Form::Parameter, "parameter_declaration"),
    (Form::Declaration, "declaration field_declaration"),
    (Form::Declarator, "init_declarator"),
    (Form::ArrayDeclarator, "array_declarator"),
    (Form::PointerDeclarator, "pointer_declarator"),
    (Form::FunctionDeclarator, "function_declarator"),
    (Form::Define, "preproc_def"),
    (Form::MacroText, "preproc_arg"),
    (Form::Expression, "expression_statement"),
    (Form::If, "if_statement"),
    (Form::ElseClause, "else_clause"),
    (Form::Switch, "switch_statement"),
    (Form::For, "for_statement"),
    (Form::While, "while_statement"),
    (Form::DoWhile, "do_statement"),
    (Form::Return, "return_statement"),
    (Form::Break, "break_statement"),
    (Form::Continue, "continue_statement"),
    (Form::Goto, "goto_statement"),
    (Form::Labelled, "labeled_statement"),
    (Form::Name, "identifier"),
    (Form::FieldName, "field_identifier"),
    (Form::Number, "number_literal"),
    (Form::Text, "string_literal"),
    (Form::True, "true"),
    (Form::False, "false"),
    (Form::Null, "null"),
    (Form::Brackets, "parenthesized_expression"),
    (Form::Subscript, "subscript_expression"),
    (Form::Member, "field_expression"),
    (Form::Call, "call_expression"),
    (Form::Arguments, "argument_list"),
    (Form::New, "compound_literal_expression"),
    (Form::Binary, "binary_expression"),
    (Form::Assignment, "assignment_expression"),
    (Form::Step, "update_expression"),
    (Form::Unary, "unary_expression"),
    (Form::Pointer, "pointer_expression"),
    (Form::Choice, "conditional_expression"),
    (Form::List, "initializer_list"),
];

const CPP_KINDS: &[(Form, &str)] = &[
    (Form::Class, "class_specifier"),
    (Form::Lambda, "lambda_expression"),
    (Form::Parameter, "optional_parameter_declaration"),
    (Form::ReferenceDeclarator, "reference_declarator"),
    (Form::TemplateArguments, "template_argument_list"),
    (Form::ForEach, "for_range_loop"),
    (Form::Throw, "throw_statement"),
    (Form::Brackets, "condition_clause"),
    (Form::Indices, "subscript_argument_list"),
    (Form::Qualified, "qualified_identifier"),
    (Form::New, "new_expression"),
    (Form::Pattern, "structured_binding_declarator"),
];

const FIELDS: &[(Slot, &str)] = &[
    (Slot::Body, "body consequence"),
    (Slot::Else, "alternative"),
    (Slot::Condition, "condition"),
    (Slot::Start, "initializer"),
    (Slot::Update, "update"),
    (Slot::Target, "left name declarator"),
    (Slot::Value, "right value"),
    (Slot::Object, "field_expression.argument subscript_expression.argument"),
    (Slot::Object, "pointer_expression.argument"),
    (Slot::Member, "field"),
    (Slot::Callee, "function"),
    (Slot::Arguments, "arguments"),
    (Slot::Parameters, "parameters"),
    (Slot::Type, "type"),
    (Slot::Size, "size"),
];

const LIBRARY: Library = Library {
    adds: "push push_back push_front emplace emplace_back insert",
    inserts: "insert",
    takes: "pop pop_front pop_back",
    pure: "abs min max size get empty front back top begin end count make_pair at",
    reorders: "",
    slow_copies: "",
    prints: "printf puts fprintf cout",
    error_streams: "stderr",
    reads: "cin scanf scanf_s getchar getline",
    containers: "vector array deque queue priority_queue stack set unordered_set",
    queues: "queue priority_queue stack",
    outward: "open fopen freopen fclose ifstream ofstream fstream filesystem unlink rmdir mkdir \
              rename system popen fork execl execlp execv execvp socket sync_with_stdio",
    confusions: &[
        ("max", "min", 2),
        ("min", "max", 2),
        ("front", "back", 3),
        ("back", "front", 2),
        ("push_front", "push_back", 2),
        ("less", "greater", 2),
        ("greater", "less", 2),
        ("next_permutation", "prev_permutation", 2),
        ("prev_permutation", "next_permutation", 2),
        ("INT_MAX", "INT_MIN", 2),
        ("INT_MIN", "INT_MAX", 2),
    ],
};

const SPELLING: Spelling = Spelling {
    abs: "abs(@1)",
    max: None,
    print: "printf(\"%d\\n\", @1)",
    drop_last: "@1.pop_back()",
    empty_row: "std::vector<int>(@1)",
    fill: Some(["__builtin_memset(@1, 0, sizeof(@1));"; 2]),
    copy_over: Some("__builtin_memcpy(@1, @2, sizeof(@1));"),
    grid_type: "auto ",
    // A side has at most 15 cells, and some programs count from 1 and add the wall.
    seen: ["char @1[17][17] = {0};", "!@1[@2][@3]", "@1[@2][@3] = 1;"],
    shortened: |text, source| {
        let headers = ["string.h", "cstring", "memory.h", "stdc++.h"];
        let needless = [("std::", &["using namespace std"][..]), ("__builtin_", &headers)];
        needless.into_iter().fold(text, |text, (prefix, signs)| {
            let is_needless = signs.iter().any(|sign| source.contains(sign));
            if is_needless { text.replace(prefix, "") } else { text }
        })
    },
    ..Spelling::BRACED
};
