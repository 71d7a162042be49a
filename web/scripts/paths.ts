import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const inWeb = (...parts: string[]): string => join(root, "web", ...parts);
export const inPackage = (path: string): string => inWeb("node_modules", path);
