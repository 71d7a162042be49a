// CodeMirror. It is a chunk of its own, which Play and Learn never wait for.
import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, linter, setDiagnostics } from "@codemirror/lint";
import { Compartment, EditorState, type Extension, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

import { compare } from "../texts.ts";
import type { Mark } from "./checker.ts";

const GRAMMARS: Record<string, (() => Extension) | undefined> = { python, javascript, c: cpp, cpp, java: cpp };

const setMarkedLines = StateEffect.define<ReturnType<typeof Decoration.set>>();
const markedLines = StateField.define({
  create: () => Decoration.none,
  update: (lines, { effects, changes }) => effects.find((one) => one.is(setMarkedLines))?.value ?? lines.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

export interface Options {
  /** What it starts with, and so the end of undoing. */
  text: string;
  /** A change that would make the text longer than this is refused. */
  longest: number;
  onChange(text: string, removed: number, isUndo: boolean): void;
  onTooLong(): void;
  onCheck(): void;
}

export class Editor {
  readonly view: EditorView;
  private readonly grammar = new Compartment();
  private readonly words = new Compartment();
  private isSetting = false;
  private marks: Mark[] = [];

  constructor(options: Options) {
    const check = () => (options.onCheck(), true);
    this.view = new EditorView({
      doc: options.text,
      extensions: [
        keymap.of([{ key: "Mod-Enter", run: check }, ...defaultKeymap, ...historyKeymap, indentWithTab]),
        [lineNumbers(), history(), indentOnInput(), bracketMatching(), indentUnit.of("    ")],
        [syntaxHighlighting(classHighlighter), linter(null), markedLines, EditorState.tabSize.of(4)],
        [this.grammar.of([]), this.words.of([])],
        // The page opens a dropped file itself, since it may not be in UTF-8.
        EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
        EditorState.changeFilter.of(({ newDoc, startState }) => {
          const fits = this.isSetting || newDoc.length <= Math.max(options.longest, startState.doc.length);
          if (!fits) options.onTooLong();
          return fits;
        }),
        EditorView.updateListener.of(({ changes, state, transactions }) => {
          if (changes.empty || this.isSetting) return;
          let removed = 0;
          changes.iterChangedRanges((from, to) => (removed += to - from));
          const isUndo = transactions.some((one) => one.isUserEvent("undo") || one.isUserEvent("redo"));
          options.onChange(state.doc.toString(), removed, isUndo);
        }),
      ],
    });
  }

  /** Changes only the part that differs, so that the view stays put. It can be undone. */
  setText(wanted: string): void {
    const [old, text] = [this.view.state.doc.toString(), this.view.state.toText(wanted).toString()];
    if (old === text) return;
    const { start, end } = compare(old, text);
    this.isSetting = true;
    this.view.dispatch({
      changes: { from: start, to: old.length - end, insert: text.slice(start, text.length - end) },
      selection: { anchor: start },
      scrollIntoView: true,
      annotations: isolateHistory.of("full"),
    });
    this.isSetting = false;
  }

  setLanguage(id: string): void {
    this.view.dispatch({ effects: this.grammar.reconfigure(GRAMMARS[id]?.() ?? []) });
  }

  setWords(label: string, hint: string): void {
    const attributes = { "aria-label": label, "aria-describedby": "editor-keys", tabindex: "0" };
    this.view.dispatch({
      effects: this.words.reconfigure([placeholder(hint), EditorView.contentAttributes.of(attributes)]),
    });
  }

  setMarks(marks: Mark[]): void {
    if (marks.length + this.marks.length === 0) return;
    this.marks = marks;
    const { state } = this.view;
    const shown = marks.filter((mark) => mark.line >= 1 && mark.endLine <= state.doc.lines);
    const diagnostics = shown.map(({ line, endLine, isError, message }): Diagnostic => {
      return {
        from: state.doc.line(line).from,
        to: state.doc.line(endLine).to,
        severity: isError ? "error" : "warning",
        message,
      };
    });
    const lines = shown.flatMap(({ line, endLine, isError }) => {
      const decoration = Decoration.line({ class: isError ? "marked" : "marked habit" });
      return Array.from({ length: endLine - line + 1 }, (_, index) =>
        decoration.range(state.doc.line(line + index).from),
      );
    });
    this.view.dispatch(setDiagnostics(state, diagnostics), { effects: setMarkedLines.of(Decoration.set(lines, true)) });
  }

  /** Only the editor scrolls. On a phone the page is showing the report. */
  scrollToMarks(): void {
    const { doc } = this.view.state;
    const mark = this.marks.find(({ line }) => line >= 1 && line <= doc.lines);
    const first = mark && this.view.lineBlockAt(doc.line(mark.line).from);
    if (first) this.view.scrollDOM.scrollTop = first.top - this.view.scrollDOM.clientHeight / 3;
  }

  goTo(line: number): void {
    const { from } = this.view.state.doc.line(Math.min(line, this.view.state.doc.lines));
    this.view.dispatch({ selection: { anchor: from }, effects: EditorView.scrollIntoView(from, { y: "center" }) });
    this.view.focus();
  }
}
