// The page's side of `workers/engine.ts`.
import { proxy, type Remote, wrap } from "comlink";

import { DownloadFailed } from "../host/downloads.ts";
import type { Question, RuntimeId } from "../host/protocol.ts";
import type { Locale } from "../store/settings.ts";
import type { Checker, Progress } from "../workers/engine.ts";

export interface Language {
  id: string;
  title: string;
  extension: string;
  /** None if only the command can run it. */
  runtime: RuntimeId | null;
}

export interface Mark {
  line: number;
  endLine: number;
  isError: boolean;
  message: string;
}

export interface Report {
  verdict: string;
  /** The report in each language, so that changing it needs no new check. */
  told: Record<Locale, { verdict: string; heading: string; caveat: string | null; article: string; marks: Mark[] }>;
  counterexample: string | null;
  mistakes: string[];
  mayFix: boolean;
  /** The whole program with the fix made. */
  fixed: string | null;
}

/** A reason that there is no report: the key of a sentence, and what goes into it. */
export interface Refusal {
  key: string;
  values?: Record<string, string | number>;
  /** What to run in a terminal instead. */
  command?: string;
}

export type Step = { question: Question } | { report: Report } | { refusal: Refusal };

let current: { worker: Worker; remote: Promise<Remote<Checker>> } | undefined;
let listener: (progress: Progress) => void = () => undefined;

function start() {
  const worker = new Worker(BUILT.workers.engine, { type: "module" });
  const remote = wrap<Checker>(worker);
  const address = new URL(BUILT.engine.check.path, location.href).href;
  const started = new Promise<void>((resolve, reject) => {
    worker.onerror = reject;
    const tell = proxy((progress: Progress) => listener(progress));
    remote.start(address, tell).then(resolve, reject);
  });
  const forget = (cause: unknown) => {
    restartChecker();
    throw new DownloadFailed(address, { cause });
  };
  return { worker, remote: started.then(() => remote, forget) };
}

export async function askChecker<Reply>(request: object): Promise<Reply> {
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
