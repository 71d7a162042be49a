// The only code that reaches into Pyodide's Emscripten module. The version is pinned for its sake.
import type { PyodideAPI } from "pyodide";

interface Emscripten {
  HEAPU8: Uint8Array;
  stringToNewUTF8(text: string): number;
  _free(pointer: number): void;
  _malloc_trim(pad: number): void;
  _sbrk(increment: number): number;
  _PyRun_SimpleString(code: number): number;
  _emscripten_stack_get_end(): number;
  _emscripten_stack_get_current(): number;
  __emscripten_stack_restore(pointer: number): void;
}

interface Supervision {
  /** Called often while Python code runs. It may throw to abandon the run. */
  poll: () => void;
  memory: number;
}

const PAGE = 65536;
const MOST_GROWTH = 16 << 20;

/** CPython's C API, and its memory as a value that can be saved and put back. */
export class Interpreter {
  wasRefusedMemory = false;
  private readonly module: Emscripten;
  private readonly stack: number;
  private saved: { at: number; bytes: Uint8Array }[] = [];
  private savedSize = 0;
  private supervision: Supervision | undefined;

  constructor(pyodide: PyodideAPI) {
    this.module = (pyodide as unknown as { _module: Emscripten })._module;
    this.stack = this.module._emscripten_stack_get_current();

    // The interpreter reads this property whenever it looks for a signal.
    pyodide.setInterruptBuffer(new Int32Array(1));
    Object.defineProperty(this.module, "Py_EmscriptenSignalBuffer", { get: () => this.supervision?.poll() });

    const mayGrow = (size: number) => {
      const isRefused = size > (this.supervision?.memory ?? Infinity);
      this.wasRefusedMemory ||= isRefused;
      return !isRefused;
    };
    // eslint-disable-next-line @typescript-eslint/unbound-method -- it is called with its `this`
    const { grow } = WebAssembly.Memory.prototype;
    WebAssembly.Memory.prototype.grow = function (pages: number) {
      if (!mayGrow(this.buffer.byteLength + pages * PAGE)) throw new RangeError("over the limit");
      return grow.call(this, pages);
    };
  }

  /** The top of the heap. */
  get size(): number {
    return this.module._sbrk(0) >>> 0;
  }

  /** Whether runs have left enough behind to count against the next one's memory. */
  get hasGrown(): boolean {
    return this.size > this.savedSize + MOST_GROWTH;
  }

  /** Says whether the code ended with no exception. */
  execute(code: string, supervision?: Supervision): boolean {
    this.wasRefusedMemory = false;
    const pointer = this.module.stringToNewUTF8(code);
    this.supervision = supervision;
    try {
      const status = this.module._PyRun_SimpleString(pointer);
      if (status !== 0 && !supervision) throw new Error(`Python failed to run: ${code}`);
      this.module._free(pointer);
      return status === 0;
    } finally {
      this.supervision = undefined;
      this.module.__emscripten_stack_restore(this.stack);
    }
  }

  /** Keeps all but the unused part of the stack, which is a third of the whole. */
  save(): void {
    this.module._malloc_trim(0);
    this.savedSize = this.size;
    const parts = [
      [0, this.module._emscripten_stack_get_end()],
      [this.stack, this.size],
    ] as const;
    this.saved = parts.map(([at, end]) => ({ at, bytes: this.module.HEAPU8.slice(at, end) }));
  }

  restore(): void {
    for (const { at, bytes } of this.saved) this.module.HEAPU8.set(bytes, at);
  }
}
