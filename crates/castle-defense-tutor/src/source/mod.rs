//! A learner's file, as it was saved.

mod lines;
mod notebook;
mod write_up;

use castle_defense::read::decode;
use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE};

use notebook::Notebook;

#[derive(Clone, Debug)]
pub struct Source {
    /// The file's name without its folder, for errors to point at.
    pub name: String,
    /// The program, with its own line endings.
    pub text: String,
    pub encoding: &'static Encoding,
    pub has_bom: bool,
    /// Whether `text` is from the cells of a Jupyter notebook.
    pub is_notebook: bool,
    /// What a notebook or a write-up calls the program's language: a name, or an extension.
    pub label: Option<String>,
    /// If `text` is not simply the file: the file itself, and then the others that it needs.
    pub files: Vec<Source>,
    /// With `files`, where each line of `text` is from.
    pub origins: Vec<Option<Origin>>,
}

/// One line of a saved file. File 0 is the one that was named, and lines count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Origin {
    pub file: usize,
    pub line: usize,
}

/// A file that is named as a notebook, and is not one.
#[derive(Debug)]
pub struct NotANotebook;

impl Source {
    pub const MAX_BYTES: u64 = 4 << 20;

    pub fn new(name: &str, bytes: &[u8]) -> Result<Self, NotANotebook> {
        let decoded = decode(bytes);
        let file = Self {
            name: name.to_owned(),
            encoding: Encoding::for_label(decoded.encoding.as_bytes()).unwrap_or(UTF_8),
            text: decoded.text.into_owned(),
            has_bom: Encoding::for_bom(bytes).is_some(),
            is_notebook: false,
            label: None,
            files: Vec::new(),
            origins: Vec::new(),
        };
        match file.extension().as_deref() {
            Some("ipynb") => file.in_notebook().ok_or(NotANotebook),
            Some("md" | "markdown") => Ok(file.in_write_up()),
            _ => Ok(file),
        }
    }

    /// In lower case.
    pub fn extension(&self) -> Option<String> {
        self.name.rsplit_once('.').map(|(_, extension)| extension.to_lowercase())
    }

    /// The other files of a solution in several.
    pub fn helpers(&self) -> &[Self] {
        self.files.get(1..).unwrap_or_default()
    }

    /// The text of one of [`helpers`](Self::helpers), or of the file that was named.
    pub fn text_of(&self, helper: Option<&str>) -> &str {
        let file = self.files.iter().find(|it| helper.is_none_or(|name| name == it.name));
        &file.unwrap_or(self).text
    }

    fn in_notebook(self) -> Option<Self> {
        let Notebook { python, written } = Notebook::parse(&self.text)?;
        // The cells may only write a program to a file, and have the shell build it.
        let reads = python.lines().any(|it| {
            !it.starts_with('#')
                && ["input(", "stdin", "open("].iter().any(|call| it.contains(call))
        });
        let program = written.into_iter().rfind(|(_, text)| !reads && text.contains('('));
        let (label, text) = match program {
            Some((name, text)) => (name.rsplit('.').next().map(str::to_owned), text),
            None => (None, python),
        };
        Some(Self { text, label, is_notebook: true, ..self })
    }

    /// The prose becomes blank lines, so that every line keeps its number.
    fn in_write_up(self) -> Self {
        let Some(fence) = write_up::solution(&self.text) else { return self };
        let lines = self.text.split_inclusive('\n').take(fence.lines.end).enumerate();
        let (text, origins) = lines
            .map(|(at, text)| match fence.lines.contains(&at) {
                true => (text, Some(Origin { file: 0, line: at + 1 })),
                false => ("\n", None),
            })
            .unzip();
        Self { text, origins, label: Some(fence.label), files: vec![self.clone()], ..self }
    }

    pub fn saved_as(&self) -> SavedAs {
        match self.encoding {
            encoding if encoding == UTF_8 && self.has_bom => SavedAs::Utf8WithBom,
            encoding if encoding == UTF_8 => SavedAs::Utf8,
            encoding if encoding == UTF_16LE || encoding == UTF_16BE => SavedAs::Utf16,
            _ => SavedAs::CodePage,
        }
    }

    /// As an editor's menu calls it.
    pub fn encoding_name(&self) -> &'static str {
        match self.saved_as() {
            SavedAs::Utf8WithBom => "UTF-8 (BOM)",
            SavedAs::Utf16 => "UTF-16",
            _ if self.encoding == EUC_KR => "CP949",
            _ => self.encoding.name(),
        }
    }
}

/// The kinds of encoding that compilers tell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SavedAs {
    Utf8,
    Utf8WithBom,
    Utf16,
    /// CP949, or any other that extends ASCII.
    CodePage,
}
