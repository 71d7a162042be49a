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
 * @param {string[]} names
 * @param {(flags: unknown) => boolean} writes
 */
function redirect(names, writes) {
  const owner = /** @type {Record<string, any>} */ (fs);
  for (const name of names) {
    const real = owner[name];
    owner[name] = (/** @type {unknown} */ file, /** @type {unknown[]} */ ...rest) => {
      const target = local(file, writes(rest[0]));
      if (target === 0 && name === "openSync") return 0;
      if (target === 0 && name === "createReadStream") return process.stdin;
      return real(target, ...rest);
    };
  }
}

redirect(["readFileSync", "readFile", "createReadStream"], () => false);
redirect(["writeFileSync", "writeFile", "appendFileSync", "createWriteStream"], () => true);
redirect(["openSync"], (flags) => /^[wa]/.test(String(flags)));
require("module").syncBuiltinESMExports();

// Many scripts read standard input on Linux and a file anywhere else; the judge runs Linux.
Object.defineProperty(process, "platform", { value: "linux" });
