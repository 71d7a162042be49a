// Written by the test in `crates/castle-defense-web/src/wire.rs`. Change that file.

export type Request = { "do": "open", name: string, bytes: Array<number>, } | { "do": "recognise", name: string, runtime: string, text: string, } | { "do": "check" } & Check | { "do": "answer", answer: Answer, };

export type Check = { name: string, runtime: string, text: string, 
/**
 * The file as it was saved, if the text is still the file's.
 */
bytes: Array<number> | null, previous: string | null, fix: boolean, 
/**
 * How many times slower than the judge this device is.
 */
slowness: number, };

export type Language = { id: string, title: string, extension: string, 
/**
 * None if only the command can run it.
 */
runtime: RuntimeId | null, };

export type RuntimeId = "python" | "javascript" | "clang";

export type Step = { "question": Question } | { "report": Report } | { "refusal": Refusal };

export type Progress = { 
/**
 * The key of the stage's sentence.
 */
stage: string, runs: number, share: number | null, 
/**
 * The counterexample and its right answer, while its line is still looked for.
 */
found: [string, number] | null, };

export type Question = { "ask": "build", program: number, source: Source, } | { "ask": "start", program: number, inputs: Array<Input>, conditions: Conditions, } | { "ask": "more" } | { "ask": "finish" };

export type Source = { file: string, text: string, prelude: string, isNewer: boolean, mode: Mode, memory: number, };

export type Mode = "judge" | "quick" | "checked";

export type Input = { text: string, 
/**
 * For a probed program, the text of the order file.
 */
order: string | null, };

export type Conditions = { time: number, memory: number, hasLocalFile: boolean, 
/**
 * How much to keep of each end of each stream.
 */
kept: number, 
/**
 * The most that a stream may hold.
 */
output: number, localInput: string, localOutput: string, orderFile: string, 
/**
 * Whether the run only searches, and so may see a little of the one before.
 */
isWarm: boolean, };

export type Answer = { "built": { warnings: string, } } | { "errors": string } | { "runs": Array<Run> } | "done";

export type Run = { ending: Ending, stdout: Output, stderr: Output, file: Output | null, time: number, 
/**
 * An upper bound, or 0 if the runtime cannot tell.
 */
memory: number, };

export type Ending = { "exited": number } | { "killed": string } | { "lacks": string } | "time-limit" | "memory-limit" | "output-limit";

export type Output = { head: string, tail: string, isCut: boolean, };

export type Report = { verdict: string, 
/**
 * In each language, so that changing it needs no new check.
 */
told: Translations, counterexample: string | null, mistakes: Array<string>, mayFix: boolean, 
/**
 * The whole program with the fix made.
 */
fixed: string | null, };

export type Translations = { en: Translation, ko: Translation, };

export type Translation = { verdict: string, heading: string, caveat: string | null, article: string, marks: Array<EditorMark>, };

export type EditorMark = { line: number, endLine: number, isError: boolean, message: string, };

export type Refusal = { key: string, values: { [key in string]: string }, };
