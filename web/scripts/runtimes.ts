import { readFileSync } from "node:fs";
import { basename } from "node:path";

import { bundle } from "./bundle.ts";
import { ALL_HEADERS, precompiledHeader, supportObject } from "./clang.ts";
import { digest, pack, packMade } from "./packs.ts";
import { inPackage, inWeb } from "./paths.ts";

const PYODIDE = ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];
const CLANG = ["llvm.core.wasm", "llvm.core2.wasm", "llvm.core3.wasm", "llvm.core4.wasm", "llvm-resources.tar"];

async function runner(name: string): Promise<Pack> {
  const define = { "import.meta.url": '"file:///"' };
  const { files } = await bundle(`src/runners/${name}.ts`, { format: "iife", write: false, define });
  // These are small, and come with the page, so that JavaScript needs no download at all.
  return pack(name === "python" ? "runtimes" : "assets", name, files[0]?.contents ?? new Uint8Array());
}

async function copies(paths: string[]): Promise<Record<string, Pack>> {
  const copy = async (path: string) => [
    basename(path),
    await pack("runtimes", basename(path), readFileSync(inPackage(path))),
  ];
  return Object.fromEntries(await Promise.all(paths.map(copy))) as Record<string, Pack>;
}

export async function packRuntimes(): Promise<typeof BUILT.runtimes> {
  const recipe = ["scripts/clang.ts", "src/clang/flags.ts", "node_modules/@yowasp/clang/package.json"];
  const key = (source: string) => digest(...[...recipe, source].map((path) => readFileSync(inWeb(path))));
  return {
    python: { runner: await runner("python"), ...(await copies(PYODIDE.map((name) => `pyodide/${name}`))) },
    javascript: { runner: await runner("javascript") },
    clang: {
      runner: await runner("wasi"),
      ...(await copies(CLANG.map((name) => `@yowasp/clang/gen/${name}`))),
      "stdc++.pch": await packMade("runtimes", "stdc++.pch", key(ALL_HEADERS), precompiledHeader),
      "support.o": await packMade("runtimes", "support.o", key("src/clang/support.c"), supportObject),
    },
  };
}
