// The left half of Check: the editor, with its toolbar and the button that starts a check.
import { computed, effect, signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

import { Icon } from "../parts/icon.tsx";
import { locale } from "../store/settings.ts";
import { say } from "../tutor.ts";
import { editText, program } from "./draft.ts";
import type { Editor } from "./editor.ts";
import { MOST_MEGABYTES, openFile } from "./files.ts";
import { language, toDownload, watchLanguage } from "./language.ts";
import { activity, check, exact, type Finished, refuse, stop } from "./session.ts";
import { Toolbar } from "./toolbar.tsx";

export const editor = signal<Editor | null>(null);
export const megabytes = (bytes: number): string => `${(bytes / (1 << 20)).toFixed(1)} MB`;

let loading: Promise<void> | undefined;
/** An element forgets this when it leaves the page. */
let scrolled: ReturnType<Editor["view"]["scrollSnapshot"]> | undefined;

/** The editor outlives the view, and so keeps its history across a visit to Play. */
async function loadEditor(): Promise<void> {
  const { Editor } = await import("./editor.ts");
  const made = new Editor({
    text: program.peek().text,
    longest: MOST_MEGABYTES << 20,
    onChange: editText,
    onTooLong: () => refuse({ key: "page-text-too-large", values: { most: String(MOST_MEGABYTES) } }),
    onCheck: () => void check(),
  });
  const languageId = computed(() => language.value?.id ?? "");
  const scrolledTo = new WeakSet<Finished>();
  effect(() => {
    const checked = exact.value;
    made.setText(program.value.text);
    made.setMarks(checked?.report.told[locale.value].marks ?? []);
    if (checked && !scrolledTo.has(checked)) made.scrollToMarks();
    if (checked) scrolledTo.add(checked);
  });
  effect(() => made.setLanguage(languageId.value));
  effect(() => made.setWords(say("page-editor"), say("page-editor-hint")));
  watchLanguage();
  editor.value = made;
}

/** Stop is a button of its own, so that a double click on Check does not end what it began. */
function Actions(): JSX.Element {
  const start = useRef<HTMLButtonElement>(null);
  const isBusy = activity.value !== null;
  const download = { language: language.value?.title ?? "", size: megabytes(toDownload.value) };
  return (
    <div class="actions">
      <button
        type="button"
        class="primary large"
        ref={start}
        aria-disabled={isBusy || !program.value.text.trim()}
        onClick={() => void check()}
      >
        <Icon name="run" />
        {say("page-check")}
      </button>
      {isBusy ? (
        <button type="button" class="large" onClick={() => (start.current?.focus(), stop())}>
          <Icon name="stop" />
          {say("page-stop")}
        </button>
      ) : (
        <p class="aside">
          {toDownload.value > 0 && <b class="size">{say("page-will-download", download)}</b>}
          <span id="editor-keys" class="keys">
            {say("page-editor-keys")}
          </span>
        </p>
      )}
    </div>
  );
}

export function Workbench(): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const isDragging = useSignal(false);
  const made = editor.value;
  useLayoutEffect(() => {
    loading ??= loadEditor().catch(() => refuse({ key: "page-download-failed" }));
    if (!made) return;
    holder.current?.append(made.view.dom);
    if (scrolled) made.view.dispatch({ effects: scrolled });
    return () => void (scrolled = made.view.scrollSnapshot());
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

  return (
    <section class="workbench card" aria-label={say("page-editor")}>
      <Toolbar />
      <div class="editor" ref={holder}>
        {!made && <p class="aside late">{say("page-download-stalled")}</p>}
      </div>
      {isDragging.value && <div class="drop">{say("page-drop")}</div>}
      <Actions />
    </section>
  );
}
