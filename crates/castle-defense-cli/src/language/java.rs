//! Java, and what Kotlin shares with it.

use std::ops::Range;

use super::redirect::{Call, Opens, redirect};
use super::source::SavedAs;
use super::tokens::{Token, replace, tokens};
use super::{Compiled, Habit, Program, Workshop};
use crate::runner::platform::UTF8_LOCALE;
use crate::status::Result;

pub(super) fn build(shop: &mut Workshop) -> Result<Compiled> {
    shop.require_encoding(&[SavedAs::Utf8]);
    let text = shop.source.text.clone();
    let tokens = tokens(&text);
    let outline = Outline::of(&tokens);
    let package = package_line(&tokens);
    let main = outline.main.unwrap_or_else(|| "Main".to_owned());
    if package.is_some() {
        shop.habits.push(Habit::PackageLine);
    }
    let misnamed = outline
        .public
        .iter()
        .map(|public| public.1)
        .chain([main.as_str()])
        .find(|&name| name != "Main");
    shop.habits.extend(misnamed.map(|name| Habit::ClassNotMain(name.to_owned())));

    // With no class public, the file may have any name and every class keeps its own.
    let erased = package.into_iter().chain(outline.public.into_iter().map(|public| public.0));
    let plain = replace(&text, erased.map(|span| (span, String::new())));
    let javac = with_locale(shop.find(&["javac"])?);
    let quick = ["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-XX:-UsePerfData"];
    let compiler =
        javac.clone().with(quick).with(["-encoding", "UTF-8", "-nowarn", "-d", ".", "Main.java"]);
    let class_path =
        std::env::join_paths([shop.folder, ".".as_ref()]).map_err(std::io::Error::other)?;
    let program = jvm(shop)?.with(["-cp"]).with([class_path]).with([main]);
    let compiled =
        shop.compile("Main.java", [&redirect(&plain, opens), &plain], &compiler, program)?;
    // macOS has a `javac` that only says that Java is not installed.
    if compiled.is_err() && shop.ask(&javac.with(["-version"]))?.is_err() {
        return Err(shop.missing("javac"));
    }
    Ok(compiled)
}

/// `java` with the judge's flags.
pub(super) fn jvm(shop: &Workshop) -> Result<Program> {
    let flags =
        ["-Xss512m", "-Dfile.encoding=UTF-8", "-XX:+UseSerialGC", "-DONLINE_JUDGE=1", "-DBOJ=1"];
    let heap = format!("-Xmx{}m", (shop.limits.memory >> 20).max(8));
    // The performance data is a file in the system's temporary folder, left there by a kill.
    Ok(with_locale(shop.find(&["java"])?).with(flags).with([heap.as_str(), "-XX:-UsePerfData"]))
}

pub(super) fn with_locale(program: Program) -> Program {
    UTF8_LOCALE.into_iter().fold(program, |program, locale| program.with_variable("LC_ALL", locale))
}

/// The `package` statement, through its semicolon if it has one.
pub(super) fn package_line(tokens: &[Token]) -> Option<Range<usize>> {
    let start = tokens.iter().position(|token| token.text == "package")?;
    let end = tokens[start..].iter().find(|token| token.text == ";").unwrap_or(&tokens[start]);
    Some(tokens[start].start..end.end())
}

#[derive(Default)]
struct Outline<'a> {
    /// The binary name of the class with `main`; `Main` if it is one of several.
    main: Option<String>,
    /// Each public top-level type: its `public`, and its name.
    public: Vec<(Range<usize>, &'a str)>,
}

impl<'a> Outline<'a> {
    fn of(tokens: &[Token<'a>]) -> Self {
        let mut outline = Self::default();
        // For each open brace, the type that it belongs to, if any.
        let mut braces: Vec<Option<&str>> = Vec::new();
        let (mut declared, mut public) = (None, None);
        for (at, token) in tokens.iter().enumerate() {
            let next = tokens.get(at + 1).filter(|next| next.is_name()).map(|next| next.text);
            match token.text {
                "public" if braces.is_empty() => public = Some(token.start..token.end()),
                "class" | "interface" | "enum" | "record" if next.is_some() => {
                    declared = next;
                    outline.public.extend(public.take().zip(next));
                }
                "{" => braces.push(declared.take()),
                "}" => drop(braces.pop()),
                "void" if next == Some("main") && outline.main.as_deref() != Some("Main") => {
                    let name = braces.iter().flatten().copied().collect::<Vec<_>>().join("$");
                    if !name.is_empty() && (outline.main.is_none() || name == "Main") {
                        outline.main = Some(name);
                    }
                }
                _ => {}
            }
        }
        outline
    }
}

pub(super) fn opens(call: &Call) -> Option<Opens> {
    let first = call.arguments[0][0].text;
    let is_path = first.starts_with('"')
        || ["String", "File"].iter().any(|class| call.file_has(class, first))
        || call.is_assigned_text(first)
        || call.mentions(|text| text == "File");
    match call.name {
        _ if call.mentions(|text| text == "FileDescriptor") => None,
        "FileInputStream" | "FileReader" => Some(Opens::Input),
        "FileOutputStream" | "FileWriter" => Some(Opens::Output),
        "PrintStream" | "PrintWriter"
            if is_path && !call.mentions(|text| text.starts_with("File") && text != "File") =>
        {
            Some(Opens::Output)
        }
        "File" if call.after(1) == "." && call.after(2).to_lowercase().contains("write") => {
            Some(Opens::Output)
        }
        "File" => Some(Opens::Either),
        "get" | "of" if matches!(call.before(2), "Paths" | "Path") => Some(match call.before(4) {
            "write" | "writeString" | "newBufferedWriter" | "newOutputStream" => Opens::Output,
            _ => Opens::Either,
        }),
        "getResourceAsStream" => Some(Opens::Resource),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn main_is_found_in_any_class() {
        for (source, main) in [
            (
                "class A { Object o = A.class; } public class 풀이 { static void main(String[] a) {} }",
                "풀이",
            ),
            ("class A { static class B { void main() {} } }", "A$B"),
            ("class A { void main() {} } class Main { void main() {} } // class C {", "Main"),
        ] {
            assert_eq!(Outline::of(&tokens(source)).main.unwrap(), main);
        }
    }

    #[test]
    fn only_paths_are_redirected() {
        for (source, expected) in [
            (r#"new Scanner(new File(dir, "in"))"#, "new Scanner(new File(IN))"),
            (r#"new PrintStream(new File("/o"))"#, "new PrintStream(OUT)"),
            ("new PrintWriter(new FileWriter(p))", "new PrintWriter(new FileWriter(OUT))"),
            (r#"var p = "a"; new PrintWriter(p)"#, r#"var p = "a"; new PrintWriter(OUT)"#),
            ("new PrintWriter(System.out)", "new PrintWriter(System.out)"),
            ("new FileReader(FileDescriptor.in)", "new FileReader(FileDescriptor.in)"),
        ] {
            let expected = expected
                .replace("IN", "\"local-input.txt\"")
                .replace("OUT", "\"local-output.txt\"");
            assert_eq!(redirect(source, opens), expected);
        }
    }
}
