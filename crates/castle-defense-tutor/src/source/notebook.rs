//! The program in a Jupyter notebook.

/// Magics that run the Python that follows them.
const TIMERS: [&str; 4] = ["time", "timeit", "capture", "prun"];

pub struct Notebook {
    /// The cells of Python, one after another.
    pub python: String,
    /// The name and the text of each file that a cell writes.
    pub written: Vec<(String, String)>,
}

impl Notebook {
    pub fn parse(json: &str) -> Option<Self> {
        let json: serde_json::Value = serde_json::from_str(json).ok()?;
        let mut notebook = Self { python: String::new(), written: Vec::new() };
        for cell in json["cells"].as_array()?.iter().filter(|cell| cell["cell_type"] == "code") {
            // The format allows one string, or a list of lines.
            let source = &cell["source"];
            let pieces = source.as_array().map_or(std::slice::from_ref(source), Vec::as_slice);
            notebook.add(&pieces.iter().filter_map(|it| it.as_str()).collect::<String>());
        }
        Some(notebook)
    }

    fn add(&mut self, cell: &str) {
        let (first, body) = cell.trim_start().split_once('\n').unwrap_or((cell, ""));
        let magic: Vec<&str> = first.strip_prefix("%%").unwrap_or("").split_whitespace().collect();
        if let ["writefile" | "file", .., name] = magic[..] {
            self.written.push((name.to_owned(), format!("{}\n", body.trim_end())));
        }
        let is_python = magic.first().is_none_or(|name| TIMERS.contains(name));
        for line in cell.lines() {
            self.python += &if is_python { as_python(line) } else { format!("# {line}") };
            self.python.push('\n');
        }
    }
}

/// `!pip install` and `%cd` speak to Jupyter. `%time x = f()` holds a statement.
fn as_python(line: &str) -> String {
    let (indent, code) = line.split_at(line.len() - line.trim_start().len());
    // A line may also go on from the one before, with `% 2` or `!= 0`.
    let is_magic = code.strip_prefix(['%', '!']).is_some_and(|it| !it.starts_with([' ', '=']));
    match code.strip_prefix('%').and_then(|it| it.split_once(' ')) {
        Some((name, statement)) if TIMERS.contains(&name) => {
            // Options are `-n 1`, `-n1` or `-q`.
            let is_option =
                |it: &&str| it.starts_with('-') || it.bytes().all(|it| it.is_ascii_digit());
            let words: Vec<&str> = statement.split(' ').skip_while(is_option).collect();
            format!("{indent}{}", words.join(" "))
        }
        _ if is_magic && indent.is_empty() || code.starts_with("! ") => format!("# {code}"),
        _ if is_magic => format!("{indent}pass  # {code}"),
        _ => line.to_owned(),
    }
}

#[test]
fn magics_leave_their_python_and_nothing_else() {
    let cells = [
        "%%time\n%timeit -n 1 a = f()\nif a:\n  !ls\n  %time g()",
        "%%writefile in.txt\n3 3 1",
        "%%bash\nls",
    ];
    let cells = cells.map(|source| serde_json::json!({ "cell_type": "code", "source": source }));
    let notebook = Notebook::parse(&serde_json::json!({ "cells": cells }).to_string()).unwrap();
    let python = "# %%time\na = f()\nif a:\n  pass  # !ls\n  g()\n# %%writefile in.txt\n# 3 3 1\n# %%bash\n# ls\n";
    assert_eq!(notebook.python, python);
    assert_eq!(notebook.written, [("in.txt".into(), "3 3 1\n".into())]);
}
