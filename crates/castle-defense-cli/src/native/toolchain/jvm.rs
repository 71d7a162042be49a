//! Java and Kotlin.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::{Builder, Compiled, Said};
use crate::error::Result;
use crate::native::cache::cached;
use crate::native::launch::Launch;
use crate::process::platform::UTF8_LOCALE;

const DRIVERS: [(&str, &str); 2] = [
    ("WarmDriver.java", include_str!("WarmDriver.java")),
    ("WarmCompiler.java", include_str!("WarmCompiler.java")),
];
/// The classes of `javac` itself, as the JVM holds them in memory. It starts a third sooner from this.
const ARCHIVE: &str = "javac.jsa";
/// A compiler's run is short, so the JVM's slower optimiser would not pay.
/// Its words are read, so they must be in English.
const QUICK_START: [&str; 4] =
    ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Duser.language=en"];

/// The classes come straight from the compiler, and to verify them anew for every run takes a
/// fifth of a search. The flag is deprecated, so it may be warned of or unknown.
const NO_VERIFYING: [&str; 4] = [
    "-XX:+IgnoreUnrecognizedVMOptions",
    "-XX:+UnlockDiagnosticVMOptions",
    "-XX:-PrintWarnings",
    "-XX:-BytecodeVerificationRemote",
];

pub(super) fn compile_java(builder: &Builder) -> Result<Compiled> {
    let prepared = &builder.build.prepared;
    let javac = javac(builder)?;
    let driver = driver(builder, &javac)?;
    let compile = |release: &[&str]| {
        let flags = ["-encoding", "UTF-8", "-nowarn", "-proc:none", "-Xmaxerrs", "1000"];
        let flags = [&flags, release].concat();
        match compile_warm(builder, &javac, driver.as_deref(), &flags)? {
            Some(said) => Ok(said),
            None => builder.run(&javac.clone().with(flags).with(["-d", ".", prepared.file])),
        }
    };
    let mut said = compile(if prepared.is_newer { &[] } else { &["--release", "11"] })?;
    // A JDK from before 11 refuses the flag, and has nothing newer to keep out.
    if !said.succeeded && !prepared.is_newer && !said.all.contains(prepared.file) {
        said = compile(&[])?;
    }
    if !said.succeeded {
        return Ok(Compiled::Errors(said.all));
    }
    let main = prepared.main_class.as_deref().unwrap_or("Main");
    let java = java(builder, Some(&javac))?;
    let cold = java.clone().with(class_path(&[builder.folder])?).with([main]);
    Ok(said.into_compiled(cold, warm(driver, java, builder.folder, main.as_ref())?))
}

/// `None` if it must be left to the command.
fn compile_warm(
    builder: &Builder,
    javac: &Launch,
    driver: Option<&Path>,
    flags: &[&str],
) -> Result<Option<Said>> {
    let source = builder.folder.join(builder.build.prepared.file);
    let (Some(driver), Some(folder), Some(source)) =
        (driver, builder.folder.to_str(), source.to_str())
    else {
        return Ok(None);
    };
    let mut java = jvm(builder, Some(javac))?.with(QUICK_START).with(["-Dfile.encoding=UTF-8"]);
    if driver.join(ARCHIVE).is_file() {
        let mut flag = OsString::from("-XX:SharedArchiveFile=");
        flag.push(driver.join(ARCHIVE));
        // Java 25 logs its remarks on the archive to standard output, where the driver replies.
        java = java.with([flag, "-Xlog:disable".into()]);
    }
    let java = java.with(class_path(&[driver])?).reading([driver]);
    let java = java.with(["castledefense.WarmDriver", "castledefense.WarmCompiler"]);
    let arguments = [flags, &["-cp", folder, "-d", folder, source]].concat();
    let run = builder.tools.javac.run(
        &java,
        &builder.tools.confinement,
        &arguments,
        builder.is_abandoned,
    )?;
    Ok(run.map(|run| builder.said(javac, run)))
}

pub(super) fn compile_kotlin(builder: &Builder) -> Result<Compiled> {
    let flags = [
        &format!("-J{}", QUICK_START[0]),
        "-J-Djava.io.tmpdir=.",
        "-nowarn",
        "-include-runtime",
        "-d",
        "Main.jar",
        builder.build.prepared.file,
    ];
    let javac = javac(builder).ok();
    let (java, jar) = (java(builder, javac.as_ref())?, builder.folder.join("Main.jar"));
    let kotlinc = with_locale(builder.tool()?).with_tool(&java.executable);
    let said = builder.run(&kotlinc.with_variable("JAVACMD", &java.executable).with(flags))?;
    let driver = javac.map(|javac| driver(builder, &javac)).transpose()?.flatten();
    let warm = warm(driver, java.clone(), &jar, &jar)?;
    Ok(said.into_compiled(java.with(["-jar"]).with([jar]), warm))
}

fn javac(builder: &Builder) -> Result<Launch> {
    let tool =
        builder.behind_shim("javac", &["-J-XshowSettings:properties", "-version"], |said| {
            let home =
                said.all.lines().find_map(|line| line.trim().strip_prefix("java.home = "))?;
            // Up to Java 8 that is the `jre` within the JDK.
            Some(Path::new(home.trim_end_matches("jre")).join("bin/javac"))
        })?;
    Ok(with_locale(tool).with(QUICK_START.map(|flag| format!("-J{flag}"))))
}

/// The `java` on the path may be older than `javac`, and unable to load its classes, so the one
/// beside it comes first.
fn jvm(builder: &Builder, javac: Option<&Launch>) -> Result<Launch> {
    let beside = javac.and_then(|Launch { executable, .. }| {
        let real =
            Some(executable).filter(|it| it.is_symlink()).and_then(|it| it.canonicalize().ok());
        let java = |javac: &PathBuf| {
            javac.with_file_name("java").with_extension(std::env::consts::EXE_EXTENSION)
        };
        real.iter().chain([executable]).map(java).find(|java| java.is_file())
    });
    beside.map_or_else(|| builder.find(&["java"]), |path| Ok(Launch::tool(path))).map(with_locale)
}

/// With the judge's flags.
fn java(builder: &Builder, javac: Option<&Launch>) -> Result<Launch> {
    let flags =
        ["-Xss512m", "-Dfile.encoding=UTF-8", "-XX:+UseSerialGC", "-DONLINE_JUDGE=1", "-DBOJ=1"];
    let heap = format!("-Xmx{}m", (builder.build.limits.memory >> 20).max(8));
    // The performance data is a file in the system's temporary folder, left there by a kill.
    Ok(jvm(builder, javac)?.with(flags).with([heap.as_str(), "-XX:-UsePerfData"]))
}

/// A folder with the compiled drivers, and from Java 13 on the [`ARCHIVE`] that compiling leaves.
fn driver(builder: &Builder, javac: &Launch) -> Result<Option<PathBuf>> {
    let make = |folder: &Path| {
        std::fs::create_dir_all(folder)?;
        for (name, text) in DRIVERS {
            std::fs::write(folder.join(name), text)?;
        }
        let compiler = javac.clone().with(["-d", "."]).with(DRIVERS.map(|(name, _)| name));
        // A JVM that cannot make the archive refuses to start.
        let archiving = compiler.clone().with([format!("-J-XX:ArchiveClassesAtExit={ARCHIVE}")]);
        Ok(builder.run_in(folder, &archiving)?.succeeded
            || builder.run_in(folder, &compiler)?.succeeded)
    };
    let own = builder.folder.join("driver");
    Ok(match cached("driver", javac, (DRIVERS, ARCHIVE), make)? {
        None if make(&own)? => Some(own),
        found => found,
    })
}

/// `main` is a class among `classes`, or a jar that names one.
fn warm(
    driver: Option<PathBuf>,
    java: Launch,
    classes: &Path,
    main: &Path,
) -> Result<Option<Launch>> {
    let Some(driver) = driver else { return Ok(None) };
    // Each run loads the classes again, so only the quick compiler has time to pay.
    let java = java
        .with(["-XX:TieredStopAtLevel=1"])
        .with(NO_VERIFYING)
        .with(class_path(&[&driver, classes])?);
    Ok(Some(java.reading([driver]).with(["castledefense.WarmDriver"]).with([main])))
}

/// The working folder comes last, for a program that reads its input as a resource.
fn class_path(folders: &[&Path]) -> Result<[OsString; 2]> {
    let joined = std::env::join_paths(folders.iter().copied().chain([Path::new(".")]));
    Ok(["-cp".into(), joined.map_err(std::io::Error::other)?])
}

fn with_locale(launch: Launch) -> Launch {
    UTF8_LOCALE.into_iter().fold(launch, |launch, locale| launch.with_variable("LC_ALL", locale))
}
