// Links that hold a program or a board.
import { signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";

import { type Shared, toFragment } from "../store/links.ts";
import { say } from "../tutor.ts";
import { Icon } from "./icon.tsx";

/** Kept, so that Back finds the link that was followed as soon as its page is there. */
const fragments = signal<Record<string, string | undefined>>({});

export function LinkToPlay({ board }: { board: string }): JSX.Element {
  useEffect(() => {
    void toFragment({ board: { text: board, archers: [] } }).then((made) => {
      fragments.value = { ...fragments.peek(), [board]: made };
    });
  }, [board]);
  return <a href={fragments.value[board] ?? "#play"}>{say("page-open-in-play")}</a>;
}

/** Copies a link, and shows it too, since a browser may refuse the clipboard. It is off with nothing to share. */
export function Share({ shared }: { shared?: () => Shared }): JSX.Element {
  const link = useSignal<{ address: string; isCopied: boolean } | null>(null);
  async function share() {
    if (!shared) return;
    const address = new URL(await toFragment(shared()), location.href).href;
    try {
      await navigator.clipboard.writeText(address);
      link.value = { address, isCopied: true };
    } catch {
      link.value = { address, isCopied: false };
    }
  }
  const closeOnLeaving = ({ currentTarget, relatedTarget }: FocusEvent) => {
    if (!(currentTarget as Element).contains(relatedTarget as Element | null)) link.value = null;
  };
  return (
    <div class="share" onFocusOut={closeOnLeaving} onKeyDown={({ key }) => key === "Escape" && (link.value = null)}>
      {/* Safari does not focus a button that is clicked, and the link would then never close. */}
      <button type="button" aria-disabled={!shared} onClick={(event) => (event.currentTarget.focus(), void share())}>
        <Icon name="link" />
        {say("page-share")}
      </button>
      <div role="status">
        {link.value && (
          <label class="popover" tabIndex={-1}>
            {link.value.isCopied ? say("page-link-copied") : say("page-link-copy")}
            <input readOnly value={link.value.address} onFocus={(event) => event.currentTarget.select()} />
          </label>
        )}
      </div>
    </div>
  );
}
