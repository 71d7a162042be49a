//! On glibc, links the unwinder statically: loading `libgcc_s` would take twenty times as long as
//! solving one of the judge's boards.

fn main() {
    let is = |key, value| std::env::var(key).is_ok_and(|found| found == value);
    if is("CARGO_CFG_TARGET_OS", "linux") && is("CARGO_CFG_TARGET_ENV", "gnu") {
        println!("cargo::rustc-link-lib=static:+whole-archive,-bundle=gcc_eh");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
