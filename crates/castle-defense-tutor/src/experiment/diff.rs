//! A fix as a unified diff.

use similar::TextDiff;

use crate::safe::Safe;
use crate::source::{SavedAs, Source};

/// The diff as text, and in the file's own encoding. Lines keep their own endings.
pub fn unified(source: &Source, edited: &str) -> (String, Vec<u8>) {
    let changed = source.saved_with(edited).into_iter().filter(|(file, new)| file.text != *new);
    let (texts, patches): (Vec<_>, Vec<_>) = changed.map(|(file, new)| of_file(file, &new)).unzip();
    (texts.concat(), patches.concat())
}

fn of_file(source: &Source, edited: &str) -> (String, Vec<u8>) {
    // `patch` takes a byte-order mark for the start of the first line.
    let mark = if source.saved_as() == SavedAs::Utf8WithBom { "\u{feff}" } else { "" };
    let (old, new) = (format!("{mark}{}", source.text), format!("{mark}{edited}"));
    let (lines, name) = (TextDiff::from_lines(&old, &new), Safe::new(&source.name));
    let hunks = |context| lines.unified_diff().context_radius(context).to_string();
    // ASCII is the same in UTF-8 and in CP949. With less context a diff may have nothing else, and
    // then its text applies to the file too.
    let is_portable = |hunks: &String| source.saved_as() != SavedAs::CodePage || hunks.is_ascii();
    let portable = (0..=3).rev().map(hunks).find(is_portable).unwrap_or_else(|| hunks(3));
    // `patch` takes a name to end at its first space, unless a tab ends it.
    let end = if name.contains(' ') { "\t" } else { "" };
    let header = format!("--- {name}{end}\n+++ {name}{end}\n");
    // `git apply` refuses a hunk with too little context.
    let patch = [header.as_bytes(), &source.encoding.encode(&hunks(3)).0].concat();
    (header + &portable, patch)
}

/// Gives, for a line of `edited`, the line of `saved` that it is or stands at. Both count from 1.
pub fn old_lines(saved: &str, edited: &str) -> impl Fn(usize) -> usize + use<> {
    let steps = TextDiff::from_lines(saved, edited).ops().to_vec();
    move |line| {
        let step = steps.iter().find(|step| step.new_range().contains(&(line - 1)));
        step.map_or(line, |step| {
            let (old, offset) = (step.old_range(), line - 1 - step.new_range().start);
            1 + old.start + offset.min(old.len().saturating_sub(1))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_traced_back_past_added_lines() {
        let old_line = old_lines("a\nb\nc\n", "a\nx\ny\nb\nC\n");
        assert_eq!([1, 2, 3, 4, 5].map(old_line), [1, 2, 2, 2, 3]);
    }

    #[test]
    fn a_diff_of_cp949_leaves_out_korean_context_and_keeps_line_endings() {
        let text = "# 궁수가 가장 가까운 적을 공격한다\r\na\r\nb\r\nc\r\n";
        let source = Source::new("a.py", &encoding_rs::EUC_KR.encode(text).0).unwrap();
        let (diff, patch) = unified(&source, &text.replace('b', "B"));
        assert_eq!(diff, "--- a.py\n+++ a.py\n@@ -2,3 +2,3 @@\n a\r\n-b\r\n+B\r\n c\r\n");
        assert!(encoding_rs::EUC_KR.decode(&patch).0.contains("@@ -1,4 +1,4 @@\n # 궁수가"));
    }
}
