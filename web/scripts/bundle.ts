import { build, type BuildOptions, type Metafile } from "esbuild";

import { inWeb } from "./paths.ts";

/** Every file that has gone into a bundle, for the list of licences. */
export const bundled = new Set<string>();

export async function bundle(entry: string, options: BuildOptions) {
  const result = await build({
    absWorkingDir: inWeb(),
    entryPoints: [entry],
    bundle: true,
    minify: true,
    charset: "utf8",
    target: "es2022",
    metafile: true,
    legalComments: "none",
    loader: { ".py": "text", ".h": "text" },
    // Pyodide and Clang import these only when they run in Node.
    external: ["node:*", "ws"],
    ...options,
  });
  const { inputs, outputs } = result.metafile as Metafile;
  for (const input of Object.keys(inputs)) bundled.add(input);
  return { outputs, files: result.outputFiles ?? [] };
}

/** Writes an entry and its chunks to `dist/assets`, and gives the addresses of its script and styles. */
export async function bundleAsset(entry: string, options: BuildOptions = {}) {
  const { outputs } = await bundle(entry, {
    format: "esm",
    outdir: "dist/assets",
    entryNames: "[name]-[hash]",
    ...options,
  });
  const [script = "", output] = Object.entries(outputs).find(([, { entryPoint }]) => entryPoint === entry) ?? [];
  return { script: script.replace("dist/", ""), styles: output?.cssBundle?.replace("dist/", "") ?? "" };
}
