import { expose } from "comlink";

import { hasExited, type Run, type Runner, type SandboxedRunner } from "../host/protocol.ts";

/** Milliseconds after which no further run is begun. A message costs as much as a short run. */
const SHORT = 40;

/** Offers `runner` on the port that the sandbox's frame hands over. */
export function serve(runner: Runner): void {
  const offered: SandboxedRunner = {
    start: (files) => runner.start(files),
    load: (program) => runner.load(program),
    async runSome(inputs, conditions) {
      const [runs, began] = [[] as Run[], performance.now()];
      for (const input of inputs) {
        const run = await runner.run(input, conditions);
        runs.push(run);
        if (!hasExited(run) || performance.now() - began > SHORT) break;
      }
      return runs;
    },
  };
  addEventListener("message", (event: MessageEvent) => expose(offered, event.ports[0]), { once: true });
}
