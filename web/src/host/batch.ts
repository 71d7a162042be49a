import { type Conditions, hasExited, type Input, type Program, type Run } from "./protocol.ts";
import type { Slot } from "./slot.ts";

/** Inputs that run on every slot at once, and come back in order. */
export class Batch {
  private readonly runs = new Map<number, Run>();
  private readonly running = new Map<Slot, Promise<void>>();
  private readonly idle = new Set<Slot>();
  /** The places of the inputs that no slot has, in order. */
  private waiting: number[];
  private isFinished = false;
  private given = 0;
  /** The engine usually stops at a run that ends badly, so none is begun until it has seen it. */
  private isPaused = false;
  private failure: { error: unknown } | undefined;
  private wake = (): void => undefined;

  /** @param share The most inputs that a slot is handed at once. */
  constructor(
    slots: Slot[],
    private readonly program: Program,
    private readonly inputs: Input[],
    private readonly conditions: Conditions,
    private share: number,
  ) {
    this.waiting = [...inputs.keys()];
    this.share = Math.min(share, Math.ceil(inputs.length / slots.length));
    for (const slot of slots.slice(0, inputs.length)) {
      slot.ready.then(
        () => this.employ(slot),
        (error: unknown) => this.fail(error),
      );
    }
  }

  private fail(error: unknown): void {
    this.failure = { error };
    this.wake();
  }

  private employ(slot: Slot): void {
    this.running.delete(slot);
    if (this.isPaused || this.isFinished || this.waiting.length === 0) return void this.idle.add(slot);
    this.idle.delete(slot);
    const places = this.waiting.splice(0, this.share);
    const inputs = places.flatMap((place) => this.inputs[place] ?? []);
    const done = (runs: Run[]) => {
      // The worker was killed, and one input at a time will show by which.
      if (runs.length === 0) this.share = 1;
      for (const [index, run] of runs.entries()) this.runs.set(places[index] ?? 0, run);
      this.waiting = [...places.slice(runs.length), ...this.waiting].sort((a, b) => a - b);
      this.isPaused ||= !runs.every(hasExited);
      for (const free of [slot, ...this.idle]) this.employ(free);
      this.wake();
    };
    this.running.set(
      slot,
      slot.run(this.program, inputs, this.conditions).then(done, (error: unknown) => this.fail(error)),
    );
  }

  /** The next runs in order: at least one, unless all have been given. */
  async more(): Promise<Run[]> {
    while (this.given < this.inputs.length && !this.runs.has(this.given) && !this.failure) {
      if (this.runs.size === 0 || this.waiting[0] === this.given) {
        this.isPaused = false;
        for (const slot of [...this.idle]) this.employ(slot);
      }
      await new Promise<void>((resolve) => (this.wake = resolve));
    }
    if (this.failure) throw this.failure.error;
    const ready: Run[] = [];
    for (let run; (run = this.runs.get(this.given)); this.runs.delete(this.given++)) ready.push(run);
    return ready;
  }

  /** Begins no more runs, and waits for those under way. */
  async finish(): Promise<void> {
    this.isFinished = true;
    await Promise.all(this.running.values());
  }
}
