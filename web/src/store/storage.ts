// The browser's storage, which may be forbidden or full. What cannot be read is never overwritten.
import { signal } from "@preact/signals";

import { type Fault, type Fields, parse } from "./formats.ts";

const PREFIX = "castle-defense.";

export interface Unreadable {
  key: string;
  fault: Fault;
  text: string;
}

/** What could not be read, for the page to tell of and to offer as a file. */
export const unreadable = signal<Unreadable[]>([]);

/** `localStorage` is shared by all tabs, and each tab has a `sessionStorage` of its own. */
type Place = "localStorage" | "sessionStorage";

/** A browser that forbids storage throws as soon as it is named. */
function attempt<T>(place: Place, work: (storage: Storage) => T): T | undefined {
  try {
    return work(window[place]);
  } catch {
    return undefined;
  }
}

export const getText = (key: string, place: Place = "localStorage"): string | undefined =>
  attempt(place, (storage) => storage.getItem(PREFIX + key)) ?? undefined;

/** Says whether it was stored. */
export const setText = (key: string, text: string, place: Place = "localStorage"): boolean =>
  attempt(place, (storage) => (storage.setItem(PREFIX + key, text), true)) ?? false;

export const remove = (key: string): void => attempt("localStorage", (storage) => storage.removeItem(PREFIX + key));

export function keysStarting(start: string): string[] {
  const all = attempt("localStorage", (storage) => Object.keys(storage)) ?? [];
  return all.filter((key) => key.startsWith(PREFIX + start)).map((key) => key.slice(PREFIX.length));
}

const told = new Set<string>();

export function load<T extends object>(
  key: string,
  version: number,
  read: (fields: Fields) => T | undefined,
): T | undefined {
  const text = getText(key);
  if (text === undefined) return undefined;
  const value = parse(text, version, read);
  if (typeof value !== "string") return value;
  if (!told.has(key)) unreadable.value = [...unreadable.peek(), { key, fault: value, text }];
  told.add(key);
  return undefined;
}

/** Moves a damaged value out of the way, so that it is kept and not told of again. */
export function setAside({ key, fault, text }: Unreadable): void {
  if (fault === "damaged" && setText(`unreadable.${key}.${Date.now()}`, text)) remove(key);
  unreadable.value = unreadable.peek().filter((other) => other.key !== key);
}
