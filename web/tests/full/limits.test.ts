import assert from "node:assert/strict";
import { test } from "node:test";

import { checkFile, visitSite } from "../site.ts";
import { read } from "../support.ts";

const LINE = "x".repeat(200);
const PROGRAMS = {
  py: {
    "time-limit": "while True:\n    try:\n        while True: pass\n    except BaseException: pass",
    "output-limit": `while True: print("${LINE}")`,
    "memory-limit": "a = []\nwhile True: a.append([0] * 10**6)",
    "runtime-error": "import sys\nsys.setrecursionlimit(10**5)\ndef f(): f()\nf()",
    "wrong-answer": read("examples/wrong.py"),
  },
  js: {
    "time-limit": "for (;;);",
    "output-limit": `for (;;) console.log("${LINE}");`,
    "memory-limit": "const a = [];\nfor (;;) a.push(new Array(1e6).fill(0));",
    "runtime-error": "function f() { f(); }\nf();",
    "wrong-answer": read("corpus/single/move-before-shot.js"),
  },
  c: {
    "time-limit": "int main() { for (;;); }",
    "output-limit": `#include <stdio.h>\nint main() { for (;;) puts("${LINE}"); }`,
    "memory-limit":
      "#include <stdlib.h>\n#include <string.h>\nvoid *volatile p;\nint main() { for (;;) p = memset(malloc(1 << 20), 1, 1 << 20); }",
    "runtime-error": "int f(int n) { volatile int a = n; f(n + 1); return a; }\nint main() { return f(0); }",
    "wrong-answer": read("corpus/single/kill-per-distance.c"),
  },
};

for (const [extension, programs] of Object.entries(PROGRAMS)) {
  test(`each limit gets its verdict in .${extension}, and the next check works`, (context) =>
    visitSite("", async (page) => {
      for (const [verdict, text] of Object.entries(programs)) {
        await context.test(verdict, async () => assert.equal(await checkFile(page, `a.${extension}`, text), verdict));
      }
    }));
}
