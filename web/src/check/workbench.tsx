// The left half of Check: the editor, with its toolbar and the button that starts a check.
import { computed, effect, signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";

import { Icon, Share } from "../parts.tsx";
import { locale } from "../store/settings.ts";
import { say } from "../tutor.ts";
import { askChecker, type Refusal } from "./checker.ts";
import { drafts, editProgram, opened, program, replaceProgram } from "./draft.ts";
import type { Editor } from "./editor.ts";
import { check, isBusy, language, recognise, status, stop, toDownload } from "./session.ts";

const RUNTIMES = { python: "Python", javascript: "JavaScript", c: "C", cpp: "C++" };
const MOST_MEGABYTES = 1;

export const editor = signal<Editor | null>(null);
export const megabytes = (bytes: number): string => `${(bytes / (1 << 20)).toFixed(1)} MB`;

let loading: Promise<void> | undefined;

/** The editor outlives the view, and so keeps its history across a visit to Play. */
async function loadEditor(): Promise<void> {
  const { Editor } = await import("./editor.ts");
  const made = new Editor({
    onChange: (text, isNew) => (isNew ? pasteOver(text) : editProgram({ text })),
    onCheck: () => void check(),
  });
  const languageId = computed(() => language.value?.id ?? "");
  effect(() => made.setText(program.value.text));
  effect(() => made.setLanguage(languageId.value));
  effect(() => made.setWords(say("page-editor"), say("page-editor-hint")));
  const done = computed(() => (status.value.is === "done" ? status.value : null));
  effect(() => {
    const now = done.value;
    // Marks follow edits by themselves, and could not be placed again in a changed text.
    if (!now) made.setMarks([]);
    else if (now.text === program.peek().text) made.setMarks(now.report.told[locale.value].marks);
  });
  effect(() => {
    const source = program.value;
    // If the engine cannot be loaded, the check will say so.
    const timer = setTimeout(() => void recognise(source).catch(() => undefined), 150);
    return () => clearTimeout(timer);
  });
  editor.value = made;
}

/** The old name's extension says nothing of the new text. */
function pasteOver(text: string): void {
  replaceProgram({ name: "", runtime: program.peek().text ? "" : program.peek().runtime, text }, true);
}

async function openFile(file: File | undefined): Promise<void> {
  if (!file) return;
  const refuse = (refusal: Refusal) => {
    stop();
    status.value = { is: "refused", refusal };
  };
  if (file.size > MOST_MEGABYTES << 20) {
    return refuse({ key: "page-file-too-large", values: { file: file.name, most: String(MOST_MEGABYTES) } });
  }
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const text = await askChecker<string | null>({ do: "open", name: file.name, bytes: Array.from(bytes) });
    if (text === null) return refuse({ key: "page-file-not-text", values: { file: file.name } });
    opened.value = { text, bytes };
    replaceProgram({ name: file.name, runtime: "", text }, file.name === program.peek().name);
  } catch {
    refuse({ key: "page-file-unreadable", values: { file: file.name } });
  }
}

export function openExample(id: string): void {
  const example = BUILT.examples.find((one) => one.id === id);
  if (example) replaceProgram({ name: example.name, runtime: "", text: example.text });
}

function Examples(): JSX.Element {
  const { earlier } = drafts.value;
  const pick = ({ currentTarget: list }: { currentTarget: HTMLSelectElement }) => {
    const draft = earlier[Number(list.value)];
    if (draft) replaceProgram(draft);
    else openExample(list.value);
    list.value = "none";
  };
  return (
    <select class="examples" aria-label={say("page-examples")} onChange={pick}>
      <option value="none" hidden>
        {say("page-examples")}
      </option>
      {BUILT.examples.map(({ id }) => (
        <option value={id}>{say(`page-example-${id}`)}</option>
      ))}
      {earlier.length > 0 && (
        <optgroup label={say("page-earlier-drafts")}>
          {earlier.map(({ name, text }, index) => (
            <option value={index}>
              {say("page-earlier-draft", {
                name: name || text.trim().slice(0, 24),
                lines: text.trimEnd().split("\n").length,
              })}
            </option>
          ))}
        </optgroup>
      )}
    </select>
  );
}

function Toolbar(): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const { runtime, text } = program.value;
  const guessed = !runtime && language.value;
  const open = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) =>
    void openFile(input.files?.[0]).then(() => (input.value = ""));
  return (
    <div class="toolbar">
      <select
        aria-label={say("page-language")}
        value={runtime}
        onChange={(event) => editProgram({ runtime: event.currentTarget.value })}
      >
        <option value="">{guessed ? say("page-detected", { language: guessed.title }) : say("page-detect")}</option>
        {Object.entries(RUNTIMES).map(([id, title]) => (
          <option value={id}>{title}</option>
        ))}
      </select>
      <Examples />
      <button type="button" class="open" onClick={() => picker.current?.click()}>
        <Icon name="open" />
        {say("page-open")}
      </button>
      <input type="file" hidden ref={picker} onChange={open} />
      <Share shared={() => ({ program: program.peek() })} isDisabled={!text.trim()} />
    </div>
  );
}

export function Workbench(): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const isDragging = useSignal(false);
  const made = editor.value;
  useEffect(() => {
    loading ??= loadEditor().catch(() => {
      status.value = { is: "refused", refusal: { key: "page-download-failed" } };
    });
    if (made) holder.current?.append(made.view.dom);
  }, [made]);

  // A file may be dropped anywhere. Left to itself, the browser would leave the page for it.
  useEffect(() => {
    const onDrag = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      isDragging.value = event.type === "dragover";
      if (event.type === "drop") void openFile(event.dataTransfer.files[0]);
    };
    const gone = new AbortController();
    for (const name of ["dragover", "dragleave", "drop"] as const) addEventListener(name, onDrag, gone);
    return () => gone.abort();
  }, []);

  const busy = isBusy.value;
  const hasText = program.value.text.trim() !== "";
  const title = language.value?.title ?? "";
  return (
    <section class="workbench card" aria-label={say("page-editor")}>
      <Toolbar />
      <div class="editor" ref={holder} />
      {isDragging.value && <div class="drop">{say("page-drop")}</div>}
      <div class="actions">
        <button
          type="button"
          class={busy ? "large" : "primary large"}
          aria-disabled={!busy && !hasText}
          onClick={() => (busy ? stop() : void check())}
        >
          <Icon name={busy ? "stop" : "run"} />
          {busy ? say("page-stop") : say("page-check")}
        </button>
        <p class="aside">
          {toDownload.value > 0 && (
            <b class="size">{say("page-will-download", { language: title, size: megabytes(toDownload.value) })}</b>
          )}
          <span id="editor-keys" class="keys">
            {say("page-editor-keys")}
          </span>
        </p>
      </div>
    </section>
  );
}
