use std::sync::OnceLock;

use super::table::{Dialect, Harness, Library, Rules, Spelling};
use crate::form::{Form, Slot};
use crate::syntax::Grammar;

pub static JAVA: Dialect = Dialect {
    grammar: Grammar::Java,
    kinds: &[KINDS],
    fields: &[FIELDS],
    rules: Rules {
        is_typed: true,
        has_braces: true,
        assignment_declares: false,
        function_wide: "",
        own_object: "this Main",
        constant: "final",
        has_value_semantics: false,
        lists_have_no_subscripts: true,
        checks_flow: true,
        has_macros: false,
    },
    library: LIBRARY,
    spelling: SPELLING,
    harness: Harness {
        prefix: "CdProbe.",
        most_steps: 1 << 22,
        pick: Some("CdProbe.PICK"),
        test: ["CdProbe.test(@1, (", "))"],
        each: None,
        // A runtime that is kept alive has no exit to wait for.
        main: Some(["{ try ", " finally { CdProbe.flush(); } }"]),
        watches_addresses: false,
        after_field: Some([" { @1}", " static { @1}"]),
        show_fields: None,
        program: |text, _, _| format!("{text}\n{}", include_str!("CdProbe.java")),
    },
    ids: OnceLock::new(),
};

const KINDS: &[(Form, &str)] = &[
    (Form::Block, "block"),
    (Form::ConstructorBody, "constructor_body"),
    (Form::Definitions, "program"),
    (Form::Members, "class_body"),
    (Form::Case, "switch_block_statement_group"),
    (Form::Class, "class_declaration"),
    (Form::Function, "method_declaration constructor_declaration"),
    (Form::Lambda, "lambda_expression"),
    (Form::Parameters, "formal_parameters inferred_parameters"),
    (Form::Parameter, "formal_parameter"),
    (Form::Declaration, "local_variable_declaration field_declaration"),
    (Form::Declarator, "variable_declarator"),
    (Form::Import, "import_declaration"),
    (Form::Expression, "expression_statement"),
    (Form::If, "if_statement"),
    (Form::Switch, "switch_expression"),
    (Form::For, "for_statement"),
    (Form::ForEach, "enhanced_for_statement"),
    (Form::While, "while_statement"),
    (Form::DoWhile, "do_statement"),
    (Form::Return, "return_statement"),
    (Form::Break, "break_statement"),
    (Form::Continue, "continue_statement"),
    (Form::Throw, "throw_statement"),
    (Form::Labelled, "labeled_statement"),
    (Form::ChainedConstructor, "explicit_constructor_invocation"),
    (Form::Name, "identifier"),
    (Form::Number, "decimal_integer_literal"),
    (Form::Text, "string_literal"),
    (Form::True, "true"),
    (Form::False, "false"),
    (Form::Null, "null_literal"),
    (Form::Brackets, "parenthesized_expression"),
    (Form::Subscript, "array_access"),
    (Form::Member, "field_access"),
    (Form::Call, "method_invocation"),
    (Form::Arguments, "argument_list"),
    (Form::New, "object_creation_expression"),
    (Form::NewArray, "array_creation_expression"),
    (Form::Length, "dimensions_expr"),
    (Form::Binary, "binary_expression"),
    (Form::Assignment, "assignment_expression"),
    (Form::Step, "update_expression"),
    (Form::Unary, "unary_expression"),
    (Form::Choice, "ternary_expression"),
    (Form::List, "array_initializer"),
];

const FIELDS: &[(Slot, &str)] = &[
    (Slot::Body, "body consequence"),
    (Slot::Else, "alternative"),
    (Slot::Condition, "condition"),
    (Slot::Start, "init"),
    (Slot::Update, "update"),
    (Slot::Target, "left name declarator"),
    (Slot::Value, "right value"),
    (Slot::Object, "object array"),
    (Slot::Index, "index"),
    (Slot::Member, "field"),
    (Slot::Callee, "method_invocation.name"),
    (Slot::Arguments, "arguments"),
    (Slot::Parameters, "parameters"),
    (Slot::Type, "type"),
    (Slot::Dimensions, "dimensions"),
];

const LIBRARY: Library = Library {
    adds: "add addLast addFirst offer offerLast offerFirst push put",
    inserts: "add",
    takes: "poll pollFirst pollLast pop remove removeFirst removeLast get",
    pure: "abs min max size get isEmpty peek contains compare equals clone split",
    reorders: "",
    slow_copies: "",
    prints: "print println printf write",
    error_streams: "err",
    reads: "read readLine nextLine nextInt readInt parseInt split charAt",
    containers: "List ArrayList LinkedList Queue Deque ArrayDeque PriorityQueue Stack Set HashSet \
                 TreeSet",
    queues: "",
    outward: "File Files Paths Path FileReader FileWriter FileInputStream FileOutputStream \
              RandomAccessFile PrintStream setIn setOut Runtime ProcessBuilder Socket URL",
    confusions: &[
        ("max", "min", 2),
        ("min", "max", 2),
        ("pollLast", "poll", 2),
        ("removeLast", "removeFirst", 2),
        ("addFirst", "addLast", 2),
        ("offerFirst", "offer", 2),
        ("push", "add", 3),
        ("peek", "poll", 2),
        ("poll", "peek", 4),
        ("MAX_VALUE", "MIN_VALUE", 2),
        ("MIN_VALUE", "MAX_VALUE", 2),
    ],
};

const SPELLING: Spelling = Spelling {
    null: Some("null"),
    has_labelled_jumps: true,
    print: "System.out.println(@1)",
    readers: &[
        ("StringReader", "new java.io.InputStreamReader(System.in)"),
        ("Scanner", "new Scanner(System.in)"),
    ],
    is_empty: Some("@1.isEmpty()"),
    distinct: &["new java.util.HashSet<>(@1)"],
    sort: Some("@1.sort(null)"),
    sort_by_field: Some("@1.sort((one, other) -> one[@2] - other[@2])"),
    drop_last: "@1.remove(@1.size() - 1)",
    empty_row: "new int[@1]",
    new_object: Some("new @1(@2)"),
    fill: Some([
        "java.util.Arrays.fill(@1, @2);",
        "for (@3[] @4 : @1) java.util.Arrays.fill(@4, @2);",
    ]),
    shallow_copy: Some(["new java.util.ArrayList<>(@1)", "@1.clone()"]),
    deep_copy: Some("java.util.Arrays.stream(@1).map(int[]::clone).toArray(int[][]::new)"),
    grid_type: "int[][] ",
    victims: Some([
        "java.util.ArrayList<Integer> @1 = new java.util.ArrayList<>();",
        "@1.add(@3);",
        "int @2 : @1",
    ]),
    hits: Some([
        "java.util.ArrayList<int[]> @1 = new java.util.ArrayList<>();",
        "@1.add(new int[] {@3, @4});",
        "int[] @2 : @1",
        "[@2[0]][@2[1]]",
    ]),
    // A side has at most 15 cells, and some programs count from 1 and add the wall.
    seen: ["boolean[][] @1 = new boolean[17][17];", "!@1[@2][@3]", "@1[@2][@3] = true;"],
    shortened: |text, source| {
        let classes = [
            ("java.util.", "Arrays"),
            ("java.util.", "ArrayList"),
            ("java.io.", "InputStreamReader"),
        ];
        classes.into_iter().fold(text, |text, (package, class)| {
            let imports = |name| source.contains(&format!("import {package}{name};"));
            let is_known = imports("*") || imports(class);
            if is_known { text.replace(&format!("{package}{class}"), class) } else { text }
        })
    },
    ..Spelling::BRACED
};
