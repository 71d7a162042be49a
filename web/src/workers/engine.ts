// The half of the engine that checks. It thinks for seconds at a time, so it has its own thread.
import { expose } from "comlink";

import { type Engine, loadEngine } from "../engine.ts";
import type { Progress } from "../host/protocol.ts";

/** How often the page hears of runs, in milliseconds. */
const QUIET = 200;

let engine: Engine;
let told = { stage: "", at: 0 };

const checker = {
  async start(address: string, onProgress: (progress: Progress) => void): Promise<void> {
    engine = await loadEngine(address, (message) => {
      const progress = message as Progress;
      if (progress.stage === told.stage && performance.now() - told.at < QUIET) return;
      told = { stage: progress.stage, at: performance.now() };
      onProgress(progress);
    });
  },
  ask: (request: object): unknown => engine(request),
};

export type Checker = typeof checker;
expose(checker);
