//! How to get a missing compiler or interpreter on this system.

use castle_defense_tutor::language::{Language, Toolchain};

/// What each kind of system is told, in the order of [`system`].
type Advice = [&'static str; 5];

const GCC: Advice = [
    "`winget install BrechtSanders.WinLibs.POSIX.UCRT`",
    "`xcode-select --install`",
    "`sudo dnf install gcc-c++`",
    "`sudo pacman -S gcc`",
    "`sudo apt install g++`",
];
const JDK: Advice = [
    "`winget install EclipseAdoptium.Temurin.17.JDK`",
    "`brew install --cask temurin`",
    "`sudo dnf install java-devel`",
    "`sudo pacman -S jdk-openjdk`",
    "`sudo apt install default-jdk`",
];
const KOTLIN: Advice = [
    "https://kotlinlang.org/docs/command-line.html",
    "`brew install kotlin`",
    "https://kotlinlang.org/docs/command-line.html",
    "`sudo pacman -S kotlin`",
    "`sudo snap install --classic kotlin`",
];
const PYTHON: Advice = [
    "`winget install Python.Python.3.13`",
    "`brew install python`",
    "`sudo dnf install python3`",
    "`sudo pacman -S python`",
    "`sudo apt install python3`",
];
const PYPY: Advice = [
    "https://pypy.org/download.html",
    "`brew install pypy3`",
    "`sudo dnf install pypy3`",
    "`sudo pacman -S pypy3`",
    "`sudo apt install pypy3`",
];
const NODE: Advice = [
    "`winget install OpenJS.NodeJS.LTS`",
    "`brew install node`",
    "`sudo dnf install nodejs`",
    "`sudo pacman -S nodejs`",
    "`sudo apt install nodejs`",
];

/// Windows, macOS, Fedora, Arch, or else Debian and Ubuntu.
fn system() -> usize {
    let has = |file| std::path::Path::new(file).exists();
    let is = [
        cfg!(windows),
        cfg!(target_os = "macos"),
        has("/etc/redhat-release"),
        has("/etc/arch-release"),
    ];
    is.iter().position(|&it| it).unwrap_or(is.len())
}

/// The package that has a language's tools, and how to get it.
pub fn how_to_install(language: &Language) -> (&'static str, &'static str) {
    let (package, advice) = match (language.toolchain, language.id) {
        (Toolchain::Gcc, _) if cfg!(target_os = "macos") => ("Command Line Tools", GCC),
        (Toolchain::Gcc, _) => ("GCC", GCC),
        (Toolchain::Javac, _) => ("JDK", JDK),
        (Toolchain::Kotlinc, _) => ("Kotlin + JDK", KOTLIN),
        (Toolchain::Python, "pypy") => ("PyPy 3", PYPY),
        (Toolchain::Python, _) => ("Python 3", PYTHON),
        (Toolchain::Node, _) => ("Node.js", NODE),
        (Toolchain::Rustc, _) => return ("Rust", "https://rustup.rs"),
    };
    (package, advice[system()])
}
