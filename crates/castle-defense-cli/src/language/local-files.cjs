// Loaded before the learner's script: any file that it opens is one in the scratch folder.
"use strict";

const fs = require("fs");
const { resolve } = require("path");

// Made absolute now, in case the script changes folder.
const input = resolve(process.env.LOCAL_INPUT ?? "");
const output = resolve(process.env.LOCAL_OUTPUT ?? "");

/**
 * @param {unknown} file
 * @param {boolean} writes
 * @returns {unknown}
 */
function local(file, writes) {
  const path = String(file);
  // Node's own loading of modules must still see real files.
  if (typeof file !== "string" && !(file instanceof URL)) return file;
  if (/\.([cm]?js|json)$/.test(path) || /^\/dev\/(stdout|stderr|null)$/.test(path)) return file;
  // The judge also takes `./dev/stdin`, and Windows has no such file at all.
  if (/(^|[\\/])dev[\\/]stdin$/.test(path)) return 0;
  return writes ? output : input;
}

/**
 * @param {Record<string, any>} owner
 * @param {string[]} names
 * @param {(flags: unknown) => boolean} writes
 */
function redirect(owner, names, writes) {
  for (const name of names.filter((name) => name in owner)) {
    const real = owner[name];
    owner[name] = (/** @type {unknown} */ file, /** @type {unknown[]} */ ...rest) => {
      const target = local(file, writes(rest[0]));
      if (target === 0 && name === "openSync") return 0;
      if (target === 0 && name === "createReadStream") return process.stdin;
      if (target === 0 && owner === fs.promises) return real("/dev/stdin", ...rest);
      return real(target, ...rest);
    };
  }
}

for (const owner of [fs, fs.promises]) {
  redirect(owner, ["readFileSync", "readFile", "createReadStream"], () => false);
  redirect(owner, ["writeFileSync", "writeFile", "appendFileSync", "appendFile", "createWriteStream"], () => true);
  redirect(owner, ["openSync", "open"], (flags) => /^[wa]/.test(String(flags)));
}
require("module").syncBuiltinESMExports();

// Many scripts read standard input on Linux and a file anywhere else; the judge runs Linux.
Object.defineProperty(process, "platform", { value: "linux" });
