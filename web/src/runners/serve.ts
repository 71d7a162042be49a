import { expose } from "comlink";

import type { Runner } from "../host/protocol.ts";

/** Offers `runner` on the port that the sandbox's frame hands over. */
export function serve(runner: Runner): void {
  addEventListener("message", (event: MessageEvent) => expose(runner, event.ports[0]), { once: true });
}
