// Playwright drives only its own build of Firefox, so this test uses Puppeteer.
import assert from "node:assert/strict";
import { test } from "node:test";

import puppeteer from "puppeteer-core";

import { serveSite } from "../scripts/server.ts";
import { find, PATIENCE } from "./support.ts";

const EXAMPLES = { "wrong-python": /removes a victim too soon/, "wrong-javascript": /column before distance/ };

test("Firefox checks a program and names its mistake", async (context) => {
  const { server, address } = await serveSite(0, "/castle-defense/");
  context.after(() => server.close());
  const executablePath = find("FIREFOX", ["firefox-esr", "firefox"]);
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: PATIENCE });
  context.after(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE);
  await page.goto(address);
  await page.waitForSelector(".cm-content");
  for (const [example, mistake] of Object.entries(EXAMPLES)) {
    await page.select(".examples", example);
    await page.waitForSelector("[data-status=idle]");
    await page.click(".actions .primary");
    const results = await page.waitForSelector("[data-status=done], [data-status=refused]");
    assert.match(`${await results?.evaluate((it) => it.textContent)}`, mistake);
  }
});
