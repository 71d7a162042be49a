// Node's readable streams and `readline`, for a text that is all there from the start.
import type { Loop } from "./loop.ts";

type Listener = (...values: unknown[]) => void;

export class Emitter {
  private readonly listeners = new Map<string, Listener[]>();

  on(event: string, listener: Listener): this {
    this.listeners.set(event, [...(this.listeners.get(event) ?? []), listener]);
    return this;
  }

  off(event: string, listener: Listener): this {
    const others = this.listeners.get(event)?.filter((other) => other !== listener);
    this.listeners.set(event, others ?? []);
    return this;
  }

  once(event: string, listener: Listener): this {
    const first: Listener = (...values) => {
      this.off(event, first);
      listener(...values);
    };
    return this.on(event, first);
  }

  emit(event: string, ...values: unknown[]): void {
    for (const listener of this.listeners.get(event) ?? []) listener(...values);
  }
}

/** A `Buffer`, as far as text goes. */
export class Bytes extends Uint8Array {
  static readonly text = (text: string) => new Bytes(new TextEncoder().encode(text));

  override toString(_encoding?: string, start?: number, end?: number): string {
    return new TextDecoder().decode(this.subarray(start, end));
  }
}

export class Readable extends Emitter {
  readonly fd = 0;
  private isText = false;
  private isRead = false;

  constructor(
    readonly text: string,
    loop: Loop,
  ) {
    super();
    loop.later(() => {
      this.emit("readable");
      this.emit("data", this.chunk());
      this.emit("end");
      this.emit("close");
    });
  }

  setEncoding(): this {
    this.isText = true;
    return this;
  }

  readonly resume = () => this;
  readonly pause = () => this;
  readonly destroy = () => this;

  read(): string | Bytes | null {
    const chunk = this.isRead ? null : this.chunk();
    this.isRead = true;
    return chunk;
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<string | Bytes> {
    yield await Promise.resolve(this.chunk());
  }

  private chunk(): string | Bytes {
    return this.isText ? this.text : Bytes.text(this.text);
  }
}

export class Lines extends Emitter {
  private readonly lines: string[];
  private asked: ((line: string) => void) | undefined;
  private isClosed = false;

  constructor(
    input: Readable,
    loop: Loop,
    private readonly write: (text: string) => void,
  ) {
    super();
    this.lines = input.text.replace(/\n$/, "").split("\n");
    // As in Node, the lines of one chunk all arrive, even after `close`.
    loop.later(() => {
      for (const line of this.lines) {
        const answer = this.asked ?? ((text: string) => this.emit("line", text));
        this.asked = undefined;
        answer(line);
      }
      this.close();
    });
  }

  readonly prompt = () => undefined;
  readonly setPrompt = () => undefined;
  readonly pause = () => this;

  question(prompt: string, answer: (line: string) => void): void {
    this.write(prompt);
    this.asked = answer;
  }

  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.emit("close");
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<string> {
    yield* await Promise.resolve(this.lines);
  }
}
