// Node's `fs`. As under the command, any file that is read is the input, and any that is written
// is the local output file.
import type { Input } from "../../host/protocol.ts";
import type { Capture, Recording } from "../capture.ts";
import type { Loop } from "./loop.ts";
import { Bytes, Readable } from "./streams.ts";

type Path = string | number;
type Encoding = string | { encoding?: string } | undefined;

export type Writer = (capture: Capture, data: unknown) => number;

const isStdin = (path: Path) => path === 0 || /(^|[\\/])dev[\\/]stdin$/.test(String(path));

export function fileSystem({ text: input, order }: Input, recording: Recording, loop: Loop, write: Writer) {
  const { hasLocalFile, localInput, orderFile } = recording.conditions;
  const bytes = Bytes.text(input);
  let position = 0;

  function text(path: Path): string {
    if (path === orderFile && order !== null) return order;
    if (isStdin(path) || hasLocalFile) return input;
    const error = new Error(`ENOENT: no such file or directory, open '${localInput}'`);
    throw Object.assign(error, { code: "ENOENT" });
  }

  function readFileSync(path: Path, options?: Encoding): string | Bytes {
    const encoding = typeof options === "string" ? options : options?.encoding;
    return encoding ? text(path) : Bytes.text(text(path));
  }

  function writeFileSync(path: Path, data: unknown): number {
    if (path === 1 || path === "/dev/stdout") return write(recording.stdout, data);
    return write(path === 2 || path === "/dev/stderr" ? recording.stderr : recording.file, data);
  }

  return {
    readFileSync,
    writeFileSync,
    appendFileSync: writeFileSync,
    writeSync: writeFileSync,
    existsSync: (path: Path) => isStdin(path),
    openSync: (path: Path) => path,
    closeSync: () => undefined,
    readSync(_path: Path, into: Uint8Array, offset = 0, length = into.length - offset): number {
      const part = bytes.subarray(position, position + length);
      into.set(part, offset);
      position += part.length;
      return part.length;
    },
    readFile(path: Path, ...rest: unknown[]): void {
      const done = rest.pop() as (error: null, data: unknown) => void;
      loop.later(() => done(null, readFileSync(path, rest[0] as Encoding)));
    },
    createReadStream: (path: Path) => new Readable(text(path), loop),
    createWriteStream: (path: Path) => ({
      write: (data: unknown) => writeFileSync(path, data),
      end: (data: unknown = "") => writeFileSync(path, data),
    }),
    promises: { readFile: (path: Path, options?: Encoding) => Promise.resolve(readFileSync(path, options)) },
  };
}
