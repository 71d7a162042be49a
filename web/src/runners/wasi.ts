// C and C++: a fresh WebAssembly instance for each run.
import { ConsoleStdout, File, type Inode, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";

import type { Conditions, Ending, Input, Run } from "../host/protocol.ts";
import { type Capture, Ended, endingOf, Recording } from "./capture.ts";
import { serve } from "./serve.ts";

let program: WebAssembly.Module;

/** It passes for a file, or the C library would take it for a terminal and flush every line. */
class Stream extends ConsoleStdout {
  constructor(capture: () => Capture) {
    super((bytes) => capture().write(bytes));
  }

  override fd_fdstat_get() {
    return new OpenFile(new File([])).fd_fdstat_get();
  }
}

/** A file whose contents go to a capture, so that a flood cannot fill the memory. */
class CapturedFile extends File {
  constructor(private readonly capture: () => Capture) {
    super([]);
  }

  override path_open() {
    return { ret: 0, fd_obj: new Stream(this.capture) as unknown as OpenFile };
  }
}

async function run(input: Input, conditions: Conditions): Promise<Run> {
  const recording = new Recording(conditions);
  const text = (contents = input.text) => new File(new TextEncoder().encode(contents));
  const folder = new Map<string, Inode>([[conditions.localOutput, new CapturedFile(() => recording.file)]]);
  if (conditions.hasLocalFile) folder.set(conditions.localInput, text());
  if (input.order !== null) folder.set(conditions.orderFile, text(input.order));
  const devices = new Map<string, Inode>([
    ["stdin", text()],
    ["stdout", new CapturedFile(() => recording.stdout)],
    ["stderr", new CapturedFile(() => recording.stderr)],
    ["null", new CapturedFile(() => new Recording(conditions).file)],
  ]);
  const descriptors = [
    new OpenFile(text()),
    new Stream(() => recording.stdout),
    new Stream(() => recording.stderr),
    new PreopenDirectory("/", folder),
    new PreopenDirectory("/dev", devices),
  ];
  const wasi = new WASI(["Main"], [], descriptors, { debug: false });
  // `clang/support.c` calls these.
  const judge = {
    poll() {
      if (recording.isLate) throw new Ended("time-limit");
    },
    out_of_memory() {
      throw new Ended("memory-limit");
    },
    abort() {
      throw new Ended({ killed: "SIGABRT" });
    },
  };
  const instance = await WebAssembly.instantiate(program, { wasi_snapshot_preview1: wasi.wasiImport, judge });
  const exports = instance.exports as { memory: WebAssembly.Memory; _start: () => void };
  let ending: Ending;
  try {
    ending = { exited: wasi.start({ exports }) & 255 };
  } catch (thrown) {
    ending = endingOf(thrown);
  }
  return recording.end(ending, exports.memory.buffer.byteLength);
}

serve({
  start: () => Promise.resolve(),
  async load({ code }) {
    program = await WebAssembly.compile(code as Uint8Array<ArrayBuffer>);
    return null;
  },
  run,
});
