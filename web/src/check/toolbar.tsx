// Above the editor: the language, and the ways for a program to come and go.
import type { JSX } from "preact";
import { useRef } from "preact/hooks";

import { DraftList } from "../parts/drafts.tsx";
import { Icon } from "../parts/icon.tsx";
import { Menu } from "../parts/menu.tsx";
import { Share } from "../parts/share.tsx";
import type { ProgramData } from "../store/formats.ts";
import { newLine } from "../texts.ts";
import { say } from "../tutor.ts";
import { chooseLanguage, openDraft, openExample, program, programs } from "./draft.ts";
import { openFile, saveProgram } from "./files.ts";
import { language } from "./language.ts";

const RUNTIMES = { python: "Python", javascript: "JavaScript", c: "C", cpp: "C++" };

function Examples(): JSX.Element {
  return (
    <Menu label={say("page-examples")} kind="examples">
      {(close) => (
        <ul class="choices">
          {BUILT.examples.map(({ id }) => (
            <li>
              <button type="button" data-example={id} onClick={() => (close(), openExample(id))}>
                {say(`page-example-${id}`)}
              </button>
            </li>
          ))}
        </ul>
      )}
    </Menu>
  );
}

function describe({ name, text }: ProgramData, older?: ProgramData) {
  const lines = text.trimEnd().split("\n").length;
  return {
    title: say("page-program-draft", { name: name || say("page-unnamed"), lines }),
    sample: newLine(text, older?.text ?? ""),
  };
}

export function Toolbar(): JSX.Element {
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
        onChange={(event) => chooseLanguage(event.currentTarget.value)}
      >
        <option value="">{guessed ? say("page-detected", { language: guessed.title }) : say("page-detect")}</option>
        {Object.entries(RUNTIMES).map(([id, title]) => (
          <option value={id}>{title}</option>
        ))}
      </select>
      <Examples />
      <DraftList drafts={programs} describe={describe} onOpen={openDraft} onSave={(one) => void saveProgram(one)} />
      <button type="button" class="open" onClick={() => picker.current?.click()}>
        <Icon name="open" />
        {say("page-open")}
      </button>
      <input type="file" hidden ref={picker} onChange={open} />
      <Share shared={text.trim() ? () => ({ program: program.peek() }) : undefined} />
    </div>
  );
}
