// A runtime is fetched on first use, and kept in the browser's cache from then on.
import type { RuntimeId } from "./protocol.ts";

export const RUNTIME_CACHE = "castle-defense-runtimes";

export class DownloadFailed extends Error {}

/** There is none in a private window of some browsers, or over plain HTTP. */
async function openCache(): Promise<Cache | undefined> {
  try {
    return await caches.open(RUNTIME_CACHE);
  } catch {
    return undefined;
  }
}

export function unpack(stream: ReadableStream<Uint8Array<ArrayBuffer>>): Response {
  const headers = { "content-type": "application/wasm" };
  return new Response(stream.pipeThrough(new DecompressionStream("gzip")), { headers });
}

export async function fetchPack(
  address: string,
  signal?: AbortSignal,
): Promise<ReadableStream<Uint8Array<ArrayBuffer>>> {
  const response = await fetch(address, { signal }).catch(() => undefined);
  if (!response?.ok || !response.body) throw new DownloadFailed(address);
  return response.body;
}

/** How many bytes of a runtime are not here yet. */
export async function missingBytes(runtime: RuntimeId): Promise<number> {
  const cache = await openCache();
  const missing = async ({ path, size }: Pack) => ((await cache?.match(path)) ? 0 : size);
  const sizes = await Promise.all(Object.values(BUILT.runtimes[runtime]).map(missing));
  return sizes.reduce((sum, size) => sum + size, 0);
}

/** A runtime's files by name. `count` is told of each piece that comes over the network. */
export async function download(
  runtime: RuntimeId,
  count: (bytes: number) => void,
  signal: AbortSignal,
): Promise<Record<string, Blob>> {
  const cache = await openCache();
  async function get({ path }: Pack): Promise<Blob> {
    const kept = await cache?.match(path);
    if (kept?.body) return unpack(kept.body).blob();
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(piece, next) {
        count(piece.length);
        next.enqueue(piece);
      },
    });
    try {
      const packed = await new Response((await fetchPack(path, signal)).pipeThrough(counter)).blob();
      // Unpacking proves the file whole before it is kept. A full disk costs only a later download.
      const file = await unpack(packed.stream()).blob();
      await cache?.put(path, new Response(packed)).catch(() => undefined);
      return file;
    } catch (cause) {
      throw new DownloadFailed(path, { cause });
    }
  }
  const files = Object.entries(BUILT.runtimes[runtime]).map(async ([name, pack]) => [name, await get(pack)] as const);
  return Object.fromEntries(await Promise.all(files));
}
