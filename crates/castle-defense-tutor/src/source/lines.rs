//! Where the lines of a program are in the files that were saved.

use similar::{DiffTag, TextDiff};

use super::{Origin, Source};

impl Source {
    /// The file, unless it is the one that was named, and the line in it. A line that we added
    /// stands for the nearest of the learner's.
    pub fn place(&self, line: usize) -> (Option<&str>, usize) {
        let (before, after) = self.origins.split_at(line.min(self.origins.len()));
        match before.iter().rev().chain(after).find_map(|&it| it) {
            Some(Origin { file, line }) => ((file > 0).then(|| &*self.files[file].name), line),
            None => (None, line),
        }
    }

    /// Each saved file, with the text that it has once the program's is `edited`.
    pub fn saved_with(&self, edited: &str) -> Vec<(&Self, String)> {
        if self.files.is_empty() {
            return vec![(self, edited.to_owned())];
        }
        let lines = |it: &Self| it.text.split_inclusive('\n').map(str::to_owned).collect();
        let mut files: Vec<Vec<String>> = self.files.iter().map(lines).collect();
        let diff = TextDiff::from_lines(self.text.as_str(), edited);
        let origin = |at: usize| self.origins.get(at).copied().flatten();
        for step in diff.ops().iter().filter(|step| step.tag() != DiffTag::Equal) {
            for Origin { file, line } in step.old_range().filter_map(origin) {
                files[file][line - 1].clear();
            }
            let (at, new) = (step.old_range().start, diff.new_slices()[step.new_range()].concat());
            let above =
                at.checked_sub(1).and_then(origin).filter(|_| step.tag() == DiffTag::Insert);
            match (above, origin(at)) {
                (Some(Origin { file, line }), _) => {
                    let old = &mut files[file][line - 1];
                    *old += if old.ends_with('\n') { "" } else { "\n" };
                    *old += &new;
                }
                (None, Some(Origin { file, line })) => files[file][line - 1].insert_str(0, &new),
                (None, None) => {}
            }
        }
        self.files.iter().zip(files).map(|(file, lines)| (file, lines.concat())).collect()
    }
}

#[test]
fn an_edit_of_a_write_ups_program_is_made_in_the_write_up() {
    let source = Source::new("a.md", b"Hi\n```py\nf()\ng()\n```\nBye").unwrap();
    assert_eq!((source.text.as_str(), source.place(4)), ("\n\nf()\ng()\n", (None, 4)));
    let saved = source.saved_with("\n\ne()\nf()\nh()\ni()\n");
    assert_eq!(saved[0].1, "Hi\n```py\ne()\nf()\nh()\ni()\n```\nBye");
}
