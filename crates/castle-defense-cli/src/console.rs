//! Standard output and standard error. The streams drop styles when colour is not wanted.

use std::io::{self, IsTerminal, Write};

use castle_defense_tutor::render::terminal::Terminal;
use castle_defense_tutor::render::text::{BAD, WARY, paint};
use castle_defense_tutor::safe::Safe;
use castle_defense_tutor::say;
use castle_defense_tutor::words::Words;

pub struct Console {
    pub words: Words,
}

impl Console {
    pub fn terminal(&self) -> Terminal<'_> {
        let size = io::stdout().is_terminal().then(crossterm::terminal::size).and_then(Result::ok);
        let columns = size.map(|(columns, _)| usize::from(columns)).filter(|&columns| columns > 0);
        Terminal { words: &self.words, columns }
    }

    pub fn print(&self, lines: impl IntoIterator<Item = impl Into<String>>) -> io::Result<()> {
        let mut out = anstream::stdout().lock();
        let text: String = lines.into_iter().map(|line| line.into() + "\n").collect();
        out.write_all(text.as_bytes())?;
        out.flush()
    }

    pub fn tell(&self, message: &Safe) {
        to_stderr(message);
    }

    pub fn note(&self, message: &Safe) {
        to_stderr(&format!("{}: {message}", paint(WARY, say!(self.words, "note"))));
    }

    pub fn complain(&self, message: &Safe) {
        to_stderr(&format!("{}: {message}", paint(BAD, say!(self.words, "error"))));
    }
}

/// Standard error may be closed, and then there is nobody to tell.
fn to_stderr(line: &str) {
    let _ = writeln!(anstream::stderr(), "{line}");
}
