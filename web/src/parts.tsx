// Small pieces that every view uses.
import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";

import { type Shared, toFragment } from "./store/links.ts";
import { say } from "./tutor.ts";

const ICONS = {
  check: "M4 12.5l5 5L20 6.5",
  play: "M4 4h16v16H4zM4 12h16M12 4v16",
  learn: "M12 6c-2-1.5-5-2-8-2v14c3 0 6 .5 8 2 2-1.5 5-2 8-2V4c-3 0-6 .5-8 2zm0 0v14",
  open: "M12 15V4M7.5 8.5L12 4l4.5 4.5M4 15v5h16v-5",
  link: "M10 14a4.5 4.5 0 006.4 0l3-3A4.5 4.5 0 0013 4.6l-1 1M14 10a4.5 4.5 0 00-6.4 0l-3 3A4.5 4.5 0 0011 19.4l1-1",
  run: "M7 4.5v15L19 12z",
  stop: "M6 6h12v12H6z",
  light:
    "M12 8a4 4 0 100 8 4 4 0 000-8zM12 2v2m0 16v2M2 12h2m16 0h2M5 5l1.4 1.4m11.2 11.2L19 19M5 19l1.4-1.4M17.6 6.4L19 5",
  dark: "M20 14.5A8.5 8.5 0 019.5 4 8.5 8.5 0 1020 14.5z",
  close: "M6 6l12 12M18 6L6 18",
  less: "M6 12h12",
  more: "M6 12h12M12 6v12",
  back: "M14 6l-6 6 6 6",
  on: "M10 6l6 6-6 6",
  lock: "M6 11h12v9H6zM8.5 11V7.5a3.5 3.5 0 017 0V11",
  fix: "M4 20L15 9m-2-2l4 4M18 3v3m-1.5-1.5h3M20 12v3m-1.5-1.5h3M9 3v3M7.5 4.5h3",
};

export function Icon({ name }: { name: keyof typeof ICONS }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

/** Markup that the engine's templates made. They escape every text that goes into it. */
export function Rendered({ html, kind }: { html: string; kind?: string }): JSX.Element {
  return <div class={kind} dangerouslySetInnerHTML={{ __html: html }} />;
}

interface NoticeProps {
  tone?: "wary" | "bad";
  onClose?: () => void;
  children: ComponentChildren;
}

export function Notice({ tone, onClose, children }: NoticeProps): JSX.Element {
  return (
    <div class={`notice ${tone ?? ""}`} role={tone ? "alert" : "status"}>
      <div>{children}</div>
      {onClose && (
        <button type="button" class="quiet square" aria-label={say("page-dismiss")} onClick={onClose}>
          <Icon name="close" />
        </button>
      )}
    </div>
  );
}

async function linkTo(shared: Shared): Promise<string> {
  return new URL(await toFragment(shared), location.href).href;
}

export function LinkToPlay({ board }: { board: string }): JSX.Element {
  const link = useSignal("#play");
  useEffect(
    () => void toFragment({ board: { text: board, archers: [] } }).then((made) => (link.value = made)),
    [board],
  );
  return <a href={link.value}>{say("page-open-in-play")}</a>;
}

/** Copies a link, and shows it too, since a browser may refuse the clipboard. */
export function Share({ shared, isDisabled }: { shared: () => Shared; isDisabled?: boolean }): JSX.Element {
  const link = useSignal<{ address: string; isCopied: boolean } | null>(null);
  async function share() {
    const address = await linkTo(shared());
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
      <button type="button" disabled={isDisabled} onClick={() => void share()}>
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
