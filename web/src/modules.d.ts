declare module "*.py" {
  const text: string;
  export default text;
}
declare module "*.h" {
  const text: string;
  export default text;
}
declare module "*.css";
declare module "*/templates/player.js";
declare module "pyodide/pyodide.asm.mjs" {
  const create: NonNullable<import("pyodide").PyodideConfig["createPyodideModule"]>;
  export default create;
}

/** A gzipped file of the site. */
interface Pack {
  path: string;
  size: number;
}

/** The build fills these in. */
declare const BUILT: {
  engine: Record<"play" | "check", Pack>;
  runtimes: Record<import("./host/protocol.ts").RuntimeId, Record<string, Pack>>;
  examples: { id: string; name: string; text: string }[];
  /** Where the project's source is published, if the build was told. */
  source: string;
  workers: Record<"engine" | "clang", string>;
};
