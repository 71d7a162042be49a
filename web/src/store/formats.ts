// The promised formats of drafts and links, which docs/playground.md describes.

export const VERSION = 1;

export interface ProgramData {
  /** The file's name, or nothing for pasted text. */
  name: string;
  /** A value of `--runtime`, or nothing to have it guessed. */
  runtime: string;
  text: string;
}

export interface BoardData {
  /** In the judge's input format. */
  text: string;
  /** Columns counted from 1, or none for the best placement. */
  archers: number[];
}

export type Fault = "damaged" | "newer";

type Fields = Record<string, unknown>;

export function asProgram({ name, runtime, text }: Fields): ProgramData | undefined {
  const isWhole = typeof name === "string" && typeof runtime === "string" && typeof text === "string";
  return isWhole ? { name, runtime, text } : undefined;
}

export function asBoard({ text, archers }: Fields): BoardData | undefined {
  const isWhole = typeof text === "string" && Array.isArray(archers) && archers.every(Number.isInteger);
  return isWhole ? { text, archers: archers as number[] } : undefined;
}

/** Reads a JSON object that has a `version`, and whose other fields `read` accepts. */
export function parse<T extends object>(json: string, read: (fields: Fields) => T | undefined): T | Fault {
  try {
    const fields = JSON.parse(json) as Fields;
    if (typeof fields.version === "number" && fields.version > VERSION) return "newer";
    return (fields.version === VERSION && read(fields)) || "damaged";
  } catch {
    return "damaged";
  }
}
