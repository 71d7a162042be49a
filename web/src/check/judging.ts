// One check from start to end: load the runtime, then carry the engine's questions to it.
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
import { deviceSlowness } from "./slowness.ts";

export type Activity =
  | { is: "starting" }
  | { is: "downloading"; language: string; done: number; total: number }
  | { is: "running"; progress: Progress };

export interface Order {
  source: ProgramData;
  /** The file as it was saved, if the text is still the file's. */
  bytes: Uint8Array | undefined;
  /** The board that the solution failed last time. */
  previous: string | null;
  /** Whether to go on and search for a small edit that makes the program right. */
  fix: boolean;
  signal: AbortSignal;
  tell: (activity: Activity) => void;
}

export type Outcome = { report: Report; language: string } | { refusal: Refusal };

let runtime: Runtime | undefined;

export const recognise = (source: ProgramData): Promise<Language | null> =>
  source.text.trim() || source.runtime ? askChecker({ do: "recognise", ...source }) : Promise.resolve(null);

/** How much a check in this language would download. */
export const bytesToDownload = (id?: RuntimeId | null): Promise<number> =>
  id && id !== "javascript" && id !== runtime?.id ? missingBytes(id) : Promise.resolve(0);

async function load(id: RuntimeId, language: string, { signal, tell }: Order): Promise<Runtime> {
  if (runtime?.id !== id) {
    const total = await bytesToDownload(id);
    let done = 0;
    const count = (bytes: number) => total > 0 && tell({ is: "downloading", language, done: (done += bytes), total });
    count(0);
    const files = await download(id, count, signal);
    signal.throwIfAborted();
    runtime?.close();
    runtime = new Runtime(id, files);
    tell({ is: "starting" });
  }
  await runtime.ready();
  return runtime;
}

async function run(order: Order): Promise<Outcome> {
  const { source, bytes, previous, fix, signal, tell } = order;
  const unlessStopped = async <T>(work: Promise<T>) => {
    const result = await work;
    signal.throwIfAborted();
    return result;
  };
  const found = await unlessStopped(recognise(source));
  if (!found) return { refusal: { key: "page-unknown-language" } };
  const command = `castle-defense check Main.${found.extension}`;
  if (!found.runtime) return { refusal: { key: "page-needs-command", values: { language: found.title }, command } };
  const slowness = deviceSlowness();
  const host = await unlessStopped(load(found.runtime, found.title, order));
  onProgress((progress) => tell({ is: "running", progress }));
  const file = { ...source, bytes: bytes ? Array.from(bytes) : null };
  let request: Request = { do: "check", ...file, previous, fix, slowness };
  for (;;) {
    const step: Step = await unlessStopped(askChecker<Step>(request));
    if ("report" in step) return { report: step.report, language: found.id };
    if ("refusal" in step) return step.refusal.key === "page-lacks" ? { refusal: { ...step.refusal, command } } : step;
    request = { do: "answer", answer: await unlessStopped(host.answer(step.question)) };
  }
}

/** If the order's signal stops it, the outcome means nothing, and may never come. */
export async function judge(order: Order): Promise<Outcome> {
  const { signal } = order;
  signal.onabort = () => {
    restartChecker();
    runtime?.reset();
  };
  try {
    return await run(order);
  } catch (error) {
    if (error instanceof DownloadFailed) return { refusal: { key: "page-download-failed" } };
    // Neither can be trusted after a failure of its own.
    if (!signal.aborted) {
      restartChecker();
      runtime?.close();
      runtime = undefined;
    }
    return { refusal: { key: "page-broken", values: { error: String(error) } } };
  } finally {
    if (!signal.aborted) runtime?.reset();
  }
}
