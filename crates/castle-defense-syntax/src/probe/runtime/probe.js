// Writes the trace of a probed JavaScript program to standard error.
/* exported cdStart */

/**
 * @param {number} statements
 * @param {number} variables
 * @param {number} room How many bytes to trace.
 * @param {number} mostSteps
 * @param {number} mostItems How many of a container to show.
 */
function cdStart(statements, variables, room, mostSteps, mostItems) {
  // The program may declare its own `Map` or `Array`, in this very scope.
  const { Array, ArrayBuffer, Error, Map, Math, Object, Set, console, process } = globalThis;
  const counts = new Array(statements).fill(0);
  const rounds = new Array(statements).fill(0);
  const longest = new Array(statements).fill(0);
  const shown = new Array(variables).fill("");
  /** @type {Map<number, unknown>} */
  const watched = new Map();
  /** @type {string[]} */
  let words = [];
  let steps = 0;
  let nextCheck = 1024;

  /**
   * A number, a list in brackets, or `_` for anything else.
   * @param {unknown} value
   * @param {number} depth
   * @returns {string}
   */
  function show(value, depth) {
    if (typeof value === "number" || typeof value === "boolean") {
      return Math.abs(+value) < 999999 ? `${Math.trunc(+value)}` : "999999";
    }
    if (typeof value === "string") {
      // People key a set by "row,column".
      if (!/^\d+([ ,]\d+)*$/.test(value) || value.length > mostItems) return "_";
      return value.length === 1 ? value : `[${value.split(/[ ,]/.test(value) ? /[ ,]/ : "")}]`;
    }
    if (typeof value !== "object" || value === null || depth === 0) return "_";
    const isList = [Array, Set, Map].some((kind) => value instanceof kind);
    const items = isList || ArrayBuffer.isView(value) ? value : Object.values(value);
    // Anything with this many fields is a module or a stream.
    if (items !== value && Object.keys(value).length > 12) return "_";
    const texts = [];
    for (const item of /** @type {Iterable<unknown>} */ (items)) {
      if (texts.push(show(item, depth - 1)) === mostItems) break;
    }
    return `[${texts}]`;
  }

  /** @type {(statement: number, variable: number, value: unknown) => void} */
  function note(statement, variable, value) {
    const text = show(value, 4);
    if (text !== shown[variable]) words.push(`${statement}:${variable}=${text}`);
    shown[variable] = text;
  }

  function flush() {
    if (words.length === 0) return;
    const text = words.join(" ");
    words = [];
    room -= text.length;
    console.error(`\n@cd ${text}${room > 0 ? "" : " !"}`);
  }

  // Once the trace is full, gives the counts each time that the steps have doubled.
  function check() {
    if (room <= 0 && steps <= mostSteps) {
      words = counts.map((count, at) => `c${at}=${count},${longest[at]}`);
    }
    flush();
    if (steps >= mostSteps) throw new Error("out of steps");
    nextCheck = Math.min(steps + (room > 0 ? 1024 : steps), mostSteps);
  }

  // The answer may be printed by a callback with no statement of its own.
  process.on("exit", flush);

  return {
    flush,
    /** @param {number} statement */
    at(statement) {
      counts[statement]++;
      rounds[statement] = 0;
      if (room > 0) words.push(`${statement}`);
      if (++steps >= nextCheck) check();
    },
    /** @param {number} loop */
    head(loop) {
      if (++rounds[loop] > longest[loop]) longest[loop] = rounds[loop];
      if (room > 0) words.push(`h${loop}`);
      if (++steps >= nextCheck) check();
    },
    /** @type {(statement: number, variable: number, value: unknown) => void} */
    set(statement, variable, value) {
      if (room <= 0) return;
      note(statement, variable, value);
      if (typeof value === "object" && shown[variable] !== "_") watched.set(variable, value);
      else watched.delete(variable);
    },
    /** @param {number} statement */
    scan(statement) {
      if (room > 0) watched.forEach((value, variable) => note(statement, variable, value));
    },
  };
}
