// The language of the program on show, and what it would take to run it.
import { effect, signal } from "@preact/signals";

import type { Language } from "./checker.ts";
import { program } from "./draft.ts";
import { bytesToDownload, recognise } from "./judging.ts";
import { status } from "./session.ts";

export const language = signal<Language | null>(null);
/** How much the next check would download. */
export const toDownload = signal(0);

/** Keeps the two up to date. It loads the engine, which Play and Learn do not need. */
export function watchLanguage(): void {
  effect(() => {
    const source = program.value;
    void status.value;
    const look = async () => {
      const found = await recognise(source);
      const missing = await bytesToDownload(found?.runtime);
      if (source === program.peek()) [language.value, toDownload.value] = [found, missing];
    };
    // If the engine cannot be loaded, the check will say so.
    const timer = setTimeout(() => void look().catch(() => undefined), 150);
    return () => clearTimeout(timer);
  });
}
