// Wraps a batch of candidates. The input is a line `#PICK STEPS`, then the board.
/* eslint no-unused-vars: ["error", { "argsIgnorePattern": "^(require|process|fixPick|fixStep)$" }] */
((/** @type {(...given: unknown[]) => void} */ program) => {
  const text = String(require("fs").readFileSync(0));
  const board = text.slice(text.indexOf("\n") + 1);
  const [pick = 0, budget = 0] = text.slice(1).split(/\s/, 2).map(Number);
  let steps = budget;
  const step = () => {
    if (--steps < 0) {
      console.error("out-of-steps");
      throw new Error();
    }
  };

  /**
   * Stands in for a stream or a line reader: it gives the pieces once the program listens.
   * @param {string[]} pieces
   */
  const reader = (pieces) => {
    /** @type {Record<string, (piece?: string) => void>} */
    const listeners = {};
    const close = () => {
      const { close, end } = listeners;
      Object.keys(listeners).forEach((event) => delete listeners[event]);
      (close ?? end)?.();
    };
    Promise.resolve().then(() => {
      pieces.forEach((piece) => (listeners["line"] ?? listeners["data"])?.(piece));
      close();
    });
    const self = {
      on: (/** @type {string} */ event, /** @type {() => void} */ listener) => {
        listeners[event] = listener;
        return self;
      },
      close,
      resume: () => self,
      setEncoding: () => self,
      [Symbol.asyncIterator]: () => pieces.values(),
    };
    return self;
  };

  /** @type {Record<string, object>} */
  const modules = {
    fs: { readFileSync: () => board, existsSync: () => true },
    readline: { createInterface: () => reader(board.trimEnd().split("\n")) },
  };
  program(
    (/** @type {string} */ name) => modules[name.replace("node:", "")] ?? require(name),
    Object.create(process, { stdin: { value: reader([board]) } }),
    pick,
    step,
  );
})((require, process, fixPick, fixStep) => {
  // In a function of its own, so that it may declare any name.
  (() => {
// PROGRAM
  })();
});
