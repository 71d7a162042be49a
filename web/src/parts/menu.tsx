import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { say } from "../tutor.ts";
import { Icon } from "./icon.tsx";

interface MenuProps {
  label: string;
  kind: string;
  children: (close: () => void) => ComponentChildren;
}

/** A button that opens a list. A `select` would choose as soon as an arrow key is pressed on it. */
export function Menu({ label, kind, children }: MenuProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const isOpen = useSignal(false);
  useLayoutEffect(() => dialog.current?.showModal(), [isOpen.value]);
  const close = () => dialog.current?.close();
  return (
    <>
      <button type="button" class={kind} aria-haspopup="dialog" onClick={() => (isOpen.value = true)}>
        {label}
      </button>
      {isOpen.value && (
        <dialog
          ref={dialog}
          aria-label={label}
          onClose={() => (isOpen.value = false)}
          onClick={({ target }) => target === dialog.current && close()}
        >
          <div>
            <header>
              <h2>{label}</h2>
              <button type="button" class="quiet square" aria-label={say("page-dismiss")} onClick={close}>
                <Icon name="close" />
              </button>
            </header>
            {children(close)}
          </div>
        </dialog>
      )}
    </>
  );
}
