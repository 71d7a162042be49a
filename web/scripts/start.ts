import { existsSync } from "node:fs";

import { inWeb } from "./paths.ts";
import { serveSite } from "./server.ts";

try {
  if (!existsSync(inWeb("dist/index.html"))) throw new Error("there is no site yet: run `npm --prefix web run build`");
  const { address } = await serveSite(Number(process.env.PORT ?? 8135), "/");
  console.log(`The playground is at ${address}`);
} catch (error) {
  console.error(`error: ${(error as Error).message}`);
  process.exitCode = 2;
}
