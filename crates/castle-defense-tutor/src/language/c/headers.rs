//! Includes that a file forgets.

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

/// More of what `bits/stdc++.h` gives, for compilers that lack it, as Apple's does.
const OTHER_HEADERS: &str = "array bitset cassert deque fstream iomanip list map queue set sstream stack unordered_map unordered_set utility";

/// A `bits/stdc++.h` for a host to put last on the include path.
pub fn all_headers() -> String {
    let names = HEADERS.iter().map(|header| header.0).chain(OTHER_HEADERS.split(' '));
    names.map(|name| format!("#include <{name}>\n")).collect()
}

/// The headers that declare the first quoted name of each line that points into the file.
pub(super) fn wanted(errors: &str, is_cpp: bool) -> impl Iterator<Item = &'static str> {
    errors.lines().filter_map(super::quoted_name).filter_map(move |name| {
        let &(cpp, c, _) = HEADERS.iter().find(|header| header.2.contains(&name))?;
        if is_cpp { Some(cpp) } else { c }
    })
}
