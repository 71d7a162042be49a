// Does what the order says for a probed program, and writes its trace to standard error.
/* exported cdStart */

/** @param {{ readFileSync: (path: string, encoding: "utf8") => string }} fs */
function cdStart(fs) {
  // The program may declare its own `Map` or `Array`, in this very scope.
  const { Array, ArrayBuffer, Error, Map, Math, Object, Set, console, process } = globalThis;
  const order = fs.readFileSync("cd-order.txt", "utf8").split(" ").map((word) => +word);
  const [pick = 0, mostSteps = 0, , mostItems = 0, , , statements, variables] = order;
  let [, , room = 0, , flip = 0] = order;
  let isInGame = false;
  const counts = new Array(statements).fill(0);
  const rounds = new Array(statements).fill(0);
  const longest = new Array(statements).fill(0);
  const shown = new Array(variables).fill("");
  /** @type {Map<number, unknown>} */
  const watched = new Map();
  /** @type {string[]} */
  let words = [];
  let steps = 0;
  let nextCheck = Math.min(1024, mostSteps);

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
  function step() {
    if (++steps < nextCheck) return;
    if (room <= 0 && steps <= mostSteps) words = counts.map((count, at) => `c${at}=${count},${longest[at]}`);
    if (steps >= mostSteps) words.push("x");
    flush();
    if (steps >= mostSteps) throw new Error("out of steps");
    nextCheck = Math.min(steps + (room > 0 ? 1024 : steps), mostSteps);
  }

  /** @param {number} statement */
  function scan(statement) {
    if (room > 0) watched.forEach((value, variable) => note(statement, variable, value));
  }

  // The answer may be printed by a callback with no statement of its own.
  process.on("exit", flush);

  return {
    pick,
    flush,
    step,
    scan,
    /** @param {number} statement */
    at(statement) {
      counts[statement]++;
      rounds[statement] = 0;
      if (room > 0) words.push(`${statement}`);
      step();
    },
    /** @param {number} loop */
    head(loop) {
      if (++rounds[loop] > longest[loop]) longest[loop] = rounds[loop];
      if (room > 0) words.push(`h${loop}`);
      step();
    },
    /** @type {(statement: number, value: unknown) => boolean} */
    test(statement, value) {
      const outcome = !!value !== (--flip === 0);
      if (room > 0) words.push(`${outcome ? "t" : "f"}${statement}`);
      return outcome;
    },
    /** @type {(statement: number, variable: number, value: unknown) => void} */
    set(statement, variable, value) {
      if (room <= 0) return;
      note(statement, variable, value);
      if (typeof value === "object" && shown[variable] !== "_") watched.set(variable, value);
      else watched.delete(variable);
    },
    /** @type {(variable: number, value: unknown) => void} */
    hold(variable, value) {
      watched.set(variable, value);
    },
    turn() {
      isInGame = room > 0;
      scan(0);
      if (isInGame) words.push("h0");
    },
    leave() {
      if (!isInGame) return;
      isInGame = false;
      scan(0);
      words.push("1");
    },
  };
}
