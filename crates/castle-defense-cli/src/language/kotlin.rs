use super::redirect::redirect;
use super::source::SavedAs;
use super::tokens::tokens;
use super::{Compiled, Habit, Workshop, java};
use crate::status::Result;

pub(super) fn build(shop: &mut Workshop) -> Result<Compiled> {
    shop.require_encoding(&[SavedAs::Utf8, SavedAs::Utf8WithBom, SavedAs::Cp949]);
    let plain = shop.source.text.clone();
    // It can stay: the jar's manifest names the main class, package and all.
    if java::package_line(&tokens(&plain)).is_some() {
        shop.habits.push(Habit::PackageLine);
    }
    let kotlinc = java::with_locale(shop.find(&["kotlinc", "kotlinc-jvm"])?);
    let compiler = kotlinc.with([
        "-J-XX:TieredStopAtLevel=1",
        "-nowarn",
        "-include-runtime",
        "-d",
        "Main.jar",
        "Main.kt",
    ]);
    let program = java::jvm(shop)?.with(["-jar"]).with([shop.folder.join("Main.jar")]);
    shop.compile("Main.kt", [&redirect(&plain, java::opens), &plain], &compiler, program)
}
