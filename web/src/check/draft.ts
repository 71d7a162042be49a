// The program in the editor. Nothing that replaces it loses it: it joins the earlier drafts.
import { computed, effect, signal } from "@preact/signals";

import { leaveLink, route } from "../route.ts";
import { asProgram, type ProgramData } from "../store/formats.ts";
import { Stored } from "../store/storage.ts";

const MOST_EARLIER = 8;

interface Drafts {
  current: ProgramData;
  /** The latest first. */
  earlier: ProgramData[];
}

const stored = new Stored<Drafts>("program", (fields) => {
  const [current, ...earlier] = [fields.current, ...(fields.earlier as unknown[])].map((one) =>
    asProgram({ ...(one as object) }),
  );
  return current && earlier.every((one) => one !== undefined) ? { current, earlier } : undefined;
});

export const drafts = signal<Drafts>(stored.load() ?? { current: { name: "", runtime: "", text: "" }, earlier: [] });

/** A shared program is shown in the draft's place, and becomes the draft only when it is changed. */
export const program = computed(() => route.value.program ?? drafts.value.current);

/** The file that the program was opened from, until it is edited: its encoding is judged too. */
export const opened = signal<{ text: string; bytes: Uint8Array } | null>(null);

/** Goes up when the program is replaced by another, and not just edited. */
export const generation = signal(0);
effect(() => {
  if (route.value.program) generation.value = generation.peek() + 1;
});

function save(next: Drafts): void {
  drafts.value = next;
  stored.save(next);
  leaveLink();
}

function setAside(current: ProgramData): Drafts {
  // Another tab may have saved a draft of its own since this one loaded.
  const known = [drafts.peek(), stored.peek()].flatMap((one) => (one ? [one.current, ...one.earlier] : []));
  const seen = new Set([current.text, ...BUILT.examples.map((example) => example.text)]);
  const earlier = known.filter(({ text }) => text.trim() && !seen.has(text) && seen.add(text));
  return { current, earlier: earlier.slice(0, MOST_EARLIER) };
}

/** A program that is pasted over the last, or opened under its name, is usually its next version. */
export function replaceProgram(next: ProgramData, isNextVersion = false): void {
  save(setAside(next));
  if (!isNextVersion) generation.value++;
}

export function editProgram(change: Partial<ProgramData>): void {
  const current = { ...program.peek(), ...change };
  const isOvertaken = (stored.peek() ?? drafts.peek()).current.text !== drafts.peek().current.text;
  save(route.peek().program || isOvertaken ? setAside(current) : { ...drafts.peek(), current });
}
