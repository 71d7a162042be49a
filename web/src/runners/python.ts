// Python, in Pyodide. A browser cannot fork, so each run starts from a copy of the interpreter's
// memory. That also lets a run be abandoned at any point, by throwing through the interpreter.
import "./as-module-worker.ts";

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";

import localFiles from "../../../crates/castle-defense-tutor/src/language/local_files.py";
import type { Ending } from "../host/protocol.ts";
import { Ended, endingOf, Recording } from "./capture.ts";
import { Interpreter } from "./interpreter.ts";
import { PythonFiles } from "./python-files.ts";
import harness from "./python.py";
import { serve } from "./serve.ts";

/** The interpreter asks for signals far more often than the clock needs reading. */
const POLLS_PER_LOOK = 64;

let interpreter: Interpreter;
let files: PythonFiles;

serve({
  async start(given) {
    const file = (address: string) => given[address.slice(address.lastIndexOf("/") + 1)] ?? new Blob();
    globalThis.fetch = (address) => {
      const headers = { "content-type": "application/wasm" };
      return Promise.resolve(new Response(file((address as URL).toString()), { headers }));
    };
    const pyodide = await loadPyodide({
      indexURL: "file:///",
      lockFileContents: await file("pyodide-lock.json").text(),
      createPyodideModule,
      jsglobals: {},
    });
    interpreter = new Interpreter(pyodide);
    files = new PythonFiles(pyodide);
    pyodide.FS.writeFile("/tmp/harness.py", harness);
    pyodide.FS.writeFile("/tmp/local_files.py", localFiles);
    interpreter.execute(`
import sys
sys.dont_write_bytecode = True
sys.path.append("/tmp")
import harness, local_files
sys.path.pop()
harness.imitate_the_judge()`);
    interpreter.save();
  },

  load({ file, code }) {
    interpreter.restore();
    files.write("/tmp/source", code);
    interpreter.execute(`harness.load(${JSON.stringify(file)})`);
    interpreter.save();
    return Promise.resolve(files.read("/tmp/reply") || null);
  },

  run(input, conditions) {
    interpreter.restore();
    const recording = new Recording(conditions);
    files.open(input, recording);
    let polls = 0;
    const poll = () => {
      if (++polls % POLLS_PER_LOOK === 0 && recording.isLate) throw new Ended("time-limit");
    };
    let ending: Ending = { exited: 1 };
    try {
      interpreter.execute("harness.run()", { poll, memory: conditions.memory });
    } catch (thrown) {
      ending = endingOf(thrown);
    }
    const hasFailed = typeof ending === "object" && !("exited" in ending && ending.exited === 0);
    if (hasFailed && interpreter.wasRefusedMemory) ending = "memory-limit";
    return Promise.resolve(recording.end(ending, interpreter.size));
  },
});
