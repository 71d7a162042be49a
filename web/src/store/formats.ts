// The promised formats of drafts and links, which docs/playground.md describes.

export interface ProgramData {
  /** The file's name, or nothing for pasted text. */
  name: string;
  /** A value of `--runtime`, or nothing to have it guessed. */
  runtime: string;
  text: string;
}

export interface BoardData {
  /** As it was typed, so it may not be a board yet. */
  text: string;
  /** Columns counted from 1, or none for the best placement. */
  archers: number[];
}

export type Fault = "damaged" | "newer";

export type Fields = Record<string, unknown>;

export function asProgram(value: unknown): ProgramData | undefined {
  const { name, runtime, text }: Fields = { ...(value as object) };
  const isWhole = typeof name === "string" && typeof runtime === "string" && typeof text === "string";
  return isWhole ? { name, runtime, text } : undefined;
}

export function asBoard(value: unknown): BoardData | undefined {
  const { text, archers }: Fields = { ...(value as object) };
  const isWhole = typeof text === "string" && Array.isArray(archers) && archers.every(Number.isInteger);
  return isWhole ? { text, archers: archers as number[] } : undefined;
}

/** The programs that version 1 kept under one key, the latest first. */
export function asFirstPrograms({ current, earlier }: Fields): ProgramData[] | undefined {
  const programs = [current, ...(earlier as unknown[])].map(asProgram);
  return programs.every((one) => one !== undefined) ? programs : undefined;
}

export function asFirstBoards(fields: Fields): BoardData[] | undefined {
  const board = asBoard(fields);
  return board && [board];
}

/** Reads a JSON object that has this `version`, and whose other fields `read` accepts. */
export function parse<T extends object>(
  json: string,
  version: number,
  read: (fields: Fields) => T | undefined,
): T | Fault {
  try {
    const fields = JSON.parse(json) as Fields;
    if (typeof fields.version === "number" && fields.version > version) return "newer";
    return (fields.version === version && read(fields)) || "damaged";
  } catch {
    return "damaged";
  }
}
