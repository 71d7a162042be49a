// Programs that come from files, and go to them.
import { saveFile } from "../parts/drafts.tsx";
import type { ProgramData } from "../store/formats.ts";
import { askChecker } from "./checker.ts";
import { openText } from "./draft.ts";
import { recognise } from "./judging.ts";
import { refuse } from "./session.ts";

export const MOST_MEGABYTES = 1;

export async function openFile(file: File | undefined): Promise<void> {
  if (!file) return;
  const { name } = file;
  if (file.size > MOST_MEGABYTES << 20) {
    return refuse({ key: "page-file-too-large", values: { file: name, most: String(MOST_MEGABYTES) } });
  }
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const text = await askChecker<string | null>({ do: "open", name, bytes: Array.from(bytes) });
    if (text === null) return refuse({ key: "page-file-not-text", values: { file: name } });
    refuse(null);
    openText(name, text, bytes);
  } catch {
    refuse({ key: "page-file-unreadable", values: { file: name } });
  }
}

/** The extension is the language's, since the code may have come out of a notebook or a write-up. */
export async function saveProgram(source: ProgramData): Promise<void> {
  const { extension = "txt" } = (await recognise(source).catch(() => null)) ?? {};
  saveFile(`${source.name.replace(/\.[^.]*$/, "") || "Main"}.${extension}`, source.text);
}
