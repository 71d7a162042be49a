// The browser as the engine's host: it builds texts and runs them, and knows nothing of the game.
import { type Remote, wrap } from "comlink";

import type { Compiler } from "../workers/clang.ts";
import { Batch } from "./batch.ts";
import type { Answer, Program, Question, RuntimeId, Source } from "./protocol.ts";
import { Slot } from "./slot.ts";

/**
 * Python and C stop themselves at the time limit, and JavaScript has to be killed, so it is handed one
 * input at a time. Only Python is slow enough to be worth several workers.
 */
const KINDS: Record<RuntimeId, { workers: number; grace: number; share: number }> = {
  python: { workers: Math.min(4, navigator.hardwareConcurrency), grace: 3000, share: 12 },
  javascript: { workers: 1, grace: 50, share: 1 },
  clang: { workers: 1, grace: 1000, share: 12 },
};

export class Runtime {
  private readonly slots: [Slot, ...Slot[]];
  private readonly programs = new Map<number, Program>();
  private batch: Batch | undefined;
  private compiler: { worker: Worker; remote: Promise<Remote<Compiler>>; isBusy: boolean } | undefined;

  constructor(
    readonly id: RuntimeId,
    private readonly files: Record<string, Blob>,
  ) {
    const { workers, grace } = KINDS[id];
    const slot = (turn?: Promise<void>) =>
      new Slot(files.runner ?? new Blob(), id === "python" ? files : {}, grace, turn);
    // One at a time, since Safari claims four cores whatever it has, and the first is all that a check waits for.
    this.slots = [slot()];
    while (this.slots.length < workers) this.slots.push(slot(this.slots.at(-1)?.ready));
  }

  async ready(): Promise<void> {
    await Promise.all([this.slots[0].ready, this.id === "clang" && this.startCompiler().remote]);
  }

  async answer(question: Question): Promise<Answer> {
    switch (question.ask) {
      case "build":
        return this.build(question.program, question.source);
      case "start": {
        const program = this.programs.get(question.program) as Program;
        this.batch = new Batch(this.slots, program, question.inputs, question.conditions, KINDS[this.id].share);
        return { runs: await this.batch.more() };
      }
      case "more":
        return { runs: (await this.batch?.more()) ?? [] };
      case "finish":
        await this.batch?.finish();
        return "done";
    }
  }

  /** Ends whatever still runs. What is idle stays loaded for the next check. */
  reset(): void {
    void this.batch?.finish();
    this.programs.clear();
    for (const slot of this.slots) slot.reset();
    if (this.compiler?.isBusy) {
      this.compiler.worker.terminate();
      this.compiler = undefined;
    }
  }

  close(): void {
    for (const slot of this.slots) slot.close();
    this.compiler?.worker.terminate();
  }

  private startCompiler() {
    if (this.compiler) return this.compiler;
    const worker = new Worker(BUILT.workers.clang, { type: "module" });
    const remote = wrap<Compiler>(worker);
    return (this.compiler = { worker, remote: remote.start(this.files).then(() => remote), isBusy: false });
  }

  private async build(number: number, source: Source): Promise<Answer> {
    if (this.id !== "clang") {
      const program = { file: source.file, code: source.text };
      const errors = await this.slots[0].load(program);
      this.programs.set(number, program);
      return errors === null ? { built: { warnings: "" } } : { errors };
    }
    const compiler = this.startCompiler();
    compiler.isBusy = true;
    const compiled = await (await compiler.remote).compile(source);
    compiler.isBusy = false;
    if ("errors" in compiled) return compiled;
    this.programs.set(number, { file: source.file, code: compiled.wasm });
    return { built: { warnings: compiled.warnings } };
  }
}
