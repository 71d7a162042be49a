//! A learner's file, as it was saved.

use castle_defense::read::decode;
use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE};

#[derive(Clone, Debug)]
pub struct Source {
    /// The file's name without its folder, for errors to point at.
    pub name: String,
    /// With its own line endings.
    pub text: String,
    pub encoding: &'static Encoding,
    pub has_bom: bool,
    /// Whether `text` is the code cells of a Jupyter notebook, one after another.
    pub is_notebook: bool,
}

/// A file that is named as a notebook, and is not one.
#[derive(Debug)]
pub struct NotANotebook;

impl Source {
    pub const MAX_BYTES: u64 = 4 << 20;

    pub fn new(name: &str, bytes: &[u8]) -> Result<Self, NotANotebook> {
        let decoded = decode(bytes);
        let is_notebook = name.to_lowercase().ends_with(".ipynb");
        let text = match is_notebook {
            true => code_cells(&decoded.text).ok_or(NotANotebook)?,
            false => decoded.text.into_owned(),
        };
        Ok(Self {
            name: name.to_owned(),
            text,
            encoding: Encoding::for_label(decoded.encoding.as_bytes()).unwrap_or(UTF_8),
            has_bom: Encoding::for_bom(bytes).is_some(),
            is_notebook,
        })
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

fn code_cells(notebook: &str) -> Option<String> {
    let notebook: serde_json::Value = serde_json::from_str(notebook).ok()?;
    let mut code = String::new();
    for cell in notebook["cells"].as_array()?.iter().filter(|cell| cell["cell_type"] == "code") {
        // The format allows one string, or a list of lines.
        let source = &cell["source"];
        let pieces = source.as_array().map_or(std::slice::from_ref(source), Vec::as_slice);
        let text: String = pieces.iter().filter_map(|piece| piece.as_str()).collect();
        for line in text.lines() {
            // `%%time` and `!pip install` speak to Jupyter, and are not Python.
            let comment = if line.starts_with(['%', '!']) { "# " } else { "" };
            code.extend([comment, line, "\n"]);
        }
    }
    Some(code)
}
