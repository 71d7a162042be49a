// The compiler. It only reads the program, so it needs no sandbox.
import type { Tree } from "@yowasp/clang";
import { expose } from "comlink";

import { compileCommand, linkCommand } from "../clang/flags.ts";
import everything from "../../../crates/castle-defense-tutor/src/language/c/stdc++.h";
import type { Source } from "../host/protocol.ts";

export type Compiled = { wasm: Uint8Array<ArrayBuffer>; warnings: string } | { errors: string };

let clang: typeof import("@yowasp/clang");
let header: Uint8Array;
let support: Uint8Array;

/** The files that a tool leaves, or none if it fails, and what it says. */
async function run([tool, ...words]: string[], files: Tree): Promise<{ made?: Tree; said: string }> {
  const decoder = new TextDecoder();
  let said = "";
  const hear = (bytes: Uint8Array | null) => (said += bytes ? decoder.decode(bytes, { stream: true }) : "");
  const options = { stdout: hear, stderr: hear, decodeASCII: false };
  try {
    const made = await clang.commands[tool as keyof typeof clang.commands](words, files, options);
    return { made, said };
  } catch (error) {
    if (error instanceof clang.Exit) return { said };
    throw error;
  }
}

/**
 * The precompiled header halves the time. It declares more than a program asked for, which could
 * hide a missing `#include`, so the judge's build gets it only if the program includes it all.
 */
function mayUseHeader({ file, text, mode, isNewer }: Source): boolean {
  const isWanted = mode !== "judge" || /^\s*#\s*include\s*[<"]bits\/stdc\+\+\.h/m.test(text);
  return isWanted && file.endsWith(".cpp") && !isNewer;
}

const compiler = {
  async start(files: Record<string, Blob>): Promise<void> {
    // The package takes hold of `fetch` when it is imported, and asks it for its files.
    globalThis.fetch = (address) => {
      const file = files[(address as URL).pathname.split("/").pop() ?? ""];
      return Promise.resolve(new Response(file, { headers: { "content-type": "application/wasm" } }));
    };
    clang = await import("@yowasp/clang");
    await clang.runLLVM(undefined, {}, { fetchProgress: () => undefined });
    const bytes = async (name: string) => new Uint8Array(await new Response(files[name]).arrayBuffer());
    [header, support] = await Promise.all([bytes("stdc++.pch"), bytes("support.o")]);
  },

  async compile(source: Source): Promise<Compiled> {
    const files = {
      [source.file]: source.text,
      "prelude.h": source.prelude,
      include: { bits: { "stdc++.h": everything } },
    };
    const command = [...compileCommand(source), "-include", "prelude.h"];
    const withHeader = [...command, "-include-pch", "stdc++.pch", "-Xclang", "-fno-validate-pch"];
    let compiled = mayUseHeader(source) ? await run(withHeader, { ...files, "stdc++.pch": header }) : undefined;
    if (!compiled?.made) compiled = await run(command, files);
    if (!compiled.made) return { errors: compiled.said };
    const linked = await run(linkCommand(source), { "Main.o": compiled.made["Main.o"] ?? "", "support.o": support });
    if (!linked.made) return { errors: linked.said };
    return { wasm: linked.made["Main.wasm"] as Uint8Array<ArrayBuffer>, warnings: compiled.said };
  },
};

export type Compiler = typeof compiler;
expose(compiler);
