// JavaScript, in the browser's own engine, with as much of Node as solutions use.
import type { Ending } from "../host/protocol.ts";
import { Ended, Recording } from "./capture.ts";
import { Loop } from "./node/loop.ts";
import { nodeGlobals } from "./node/globals.ts";
import { watchArrays } from "./node/memory.ts";
import { serve } from "./serve.ts";

type Main = (...globals: unknown[]) => unknown;

const NAMES = [
  ...["require", "module", "exports", "__filename", "__dirname"],
  ...["process", "console", "Buffer", "global", "setTimeout", "setImmediate", "clearTimeout"],
];
const OUT_OF_MEMORY = /allocation (failed|size overflow)|Invalid string length|out of memory|maximum size exceeded/i;
const MOST_FRAMES = 10;

const ownGlobals = new Set(Object.keys(globalThis));
let main: Main;
let file = "";
let lines: string[] = [];
let onGrown: (bytes: number) => void = () => undefined;
watchArrays((bytes) => onGrown(bytes));

/** `import fs from "fs"` and its kin as calls of `require`, on the same lines. */
function withoutImports(text: string): string {
  return text.replace(/^import\s+([^"'(]+?)\s+from\s*(["'][^"']+["'])/gm, (_, names: string, module: string) => {
    return `const ${names.replace(/^\*\s*as\s+/, "").replace(/\sas\s/g, ": ")} = require(${module})`;
  });
}

/** The heading that Node puts above an error: the place, and the line's text. */
function heading(line: number): string {
  return line >= 1 ? `${file}:${Math.min(line, lines.length)}\n${lines[line - 1] ?? ""}\n\n` : "";
}

function traceback(error: unknown): string {
  if (!(error instanceof Error)) return `Uncaught ${String(error)}\n`;
  // `at play (Main.js:3:7)` in Chromium, and `play@Main.js:3:7` in Firefox.
  const frames = [...(error.stack ?? "").matchAll(/(?:at (?:(\S+) \()?|(\S*)@)Main\.m?js:(\d+):(\d+)/g)];
  const own = frames.filter((frame) => Number(frame[3]) <= lines.length);
  const shown = own.slice(0, MOST_FRAMES).map(([, name, other, line, column]) => {
    return `    at ${(name ?? other ?? "").replace(/^eval$/, "") || "<anonymous>"} (${file}:${line}:${column})\n`;
  });
  // Safari's frames of evaluated code have no place, but the error has the line of the innermost.
  const { line = 0, sourceURL } = error as { line?: number; sourceURL?: string };
  return `${heading(Number(frames[0]?.[3] ?? (sourceURL ? 0 : line)))}${String(error)}\n${shown.join("")}`;
}

serve({
  start: () => Promise.resolve(),

  load(program) {
    file = program.file;
    const text = (program.code as string).replace(/^#!/, "//");
    lines = text.split("\n");
    const kind = file.endsWith(".mjs") ? "async function" : "function";
    // The inner function lets the program declare a `process` or a `console` of its own.
    const wrapped = `(function (${NAMES.join()}) { return (${kind} () {${withoutImports(text)}\n})() })\n//# sourceURL=${file}`;
    return new Promise((resolve) => {
      onerror = (_message, _file, line, _column, error) => {
        resolve(heading(line ?? 0) + String(error));
        return true;
      };
      try {
        main = (0, eval)(wrapped) as Main;
        resolve(null);
      } catch (error) {
        // Only Firefox gives a syntax error its line. The others tell it when nothing catches the
        // error, and Safari only outside `eval`.
        const { lineNumber } = error as { lineNumber?: number };
        if (lineNumber) return resolve(heading(lineNumber) + String(error));
        // eslint-disable-next-line @typescript-eslint/no-implied-eval -- the text fails again, and does not run
        setTimeout(wrapped);
      }
    });
  },

  async run(input, conditions) {
    const recording = new Recording(conditions);
    const loop = new Loop();
    const globals = nodeGlobals(file, input, recording, loop);
    // Node has these on `globalThis` too, which is where the probes take `console` from.
    Object.assign(globalThis, { console: globals.console, process: globals.process, Buffer: globals.Buffer });
    onGrown = (bytes) => bytes > conditions.memory && loop.end("memory-limit");
    let ending: Ending;
    try {
      await loop.run(() => main(...NAMES.map((name) => globals[name as keyof typeof globals])));
      ending = { exited: globals.process.exitCode & 255 };
    } catch (error) {
      if (error instanceof Ended) ending = error.ending;
      else if (OUT_OF_MEMORY.test(String(error))) ending = "memory-limit";
      else {
        recording.stderr.writeText(traceback(error));
        ending = { exited: 1 };
      }
    }
    // A variable that was never declared is a global, and must not reach the next run.
    for (const name of Object.keys(globalThis)) if (!ownGlobals.has(name)) Reflect.deleteProperty(globalThis, name);
    return recording.end(ending);
  },
});
