import type { Conditions, Input, Program, Run } from "./protocol.ts";
import { Sandbox } from "./sandbox.ts";

const NOTHING = { head: "", tail: "", isCut: false };
/** A worker whose heap has grown past this is not kept between checks. */
const MOST_IDLE_MEMORY = 200 << 20;

const after = (delay: number) => new Promise<undefined>((resolve) => setTimeout(() => resolve(undefined), delay));

/** A place for one run at a time. Its sandbox is replaced whenever a run has to be killed. */
export class Slot {
  /** Settles when the sandbox can take a program. */
  ready!: Promise<void>;
  private sandbox!: Sandbox;
  private program: Program | undefined;
  private isBusy = false;
  private peak = 0;

  /**
   * @param grace How long past its limit a run may take to end by itself.
   * @param turn It does not start up before this settles.
   */
  constructor(
    private readonly script: Blob,
    private readonly files: Record<string, Blob>,
    private readonly grace: number,
    turn?: Promise<void>,
  ) {
    this.open(turn);
  }

  private open(turn = Promise.resolve()): void {
    const { runner } = (this.sandbox = new Sandbox(this.script));
    this.ready = turn.then(() => runner.start(this.files));
    this.program = undefined;
    this.isBusy = false;
    this.peak = 0;
  }

  private replace(): void {
    this.sandbox.close();
    this.open();
  }

  /** Ends a run that is under way, and gives back the memory that a hog took. */
  reset(): void {
    if (this.isBusy || this.peak > MOST_IDLE_MEMORY) this.replace();
  }

  close(): void {
    this.sandbox.close();
  }

  async load(program: Program): Promise<string | null> {
    await this.ready;
    if (this.program === program) return null;
    const errors = await this.sandbox.runner.load(program);
    this.program = errors === null ? program : undefined;
    return errors;
  }

  /**
   * The runs of the first few inputs. If a worker has to be killed among several, there are none,
   * since any of them may be to blame.
   */
  async run(program: Program, inputs: Input[], conditions: Conditions): Promise<Run[]> {
    const { sandbox } = this;
    this.isBusy = true;
    await this.load(program);
    let timer = 0;
    const running = sandbox.runner.runSome(inputs, conditions);
    const overdue = new Promise<undefined>((resolve) => {
      timer = window.setTimeout(() => resolve(undefined), conditions.time + this.grace);
    });
    // A timer can fire ahead of a result that has already been sent.
    const runs = await Promise.race([running, overdue.then(() => after(0))]);
    clearTimeout(timer);
    if (runs && sandbox === this.sandbox) {
      this.isBusy = false;
      this.peak = Math.max(this.peak, ...runs.map((run) => run.memory));
    }
    if (runs) return runs;
    const ending = sandbox !== this.sandbox || (await sandbox.isAlive()) ? "time-limit" : "memory-limit";
    if (sandbox === this.sandbox) this.replace();
    if (inputs.length > 1) return [];
    return [{ ending, stdout: NOTHING, stderr: NOTHING, file: null, time: conditions.time, memory: 0 }];
  }
}
