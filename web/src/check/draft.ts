// The program in the editor: its one owner, and every way to change it.
import { batch, computed, signal } from "@preact/signals";

import { leaveLink, route } from "../route.ts";
import { type Change, type Draft, Drafts } from "../store/drafts.ts";
import { asFirstPrograms, asProgram, type ProgramData } from "../store/formats.ts";
import { areVersions } from "../texts.ts";

/** A change of more characters than this was not typed: it is a paste, a cut or an undo. */
const MOST_TYPED = 40;

export const programs = new Drafts<ProgramData>({
  name: "program",
  first: { name: "", runtime: "", text: "" },
  read: asProgram,
  readVersion1: asFirstPrograms,
});

/** A shared program is shown in the draft's place, and becomes the draft only when it is changed. */
export const program = computed(() => route.value.program ?? programs.current.value.value);

const ownSolution = signal<object>({});
/** Stands for a program through all of its versions, and for no other program. */
export const solution = computed<object>(() => route.value.program ?? ownSolution.value);

const opened = signal<{ text: string; bytes: Uint8Array } | null>(null);
/** The file that the program was opened from, until it is edited: its encoding is judged too. */
export const savedBytes = computed(() => (opened.value?.text === program.value.text ? opened.value.bytes : undefined));

/** The solutions that have been left, by the language and the text that they were left at. */
const left = new Map<string, object>();
const keyOf = ({ runtime, text }: ProgramData) => `${runtime} ${text}`;

function show(isSameSolution: boolean, store: () => void): void {
  const before = solution.peek();
  if (!isSameSolution && program.peek().text.trim()) left.set(keyOf(program.peek()), before);
  batch(() => {
    store();
    leaveLink();
    ownSolution.value = isSameSolution ? before : (left.get(keyOf(program.peek())) ?? {});
  });
}

function change(next: ProgramData, isSameSolution: boolean, how: Change): void {
  const keepsOld = how.keepsOld || route.peek().program !== undefined;
  // Going back and forth between two texts, as undoing does, adds nothing to the list.
  const known = keepsOld ? programs.find(next) : undefined;
  show(isSameSolution, () => (known ? programs.open(known) : programs.change(next, { ...how, keepsOld })));
}

/**
 * An edit that took `removed` characters out, and left `text`. A language that was chosen stays chosen.
 * A file's name goes when its text does. Undoing to another program brings back its name and language.
 */
export function editText(text: string, removed: number, isUndo: boolean): void {
  const old = program.peek();
  const isBlank = !text.trim();
  const isReplaced = removed > MOST_TYPED || (removed > 1 && removed >= old.text.trim().length);
  const isTyped = !isReplaced && !isBlank && text.length - old.text.length <= MOST_TYPED;
  const isSame = isTyped || areVersions(old.text, text);
  const known = isUndo && !isSame ? programs.list().find(({ value }) => value.text === text) : undefined;
  change(known?.value ?? { ...old, name: isSame ? old.name : "", text }, isSame, {
    keepsOld: isReplaced,
    isDisposable: isBlank,
  });
}

export function applyFix(text: string): void {
  change({ ...program.peek(), text }, true, { keepsOld: true });
}

export function chooseLanguage(runtime: string): void {
  change({ ...program.peek(), runtime }, false, {});
}

export function openText(name: string, text: string, bytes: Uint8Array): void {
  opened.value = { text, bytes };
  change({ name, runtime: "", text }, areVersions(program.peek().text, text), { keepsOld: true });
}

export function openExample(id: string): void {
  const { name, text } = BUILT.examples.find((one) => one.id === id) ?? {};
  if (name && text) change({ name, runtime: "", text }, false, { keepsOld: true, isDisposable: true });
}

export function openDraft(draft: Draft<ProgramData>): void {
  show(false, () => programs.open(draft));
}
