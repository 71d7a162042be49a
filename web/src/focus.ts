// Where the reader is: the focus and the scroll position, through changes to the page and through Back.
import { effect } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";

import { route } from "./route.ts";

function focusQuietly(element: HTMLElement | null | undefined): void {
  if (element && element.tabIndex < 0) element.tabIndex = -1;
  element?.focus({ preventScroll: true });
}

/** The element that had the focus last, and then all that held it. */
let holders: HTMLElement[] = [];
/** The link that was followed last. Safari does not give it the focus. */
let followed: string | null = null;

addEventListener("focusin", (event) => (holders = event.composedPath().filter((one) => one instanceof HTMLElement)));
addEventListener("click", ({ target }) => {
  followed = (target as Element).closest("main a")?.getAttribute("href") ?? null;
});

// When the element with the focus is taken away or put out of use, the part of the page that it was in gets the focus.
new MutationObserver(() => {
  const isThere = (one: HTMLElement) => one.isConnected && !one.closest("[inert]");
  const [last] = holders;
  if (!last || isThere(last) || ![document.body, last].includes(document.activeElement as HTMLElement)) return;
  focusQuietly(holders.find(isThere));
}).observe(document.body, { childList: true, subtree: true, attributeFilter: ["inert"] });

/** By the id of each entry in the browser's history. */
const left = new Map<number, { top: number; link: string | null }>();

function entryId(): number {
  if (typeof history.state !== "number") history.replaceState(Math.random(), "");
  return history.state as number;
}

let entry = entryId();
let hasMoved = false;
// The browser would scroll before the page that it scrolls in is there.
history.scrollRestoration = "manual";
// An effect runs as soon as the route changes, while the old page is still there.
effect(() => {
  void route.value;
  if (entry === entryId()) return;
  left.set(entry, { top: scrollY, link: followed });
  [entry, followed, hasMoved] = [entryId(), null, true];
});

/** A link within the site leads to a new page, as far as the reader can tell, and Back leads to the old place. */
export function useReadersPlace(): void {
  useLayoutEffect(() => {
    if (!hasMoved) return;
    hasMoved = false;
    const { top = 0, link } = left.get(entry) ?? {};
    const links = [...document.querySelectorAll<HTMLElement>("main a")];
    focusQuietly(links.find((one) => one.getAttribute("href") === link) ?? document.querySelector("main"));
    scrollTo(0, top);
  }, [route.value]);
}
