// What the engine asks of the browser, and the answers. `castle-defense-web/src/wire.rs` is the
// other side. Times are in milliseconds and sizes in bytes.

export type RuntimeId = "python" | "javascript" | "clang";

export interface Source {
  file: string;
  text: string;
  prelude: string;
  isNewer: boolean;
  mode: "judge" | "quick" | "checked";
  memory: number;
}

export interface Conditions {
  time: number;
  memory: number;
  hasLocalFile: boolean;
  /** How much to keep of each end of each stream. */
  kept: number;
  /** The most that a stream may hold. */
  output: number;
  localInput: string;
  localOutput: string;
  /** Whether the run only searches, and so may see a little of the one before. */
  isWarm: boolean;
}

export type Ending =
  | { exited: number }
  | { killed: string }
  /** The program needs something that the judge has and this runtime lacks. */
  | { lacks: string }
  | "time-limit"
  | "memory-limit"
  | "output-limit";

export interface Output {
  head: string;
  tail: string;
  isCut: boolean;
}

export interface Run {
  ending: Ending;
  stdout: Output;
  stderr: Output;
  file: Output | null;
  time: number;
  /** An upper bound, or 0 if the runtime cannot tell. */
  memory: number;
}

export type Question =
  | { ask: "build"; program: number; source: Source }
  | { ask: "start"; program: number; inputs: string[]; conditions: Conditions }
  | { ask: "more" }
  | { ask: "finish" };

export type Answer = { built: { warnings: string } } | { errors: string } | { runs: Run[] } | "done";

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
  run(input: string, conditions: Conditions): Promise<Run>;
}

/** What each sandboxed worker offers. */
export interface SandboxedRunner extends Omit<Runner, "run"> {
  /** Runs the first input, and as many of the next as take no time to speak of. */
  runSome(inputs: string[], conditions: Conditions): Promise<Run[]>;
}
