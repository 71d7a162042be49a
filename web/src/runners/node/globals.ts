// What Node gives a script. Whatever is missing here ends the check with no verdict.
import type { Input } from "../../host/protocol.ts";
import type { Recording } from "../capture.ts";
import { fileSystem, type Writer } from "./fs.ts";
import type { Loop } from "./loop.ts";
import { Bytes, Emitter, Lines, Readable } from "./streams.ts";

const OTHER_NODE_MODULES =
  /^(assert|async_hooks|buffer|child_process|cluster|console|constants|crypto|dgram|dns|domain|fs|https?2?|inspector|module|net|punycode|querystring|readline|repl|stream|string_decoder|timers|tls|tty|url|v8|vm|worker_threads|zlib)(\/|$)/;

/** Near enough to Node's layout that only a bare number reads as one. */
function inspect(value: unknown, depth = 0): string {
  if (typeof value === "string") return depth === 0 ? value : `'${value}'`;
  if (typeof value === "bigint") return `${value}n`;
  if (Object.is(value, -0)) return "-0";
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  if (depth > 2) return "[Object]";
  const inner = (item: unknown) => inspect(item, depth + 1);
  if (Symbol.iterator in value) return `[ ${Array.from(value as Iterable<unknown>, inner).join(", ")} ]`;
  const fields = Object.entries(value).map(([key, item]) => `${key}: ${inner(item)}`);
  return `{ ${fields.join(", ")} }`;
}

function format(...values: unknown[]): string {
  const [first, ...rest] = values;
  if (typeof first !== "string") return values.map((value) => inspect(value)).join(" ");
  const filled = first.replace(/%[sdif]/g, (mark) => (rest.length > 0 ? inspect(rest.shift()) : mark));
  return [filled, ...rest.map((value) => inspect(value))].join(" ");
}

export function nodeGlobals(file: string, input: Input, recording: Recording, loop: Loop) {
  const write: Writer = (capture, data) => {
    const text = String(data);
    loop.guard(() => (data instanceof Uint8Array ? capture.write(data) : capture.writeText(text)));
    return text.length;
  };
  const writable = (fd: 1 | 2) => ({
    fd,
    write: (data: unknown) => write(fd === 1 ? recording.stdout : recording.stderr, data) >= 0,
  });
  const [stdout, stderr] = [writable(1), writable(2)];
  const log = (...values: unknown[]) => void stdout.write(`${format(...values)}\n`);
  const error = (...values: unknown[]) => void stderr.write(`${format(...values)}\n`);

  /** A program that uses a part of Node that is not here has done nothing wrong. */
  const partOfNode = <T extends object>(name: string, members: T): T =>
    new Proxy(members, {
      get(target, key) {
        if (key in target || typeof key === "symbol" || key === "then") return target[key as keyof T];
        return () => loop.end({ lacks: `${name}.${key}` });
      },
    });

  const events = new Emitter();
  const process = partOfNode("process", {
    stdin: partOfNode("process.stdin", new Readable(input.text, loop)),
    stdout: partOfNode("process.stdout", stdout),
    stderr,
    platform: "linux",
    argv: ["node", file],
    env: {},
    exitCode: 0,
    cwd: () => "/",
    on: events.on.bind(events),
    nextTick: (work: () => void) => loop.later(work, -Infinity),
    exit(status?: number): never {
      events.emit("exit");
      return loop.end({ exited: (status ?? process.exitCode) & 255 });
    },
  });
  loop.atEnd = () => events.emit("exit");

  const join = (...parts: string[]) => parts.join("/");
  const fs = fileSystem(input, recording, loop, write);
  const modules: Record<string, object> = {
    fs,
    "fs/promises": fs.promises,
    process,
    readline: {
      createInterface(options: Readable | { input: Readable }) {
        const lines = new Lines("input" in options ? options.input : options, loop, stdout.write);
        return partOfNode("readline", lines);
      },
    },
    path: { join, resolve: join, dirname: () => "/", sep: "/" },
    os: { EOL: "\n", platform: () => "linux", type: () => "Linux" },
    util: { format, inspect: (value: unknown) => inspect(value) },
    perf_hooks: { performance },
    events: { once: (from: Emitter, event: string) => new Promise((resolve) => from.once(event, resolve)) },
  };
  const module = { exports: {} };
  function require(id: string): object {
    const name = id.replace(/^node:/, "");
    // Editors add imports that are never used, so a module is missed only when it is called.
    const found = modules[name] ?? (OTHER_NODE_MODULES.test(name) ? {} : undefined);
    if (!found) throw new Error(`Cannot find module '${id}'`);
    return partOfNode(name, found);
  }

  const later = (work: (...values: unknown[]) => void, delay = 0, ...values: unknown[]) =>
    loop.later(() => work(...values), delay);
  return {
    require: Object.assign(require, { main: module }),
    module,
    exports: module.exports,
    __filename: `/${file}`,
    __dirname: "/",
    process,
    console: partOfNode("console", { log, info: log, debug: log, table: log, dir: log, error, warn: error }),
    Buffer: partOfNode("Buffer", {
      alloc: (size: number) => new Bytes(size),
      from: Bytes.text,
      concat: (parts: Bytes[]) => Bytes.text(parts.join("")),
    }),
    global: globalThis,
    setTimeout: later,
    setImmediate: (work: () => void) => later(work),
    clearTimeout: (task: unknown) => loop.cancel(task),
  };
}
