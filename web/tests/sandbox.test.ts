// Programs that misbehave. The verdicts that take long are in `full/limits.test.ts`.
import assert from "node:assert/strict";
import { test } from "node:test";

import { address, button, checkFile, openFile, outcome, results, server, visitSite } from "./site.ts";
import { read } from "./support.ts";

test("Stop ends an endless loop, and the next check works", () =>
  visitSite("", async (page) => {
    await openFile(page, "loop.js", "for (;;);");
    await button(page, "Check").click();
    await page.locator("[data-status=running]").waitFor();
    await button(page, "Stop").click();
    assert.match(await outcome(page), /Stopped/);
    assert.equal(await checkFile(page, "deep.js", "function f() { f(); }\nf();"), "runtime-error");
    assert.match(await results(page).innerText(), /Maximum call stack.*deep\.js:1/s);
    assert.equal(await checkFile(page, "typo.js", "let a = 1;\nlet b = ;\nlet c = 2;\n"), "compile-error");
    assert.match(await results(page).innerText(), /typo\.js:2\n/);
    assert.equal(await checkFile(page, "a.js", read("corpus/right/by-platform.js")), "accepted");
  }));

test("a program reaches neither the network nor the page's storage, and its output stays text", () =>
  visitSite("", async (page) => {
    const asked: string[] = [];
    server.on("request", ({ url = "" }) => void (url.includes("from-the-program") && asked.push(url)));
    const program = `
      const target = "${address}from-the-program";
      const attempts = {
        fetch: () => fetch(target, { mode: "no-cors" }),
        script: () => importScripts(target),
        module: () => import(target),
        database: () => indexedDB.open("a"),
        cache: () => caches.keys(),
        files: () => navigator.storage.getDirectory(),
      };
      let left = Object.keys(attempts).length;
      const allowed = [];
      for (const [name, attempt] of Object.entries(attempts)) {
        (async () => attempt())().then(() => allowed.push(name), () => {}).then(() => left--);
      }
      const wait = () => left ? setTimeout(wait, 1) : console.log("<img src=x> allowed=[" + allowed + "] from " + origin);
      wait();`;
    assert.equal(await checkFile(page, "a.js", program), "wrong-answer");
    assert.match(await results(page).innerText(), /<img src=x> allowed=\[\] from null/);
    assert.deepEqual([asked, await results(page).locator("img").count()], [[], 0]);
  }));

test("a part of Node that is missing here is not held against the program", () =>
  visitSite("", async (page) => {
    assert.match(
      await checkFile(page, "a.js", `require("vm").runInThisContext("1");`),
      /vm\.runInThisContext.*no fault/s,
    );
  }));
