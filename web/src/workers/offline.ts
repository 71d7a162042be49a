// The service worker. It keeps one whole build of the site, so that the site works offline and
// never mixes two builds. Runtimes are kept by the page, when they are first used.
import { RUNTIME_CACHE } from "../host/downloads.ts";

declare const SITE: { version: string; files: string[]; runtimes: string[] };

interface Extendable extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

const worker = globalThis as unknown as {
  clients: { claim(): Promise<void> };
  addEventListener(name: string, listener: (event: Extendable) => void): void;
};

// Other sites may share this origin, as they do on GitHub Pages.
const PREFIX = `castle-defense-site ${new URL(".", location.href).pathname} `;
const CACHE = PREFIX + SITE.version;

async function keepSite(): Promise<void> {
  // A file with a hash in its name cannot be stale in the browser's own cache. The others can.
  const request = (file: string) => new Request(file, { cache: file.startsWith("assets/") ? "default" : "no-cache" });
  await (await caches.open(CACHE)).addAll(SITE.files.map(request));
}

async function dropOlderBuilds(): Promise<void> {
  for (const name of await caches.keys()) if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  const runtimes = await caches.open(RUNTIME_CACHE);
  const folder = new URL(".", location.href).href;
  for (const { url } of await runtimes.keys()) {
    if (url.startsWith(folder) && !SITE.runtimes.includes(url.slice(folder.length))) await runtimes.delete(url);
  }
  await worker.clients.claim();
}

async function respond(request: Request): Promise<Response> {
  const address = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  return (await caches.match(address, { cacheName: CACHE })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepSite()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderBuilds()));
worker.addEventListener("fetch", (event) => {
  if (!event.request.url.includes("/runtimes/")) event.respondWith(respond(event.request));
});
