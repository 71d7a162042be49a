//! The two notations of the dialects' tables: lists of words, and templates.

/// Whether `word` is among `words`, which spaces separate.
pub fn is_among(word: &str, words: &str) -> bool {
    words.split_ascii_whitespace().any(|one| one == word)
}

/// `template` with its `@1`, `@2` and so on replaced.
pub fn filled(template: &str, pieces: &[&str]) -> String {
    let mut parts = template.split('@');
    let start = parts.next().unwrap_or_default().to_owned();
    parts.fold(start, |text, part| {
        text + pieces[usize::from(part.as_bytes()[0] - b'1')] + &part[1..]
    })
}

#[test]
fn what_goes_into_a_template_is_not_read_as_one() {
    assert_eq!(filled("@2[@1] = @2", &["@2", "a"]), "a[@2] = a");
}
