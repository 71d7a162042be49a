// Pyodide refuses a classic worker, the only kind that a frame with no origin can start. Bundled
// into one file it needs nothing of a module worker, and this is how it tells the two apart.
Object.assign(globalThis, {
  importScripts() {
    throw new TypeError("importScripts is not available");
  },
});
