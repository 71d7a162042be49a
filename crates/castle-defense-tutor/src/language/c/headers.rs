//! Includes that a file forgets.

use castle_defense_syntax::Syntax;

/// Headers that other compilers bring in unasked: the C++ name, the C name, and what they declare.
/// Only those that the errors call for are added, because `bits/stdc++.h` would clash with globals
/// named `map` or `visit`.
const HEADERS: &[(&str, Option<&str>, &[&str])] = &[
    ("cstring", Some("string.h"), &["memset", "memcpy", "memmove", "memcmp", "strlen", "strcmp"]),
    ("cstdio", Some("stdio.h"), &["printf", "scanf", "freopen", "puts", "getchar", "stdin"]),
    ("cstdlib", Some("stdlib.h"), &["abs", "malloc", "calloc", "qsort", "exit"]),
    ("climits", Some("limits.h"), &["INT_MAX", "INT_MIN", "LLONG_MAX"]),
    ("cstdint", Some("stdint.h"), &["INT32_MAX", "uint32_t", "uint64_t", "uint8_t"]),
    ("cmath", Some("math.h"), &["pow", "sqrt", "fabs"]),
    (
        "algorithm",
        None,
        &[
            "sort",
            "next_permutation",
            "prev_permutation",
            "max_element",
            "min_element",
            "unique",
            "reverse",
            "find",
            "fill",
            "max",
            "min",
        ],
    ),
    ("numeric", None, &["iota", "accumulate"]),
    ("tuple", None, &["tuple", "tie", "make_tuple"]),
    ("limits", None, &["numeric_limits"]),
    ("functional", None, &["function", "greater"]),
    ("iostream", None, &["cin", "cout"]),
    ("vector", None, &["vector"]),
    ("string", None, &["string"]),
];

/// A `bits/stdc++.h` for compilers that lack it, as Apple's does, to be put last on the include path.
pub const ALL_HEADERS: &str = include_str!("stdc++.h");

/// The headers that declare the first quoted name of each line that points into the file.
pub(super) fn wanted(errors: &str, is_cpp: bool) -> impl Iterator<Item = &'static str> {
    errors.lines().filter_map(super::quoted_name).filter_map(move |name| {
        let &(cpp, c, _) = HEADERS.iter().find(|header| header.2.contains(&name))?;
        if is_cpp { Some(cpp) } else { c }
    })
}

/// Those of the file's first includes that take most of a build's time. The order of standard
/// headers makes no difference, so a host may put these before the file. Only five lists are
/// possible, since each takes tens of megabytes once it is compiled.
pub(super) fn slow_ones(syntax: &Syntax) -> Vec<&'static str> {
    // Any other macro or pragma could change what a header declares.
    const HARMLESS: [&str; 4] = ["#include<", "#define_CRT_", "#pragmawarning", "#pragmaonce"];
    let root = syntax.root();
    let first: Vec<String> = (root.children(&mut root.walk()))
        .filter(|node| !node.is_extra())
        .map(|node| syntax.text(node).replace(char::is_whitespace, ""))
        .take_while(|line| HARMLESS.iter().any(|start| line.starts_with(start)))
        .collect();
    let has = |name: &&str| first.iter().any(|line| line.starts_with(&format!("#include<{name}>")));
    let lists: [&[&str]; 2] = [&["bits/stdc++.h"], &["iostream", "vector", "algorithm"]];
    let list = lists.into_iter().find(|list| has(&list[0])).unwrap_or_default();
    list.iter().copied().filter(has).collect()
}

#[test]
fn only_headers_that_the_file_itself_starts_with_are_put_before_it() {
    let slow =
        |text| slow_ones(&Syntax::parse(castle_defense_syntax::Grammar::Cpp, text)).join(" ");
    let usual = "// a\r\n#define _CRT_SECURE_NO_WARNINGS\r\n#include<vector> // b\r\n# include <iostream>\r\n";
    assert_eq!(slow(usual), "iostream vector");
    assert_eq!(slow("#include <iostream>\n#include <bits/stdc++.h>\n"), "bits/stdc++.h");
    assert_eq!(
        slow("#include <iostream>\n//#include <vector>\nint a;\n#include <algorithm>\n"),
        "iostream"
    );
    assert_eq!(slow("#define _GLIBCXX_DEBUG\n#include <iostream>\n"), "");
    assert_eq!(slow("#if 0\n#include <iostream>\n#endif\n"), "");
}
