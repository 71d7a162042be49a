// The board as text.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { say } from "../tutor.ts";
import { draft, reading, size, typeText } from "./board.ts";

/** Keys that follow each other within this many milliseconds are undone as one. */
const BURST = 1000;

export function BoardText(): JSX.Element {
  const read = reading.value;
  const [isBad, remark] = "error" in read ? [true, read.error] : [false, read.remark];
  const message = useRef<HTMLParagraphElement>(null);
  const area = useRef<HTMLTextAreaElement>(null);
  const burst = useRef({ at: 0 });
  useLayoutEffect(() => {
    if (remark && document.activeElement === area.current) message.current?.scrollIntoView({ block: "nearest" });
  }, [remark]);
  function onInput({ inputType }: InputEvent) {
    const isPaste = inputType.startsWith("insertFrom");
    if (performance.now() - burst.current.at > BURST) burst.current = { at: 0 };
    burst.current.at = performance.now();
    typeText(area.current?.value ?? "", isPaste ? undefined : burst.current);
  }
  return (
    <div class="board-text">
      <label for="board-text">{say("page-board-text")}</label>
      <p id="board-error" class={isBad ? "bad" : "wary"} role="status" ref={message}>
        {remark}
      </p>
      <textarea
        id="board-text"
        ref={area}
        rows={Math.min(8, size.value.rows + 2)}
        wrap="off"
        spellcheck={false}
        value={draft.value.text}
        aria-invalid={isBad}
        aria-describedby="board-error"
        onInput={onInput}
      />
    </div>
  );
}
