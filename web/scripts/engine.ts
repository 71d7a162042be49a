// Builds the Rust engine for the browser.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join } from "node:path";

import { root } from "./paths.ts";

const TARGET = "wasm32-unknown-unknown";
/** Where `.ci/web` installs a Rust that has the target. */
const SPARE_RUST = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "castle-defense-ci/rust/bin");

export interface Crate {
  name: string;
  version: string;
  license: string | null;
  manifest_path: string;
}

function hasTarget(PATH: string): boolean {
  const words = ["--print", "target-libdir", "--target", TARGET];
  const { status, stdout } = spawnSync("rustc", words, { env: { ...process.env, PATH }, encoding: "utf8" });
  return status === 0 && existsSync(stdout.trim());
}

export class Cargo {
  private readonly env: NodeJS.ProcessEnv;
  private readonly folder: string;
  readonly crates: Crate[];

  constructor() {
    const usual = process.env.PATH ?? "";
    const PATH = [usual, SPARE_RUST + delimiter + usual].find(hasTarget);
    if (!PATH) throw new Error(`Rust lacks a target: run \`rustup target add ${TARGET}\`, or \`.ci/web --tools\``);
    if (spawnSync(process.env.CC_wasm32_unknown_unknown ?? "clang", ["--version"]).error) {
      throw new Error("the grammars are C, and need clang: install it, or run `.ci/web --tools`");
    }
    this.env = { ...process.env, PATH, CARGO_PROFILE_RELEASE_OPT_LEVEL: "s", CARGO_PROFILE_RELEASE_STRIP: "true" };
    // Optimising across crates would take longer than the rest of the build, for a tenth of the size.
    Object.assign(this.env, { CARGO_PROFILE_RELEASE_LTO: "false", CARGO_PROFILE_RELEASE_CODEGEN_UNITS: "8" });
    const metadata = JSON.parse(this.output("metadata", "--format-version=1", `--filter-platform=${TARGET}`)) as {
      packages: Crate[];
      target_directory: string;
    };
    this.folder = join(metadata.target_directory, "web");
    const used = this.output(
      "tree",
      "--package=castle-defense-web",
      `--target=${TARGET}`,
      "--edges=normal,no-proc-macro",
      "--prefix=none",
    );
    this.crates = metadata.packages.filter(({ name, version }) => `\n${used}`.includes(`\n${name} v${version}`));
    // The target has no C library. tree-sitter has headers in its place, which older grammars do not look for.
    const headers = this.crates.find(({ name }) => name === "tree-sitter-language")?.manifest_path ?? "";
    this.env.CC_SHELL_ESCAPED_FLAGS = "1";
    this.env.CFLAGS_wasm32_unknown_unknown = [
      `-I ${JSON.stringify(join(dirname(headers), "wasm/include"))}`,
      // The C++ grammar expects these two from headers that lack them.
      "-include stddef.h -Dstatic_assert=_Static_assert",
    ].join(" ");
  }

  private output(...words: string[]): string {
    const options = { cwd: root, env: this.env, encoding: "utf8", maxBuffer: 1 << 28 } as const;
    return execFileSync("cargo", [...words, "--locked"], options);
  }

  /** Runs a cargo command on one of the two modules. */
  run(command: string, module: "play" | "check", ...rest: string[]): void {
    const words = [
      command,
      "--locked",
      "--release",
      "--package=castle-defense-web",
      `--target=${TARGET}`,
      `--target-dir=${this.folder}`,
    ];
    if (module === "check") words.push("--features=check");
    execFileSync("cargo", [...words, ...rest], { cwd: root, env: this.env, stdio: "inherit" });
  }

  build(module: "play" | "check"): Uint8Array {
    this.run("build", module);
    return readFileSync(join(this.folder, TARGET, "release/castle_defense_web.wasm"));
  }
}
