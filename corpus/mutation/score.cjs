// Finds holes in `check`. Each right program beside this file is the body of a function of N, M, D and
// `board`, and tells `hit` of every enemy that it shoots. It is changed one token at a time. A mutant
// that passes the fixed boards is tested by its volleys on large boards, which show far more than its
// answers do; if any is wrong, the mutant goes through `check`, and is a hole if that accepts it.
//
// usage: node corpus/mutation/score.cjs CASTLE_DEFENSE
"use strict";

const { execFileSync, spawnSync } = require("child_process");
const fs = require("fs");
const { tmpdir } = require("os");
const { join, resolve } = require("path");

const binary = resolve(process.argv[2] ?? "target/release/castle-defense");
/** Far more loop steps than any of the programs needs; past it, a mutant has timed out. */
const MOST_STEPS = 1e7;
/** The range and the density of each 15×15 board on which volleys are compared. */
const LARGE = [
  "10 0.06",
  "10 0.15",
  "8 0.1",
  "6 0.3",
  "3 0.6",
  "2 0.97",
  "1 0.97",
];
const folder = fs.mkdtempSync(join(tmpdir(), "mutation-"));

/** What each token may become. Numbers become one more and one less, and large ones too small. @type {Record<string, string[]>} */
const CHANGES = {
  "<": ["<=", "< -1 +"],
  "<=": ["<", "==="],
  ">": [">=", "> 1 +"],
  ">=": [">", "==="],
  "===": ["<=", ">="],
  "+": ["-"],
  "-": ["+"],
  "&&": ["||"],
  "||": ["&&"],
  N: ["M", "(N - 1)"],
  M: ["N", "(M - 1)"],
  D: [
    "(D - 1)",
    "(D + 1)",
    "Math.min(D, N)",
    "Math.min(D, M)",
    "Math.min(D, 9)",
  ],
  break: ["continue"],
  continue: ["break"],
  "Math.abs": [""],
};

/** @typedef {{ rows: number[][], range: number, answer: number, text: string }} Case */

/** @param {string} text Boards in the judge's form. @returns {Case[]} */
function cases(text) {
  const answers = execFileSync(binary, ["solve"], { input: text })
    .toString()
    .trim()
    .split("\n");
  const lines = text.split("\n");
  return answers.map((answer) => {
    const own = lines.splice(0, 1 + parseInt(lines[0] ?? ""));
    const [header = [], ...rows] = own.map((line) =>
      line.split(" ").map(Number),
    );
    return {
      rows,
      range: header[2] ?? 0,
      answer: Number(answer),
      text: own.join("/"),
    };
  });
}

/** The fixed boards of `check`, which its problem package holds. */
function fixedBoards() {
  const suite = join(folder, "suite");
  execFileSync(
    binary,
    ["gen", "--suite", suite, "--format", "kattis", "--count", "1"],
    { stdio: "ignore" },
  );
  const names = fs
    .readdirSync(join(suite, "data/secret"))
    .filter((name) => name.endsWith(".in"));
  return cases(
    names
      .slice(0, -1)
      .map((name) => fs.readFileSync(join(suite, "data/secret", name), "utf8"))
      .join(""),
  );
}

/** @typedef {(team: number[], turn: number, target: unknown) => void} Hit */

/** @param {string} source @returns {(board: Case, hit?: Hit) => unknown} */
function compiled(source) {
  const counted = source
    .replace(/^ *(for|while) .*\{$/gm, "$& if (--steps < 0) throw 0;")
    .replace(/^ *hit\(/m, "hit?.(");
  const solve = new Function("N", "M", "D", "board", "steps", "hit", counted);
  return ({ rows, range }, hit) => {
    try {
      return solve(
        rows.length,
        rows[0]?.length,
        range,
        rows.map((row) => [...row]),
        MOST_STEPS,
        hit,
      );
    } catch {
      return "crash";
    }
  };
}

/**
 * Every shot of every lawful placement, as one text. A mutant may number its turns from elsewhere.
 * @param {string} source
 * @param {Case} board
 */
function volleys(source, board) {
  const shots = new Set();
  /** @type {number | undefined} */
  let first;
  compiled(source)(board, (team, turn, target) => {
    const columns = [...new Set(team)]
      .filter((column) => column >= 0 && column < 15)
      .sort();
    if (columns.length === 3 && target !== false)
      shots.add(`${columns} ${turn - (first ??= turn)} ${target}`);
  });
  return [...shots].sort().join();
}

/** What `check` says of it as a whole program. @param {string} source */
function verdict(source) {
  const file = join(folder, "mutant.js");
  const reading = `const [[N, M, D], ...board] = require("fs").readFileSync(0, "utf8").trim().split("\\n").map((line) => line.split(" ").map(Number));`;
  fs.writeFileSync(
    file,
    `${reading}\n${source.replace(/^ *hit\(.*\n/m, "").replace(/^return best;/m, "console.log(best);")}`,
  );
  const report = JSON.parse(
    spawnSync(binary, ["check", "--json", file]).stdout.toString(),
  );
  return report.verdict !== "accepted"
    ? "caught by the rest of check"
    : report.warnings.length > 0
      ? "warned of"
      : "holes";
}

/** @param {number} number */
function otherNumbers(number) {
  return [
    number - 1,
    number + 1,
    ...[8, 10, 100, 200].filter((small) => small < number - 1),
  ];
}

/** @param {string} source */
function* mutants(source) {
  for (const { 0: token, index } of source.matchAll(
    /Math\.abs|\w+|=>|>>|\+[+=]|--|!==|===|[<>]=?|&&|\|\||[+-]/g,
  )) {
    const lines = source.slice(0, index).split("\n");
    if (/^ *hit(\(|$)/.test(lines.at(-1) + (token === "hit" ? token : "")))
      continue;
    const numbers = /^\d+$/.test(token)
      ? otherNumbers(Number(token)).map((number) => `(${number})`)
      : [];
    for (const text of Object.hasOwn(CHANGES, token)
      ? (CHANGES[token] ?? [])
      : numbers) {
      yield {
        name: `${lines.length}: ${token} → ${text}`,
        text:
          source.slice(0, index) + text + source.slice(index + token.length),
      };
    }
  }
}

const fixed = fixedBoards();
const drawn = LARGE.map((shape) => {
  const [range = "", density = ""] = shape.split(" ");
  return execFileSync(binary, [
    "gen",
    "--seed",
    "99",
    "-n",
    "15",
    "-m",
    "15",
    "-d",
    range,
    "--density",
    density,
  ]);
});
const large = cases(drawn.join(""));
/** @type {Record<string, number>} */
const tally = {};
for (const file of fs
  .readdirSync(__dirname)
  .filter((name) => name.endsWith(".js"))) {
  const source = fs.readFileSync(join(__dirname, file), "utf8");
  const isWrong = (/** @type {string} */ text) => {
    const solve = compiled(text);
    return fixed.some((board) => solve(board) !== board.answer);
  };
  if (isWrong(source)) throw new Error(`${file} is not right`);
  const right = large.map((board) => volleys(source, board));
  for (const { name, text } of mutants(source)) {
    const strays = () =>
      large.some((board, at) => volleys(text, board) !== right[at]);
    const fate = isWrong(text)
      ? "caught by the fixed boards"
      : strays()
        ? verdict(text)
        : "never seen to play wrong";
    tally[fate] = (tally[fate] ?? 0) + 1;
    if (fate === "holes" || fate === "warned of")
      console.log(`${file}:${name}: ${fate}`);
  }
}
fs.rmSync(folder, { recursive: true });
console.log(tally);
