// What the engine asks of the browser, and how the runners take it.
import type { Conditions, Input, Run } from "./wire.ts";

export type * from "./wire.ts";

/** A program as a runner takes it: its text, or what the compiler made of it. */
export interface Program {
  file: string;
  code: string | Uint8Array<ArrayBuffer>;
}

export const hasExited = ({ ending }: Run): boolean => typeof ending === "object" && "exited" in ending;

/** What runs the programs of one language. */
export interface Runner {
  start(files: Record<string, Blob>): Promise<void>;
  /** Replaces the program. Gives its syntax errors, if it has any. */
  load(program: Program): Promise<string | null>;
  run(input: Input, conditions: Conditions): Promise<Run>;
}

/** What each sandboxed worker offers. */
export interface SandboxedRunner extends Omit<Runner, "run"> {
  /** Runs the first input, and as many of the next as take no time to speak of. */
  runSome(inputs: Input[], conditions: Conditions): Promise<Run[]>;
}
