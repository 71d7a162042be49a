//! Kotlin, which opens files and runs as Java does.

use castle_defense_syntax::{Grammar, Syntax};

use super::paths::redirect;
use super::{Adjustments, Language, Prepared, Toolchain, java, takes_all_but_utf16};
use crate::habit::HabitKind;

pub static KOTLIN: Language = Language {
    id: "kotlin",
    aliases: &["kt"],
    title: "Kotlin",
    extensions: &["kt"],
    marks: &["fun main", "val ", "IntArray", " until ", "toInt()"],
    grammar: Some(Grammar::Kotlin),
    toolchain: Toolchain::Kotlinc,
    tools: &["kotlinc", "kotlinc-jvm"],
    file: "Main.kt",
    empty_program: "fun main() {}",
    takes: takes_all_but_utf16,
    prepare,
    adjust: |_, _, _| false,
    ..java::JAVA
};

fn prepare(prepared: &mut Prepared, adjustments: &Adjustments) {
    let syntax = Syntax::parse(Grammar::Kotlin, &prepared.text);
    // It can stay: the jar's manifest names the main class, package and all.
    let package = syntax.tokens().into_iter().find(|token| token.text == "package");
    prepared
        .habits
        .extend(package.map(|word| HabitKind::PackageLine.at([syntax.line(word.start)])));
    redirect(prepared, adjustments, Grammar::Kotlin, java::opens);
}
