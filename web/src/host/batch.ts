import type { Conditions, Program, Run } from "./protocol.ts";
import type { Slot } from "./slot.ts";

/** Inputs that run on every slot at once, and come back in order. */
export class Batch {
  private readonly runs = new Map<number, Run>();
  private readonly running = new Map<Slot, Promise<void>>();
  private readonly idle = new Set<Slot>();
  private started = 0;
  private given = 0;
  /** The engine usually stops at a run that ends badly, so none is begun until it has seen it. */
  private isPaused = false;
  private failure: { error: unknown } | undefined;
  private wake = (): void => undefined;

  constructor(
    slots: Slot[],
    private readonly program: Program,
    private readonly inputs: string[],
    private readonly conditions: Conditions,
  ) {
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
    const index = this.started;
    const input = this.inputs[index];
    this.running.delete(slot);
    if (this.isPaused || input === undefined) return void this.idle.add(slot);
    this.idle.delete(slot);
    this.started++;
    const done = (run: Run) => {
      this.runs.set(index, run);
      this.isPaused ||= !(typeof run.ending === "object" && "exited" in run.ending);
      this.employ(slot);
      if (index === this.given) this.wake();
    };
    this.running.set(
      slot,
      slot.run(this.program, input, this.conditions).then(done, (error: unknown) => this.fail(error)),
    );
  }

  /** The next runs in order: at least one, unless all have been given. */
  async more(): Promise<Run[]> {
    if (this.runs.size === 0) {
      this.isPaused = false;
      for (const slot of [...this.idle]) this.employ(slot);
    }
    if (this.given < this.inputs.length && !this.runs.has(this.given) && !this.failure) {
      await new Promise<void>((resolve) => (this.wake = resolve));
    }
    if (this.failure) throw this.failure.error;
    const ready: Run[] = [];
    for (let run; (run = this.runs.get(this.given)); this.runs.delete(this.given++)) ready.push(run);
    return ready;
  }

  /** Begins no more runs, and waits for those under way. */
  async finish(): Promise<void> {
    this.started = this.inputs.length;
    await Promise.all(this.running.values());
  }
}
