// Large files are served gzipped and unpacked by the page, since a static host may not compress them.
import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, renameSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";

import { inPackage, inWeb } from "./paths.ts";

const CACHE = inPackage(".cache/packs");

export function digest(...parts: (string | Uint8Array)[]): string {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(part);
  return hash.digest("hex").slice(0, 12);
}

/** Packs what `make` gives. It is called only if no earlier build had the same `key`. */
export async function packMade(
  folder: string,
  name: string,
  key: string,
  make: () => Promise<Uint8Array>,
): Promise<Pack> {
  const file = `${name.replaceAll("+", "p")}-${key}.pack`;
  const kept = join(CACHE, file);
  if (!existsSync(kept)) {
    mkdirSync(CACHE, { recursive: true });
    writeFileSync(`${kept}.part`, await promisify(gzip)(await make()));
    renameSync(`${kept}.part`, kept);
  }
  mkdirSync(inWeb("dist", folder), { recursive: true });
  copyFileSync(kept, inWeb("dist", folder, file));
  return { path: `${folder}/${file}`, size: statSync(kept).size };
}

export function pack(folder: string, name: string, bytes: Uint8Array): Promise<Pack> {
  return packMade(folder, name, digest(bytes), () => Promise.resolve(bytes));
}
