// Values in `localStorage`. One that cannot be read is set aside before anything replaces it.
import { signal } from "@preact/signals";

import { type Fault, parse, VERSION } from "./formats.ts";

/** What could not be read, for the page to tell of and to offer as a file. */
export const unreadable = signal<{ fault: Fault; text: string }[]>([]);
export const cannotSave = signal(false);

export class Stored<T extends object> {
  private readonly key: string;

  constructor(
    name: string,
    private readonly read: (fields: Record<string, unknown>) => T | undefined,
  ) {
    this.key = `castle-defense.${name}`;
  }

  private stored(): { text: string; value: T | Fault } | undefined {
    const text = localStorage.getItem(this.key);
    return text === null ? undefined : { text, value: parse(text, this.read) };
  }

  load(): T | undefined {
    try {
      const { text = "", value } = this.stored() ?? {};
      if (typeof value !== "string") return value;
      unreadable.value = [...unreadable.peek(), { fault: value, text }];
    } catch {
      // The browser forbids storage. Saving will say so.
    }
    return undefined;
  }

  /** What is stored now, if it can be read. */
  peek(): T | undefined {
    try {
      const value = this.stored()?.value;
      return typeof value === "string" ? undefined : value;
    } catch {
      return undefined;
    }
  }

  save(value: T): void {
    try {
      const old = this.stored();
      if (typeof old?.value === "string") localStorage.setItem(`${this.key}.unreadable.${Date.now()}`, old.text);
      localStorage.setItem(this.key, JSON.stringify({ version: VERSION, ...value }));
      cannotSave.value = false;
    } catch {
      cannotSave.value = true;
    }
  }
}
