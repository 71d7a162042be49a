// The licence of everything that the site serves, as one text.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

import type { Crate } from "./engine.ts";
import { inWeb, root } from "./paths.ts";

function entry(title: string, folder: string): string {
  const files = readdirSync(folder, { withFileTypes: true }).filter(
    (file) => file.isFile() && /^(licen[cs]e|copying|notice)/i.test(file.name),
  );
  const texts = files.map(({ name }) => readFileSync(join(folder, name), "utf8").trim());
  return [`${"=".repeat(80)}\n${title}`, ...texts].join("\n\n");
}

/** @param bundled Paths of the files in the bundles, from `web`. */
export function licences(bundled: Iterable<string>, crates: Crate[]): string {
  const folders = new Set([...bundled].flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  const packages = [...folders].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(inWeb(folder, "package.json"), "utf8")) as Crate;
    return entry(`${name} ${version} (${license})`, inWeb(folder));
  });
  const others = crates.filter(({ name }) => !name.startsWith("castle-defense"));
  // The runtimes' packages come without the texts of their licences.
  const runtimes = readdirSync(inWeb("licences")).map(
    (name) => `${"=".repeat(80)}\n${readFileSync(inWeb("licences", name), "utf8").trim()}`,
  );
  return [
    entry("Castle Defense (MIT OR Apache-2.0)", root),
    ...runtimes,
    ...packages,
    ...others.map((crate) => entry(`${crate.name} ${crate.version} (${crate.license})`, dirname(crate.manifest_path))),
  ].join("\n\n");
}
