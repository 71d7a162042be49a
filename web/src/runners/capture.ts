import type { Conditions, Ending, Output, Run } from "../host/protocol.ts";

/** Thrown through the program's own frames, to end it at once. */
export class Ended extends Error {
  constructor(readonly ending: Ending) {
    super("the program has ended");
  }
}

/** The two ends of a stream, in bounded memory however much is written. */
export class Capture {
  private readonly head: Uint8Array[] = [];
  private tail: Uint8Array[] = [];
  private tailSize = 0;
  private size = 0;
  private pending = "";

  constructor(private readonly conditions: Conditions) {}

  /** Text is gathered first, as encoding each small piece would be slow. */
  writeText(text: string): void {
    this.pending += text;
    if (this.pending.length > 1 << 14) this.write(new Uint8Array());
  }

  write(bytes: Uint8Array): void {
    this.flush();
    this.keep(bytes.slice());
    if (this.size > this.conditions.output) throw new Ended("output-limit");
  }

  private flush(): void {
    if (this.pending) this.keep(new TextEncoder().encode(this.pending));
    this.pending = "";
  }

  private keep(bytes: Uint8Array): void {
    const { kept } = this.conditions;
    if (this.size < kept) this.head.push(bytes);
    this.tail.push(bytes);
    this.tailSize += bytes.length;
    this.size += bytes.length;
    if (this.tailSize > 2 * kept) {
      this.tail = [join(this.tail).subarray(-kept)];
      this.tailSize = kept;
    }
  }

  ends(): Output {
    this.flush();
    const { kept } = this.conditions;
    const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
    return {
      head: decoder.decode(join(this.head).subarray(0, kept)),
      tail: decoder.decode(join(this.tail).subarray(-kept)),
      isCut: this.size > kept,
    };
  }
}

function join(parts: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

/** What one run has written, and when it began. */
export class Recording {
  readonly stdout: Capture;
  readonly stderr: Capture;
  private written: Capture | null = null;
  private readonly began = performance.now();

  constructor(readonly conditions: Conditions) {
    this.stdout = new Capture(conditions);
    this.stderr = new Capture(conditions);
  }

  /** The local output file, which exists from the first time that it is asked for. */
  get file(): Capture {
    return (this.written ??= new Capture(this.conditions));
  }

  get isLate(): boolean {
    return performance.now() - this.began > this.conditions.time;
  }

  end(ending: Ending, memory = 0): Run {
    const time = performance.now() - this.began;
    const isOverLimit = ending === "memory-limit" || ending === "output-limit";
    return {
      ending: this.isLate && !isOverLimit ? "time-limit" : ending,
      stdout: this.stdout.ends(),
      stderr: this.stderr.ends(),
      file: this.written?.ends() ?? null,
      time,
      memory,
    };
  }
}

/** How a WebAssembly program ended, from what it threw. */
export function endingOf(thrown: unknown): Ending {
  if (thrown instanceof Ended) return thrown.ending;
  // Chromium and Safari, then Firefox.
  if (/call stack|too much recursion/.test(String(thrown))) return { killed: "stack overflow" };
  if (thrown instanceof WebAssembly.RuntimeError) return { killed: thrown.message };
  throw thrown;
}
