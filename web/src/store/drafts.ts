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

import type { Fields } from "./formats.ts";
import { getText, keysStarting, load, remove, setText } from "./storage.ts";

const VERSION = 2;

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

  constructor(private readonly kind: Kind<T>) {
    this.migrate();
    const all = this.list();
    const marks = [getText(this.mark, "sessionStorage"), getText(this.mark)];
    const marked = marks.flatMap((key) => all.filter((draft) => draft.key === key));
    this.current = signal<Draft<T>>(marked[0] ?? all[0] ?? { key: "", saved: 0, value: kind.first });
    setText(this.mark, this.current.peek().key, "sessionStorage");
  }

  /** The start of every draft's key. */
  private get start(): string {
    return `draft.${this.kind.name}.`;
  }

  /** The key that names the draft on show: in this tab, and in the next tab to be opened. */
  private get mark(): string {
    return `shown.${this.kind.name}`;
  }

  /** The latest first, with those of other tabs. */
  list(): Draft<T>[] {
    const read = (key: string) =>
      load(key, VERSION, (fields) => {
        const value = this.kind.read(fields[this.kind.name]);
        return value && typeof fields.saved === "number" ? { key, saved: fields.saved, value } : undefined;
      });
    const unsaved = this.unsaved.peek();
    const keys = keysStarting(this.start).filter((key) => !unsaved.some((draft) => draft.key === key));
    const all = [...unsaved, ...keys.flatMap((key) => read(key) ?? [])];
    return all.sort((a, b) => b.saved - a.saved || a.key.localeCompare(b.key));
  }

  change(value: T, { keepsOld = false, isDisposable = false }: Change = {}): void {
    const reused = keepsOld && !this.own?.isDisposable ? undefined : this.own;
    const key = reused?.key ?? this.newKey();
    this.own = { key, isDisposable };
    const draft = { key, saved: Date.now(), value };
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
    const { key, saved, value } = draft;
    const isSaved = setText(key, JSON.stringify({ version: VERSION, saved, [this.kind.name]: value }));
    const others = this.unsaved.peek().filter((other) => other.key !== key);
    this.unsaved.value = isSaved ? others : [...others, draft];
  }

  private newKey(): string {
    return this.start + crypto.getRandomValues(new BigUint64Array(1)).join("");
  }

  private show(draft: Draft<T>): void {
    this.current.value = draft;
    setText(this.mark, draft.key, "sessionStorage");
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
