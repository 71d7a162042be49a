//! What compilers and runtimes print when they fail.

use crate::run::Output;

/// How much of a line, or of a program's output, is kept to show.
const MOST_SHOWN: usize = 200;
const TRACEBACK_LINES: usize = 8;

pub fn ending_of(text: &str) -> String {
    match text.char_indices().nth_back(MOST_SHOWN) {
        Some((at, cut)) => format!("…{}", &text[at + cut.len_utf8()..]),
        None => text.to_owned(),
    }
}

/// The lines that name the error. Python ends with them; the JVM and Node go on to list frames.
pub fn traceback(stderr: &Output) -> String {
    // Node's own frames can be so many that they push out the error's name.
    let is_internal = |line: &str| line.contains("(node:") || line.contains("at node:");
    let lines: Vec<&str> = stderr.tail.trim_end().lines().filter(|it| !is_internal(it)).collect();
    let is_frame = |line: &str| line.trim_start().starts_with("at ");
    let end = match lines.iter().position(|line| is_frame(line)) {
        // A stack overflow's frames fill the tail, so its name is only in the head.
        Some(0 | 1) if stderr.is_cut => {
            return stderr.head.lines().take(TRACEBACK_LINES / 2).collect::<Vec<_>>().join("\n");
        }
        Some(first) => {
            let frames = lines[first..].iter().take_while(|line| is_frame(line));
            let own = frames.clone().position(|line| line.contains("Main."));
            first + frames.count().min(own.unwrap_or(0) + 2).min(TRACEBACK_LINES - 1)
        }
        None => lines.len(),
    };
    let shown = lines[end.saturating_sub(TRACEBACK_LINES)..end].iter();
    shown.map(|line| ending_of(line)).collect::<Vec<_>>().join("\n")
}

/// The lines of `file` that `errors` point at, as in `Main.c:12` or `"Main.py", line 12`.
pub fn lines_named(errors: &str, file: &str) -> Vec<usize> {
    let number = |rest: &str| {
        let rest = rest.strip_prefix(':').or(rest.strip_prefix("\", line "))?;
        rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
    };
    errors.split(file).skip(1).filter_map(number).collect()
}

/// Whether a program or a compiler says that the system refused it something.
pub fn tells_of_denial(text: &str) -> bool {
    const DENIALS: [&str; 9] = [
        "Permission denied",
        "permission denied",
        "Operation not permitted",
        "operation not permitted",
        "Access is denied",
        "액세스가 거부",
        "PermissionError",
        "PermissionDenied",
        "AccessDeniedException",
    ];
    let is_code = |word: &str| ["EACCES", "EPERM"].contains(&word);
    DENIALS.iter().any(|words| text.contains(words))
        || text.split(|c: char| !c.is_alphabetic()).any(is_code)
}
