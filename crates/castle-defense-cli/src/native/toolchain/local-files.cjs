// Loaded before the learner's script: any file that it opens is one in the scratch folder.
"use strict";

const fs = require("fs");
const { devNull } = require("os");
const { resolve } = require("path");

require("./newer-node.cjs");

const STREAMS = ["stdin", "stdout", "stderr"];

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
  if (typeof file !== "string" && !(file instanceof URL)) return file;
  // Node's own loading of modules must still see real files, and so must the probes' harness.
  if (/\.([cm]?js|json)$/.test(path) || path === "cd-order.txt") return file;
  if (path === "/dev/null") return devNull;
  // The judge also takes `./dev/stdin`, and Windows has no such files at all.
  const device = /(?:^|[\\/])dev[\\/](\w+)$/.exec(path)?.[1] ?? "";
  if (STREAMS.includes(device)) return STREAMS.indexOf(device);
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
      if (target === 0 || target === 1 || target === 2) {
        if (name === "openSync") return target;
        if (name.endsWith("Stream")) return Reflect.get(process, STREAMS[target] ?? "");
        // The promises take no descriptors.
        const now = owner === fs.promises && Reflect.get(fs, `${name}Sync`);
        if (now) return Promise.resolve(now(target, ...rest));
      }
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
