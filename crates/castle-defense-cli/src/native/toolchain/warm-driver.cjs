// Runs a script once for each request, as if in a fresh process. See `process/warm.rs`.
"use strict";

const { Console } = require("console");
const fs = require("fs");
const { createRequire } = require("module");
const { dirname } = require("path");
const { Readable, Writable } = require("stream");
const { compileFunction } = require("vm");

const [script = "", ...paths] = process.argv.splice(2);
const { closeSync, openSync, readFileSync, readSync, writeSync } = fs;
const exit = process.exit.bind(process);
const source = readFileSync(script, "utf8").replace(/^#!/, "//");
const parameters = ["exports", "require", "module", "__filename", "__dirname"];
const main = compileFunction(source, parameters, { filename: script });

/** The files that stand for descriptors 0, 1 and 2 during a run. @type {number[]} */
let streams = [];
/** Set when the script exits or crashes; whatever it prints after that is dropped. @type {number | null} */
let status = null;
const exited = new Error("process.exit");

for (const name of ["readSync", "readFileSync", "readFile", "writeSync", "writeFileSync", "appendFileSync", "fstatSync"]) {
  const owner = /** @type {Record<string, any>} */ (fs);
  const real = owner[name];
  owner[name] = (/** @type {unknown} */ file, /** @type {unknown[]} */ ...rest) =>
    real(typeof file === "number" ? (streams[file] ?? file) : file, ...rest);
}
require("./local-files.cjs");

process.exit = (code) => {
  status ??= Number(code ?? process.exitCode ?? 0);
  throw exited;
};

/** @param {unknown} error */
function crash(error) {
  if (status === null) writeSync(streams[2] ?? 2, `${error instanceof Error ? error.stack : String(error)}\n`);
  status ??= 1;
}

/** @param {number} fd */
function writer(fd) {
  const stream = new Writable({
    write(chunk, _, done) {
      if (status === null) writeSync(streams[fd] ?? 2, chunk);
      done();
    },
  });
  return Object.assign(stream, { fd });
}

function run() {
  const input = () => Readable.from([readFileSync(streams[0] ?? 0)], { objectMode: false });
  /** @type {Record<string, () => unknown>} */
  const makers = { stdin: () => Object.assign(input(), { fd: 0 }), stdout: () => writer(1), stderr: () => writer(2) };
  for (const [name, make] of Object.entries(makers)) {
    /** @type {unknown} */
    let stream;
    Object.defineProperty(process, name, { configurable: true, get: () => (stream ??= make()) });
  }
  globalThis.console = new Console(process.stdout, process.stderr);
  const module = { exports: {} };
  const require = Object.assign(createRequire(script), { main: module });
  main.call(module.exports, module.exports, require, module, script, dirname(script));
}

const globals = new Set(Object.keys(globalThis));

// Node says this when nothing is left to wait for, which is when a process would end.
process.on("beforeExit", () => {
  const ending = status ?? Number(process.exitCode ?? 0);
  for (const listener of status === null ? process.listeners("exit") : []) listener(ending);
  process.removeAllListeners("exit");
  for (const name of Object.keys(globalThis)) {
    if (!globals.has(name)) Reflect.deleteProperty(globalThis, name);
  }
  streams.splice(0).forEach((fd) => closeSync(fd));

  writeSync(1, `${ending}\n`);
  if (readSync(0, Buffer.alloc(1)) === 0) exit(0);
  [status, process.exitCode] = [null, undefined];
  streams = paths.map((path, fd) => openSync(path, fd === 0 ? "r" : "r+"));
  setImmediate(run);
});
process.on("uncaughtException", crash);
