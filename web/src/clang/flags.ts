// How C and C++ are compiled. The site's build uses these too, for the precompiled header.
import type { Source } from "../host/protocol.ts";

const COMMON = ["-DONLINE_JUDGE", "-DBOJ", "-D_WASI_EMULATED_PROCESS_CLOCKS", "-Iinclude", "-fno-color-diagnostics"];
export const CPP = ["-fno-exceptions", ...COMMON];
export const USUAL_CPP = "-std=gnu++17";

const BY_MODE = {
  // Without `-Wno-everything`, Clang refuses what GCC only warns of.
  judge: ["-O2", "-Wno-everything"],
  quick: ["-O1", "-Wno-everything"],
  checked: [
    ...["-O1", "-Wno-everything", "-Wreturn-type", "-Wno-error=return-type", "-Wuninitialized", "-Warray-bounds"],
    ...["-fsanitize=array-bounds", "-fno-sanitize-recover=array-bounds", "-ftrivial-auto-var-init=pattern"],
  ],
};

/** `runners/wasi.ts` and `support.c` need the first; with the rest a null pointer crashes. */
const INSTRUMENTS = ["-fsanitize-coverage=bb,no-prune,trace-pc", "-fsanitize=null", "-fsanitize-trap=null"];
const STACK = 8 << 20;

export function compileCommand({ file, mode, isNewer }: Source): string[] {
  const language = file.endsWith(".c")
    ? ["clang", "-std=gnu11", ...COMMON]
    : ["clang++", isNewer ? "-std=gnu++20" : USUAL_CPP, ...CPP];
  return [...language, ...BY_MODE[mode], ...INSTRUMENTS, "-c", file, "-o", "Main.o"];
}

export function linkCommand({ memory }: Source): string[] {
  return [
    ...["wasm-ld", "-L/usr/lib/wasm32-wasip1", "/usr/lib/wasm32-wasip1/crt1-command.o", "Main.o", "support.o"],
    ...["-lc++", "-lc++abi", "-lc-printscan-long-double", "-lc", "-lwasi-emulated-process-clocks"],
    "/usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a",
    ...["--wrap=sbrk", "--wrap=abort", "--strip-all", "-o", "Main.wasm"],
    // With the stack first, overflowing it traps and does not overwrite the globals.
    ...["--stack-first", "-z", `stack-size=${STACK}`, `--max-memory=${memory + STACK}`],
  ];
}
