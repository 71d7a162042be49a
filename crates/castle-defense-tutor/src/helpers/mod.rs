//! A solution in several files is made one text, which is then judged, followed and fixed as any is.
//!
//! ```text
//!   battle.py  def solve(): …              # cd-file battle.py
//!   main.py    from battle import solve    def solve(): …
//!              print(solve())              # cd-file main.py
//!                                          from battle import solve    ← `unite` makes this `pass`
//!                                          print(solve())
//! ```
//!
//! [`join`] puts the lines together unchanged, so that an edit can be traced back to its file.
//! [`unite`] then makes the text, or any edited copy of it, one program.

mod c;
mod java;
mod javascript;
mod python;
mod section;

use crate::language::{Language, Toolchain};
use crate::source::{Origin, Source};
use section::{MARK, Wanted};

/// More than any solution has.
const MOST_FILES: usize = 16;

struct Joiner<'a> {
    toolchain: Toolchain,
    read: &'a dyn Fn(&str) -> Option<Source>,
    joined: Source,
}

/// `main` with the files that it needs. `read` is given paths below the folder of `main`.
pub fn join(main: Source, language: &Language, read: &dyn Fn(&str) -> Option<Source>) -> Source {
    if !main.files.is_empty() || main.is_notebook {
        return main;
    }
    let joined = Source { text: String::new(), files: vec![main.clone()], ..main.clone() };
    let mut joiner = Joiner { toolchain: language.toolchain, read, joined };
    joiner.add(0);
    // The source file that goes with a header is named by nobody.
    let mut next = 1;
    while let Some(header) =
        joiner.joined.files.get(next).filter(|_| language.toolchain == Toolchain::Gcc)
    {
        joiner.add_wanted(0, &c::beside(&header.name));
        next += 1;
    }
    if joiner.joined.files.len() > 1 { joiner.joined } else { main }
}

impl Joiner<'_> {
    fn add(&mut self, file: usize) {
        let Source { name, text, .. } = self.joined.files[file].clone();
        let (wanted, comment) = match self.toolchain {
            Toolchain::Gcc => (c::wanted(&text, file == 0), None),
            Toolchain::Javac => (java::wanted(&text), Some("//")),
            Toolchain::Node => (javascript::wanted(&text), Some("//")),
            Toolchain::Python => (python::wanted(&text), Some("#")),
            Toolchain::Kotlinc | Toolchain::Rustc => return,
        };
        self.add_after(0, file, &wanted);
        if let Some(comment) = comment {
            self.joined.text += &format!("{comment}{MARK}{name}\n");
            self.joined.origins.push(None);
        }
        for (text, line) in text.split_inclusive('\n').zip(1..) {
            self.joined.text.extend([text, if text.ends_with('\n') { "" } else { "\n" }]);
            self.joined.origins.push(Some(Origin { file, line }));
            self.add_after(line, file, &wanted);
        }
        self.add_after(usize::MAX, file, &wanted);
    }

    fn add_after(&mut self, line: usize, file: usize, wanted: &[Wanted]) {
        wanted.iter().filter(|it| it.after == line).for_each(|it| self.add_wanted(file, it));
    }

    fn add_wanted(&mut self, by: usize, wanted: &Wanted) {
        let files = &self.joined.files;
        let folder = files[by].name.rfind('/').map_or("", |end| &files[by].name[..=end]);
        let paths = wanted.paths.iter().map(|it| it.trim_start_matches("./"));
        let paths: Vec<String> =
            paths.flat_map(|it| [format!("{folder}{it}"), it.to_owned()]).collect();
        if files.len() >= MOST_FILES || files.iter().any(|it| paths.contains(&it.name)) {
            return;
        }
        let is_below = |path: &String| {
            !path.contains([':', '\\'])
                && path.split('/').all(|it| !it.is_empty() && !it.starts_with('.'))
        };
        let found = paths
            .into_iter()
            .filter(is_below)
            .find_map(|name| Some(Source { name: name.clone(), ..(self.read)(&name)? }));
        if let Some(helper) = found {
            self.joined.files.push(helper);
            self.add(self.joined.files.len() - 1);
        }
    }
}

/// Every line stays where it is.
pub fn unite(source: &Source, language: &Language, text: &str) -> String {
    match language.toolchain {
        _ if source.helpers().is_empty() => text.to_owned(),
        Toolchain::Gcc => c::unite(text, source.helpers()),
        Toolchain::Javac => java::unite(text),
        Toolchain::Node => javascript::unite(text),
        _ => python::unite(text),
    }
}

#[test]
fn only_files_below_the_solutions_folder_are_asked_for() {
    let paths =
        ["../kim/a.h", "/etc/a.h", "lib/../../a.h", ".git/a.h", "C:\\a.h", "a.txt", "./lib/a.h"];
    let text: String = paths.iter().map(|path| format!("#include \"{path}\"\n")).collect();
    let main = Source::new("main.c", text.as_bytes()).unwrap();
    let joined = join(main, &crate::language::c::C, &|_| Source::new("", b"int a;").ok());
    let names: Vec<&str> = joined.helpers().iter().map(|it| &*it.name).collect();
    assert_eq!(names, ["lib/a.h", "lib/a.cpp"]);
    assert_eq!(joined.place(8), (Some("lib/a.h"), 1));
}
