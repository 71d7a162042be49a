// Finds holes in the suite. Each right program beside this file is the body of a function of N, M, D
// and `board`. It is changed one token at a time, and a mutant that passes the suite is then given a
// long search; one that fails there is a hole.
//
// usage: node corpus/mutation/score.cjs CASTLE_DEFENSE
"use strict";

const { execFileSync } = require("child_process");
const fs = require("fs");
const { tmpdir } = require("os");
const { join, resolve } = require("path");

const binary = resolve(process.argv[2] ?? "target/release/castle-defense");
/** Far more loop steps than any of the programs needs; past it, a mutant has timed out. */
const MOST_STEPS = 1e7;
const LONG_SEARCH = { ties: 200, tall: 300, wide: 200, uniform: 150, edges: 30, sparse: 15, crowded: 5 };

/** What each token may become. Numbers become one more and one less. @type {Record<string, string[]>} */
const CHANGES = {
  "<": ["<=", "< -1 +"], "<=": ["<", "==="], ">": [">=", "> 1 +"], ">=": [">", "==="],
  "===": ["<=", ">="], "+": ["-"], "-": ["+"], "&&": ["||"], "||": ["&&"],
  N: ["M", "(N - 1)"], M: ["N", "(M - 1)"], D: ["(D - 1)", "(D + 1)", "Math.min(D, N)", "Math.min(D, M)"],
  break: ["continue"], continue: ["break"], "Math.abs": [""],
};

/** @typedef {{ rows: number[][], range: number, answer: number, text: string }} Case */

/** @param {string} text Boards in the judge's form. @returns {Case[]} */
function cases(text) {
  const answers = execFileSync(binary, ["solve"], { input: text }).toString().trim().split("\n");
  const lines = text.split("\n");
  return answers.map((answer) => {
    const own = lines.splice(0, 1 + parseInt(lines[0] ?? ""));
    const [header = [], ...rows] = own.map((line) => line.split(" ").map(Number));
    return { rows, range: header[2] ?? 0, answer: Number(answer), text: own.join("/") };
  });
}

/** The boards that `check` gives a Python program, which gets the fewest large ones. */
function suite() {
  const folder = fs.mkdtempSync(join(tmpdir(), "mutation-"));
  const record = `tee -a '${folder}/boards' | '${binary}'`;
  execFileSync(binary, ["check", "--threads", "1", "--runtime", "python", "--", "sh", "-c", record]);
  const text = fs.readFileSync(join(folder, "boards"), "utf8");
  fs.rmSync(folder, { recursive: true });
  return cases(text);
}

/** @param {string} source @param {Case[]} boards @returns {Case | undefined} */
function firstFailure(source, boards) {
  const counted = source.replace(/^ *(for|while) .*\{$/gm, "$& if (--steps < 0) throw 0;");
  const solve = new Function("N", "M", "D", "board", "steps", counted);
  return boards.find(({ rows, range, answer }) => {
    try {
      return solve(rows.length, rows[0]?.length, range, rows.map((row) => [...row]), MOST_STEPS) !== answer;
    } catch {
      return true;
    }
  });
}

/** @param {string} source */
function* mutants(source) {
  for (const { 0: token, index } of source.matchAll(/Math\.abs|\w+|=>|>>|\+[+=]|--|!==|===|[<>]=?|&&|\|\||[+-]/g)) {
    const numbers = /^\d+$/.test(token) ? [-1, 1].map((step) => `(${Number(token) + step})`) : [];
    for (const text of Object.hasOwn(CHANGES, token) ? (CHANGES[token] ?? []) : numbers) {
      const line = source.slice(0, index).split("\n").length;
      yield { name: `${line}: ${token} → ${text}`, text: source.slice(0, index) + text + source.slice(index + token.length) };
    }
  }
}

const ours = suite();
const generated = Object.entries(LONG_SEARCH).map(([family, count]) =>
  execFileSync(binary, ["gen", "--seed", "99", "--family", family, "--count", String(count)]),
);
const long = cases(generated.join(""));
const tally = { killed: 0, holes: 0, "never seen to fail": 0 };
for (const file of fs.readdirSync(__dirname).filter((name) => name.endsWith(".js"))) {
  const source = fs.readFileSync(join(__dirname, file), "utf8");
  if (firstFailure(source, ours)) throw new Error(`${file} is not right`);
  for (const mutant of mutants(source)) {
    const isKilled = firstFailure(mutant.text, ours) !== undefined;
    const hole = isKilled ? undefined : firstFailure(mutant.text, long);
    tally[isKilled ? "killed" : hole ? "holes" : "never seen to fail"]++;
    if (hole) console.log(`${file}:${mutant.name} fails ${hole.text}`);
  }
}
console.log(`${ours.length} boards:`, tally);
