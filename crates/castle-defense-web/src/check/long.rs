//! `long` has 8 bytes on the judge and 4 in WebAssembly, so it becomes `long long`.
//!
//! ```text
//! long a = 1L << 40; scanf("%ld", &a);   →   long long a = 1LL << 40; scanf("%lld", &a);
//! ```

use castle_defense_syntax::{Edit, Grammar, Syntax, keeping_lines};

const WIDER_NAMES: [(&str, &str); 7] = [
    ("LONG_MAX", "LLONG_MAX"),
    ("LONG_MIN", "LLONG_MIN"),
    ("ULONG_MAX", "ULLONG_MAX"),
    ("labs", "llabs"),
    ("__builtin_popcountl", "__builtin_popcountll"),
    ("__builtin_clzl", "__builtin_clzll"),
    ("__builtin_ctzl", "__builtin_ctzll"),
];

/// `None` if the text has no `long` to widen.
pub fn widened(text: &str) -> Option<String> {
    let tokens = Syntax::parse(Grammar::Cpp, text).tokens();
    let is_type_word = |word: &&str| ["long", "int", "unsigned", "signed", "double"].contains(word);
    let wider = |index: usize| {
        let words = |range: &mut dyn Iterator<Item = usize>| -> Vec<&str> {
            range.map(|at| tokens[at].text).take_while(is_type_word).collect()
        };
        let token = tokens[index].text;
        if token == "long" {
            let around =
                [words(&mut (0..index).rev()), words(&mut (index + 1..tokens.len()))].concat();
            (!around.contains(&"long") && !around.contains(&"double"))
                .then(|| "long long".to_owned())
        } else if token.starts_with('"') {
            let formats = [("%ld", "%lld"), ("%li", "%lli"), ("%lu", "%llu")];
            Some(formats.iter().fold(token.to_owned(), |text, (from, to)| text.replace(from, to)))
        } else if token.starts_with(|c: char| c.is_ascii_digit() || c == '-') {
            let is_whole = token.contains(['x', 'X']) || !token.contains(['.', 'e', 'E']);
            let has_one_l = token.matches(['l', 'L']).count() == 1;
            (is_whole && has_one_l).then(|| token.replace(['l', 'L'], "LL"))
        } else {
            WIDER_NAMES.iter().find(|names| names.0 == token).map(|names| names.1.to_owned())
        }
    };
    let edits =
        (0..tokens.len()).filter_map(|index| Some(Edit::new(tokens[index].span(), wider(index)?)));
    Some(keeping_lines(text, edits)).filter(|wider| wider != text)
}
