// The order of runs, with slots that only pretend. It needs no browser.
import assert from "node:assert/strict";
import { test } from "node:test";

import { Batch } from "../src/host/batch.ts";
import type { Conditions, Ending, Input, Program, Run } from "../src/host/protocol.ts";
import type { Slot } from "../src/host/slot.ts";

const runOf = (input: string, ending: Ending) => ({ ending, stdout: { head: input } }) as Run;

/** It gets through `pace` inputs at a time, crashes on "crash", and has to be killed on "hang". */
function slot(pace: number): Slot {
  const run = async (_: Program, inputs: Input[]): Promise<Run[]> => {
    await new Promise((resolve) => setTimeout(resolve, pace));
    const runs: Run[] = [];
    for (const { text: input } of inputs.slice(0, pace)) {
      if (input === "hang") return inputs.length > 1 ? [] : [runOf(input, "time-limit")];
      runs.push(runOf(input, input === "crash" ? { killed: "trap" } : { exited: 0 }));
      if (input === "crash") break;
    }
    return runs;
  };
  return { ready: Promise.resolve(), run } as unknown as Slot;
}

test("every input gets its own run, in order, and a kill is laid to the right one", async () => {
  for (const paces of [[1], [12], [1, 12], [5, 2, 3]]) {
    const inputs = Array.from({ length: 40 }, (_, at) => (at === 29 ? "hang" : at % 9 === 7 ? "crash" : `${at}`));
    const given = inputs.map((text) => ({ text, order: null }));
    const batch = new Batch(paces.map(slot), {} as Program, given, {} as Conditions, 12);
    const runs: Run[] = [];
    while (runs.length < inputs.length) runs.push(...(await batch.more()));
    assert.deepEqual(
      runs.map(({ stdout }) => stdout.head),
      inputs,
    );
    assert.deepEqual(
      runs.flatMap(({ ending }, at) => (ending === "time-limit" ? [at] : [])),
      [29],
    );
  }
});
