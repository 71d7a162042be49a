import type { Ending } from "../../host/protocol.ts";
import { Ended } from "../capture.ts";

interface Task {
  due: number;
  work: () => unknown;
}

const channel = new MessageChannel();

/** Lets promises settle. Unlike a timer, a message is never held back. */
function settle(): Promise<unknown> {
  return new Promise((resolve) => {
    channel.port1.onmessage = resolve;
    channel.port2.postMessage(null);
  });
}

/** One run's event loop. As in Node, the program is over when nothing more is waiting. */
export class Loop {
  atEnd = (): void => undefined;
  private tasks: Task[] = [];
  private failure: { error: unknown } | undefined;

  later(work: () => unknown, delay = 0): Task {
    const task = { due: performance.now() + delay, work };
    this.tasks.push(task);
    return task;
  }

  cancel(task: unknown): void {
    this.tasks = this.tasks.filter((other) => other !== task);
  }

  /** Does `work` unless the run is over. The program may catch an `Ended`, but cannot undo it. */
  guard(work: () => void): void {
    if (this.failure) throw this.failure.error;
    try {
      work();
    } catch (error) {
      this.failure ??= { error };
      throw error;
    }
  }

  end(ending: Ending): never {
    this.failure ??= { error: new Ended(ending) };
    throw this.failure.error;
  }

  async run(main: () => unknown): Promise<void> {
    onunhandledrejection = (event: PromiseRejectionEvent) => {
      event.preventDefault();
      this.failure ??= { error: event.reason };
    };
    this.later(main);
    for (let task; (task = this.tasks.sort((a, b) => a.due - b.due).shift());) {
      const wait = task.due - performance.now();
      if (wait > 0) await new Promise((resolve) => setTimeout(resolve, wait));
      this.guard(task.work);
      // A rejection that nobody handles is announced in a task of its own.
      await settle();
      await settle();
    }
    this.guard(this.atEnd);
  }
}
