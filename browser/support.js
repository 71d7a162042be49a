import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("..", import.meta.url));
export const scratch = mkdtempSync(join(tmpdir(), "castle-defense-pages-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

let pages = 0;

/**
 * Runs the release build with `--html`, and gives the page's address.
 * @param {string[]} words
 * @param {string} [input]
 * @returns {string}
 */
export function writePage(words, input) {
  const file = join(scratch, `${pages++}.html`);
  const binary = join(root, "target/release/castle-defense");
  const run = spawnSync(binary, [words[0], "--html", file, ...words.slice(1)], { cwd: root, input });
  if (!existsSync(file)) throw run.error ?? new Error(String(run.stderr));
  return pathToFileURL(file).href;
}

/** Starts `$CHROMIUM`, or the Chromium on the path. */
export function launch() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = folders.flatMap((folder) => ["chromium", "chromium-browser"].map((name) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? found.find(existsSync);
  if (!executablePath) throw new Error("install Chromium, or set CHROMIUM to its path");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}
