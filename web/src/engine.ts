// The Rust engine behind one function: JSON in, JSON out. See `castle-defense-web/src/exports.rs`.
import { fetchPack, unpack } from "./host/downloads.ts";

interface Exports {
  memory: WebAssembly.Memory;
  reserve(length: number): number;
  handle(): void;
}

export type Engine = <Reply>(request: object) => Reply;

/** `onProgress` hears what the engine tells while a request is under way. */
export async function loadEngine(address: string, onProgress?: (progress: unknown) => void): Promise<Engine> {
  let reply: unknown;
  const read = (at: number, length: number): unknown =>
    JSON.parse(new TextDecoder().decode(new Uint8Array(exports.memory.buffer, at, length)));
  const page = {
    now: () => performance.now(),
    reply: (at: number, length: number) => (reply = read(at, length)),
    progress: (at: number, length: number) => onProgress?.(read(at, length)),
    fail(at: number, length: number) {
      throw new Error(String(read(at, length)));
    },
  };
  const { instance } = await WebAssembly.instantiateStreaming(unpack(await fetchPack(address)), { page });
  const exports = instance.exports as unknown as Exports;
  return <Reply>(request: object) => {
    // Half of a surrogate pair is not text, and Rust would refuse it.
    const text = JSON.stringify(request, (_, value: unknown) =>
      typeof value === "string" ? value.toWellFormed() : value,
    );
    const bytes = new TextEncoder().encode(text);
    const at = exports.reserve(bytes.length);
    new Uint8Array(exports.memory.buffer).set(bytes, at);
    exports.handle();
    return reply as Reply;
  };
}
