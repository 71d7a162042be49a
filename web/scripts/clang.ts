// What the C and C++ runtime needs besides its package, made with that same compiler.
import { readFileSync } from "node:fs";

import { commands, type Tree } from "@yowasp/clang";

import { CPP, USUAL_CPP } from "../src/clang/flags.ts";
import { inWeb } from "./paths.ts";

export const ALL_HEADERS = "../crates/castle-defense-tutor/src/language/c/stdc++.h";

const options = { decodeASCII: false, fetchProgress: () => undefined };

async function make(tool: "clang" | "clang++", words: string[], files: Tree): Promise<Uint8Array> {
  await commands[tool](undefined, {}, options);
  const made = await commands[tool]([...words, "-o", "made"], files, options);
  return made?.made as Uint8Array;
}

export function precompiledHeader(): Promise<Uint8Array> {
  const words = [USUAL_CPP, ...CPP, "-O2", "-Xclang", "-fno-pch-timestamp", "-fpch-instantiate-templates"];
  const bits = { "stdc++.h": readFileSync(inWeb(ALL_HEADERS)) };
  return make("clang++", [...words, "-x", "c++-header", "include/bits/stdc++.h"], { include: { bits } });
}

export function supportObject(): Promise<Uint8Array> {
  const files = { "support.c": readFileSync(inWeb("src/clang/support.c")) };
  return make("clang", ["-O2", "-Wall", "-Wextra", "-Werror", "-c", "support.c"], files);
}
