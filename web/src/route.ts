// The fragment says what is shown: `#check`, `#play`, `#learn`, `#learn/ID`, `#command`, or a shared link.
import { signal } from "@preact/signals";

import type { BoardData, Fault, ProgramData } from "./store/formats.ts";
import { fromFragment, LINK_PREFIX } from "./store/links.ts";

export const TABS = ["check", "play", "learn"] as const;
const VIEWS = [...TABS, "command"] as const;

export interface Route {
  view: (typeof VIEWS)[number];
  mistake?: string;
  program?: ProgramData;
  board?: BoardData;
  /** Why a link could not be opened. */
  fault?: Fault;
}

async function routeOf(fragment: string): Promise<Route> {
  const [first = "", mistake] = fragment.slice(1).split("/");
  if (!fragment.startsWith(LINK_PREFIX)) {
    const view = VIEWS.find((one) => one === first);
    return view ? { view, mistake } : { view: "check", fault: first ? "damaged" : undefined };
  }
  const shared = await fromFragment(fragment);
  if (typeof shared === "string") return { view: "check", fault: shared };
  return { view: "board" in shared ? "play" : "check", ...shared };
}

export const route = signal<Route>(await routeOf(location.hash));

addEventListener("hashchange", () => {
  const { hash } = location;
  void routeOf(hash).then((found) => {
    if (hash === location.hash) route.value = found;
  });
});

/** Drops a link from the address once what it held has been changed, so that a reload keeps the change. */
export function leaveLink(): void {
  const { view, program, board, fault } = route.peek();
  if (!program && !board && !fault) return;
  history.replaceState(history.state, "", `#${view}`);
  route.value = { view };
}
