//! A file as tree-sitter parses it, and as tokens.

use std::ops::Range;

use tree_sitter::{Language, Node, Parser, Tree};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grammar {
    C,
    Cpp,
    Java,
    Javascript,
    Kotlin,
    Python,
    Rust,
}

impl Grammar {
    pub(crate) fn language(self) -> Language {
        Language::new(match self {
            Self::C => tree_sitter_c::LANGUAGE,
            Self::Cpp => tree_sitter_cpp::LANGUAGE,
            Self::Javascript => tree_sitter_javascript::LANGUAGE,
            Self::Python => tree_sitter_python::LANGUAGE,
            #[cfg(not(target_family = "wasm"))]
            Self::Java => tree_sitter_java::LANGUAGE,
            #[cfg(not(target_family = "wasm"))]
            Self::Kotlin => tree_sitter_kotlin_ng::LANGUAGE,
            #[cfg(not(target_family = "wasm"))]
            Self::Rust => tree_sitter_rust::LANGUAGE,
            // The playground only recognises these, and for that C++'s tokens are near enough.
            #[cfg(target_family = "wasm")]
            Self::Java | Self::Kotlin | Self::Rust => tree_sitter_cpp::LANGUAGE,
        })
    }
}

/// A name, a number, a whole string literal, or one operator or mark.
#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub text: &'a str,
    pub start: usize,
}

impl Token<'_> {
    pub fn span(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    pub fn is_name(&self) -> bool {
        self.text.starts_with(|c: char| c.is_alphanumeric() || c == '_' || c == '$')
    }
}

pub struct Syntax<'a> {
    pub grammar: Grammar,
    pub source: &'a str,
    tree: Tree,
}

impl<'a> Syntax<'a> {
    pub fn parse(grammar: Grammar, source: &'a str) -> Self {
        let mut parser = Parser::new();
        parser.set_language(&grammar.language()).expect("the grammars suit this tree-sitter");
        let tree = parser.parse(source, None).expect("a parser with no time limit gives a tree");
        Self { grammar, source, tree }
    }

    pub fn root(&self) -> Node<'_> {
        self.tree.root_node()
    }

    pub fn text(&self, node: Node) -> &'a str {
        &self.source[node.byte_range()]
    }

    /// The line of a byte, counted from 1.
    pub fn line(&self, byte: usize) -> usize {
        1 + self.source[..byte].matches('\n').count()
    }

    /// Every node of one of these kinds, in the order of the text.
    pub fn nodes<'s>(&'s self, kinds: &'s [&str]) -> impl Iterator<Item = Node<'s>> {
        descendants(self.root()).filter(|node| kinds.contains(&node.kind()))
    }

    /// The code without its comments, the bodies of C macros included.
    pub fn tokens(&self) -> Vec<Token<'a>> {
        self.tokens_from(0, true)
    }

    fn tokens_from(&self, offset: usize, enters_macros: bool) -> Vec<Token<'a>> {
        let (mut tokens, mut done) = (Vec::new(), 0);
        for node in descendants(self.root()) {
            let (kind, text, start) = (node.kind(), self.text(node), offset + node.start_byte());
            let is_literal = kind == "string" || kind.ends_with("string_literal");
            let is_whole = is_literal || kind.ends_with("comment") || node.child_count() == 0;
            if node.start_byte() < done || !is_whole {
                continue;
            }
            done = node.end_byte();
            if kind == "preproc_arg" && enters_macros {
                tokens.extend(Self::parse(self.grammar, text).tokens_from(start, false));
            } else if !kind.ends_with("comment") && !text.trim().is_empty() {
                tokens.push(Token { text, start });
            }
        }
        tokens
    }
}

/// `root` and all below it, parents first. It does not recurse, so no nesting is too deep.
pub fn descendants(root: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let mut cursor = Some(root.walk());
    std::iter::from_fn(move || {
        let walk = cursor.as_mut()?;
        let node = walk.node();
        if !walk.goto_first_child() {
            while !walk.goto_next_sibling() {
                if !walk.goto_parent() {
                    cursor = None;
                    break;
                }
            }
        }
        Some(node)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_literals_hide_what_is_in_them_and_macros_do_not() {
        let source = "#define A f(\"x\")\nint a = /* b */ g(\"c\\\"//\"); // d";
        let tokens = Syntax::parse(Grammar::Cpp, source).tokens();
        let texts: Vec<&str> = tokens.iter().map(|token| &source[token.span()]).collect();
        assert_eq!(texts.join(" "), "#define A f ( \"x\" ) int a = g ( \"c\\\"//\" ) ;");
    }
}
