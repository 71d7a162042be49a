//! Java, and what Kotlin shares with it.

use castle_defense_syntax::call::Call;
use castle_defense_syntax::{Edit, Grammar, Node, Syntax, descendants, keeping_lines};

use super::paths::{Opens, redirect};
use super::{Adjustments, Language, Prepared, Toolchain, java_main, limits};
use crate::habit::HabitKind;
use crate::source::SavedAs;

pub static JAVA: Language = Language {
    id: "java",
    aliases: &[],
    title: "Java",
    extensions: &["java"],
    marks: &["static void main", "System.out", "System.in", "import java", "String[]", "class "],
    grammar: Some(Grammar::Java),
    limits: limits(2 + 1, 512 * 2 + 16),
    toolchain: Toolchain::Javac,
    tools: &["javac"],
    file: "Main.java",
    empty_program: "class Main { public static void main(String[] words) {} }",
    out_of_memory: &["java.lang.OutOfMemoryError"],
    faster: None,
    takes: |source| source.saved_as() == SavedAs::Utf8,
    prepare,
    adjust: |_, _, adjustments| {
        adjustments.is_newer = true;
        false
    },
};

fn prepare(prepared: &mut Prepared, adjustments: &Adjustments) {
    let text = java_main::in_a_class(&prepared.text).unwrap_or(std::mem::take(&mut prepared.text));
    let syntax = Syntax::parse(Grammar::Java, &text);
    let main = main_class(&syntax);
    let (mut erased, mut misnamed) = (Vec::new(), None);
    let root = syntax.root();
    for node in root.children(&mut root.walk()) {
        if node.kind() == "package_declaration" {
            prepared.habits.push(HabitKind::PackageLine.at([syntax.line(node.start_byte())]));
            erased.push(node.byte_range());
        } else if let Some(name) = type_name(node) {
            // With no class public, the file may have any name and every class keeps its own.
            let modifiers = node.child(0).filter(|first| first.kind() == "modifiers");
            let public =
                modifiers.and_then(|all| descendants(all).find(|one| one.kind() == "public"));
            erased.extend(public.map(|public| public.byte_range()));
            let text = syntax.text(name);
            let has_main = main.as_ref().filter(|main| main.split('$').next() == Some(text));
            let wrong = public.map(|_| text).into_iter().chain(has_main.map(String::as_str));
            let wrong = wrong.filter(|&wrong| wrong != "Main").map(str::to_owned).next();
            let line = syntax.line(name.start_byte());
            misnamed = misnamed.or(wrong.map(|wrong| HabitKind::ClassNotMain(wrong).at([line])));
        }
    }
    prepared.habits.extend(misnamed);
    prepared.habits.extend(adjustments.is_newer.then(|| HabitKind::NewerJava.at(None)));
    prepared.text =
        keeping_lines(syntax.source, erased.into_iter().map(|span| Edit::new(span, "")));
    prepared.main_class = match main.as_ref().and_then(|main| java_main::launcher(&syntax, main)) {
        Some((line, launcher)) => {
            prepared.habits.push(HabitKind::NewerJava.at([line]));
            prepared.text += &launcher;
            Some(java_main::LAUNCHER.to_owned())
        }
        None => main,
    };
    redirect(prepared, adjustments, Grammar::Java, opens);
}

fn type_name(node: Node) -> Option<Node> {
    let kinds =
        ["class_declaration", "interface_declaration", "enum_declaration", "record_declaration"];
    node.child_by_field_name("name").filter(|_| kinds.contains(&node.kind()))
}

/// The binary name of the class with `main`; `Main` if that is one of several.
fn main_class(syntax: &Syntax) -> Option<String> {
    let is_main = |&method: &Node| java_main::is_main(syntax, method);
    let owner = |method: Node| {
        let types = std::iter::successors(Some(method), Node::parent).filter_map(type_name);
        let mut names: Vec<&str> = types.map(|name| syntax.text(name)).collect();
        names.reverse();
        names.join("$")
    };
    let owners = syntax.nodes(&["method_declaration"]).filter(is_main).map(owner);
    owners.filter(|name| !name.is_empty()).min_by_key(|name| name != "Main")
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
    use crate::language::paths::redirected;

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
            assert_eq!(main_class(&Syntax::parse(Grammar::Java, source)).unwrap(), main);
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
            assert_eq!(redirected(&JAVA, source), expected);
        }
    }
}
