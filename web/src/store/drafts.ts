// Every program, or every board, that was worked on in this browser.
//
// Each draft has a key of its own, and only the visit that made a key writes to it. So no tab can
// overwrite another's work, and what is opened again is copied at its first change:
//
//   tab 1 types        a = "x"     tab 1 shows a
//   tab 2 opens                    tab 2 shows a
//   tab 2 types        b = "xy"    tab 2 shows b
//   tab 1 reloads                  tab 1 shows a, and both are in the list
import { computed, signal } from "@preact/signals";

import { type Fields, parse } from "./formats.ts";
import { getText, keysStarting, load, remove, setText } from "./storage.ts";

const VERSION = 2;
/** When this many characters have been deleted one by one, or half of them, the text that they were in is kept. */
const MOST_DELETED = 80;

export interface Draft<T> {
  key: string;
  /** Milliseconds since 1970, or 0 for a draft of version 1, which had no time. */
  saved: number;
  value: T;
}

interface Kind<T> {
  name: "program" | "board";
  /** What a first visit shows. */
  first: T;
  read: (value: unknown) => T | undefined;
  /** The drafts that version 1 kept under the one key `name`, the latest first. */
  readVersion1: (fields: Fields) => T[] | undefined;
}

export interface Change {
  /** The change throws work away, so the draft as it was stays in the list. */
  keepsOld?: boolean;
  /** The new value took nobody any work, as an example or a random board takes none. */
  isDisposable?: boolean;
}

let hasAskedToPersist = false;

export class Drafts<T extends { text: string }> {
  /** What this tab shows. */
  readonly current;
  /** The drafts that the browser would not store. They last as long as the tab. */
  private readonly unsaved = signal<Draft<T>[]>([]);
  readonly cannotSave = computed(() => this.unsaved.value.some(({ key }) => key === this.current.value.key));
  /** The key that this visit made for the current draft. */
  private own: { key: string; isDisposable: boolean } | undefined;
  /** The longest that its text has been since it last grew. */
  private fullest: Draft<T> | undefined;

  constructor(private readonly kind: Kind<T>) {
    this.migrate();
    const all = this.list();
    const marked = getText(this.mark);
    const latest = all.find(({ key }) => key === marked) ?? all[0];
    this.current = signal<Draft<T>>(this.resume(all) ?? latest ?? { key: "", saved: 0, value: kind.first });
    this.remember();
  }

  /** The start of every draft's key. */
  private get start(): string {
    return `draft.${this.kind.name}.`;
  }

  /** Under this key each tab has a copy of the draft that it shows, and a new tab finds which to open. */
  private get mark(): string {
    return `shown.${this.kind.name}`;
  }

  /** The latest first, with those of other tabs. */
  list(): Draft<T>[] {
    const read = (key: string) => load(key, VERSION, (fields) => this.read(key, fields));
    const unsaved = this.unsaved.peek();
    const keys = keysStarting(this.start).filter((key) => !unsaved.some((draft) => draft.key === key));
    const all = [...unsaved, ...keys.flatMap((key) => read(key) ?? [])];
    return all.sort((a, b) => b.saved - a.saved || a.key.localeCompare(b.key));
  }

  /** The latest draft that holds just this. */
  find(value: T): Draft<T> | undefined {
    const fields = (one: T) => JSON.stringify(this.kind.read(one));
    const wanted = fields(value);
    return this.list().find((draft) => fields(draft.value) === wanted);
  }

  change(value: T, { keepsOld = false, isDisposable = false }: Change = {}): void {
    const reused = keepsOld && !this.own?.isDisposable ? undefined : this.own;
    const key = reused?.key ?? this.newKey();
    this.own = { key, isDisposable };
    const draft = { key, saved: Date.now(), value };
    this.keepFullest(draft, isDisposable);
    this.write(draft);
    this.show(draft);
    // Safari erases a site's storage after seven days without a visit, unless it is asked not to.
    if (!isDisposable && !hasAskedToPersist && "storage" in navigator) {
      hasAskedToPersist = true;
      navigator.storage.persist().catch(() => undefined);
    }
  }

  open(draft: Draft<T>): void {
    if (draft.key === this.own?.key) return;
    if (this.own?.isDisposable) this.delete(this.own.key);
    this.own = undefined;
    this.show(draft);
  }

  delete(key: string): void {
    remove(key);
    this.unsaved.value = this.unsaved.peek().filter((draft) => draft.key !== key);
    // There may be room now.
    for (const draft of this.unsaved.peek()) this.write(draft);
  }

  write(draft: Draft<T>): void {
    const isSaved = setText(draft.key, this.toJson(draft));
    const others = this.unsaved.peek().filter(({ key }) => key !== draft.key);
    this.unsaved.value = isSaved ? others : [...others, draft];
  }

  private read(key: string, fields: Fields): Draft<T> | undefined {
    const value = this.kind.read(fields[this.kind.name]);
    return value && typeof fields.saved === "number" ? { key, saved: fields.saved, value } : undefined;
  }

  private toJson({ saved, value }: Draft<T>): string {
    return JSON.stringify({ version: VERSION, saved, [this.kind.name]: value });
  }

  private keepFullest(draft: Draft<T>, isDisposable: boolean): void {
    const [before, { length }] = [this.current.peek(), draft.value.text];
    const isSameDraft = before.key === draft.key;
    if (!isSameDraft) this.fullest = undefined;
    const most = this.fullest?.value.text.length ?? 0;
    if (this.fullest && most - length > Math.min(MOST_DELETED, Math.max(10, most / 2))) {
      this.write({ ...this.fullest, key: this.newKey() });
      this.fullest = undefined;
    } else if (!isDisposable && length >= most && (!isSameDraft || length >= before.value.text.length)) {
      this.fullest = draft;
    }
  }

  /** What this tab showed before a reload, even if the tab that made it has changed it since. */
  private resume(all: Draft<T>[]): Draft<T> | undefined {
    const json = getText(this.mark, "sessionStorage") ?? "";
    const copy = parse(json, VERSION, (fields) => this.read(this.newKey(), fields));
    if (typeof copy === "string") return undefined;
    const stored = all.find((draft) => this.toJson(draft) === json);
    if (!stored) this.write(copy);
    return stored ?? copy;
  }

  private remember(): void {
    const draft = this.current.peek();
    setText(this.mark, draft.key && this.toJson(draft), "sessionStorage");
  }

  private newKey(): string {
    return this.start + crypto.getRandomValues(new BigUint64Array(1)).join("");
  }

  private show(draft: Draft<T>): void {
    this.current.value = draft;
    this.remember();
    setText(this.mark, draft.key);
  }

  private migrate(): void {
    const { name, readVersion1 } = this.kind;
    const [text, values] = [getText(name), load(name, 1, readVersion1)];
    if (text === undefined || !values) return;
    // There may be no room for both copies.
    remove(name);
    const start = this.newKey();
    const drafts = values.map((value, index) => ({ key: `${start}-${index}`, saved: 0, value }));
    for (const draft of drafts) this.write(draft);
    if (this.unsaved.peek().length === 0) return void setText(this.mark, `${start}-0`);
    for (const { key } of drafts) remove(key);
    setText(name, text);
    this.unsaved.value = drafts;
  }
}
