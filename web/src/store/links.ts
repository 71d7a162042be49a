// A shared board or program lives in the fragment, which a browser sends to no server.
import { asBoard, asProgram, type BoardData, type Fault, parse, type ProgramData } from "./formats.ts";

export type Shared = { program: ProgramData } | { board: BoardData };

const VERSION = 1;
export const LINK_PREFIX = "#share/";
/** A short link must not unpack to something huge. */
const MOST_BYTES = 8 << 20;

export async function toFragment(shared: Shared): Promise<string> {
  const json = new Blob([JSON.stringify({ version: VERSION, ...shared })]);
  const packed = await new Response(json.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
  return LINK_PREFIX + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

async function unpack(base64url: string): Promise<string> {
  const packed = Uint8Array.from(atob(base64url.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(piece, next) {
      if ((size += piece.length) > MOST_BYTES) throw new RangeError("too large");
      next.enqueue(piece);
    },
  });
  return new Response(
    new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit),
  ).text();
}

/** The zlib stream's checksum shows a link that was cut short or mistyped. */
export async function fromFragment(fragment: string): Promise<Shared | Fault> {
  const json = await unpack(fragment.slice(LINK_PREFIX.length)).catch(() => "");
  return parse<Shared>(json, VERSION, (fields) => {
    const program = asProgram(fields.program);
    const board = asBoard(fields.board);
    return program ? { program } : board && { board };
  });
}
