//! A `main` that only Java 25 starts: one that is not public or static, takes no arguments, or is
//! in no class. It gets a launcher, so that any Java runs it.

use castle_defense_syntax::{Edit, Grammar, Node, Syntax, keeping_lines};

pub const LAUNCHER: &str = "CdLauncher";

/// What a file with no class may use without an import.
const IMPORTS: &str = "import java.util.*; import java.util.function.*; import java.util.stream.*; import java.io.*; ";
const IO: &str = "class IO { \
    static final java.util.Scanner LINES = new java.util.Scanner(System.in); \
    static String readln() { return LINES.hasNextLine() ? LINES.nextLine() : null; } \
    static void print(Object value) { System.out.print(value); } \
    static void println(Object value) { System.out.println(value); } \
    static void println() { System.out.println(); } }";

pub fn is_main(syntax: &Syntax, method: Node) -> bool {
    let part = |field| method.child_by_field_name(field).map(|node| syntax.text(node));
    (part("type"), part("name")) == (Some("void"), Some("main"))
}

fn has(syntax: &Syntax, method: Node, modifier: &str) -> bool {
    let modifiers = method.child(0).filter(|it| it.kind() == "modifiers");
    modifiers.is_some_and(|it| syntax.text(it).split_whitespace().any(|word| word == modifier))
}

fn takes_arguments(method: Node) -> bool {
    method.child_by_field_name("parameters").is_some_and(|it| it.named_child_count() > 0)
}

/// The text with a class around it, if its `main` is in none.
pub fn in_a_class(text: &str) -> Option<String> {
    let syntax = Syntax::parse(Grammar::Java, text);
    let root = syntax.root();
    let top: Vec<Node> = root.children(&mut root.walk()).filter(|it| !it.is_extra()).collect();
    top.iter().find(|&&it| it.kind() == "method_declaration" && is_main(&syntax, it))?;
    let first = top.iter().find(|it| it.kind() != "import_declaration")?.start_byte();
    let opening = Edit::insertion(first, format!("{IMPORTS}class Main {{ "));
    // With errors, it is more likely a class that was closed too soon.
    (!root.has_error()).then(|| keeping_lines(text, [opening]) + "\n}")
}

/// The line of `main` and the classes to add, unless some `main` is one that every Java starts.
pub fn launcher(syntax: &Syntax, class: &str) -> Option<(usize, String)> {
    let mains = || syntax.nodes(&["method_declaration"]).filter(|&it| is_main(syntax, it));
    let is_usual =
        |it| has(syntax, it, "public") && has(syntax, it, "static") && takes_arguments(it);
    let main = mains().next().filter(|_| !mains().any(is_usual))?;
    let class = class.replace('$', ".");
    let owner = if has(syntax, main, "static") { class } else { format!("new {class}()") };
    let call = format!("{owner}.main({});", if takes_arguments(main) { "words" } else { "" });
    let io = if syntax.source.contains("IO.print") && !syntax.source.contains("class IO") {
        IO
    } else {
        ""
    };
    let text = format!(
        "\nclass {LAUNCHER} {{ public static void main(String[] words) throws Throwable {{ {call} }} }} {io}\n"
    );
    Some((syntax.line(main.start_byte()), text))
}
