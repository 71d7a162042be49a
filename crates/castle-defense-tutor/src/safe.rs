//! Text that can be shown.

use std::fmt;

/// Text that cannot move a terminal's cursor or reorder what is around it. Only such text goes
/// into a sentence, so a file's name or a program's output cannot reach the screen raw.
///
/// It is not HTML: the templates escape it like any other text.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
pub struct Safe(String);

/// Stored text is no more trusted than any other.
impl<'de> serde::Deserialize<'de> for Safe {
    fn deserialize<D: serde::Deserializer<'de>>(stored: D) -> Result<Self, D::Error> {
        String::deserialize(stored).map(Self::new)
    }
}

/// Whether a terminal would act on `c` and not just draw it.
pub fn is_command(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}')
        || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

impl Safe {
    /// One line, with anything that a terminal would act on spelled out.
    pub fn new(text: impl fmt::Display) -> Self {
        let mut shown = String::new();
        for c in text.to_string().chars() {
            match c {
                '\t' => shown.push_str("    "),
                '\n' => shown.push_str("\\n"),
                '\r' => shown.push_str("\\r"),
                _ if c.is_control() => shown.push_str(&format!("\\x{:02x}", c as u32)),
                _ if is_command(c) => shown.extend(c.escape_unicode()),
                _ => shown.push(c),
            }
        }
        Self(shown)
    }

    pub fn lines(text: &str) -> Vec<Self> {
        text.trim_end().lines().map(Self::new).collect()
    }

    pub fn join(parts: impl IntoIterator<Item = Self>, between: &str) -> Self {
        Self(parts.into_iter().map(|part| part.0).collect::<Vec<_>>().join(between))
    }

    /// For our own sentences, which may have several lines.
    pub(crate) fn trusted(text: String) -> Self {
        Self(text)
    }
}

impl std::ops::Deref for Safe {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Safe {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(&self.0)
    }
}

impl From<Safe> for String {
    fn from(safe: Safe) -> Self {
        safe.0
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn control_characters_are_spelled_out() {
        let shown = super::Safe::new("a\x1b[2J\u{9b}\x07\r\u{202e}가");
        assert_eq!(&*shown, "a\\x1b[2J\\x9b\\x07\\r\\u{202e}가");
    }
}
