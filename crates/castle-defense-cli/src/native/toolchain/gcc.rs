//! C and C++, with GCC or clang.

use std::path::PathBuf;

use castle_defense_tutor::host::Mode;
use castle_defense_tutor::language::c::{ALL_HEADERS, CPP};

use super::{Builder, Compiled, EXECUTABLE, ansi};
use crate::error::Result;
use crate::native::cache::cached;
use crate::native::launch::Launch;
use crate::process::platform::STATIC_LINKING;

const CHECKS: &[&str] = &[
    "-O1",
    "-g1",
    "-D_GLIBCXX_ASSERTIONS",
    "-Wreturn-type",
    "-Wuninitialized",
    "-fno-omit-frame-pointer",
];
/// From GCC 12 and Clang 8, memory that is not set holds a pattern, where it often holds zeros.
const FILLING: &[&str] = &["-ftrivial-auto-var-init=pattern"];
const SANITIZERS: &[&str] = &["-fsanitize=address,undefined"];
/// A new kernel may put a relocatable program where an older sanitizer keeps its heap.
const FIXED_PLACE: &[&str] = if cfg!(target_os = "linux") { &["-no-pie"] } else { &[] };

/// What the judge's GCC only warns of, Clang and GCC 14 refuse, even with `-w`. Clang also stops at
/// 20 errors, and a batch of candidate fixes needs them all.
const FOR_CLANG: &[&str] = &["-Wno-everything", "-ferror-limit=0"];
const FOR_GCC_ON_C: &[&str] = &[
    "-Wno-implicit-function-declaration",
    "-Wno-implicit-int",
    "-Wno-incompatible-pointer-types",
    "-Wno-int-conversion",
    "-Wno-return-mismatch",
    "-Wno-declaration-missing-parameter-type",
];

pub(super) fn compile(builder: &Builder) -> Result<Compiled> {
    let prepared = &builder.build.prepared;
    let standard = match prepared.language == &CPP {
        // The older spelling of C++20 is known to every compiler that has any of it.
        true if prepared.is_newer => "-std=gnu++2a",
        true => "-std=gnu++17",
        false => "-std=gnu11",
    };
    let (compiler, is_clang) = compiler(builder)?;
    let compiler = compiler.with([standard, "-DONLINE_JUDGE", "-DBOJ"]);
    // Where `g++` is ccache, it would want a cache of its own in the home folder.
    let compiler = compiler.with_variable("CCACHE_DISABLE", "1");
    let link_flags = link_flags(builder, &compiler, is_clang)?;
    // In MinGW 8.1, `bits/stdc++.h` includes a `<filesystem>` that does not compile. This is its guard.
    let skips_filesystem = cfg!(windows) && !prepared.text.contains("filesystem");
    let compiler = compiler.with(skips_filesystem.then_some("-D_GLIBCXX_FILESYSTEM"));
    // Each is tried if the one before does not link. Some systems lack the sanitizers or the static
    // libraries, and a learner's global may clash with one in those.
    let attempts: [(&[&[&str]], &[&str]); 2] = match builder.build.mode {
        Mode::Judge => [(&[&["-O2", "-w"]], STATIC_LINKING), (&[&["-O2", "-w"]], &[])],
        Mode::Quick => [(&[&["-O0", "-w"]], STATIC_LINKING), (&[&["-O0", "-w"]], &[])],
        Mode::Checked => [(&[CHECKS, SANITIZERS], FIXED_PLACE), (&[CHECKS], STATIC_LINKING)],
    };
    builder.write("fallback/bits/stdc++.h", ALL_HEADERS)?;
    builder.write("prelude.h", &prepared.prelude)?;
    let prelude = ["-include", "prelude.h"].into_iter().filter(|_| !prepared.prelude.is_empty());

    let run = |flags: &[&[&str]], linking: &[&str]| {
        let mut compiler = compiler.clone().with(flags.concat());
        if let Some(header) = precompiled_header(builder, &compiler)? {
            compiler = compiler.reading(header.parent()).with(["-include"]);
            compiler = compiler.with([ansi::path_from(builder.folder, header)]);
        }
        let files = ["-idirafter", "fallback", prepared.file, "-o", EXECUTABLE];
        builder.run(&compiler.with(prelude.clone()).with(files).with(link_flags).with(linking))
    };
    let attempt = |(flags, linking): (&[&[&str]], &[&str])| {
        if builder.build.mode == Mode::Checked {
            let said = run(&[flags, &[FILLING]].concat(), linking)?;
            if said.succeeded || !said.all.contains(FILLING[0]) {
                return Ok(said);
            }
        }
        run(flags, linking)
    };
    let mut said = attempt(attempts[0])?;
    let is_of_linking = ["ld returned", "linker command failed", "-fsanitize"]
        .iter()
        .any(|it| said.all.contains(it));
    if !said.succeeded && is_of_linking && attempts[0] != attempts[1] {
        said = attempt(attempts[1])?;
    }
    let mut program = builder.executable();
    if builder.build.mode == Mode::Checked {
        // The sanitizers' libraries, and Clang's symbolizer, are the compiler's.
        program = program
            .with_tool(&compiler.executable)
            .inheriting(&["PATH"])
            .with_variable(
                "ASAN_OPTIONS",
                "detect_leaks=0:handle_abort=1:handle_sigill=1:color=never",
            )
            .with_variable("UBSAN_OPTIONS", "print_stacktrace=1:color=never");
        program.may_fail_to_start = true;
    }
    Ok(said.into_compiled(program, None))
}

/// With whether it is Clang, which `g++` often is.
fn compiler(builder: &Builder) -> Result<(Launch, bool)> {
    let language = builder.build.prepared.language;
    let compiler = builder.located(language.id, || {
        let found = builder.tool()?;
        let flags = match builder
            .ask_installed(&found.clone().with(["--version"]))?
            .stdout
            .contains("clang")
        {
            true => FOR_CLANG,
            false if language == &CPP => &[],
            false => FOR_GCC_ON_C,
        };
        Ok(found.with(flags))
    })?;
    let is_clang = compiler.has_argument(FOR_CLANG[0]);
    Ok((compiler, is_clang))
}

/// Windows has no separate maths library, and fixes the stack at link time, to 2 MB at most by default.
fn link_flags(
    builder: &Builder,
    compiler: &Launch,
    is_clang: bool,
) -> Result<&'static [&'static str]> {
    let machine = || builder.run(&compiler.clone().with(["-dumpmachine"])).map(|said| said.stdout);
    Ok(if !cfg!(windows) {
        &["-lm"]
    } else if is_clang && machine()?.contains("msvc") {
        &["-Wl,/stack:268435456"]
    } else {
        &["-Wl,--stack,268435456"]
    })
}

/// A header that includes the file's slow ones, with a compiled copy beside it. That saves over a
/// second for `bits/stdc++.h`, and half the build for the usual few.
fn precompiled_header(builder: &Builder, compiler: &Launch) -> Result<Option<PathBuf>> {
    const HEADER: &str = "includes.h";
    let prepared = &builder.build.prepared;
    let is_gcc = !compiler.has_argument(FOR_CLANG[0]);
    // C++20 is also tried on any file with errors, which is not worth a header of its own.
    if !is_gcc || prepared.is_newer || prepared.slow_headers.is_empty() {
        return Ok(None);
    }
    let text: String =
        prepared.slow_headers.iter().map(|name| format!("#include <{name}>\n")).collect();
    let folder = cached("header", compiler, &text, |folder| {
        std::fs::write(folder.join(HEADER), &text)?;
        let arguments = ["-x", "c++-header", HEADER, "-o", &format!("{HEADER}.gch")];
        Ok(builder.run_in(folder, &compiler.clone().with(arguments))?.succeeded)
    })?;
    Ok(folder.map(|folder| folder.join(HEADER)))
}
