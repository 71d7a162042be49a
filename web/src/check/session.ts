// One check from start to end: load the runtime, then carry the engine's questions to it.
import { computed, effect, signal } from "@preact/signals";

import { download, DownloadFailed, missingBytes } from "../host/downloads.ts";
import type { Progress, Request, RuntimeId } from "../host/protocol.ts";
import { Runtime } from "../host/runtime.ts";
import type { ProgramData } from "../store/formats.ts";
import {
  askChecker,
  type Language,
  onProgress,
  type Refusal,
  type Report,
  restartChecker,
  type Step,
} from "./checker.ts";
import { generation, opened, program } from "./draft.ts";
import { deviceSlowness } from "./slowness.ts";

export type Status =
  | { is: "idle" }
  | { is: "downloading"; done: number; total: number }
  | { is: "starting" }
  | { is: "running"; progress: Progress }
  | { is: "refused"; refusal: Refusal }
  | { is: "done"; report: Report; text: string };

export const status = signal<Status>({ is: "idle" });
export const language = signal<Language | null>(null);
/** How much the next check would download. */
export const toDownload = signal(0);

let runtime: Runtime | undefined;
let running: AbortController | undefined;
let previous: string | null = null;

export const isBusy = computed(() => ["downloading", "starting", "running"].includes(status.value.is));

/** Finds the program's language, and what it would take to run it. */
export async function recognise(source: ProgramData): Promise<Language | null> {
  const found =
    source.text.trim() || source.runtime ? await askChecker<Language | null>({ do: "recognise", ...source }) : null;
  const missing =
    found?.runtime && found.runtime !== "javascript" && found.runtime !== runtime?.id
      ? await missingBytes(found.runtime)
      : 0;
  if (source === program.peek()) [language.value, toDownload.value] = [found, missing];
  return found;
}

async function load(id: RuntimeId, signal: AbortSignal): Promise<Runtime> {
  if (runtime?.id !== id) {
    const total = toDownload.peek();
    let done = 0;
    const count = (bytes: number) => {
      if (total > 0 && !signal.aborted) status.value = { is: "downloading", done: (done += bytes), total };
    };
    count(0);
    const files = await download(id, count, signal);
    signal.throwIfAborted();
    runtime?.close();
    runtime = new Runtime(id, files);
    toDownload.value = 0;
    status.value = { is: "starting" };
  }
  await runtime.ready();
  return runtime;
}

async function run(source: ProgramData, fix: boolean, signal: AbortSignal): Promise<Status> {
  const unlessStopped = async <T>(work: Promise<T>) => {
    const result = await work;
    signal.throwIfAborted();
    return result;
  };
  const found = await unlessStopped(recognise(source));
  if (!found) return { is: "refused", refusal: { key: "page-unknown-language" } };
  const command = `castle-defense check Main.${found.extension}`;
  if (!found.runtime) {
    return { is: "refused", refusal: { key: "page-needs-command", values: { language: found.title }, command } };
  }
  const slowness = deviceSlowness();
  const host = await unlessStopped(load(found.runtime, signal));
  onProgress((progress) => !signal.aborted && isBusy.peek() && (status.value = { is: "running", progress }));
  const file = opened.peek();
  const bytes = file?.text === source.text ? Array.from(file.bytes) : null;
  let request: Request = { do: "check", ...source, runtime: found.id, bytes, previous, fix, slowness };
  for (;;) {
    const step: Step = await unlessStopped(askChecker<Step>(request));
    if ("refusal" in step) {
      return {
        is: "refused",
        refusal: step.refusal.key === "page-lacks" ? { ...step.refusal, command } : step.refusal,
      };
    }
    if ("report" in step) {
      previous = step.report.counterexample ?? previous;
      return { is: "done", report: step.report, text: source.text };
    }
    request = { do: "answer", answer: await unlessStopped(host.answer(step.question)) };
  }
}

/** With `fix`, the check goes on to search for a small edit that makes the program right. */
export async function check(fix = false): Promise<void> {
  if (running || !program.peek().text.trim()) return;
  const { signal } = (running = new AbortController());
  status.value = { is: "starting" };
  const result = await run(program.peek(), fix, signal).catch((error: unknown): Status => {
    if (error instanceof DownloadFailed) return { is: "refused", refusal: { key: "page-download-failed" } };
    // Neither can be trusted after a failure of its own.
    if (!signal.aborted) {
      restartChecker();
      runtime?.close();
      runtime = undefined;
    }
    return { is: "refused", refusal: { key: "page-broken", values: { error: String(error) } } };
  });
  if (signal.aborted) return;
  running = undefined;
  runtime?.reset();
  status.value = result;
}

export function stop(): void {
  if (!running) return;
  running.abort();
  running = undefined;
  restartChecker();
  runtime?.reset();
  status.value = { is: "refused", refusal: { key: "page-stopped" } };
}

// A report says nothing of another program.
effect(() => {
  void generation.value;
  stop();
  previous = null;
  status.value = { is: "idle" };
});
