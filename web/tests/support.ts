import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";

import axe from "axe-core";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";

import { root } from "../scripts/paths.ts";

export const scratch = mkdtempSync(join(tmpdir(), "castle-defense-pages-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

/** Long enough for any one step on a busy machine. */
export const PATIENCE = 240_000;
/** Whether the slowest cases run too. `.ci/web --full` sets it. */
export const IS_FULL = process.env.FULL === "1";
export const PHONE = { width: 360, height: 740 };

export const read = (path: string): string => readFileSync(resolve(root, path), "utf8");

/** The end of a link that shares `json`. */
export const shareFragment = (json: string): string => `#share/${deflateSync(json).toString("base64url")}`;

/** Runs the command: `$CASTLE_DEFENSE`, or the release build. */
export function command(words: string[], input?: string): { status: number | null; stdout: string; stderr: string } {
  const binary = resolve(root, process.env.CASTLE_DEFENSE ?? "target/release/castle-defense");
  const run = spawnSync(binary, words, { cwd: root, input, encoding: "utf8" });
  if (run.error) throw run.error;
  return run;
}

let pages = 0;

/** Runs the command with `--html`, and gives the page's address. */
export function writePage([verb = "", ...words]: string[], input?: string): string {
  const file = join(scratch, `${pages++}.html`);
  const { stderr } = command([verb, "--html", file, ...words], input);
  assert.ok(existsSync(file), stderr);
  return pathToFileURL(file).href;
}

/** The program that `variable` names, or else the first of `names` on the path. */
export function find(variable: string, names: string[]): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found =
    process.env[variable] ?? folders.flatMap((folder) => names.map((name) => join(folder, name))).find(existsSync);
  if (!found) throw new Error(`install ${names[0]}, or set ${variable} to its path`);
  return found;
}

export function launch(): Promise<Browser> {
  const executablePath = find("CHROMIUM", ["chromium", "chromium-browser"]);
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** Opens `address` in a fresh profile. It fails if the page throws, or loads anything from elsewhere. */
export async function visit(
  browser: Browser,
  address: string,
  inspect: (page: Page) => Promise<void>,
  options: BrowserContextOptions = {},
): Promise<void> {
  const permissions = ["clipboard-read", "clipboard-write"];
  const context = await browser.newContext({ locale: "en-US", reducedMotion: "reduce", permissions, ...options });
  context.setDefaultTimeout(PATIENCE);
  const complaints: string[] = [];
  const home = address.replace(/#.*/, "");
  context.on("weberror", (error) => complaints.push(error.error().message));
  context.on("request", (request) => {
    if (!request.url().startsWith(home) && !/^(blob|data):/.test(request.url())) complaints.push(request.url());
  });
  try {
    const page = await context.newPage();
    await page.goto(address);
    await page.locator("main").waitFor();
    await inspect(page);
    assert.deepEqual(complaints, []);
  } finally {
    await context.close();
  }
}

/** The page is no wider than the screen, and axe finds nothing, in both themes. */
export async function assertAccessible(page: Page): Promise<void> {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.equal(width, page.viewportSize()?.width, `${page.url()} is ${width} px wide`);
  await page.evaluate(axe.source);
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme });
    await page.waitForFunction((theme) => (document.documentElement.dataset.theme ?? theme) === theme, colorScheme);
    const { violations } = await page.evaluate(() =>
      (window as unknown as { axe: typeof axe }).axe.run({ iframes: false }),
    );
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${colorScheme} ${id}: ${nodes[0]?.html}`),
      [],
    );
  }
}

export const clipboard = (page: Page): Promise<string> => page.evaluate(() => navigator.clipboard.readText());
