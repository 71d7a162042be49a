use super::source::SavedAs;
use super::{Compiled, LOCAL_INPUT, LOCAL_OUTPUT, Workshop};
use crate::status::Result;

pub(super) fn build(shop: &mut Workshop) -> Result<Compiled> {
    shop.require_encoding(&[SavedAs::Utf8, SavedAs::Utf8WithBom, SavedAs::Cp949]);
    let node = shop.find(&["node", "nodejs"])?;
    let is_module = shop.file.extension().is_some_and(|extension| extension == "mjs");
    let name = if is_module { "Main.mjs" } else { "Main.js" };
    // Otherwise a `package.json` above the scratch folder could decide what `.js` means.
    shop.put("package.json", "{}")?;
    let hook = shop.put("local-files.cjs", include_str!("local-files.cjs"))?;
    let compiler = node.clone().with(["--check", name]);
    let program = node
        .with(["--stack-size=65536", "--require"])
        .with([hook, shop.folder.join(name)])
        .with_variable("LOCAL_INPUT", LOCAL_INPUT)
        .with_variable("LOCAL_OUTPUT", LOCAL_OUTPUT);
    let text = shop.source.text.clone();
    shop.compile(name, [&text, &text], &compiler, program)
}
