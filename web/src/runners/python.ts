// Python, in Pyodide. A browser cannot fork, so a cold run starts from a copy of the interpreter's
// memory. That also lets a run be abandoned at any point, by throwing through the interpreter.
// Copying takes longer than most runs, so a warm run goes on from a warm run that ended well.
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
let isTidy = false;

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
    isTidy = false;
    interpreter.restore();
    files.write("/tmp/source", code);
    interpreter.execute(`harness.load(${JSON.stringify(file)})`);
    interpreter.save();
    return Promise.resolve(files.read("/tmp/reply") || null);
  },

  run(input, conditions) {
    if (!conditions.isWarm || !isTidy) interpreter.restore();
    isTidy = false;
    const recording = new Recording(conditions);
    files.open(input, recording);
    let polls = 0;
    const poll = () => {
      if (++polls % POLLS_PER_LOOK === 0 && recording.isLate) throw new Ended("time-limit");
    };
    let ending: Ending = { exited: 1 };
    try {
      const call = conditions.isWarm ? "harness.run_warm()" : "harness.leave(harness.run())";
      if (interpreter.execute(call, { poll, memory: conditions.memory })) {
        ending = { exited: 0 };
        isTidy = !interpreter.hasGrown;
      }
    } catch (thrown) {
      ending = endingOf(thrown);
    }
    const hasFailed = typeof ending === "object" && !("exited" in ending && ending.exited === 0);
    if (hasFailed && interpreter.wasRefusedMemory) ending = "memory-limit";
    return Promise.resolve(recording.end(ending, interpreter.size));
  },
});
