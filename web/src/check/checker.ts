// The page's side of `workers/engine.ts`.
import { proxy, type Remote, wrap } from "comlink";

import { DownloadFailed } from "../host/downloads.ts";
import type * as wire from "../host/protocol.ts";
import type { Checker } from "../workers/engine.ts";

export type { EditorMark as Mark, Language, Report, Step } from "../host/protocol.ts";

export interface Refusal extends Pick<wire.Refusal, "key"> {
  values?: wire.Refusal["values"];
  /** What to run in a terminal instead. */
  command?: string;
}

let current: { worker: Worker; remote: Promise<Remote<Checker>> } | undefined;
let listener: (progress: wire.Progress) => void = () => undefined;

function start() {
  const worker = new Worker(BUILT.workers.engine, { type: "module" });
  const remote = wrap<Checker>(worker);
  const address = new URL(BUILT.engine.check.path, location.href).href;
  const started = new Promise<void>((resolve, reject) => {
    worker.onerror = reject;
    const tell = proxy((progress: wire.Progress) => listener(progress));
    remote.start(address, tell).then(resolve, reject);
  });
  const forget = (cause: unknown) => {
    restartChecker();
    throw new DownloadFailed(address, { cause });
  };
  return { worker, remote: started.then(() => remote, forget) };
}

export async function askChecker<Reply>(request: wire.Request): Promise<Reply> {
  current ??= start();
  return (await (await current.remote).ask(request)) as Reply;
}

export function onProgress(next: typeof listener): void {
  listener = next;
}

/** The only way to stop the engine while it thinks. */
export function restartChecker(): void {
  current?.worker.terminate();
  current = undefined;
}
