// Serves `dist` on loopback, with no special headers, as GitHub Pages does.
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";

import sirv from "sirv";

import { inWeb } from "./paths.ts";

/** @param base The path that the site is under, with a slash at each end. */
export function serveSite(port: number, base: string): Promise<{ server: Server; address: string }> {
  const files = sirv(inWeb("dist"), { dev: true });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(base)) return void response.writeHead(404).end();
    request.url = request.url.slice(base.length - 1);
    files(request, response);
  });
  return new Promise((resolve, reject) => {
    server.on("error", reject).listen(port, "127.0.0.1", () => {
      resolve({ server, address: `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}` });
    });
  });
}
