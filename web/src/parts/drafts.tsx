// The list of drafts, of programs or of boards.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

import type { Draft, Drafts } from "../store/drafts.ts";
import { locale } from "../store/settings.ts";
import { say } from "../tutor.ts";
import { Icon } from "./icon.tsx";
import { Menu } from "./menu.tsx";

export function saveFile(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

interface DraftListProps<T extends { text: string }> {
  drafts: Drafts<T>;
  /** `sample` tells a draft from the one before it. */
  describe: (value: T, older?: T) => { title: string; sample: string };
  onOpen: (draft: Draft<T>) => void;
  onSave: (value: T) => void;
}

/** A deleted draft keeps its row while the list is open, with a button that brings it back. */
function Rows<T extends { text: string }>({ drafts, describe, onOpen, onSave }: DraftListProps<T>): JSX.Element {
  const all = useMemo(() => drafts.list().filter(({ value }) => value.text.trim()), [drafts]);
  const deleted = useSignal<string[]>([]);
  const clock = new Intl.DateTimeFormat(locale.value, { dateStyle: "medium", timeStyle: "medium" });
  function row(draft: Draft<T>, index: number) {
    const { key, saved, value } = draft;
    const { title, sample } = describe(value, all[index + 1]?.value);
    const [isDeleted, isCurrent] = [deleted.value.includes(key), key === drafts.current.value.key];
    const toggle = () => {
      if (isDeleted) drafts.write(draft);
      else drafts.delete(key);
      deleted.value = isDeleted ? deleted.value.filter((other) => other !== key) : [...deleted.value, key];
    };
    const action = (name: "save" | "delete" | "undo", onClick: () => void) => {
      const label = say(`page-draft-${name}`, { title });
      return (
        <button type="button" class="quiet square" aria-label={label} title={label} onClick={onClick}>
          <Icon name={name} />
        </button>
      );
    };
    return (
      <li key={key} class={isDeleted ? "deleted" : ""}>
        <button
          type="button"
          aria-current={isCurrent}
          aria-disabled={isDeleted}
          onClick={() => !isDeleted && onOpen(draft)}
        >
          <b>{title}</b>
          <span class="aside">{saved ? clock.format(saved) : say("page-draft-undated")}</span>
          <samp>{sample}</samp>
        </button>
        {action("save", () => onSave(value))}
        {!isCurrent && action(isDeleted ? "undo" : "delete", toggle)}
      </li>
    );
  }
  return (
    <>
      <p class="aside">{all.length > 0 ? say("page-drafts-kept") : say("page-drafts-none")}</p>
      <ul class="choices">{all.map(row)}</ul>
    </>
  );
}

export function DraftList<T extends { text: string }>(props: DraftListProps<T>): JSX.Element {
  return (
    <Menu label={say("page-drafts")} kind="drafts">
      {(close) => <Rows {...props} onOpen={(draft) => (close(), props.onOpen(draft))} />}
    </Menu>
  );
}
