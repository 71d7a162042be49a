// The checks of this visit. What Check shows is worked out from them and from the program on show,
// so nothing has to be erased when the program changes, and nothing stands beside the wrong one.
import { batch, computed, signal } from "@preact/signals";

import type { ProgramData } from "../store/formats.ts";
import type { Refusal, Report } from "./checker.ts";
import { program, savedBytes, solution } from "./draft.ts";
import { type Activity, judge } from "./judging.ts";

export interface Finished {
  source: ProgramData;
  bytes: Uint8Array | undefined;
  solution: object;
  /** The id of the language that it was judged in. */
  language: string;
  report: Report;
}

/** The latest first. */
const finished = signal<Finished[]>([]);
const running = signal<{ solution: object; stopper: AbortController; activity: Activity } | null>(null);
const refused = signal<{ source: ProgramData; refusal: Refusal } | null>(null);

/** The report of the very text that is on show, in its language. */
export const exact = computed(() => {
  const { name, runtime, text } = program.value;
  const isSameFile = (bytes?: Uint8Array) => !bytes || !savedBytes.value || bytes.join() === savedBytes.value.join();
  const isOfIt = ({ source, bytes, language }: Finished) =>
    source.text === text &&
    isSameFile(bytes) &&
    (runtime ? language === runtime : !source.runtime && source.name === name);
  return finished.value.find(isOfIt);
});

/** That report, or else the last of an earlier version. */
export const shown = computed(() => exact.value ?? finished.value.find((one) => one.solution === solution.value));

export const activity = computed(() => (running.value?.solution === solution.value ? running.value.activity : null));

/** Why the last try gave no report. It goes when the program changes. */
export const refusal = computed(() => (refused.value?.source === program.value ? refused.value.refusal : null));

export const status = computed(() => activity.value?.is ?? (refusal.value ? "refused" : shown.value ? "done" : "idle"));

export function refuse(refusal: Refusal | null, source = program.peek()): void {
  refused.value = refusal && { source, refusal };
}

/** With `fix`, the check goes on to search for a small edit that makes the program right. */
export async function check(fix = false): Promise<void> {
  const [source, checked] = [program.peek(), solution.peek()];
  if (activity.peek() || !source.text.trim()) return;
  running.peek()?.stopper.abort();
  const stopper = new AbortController();
  batch(() => {
    running.value = { solution: checked, stopper, activity: { is: "starting" } };
    refuse(null);
  });
  const isRunning = () => running.peek()?.stopper === stopper;
  const bytes = savedBytes.peek();
  const earlier = finished.peek().find((one) => one.solution === checked && one.report.counterexample);
  const outcome = await judge({
    source,
    bytes,
    previous: earlier?.report.counterexample ?? null,
    fix,
    signal: stopper.signal,
    tell(activity) {
      if (isRunning()) running.value = { solution: checked, stopper, activity };
    },
  });
  if (!isRunning()) return;
  batch(() => {
    running.value = null;
    if ("report" in outcome) finished.value = [{ source, bytes, solution: checked, ...outcome }, ...finished.peek()];
    else refuse(outcome.refusal, checked === solution.peek() ? program.peek() : source);
  });
}

export function stop(): void {
  running.peek()?.stopper.abort();
  batch(() => {
    running.value = null;
    refuse({ key: "page-stopped" });
  });
}
