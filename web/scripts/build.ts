// Writes the whole site to `dist`.
import { createHash } from "node:crypto";
import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { extname, join } from "node:path";

import { FRAME_SCRIPT } from "../src/host/frame.ts";
import { bundle, bundleAsset, bundled } from "./bundle.ts";
import { Cargo } from "./engine.ts";
import { EXAMPLES } from "./examples.ts";
import { licences } from "./licences.ts";
import { digest, pack } from "./packs.ts";
import { inWeb, root } from "./paths.ts";
import { packRuntimes } from "./runtimes.ts";

// The sandbox's frame inherits this policy, so it must allow that frame's script, worker and `eval`.
const POLICY = [
  "default-src 'self'",
  `script-src 'self' 'unsafe-eval' 'sha256-${createHash("sha256").update(FRAME_SCRIPT).digest("base64")}'`,
  "worker-src 'self' blob:",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

async function writePage(built: typeof BUILT): Promise<void> {
  const assets = await bundleAsset("src/main.ts", { splitting: true, define: { BUILT: JSON.stringify(built) } });
  const values: Record<string, string> = { ...assets, policy: POLICY };
  const page = readFileSync(inWeb("src/index.html"), "utf8").replace(
    /{{(\w+)}}/g,
    (_, name: string) => values[name] ?? "",
  );
  writeFileSync(inWeb("dist/index.html"), page);
  copyFileSync(inWeb("src/icon.svg"), inWeb("dist/icon.svg"));
}

async function writeServiceWorker(): Promise<void> {
  const list = (folder: string) => readdirSync(inWeb("dist", folder)).map((name) => `${folder}/${name}`);
  const files = ["./", "icon.svg", "licences.txt", ...list("assets")];
  const version = digest(...files, readFileSync(inWeb("dist/index.html")), readFileSync(inWeb("dist/licences.txt")));
  const SITE = JSON.stringify({ version, files, runtimes: list("runtimes") });
  await bundle("src/workers/offline.ts", { outfile: "dist/offline.js", define: { SITE } });
}

try {
  const cargo = new Cargo();
  const [play, check] = [cargo.build("play"), cargo.build("check")];
  rmSync(inWeb("dist"), { recursive: true, force: true });
  await writePage({
    engine: { play: await pack("assets", "play", play), check: await pack("assets", "check", check) },
    runtimes: await packRuntimes(),
    source: process.env.SOURCE_URL ?? "",
    workers: {
      engine: (await bundleAsset("src/workers/engine.ts")).script,
      clang: (await bundleAsset("src/workers/clang.ts")).script,
    },
    examples: Object.entries(EXAMPLES).map(([id, path]) => {
      return { id, name: `example${extname(path)}`, text: readFileSync(join(root, path), "utf8") };
    }),
  });
  writeFileSync(inWeb("dist/licences.txt"), `\ufeff${licences(bundled, cargo.crates)}\n`);
  await writeServiceWorker();
  console.log(`The site is in ${inWeb("dist")}`);
} catch (error) {
  console.error(`error: ${(error as Error).message}`);
  process.exitCode = 1;
}
