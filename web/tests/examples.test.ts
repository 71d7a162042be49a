// Every example shows the product working, and the page says of it what the command says.
import assert from "node:assert/strict";
import { test } from "node:test";

import { EXAMPLES } from "../scripts/examples.ts";
import { button, check, openExample, visitSite } from "./site.ts";
import { command, IS_FULL } from "./support.ts";

interface Report {
  verdict: string;
  counterexample: { input: string };
  locations: { line: number; evidence: string }[];
  fix: { diff: string } | null;
}

const ONE_FOR_EACH_RUNTIME = ["wrong-python", "wrong-javascript", "wrong-cpp"];

const changes = (diff: string) =>
  diff
    .split("\n")
    .filter((line) => /^[-+](?![-+]{2})/.test(line))
    .map((line) => line.replace(/\s/g, ""));

test("each faulty example gets the command's verdict, board, line and fix", (context) =>
  visitSite("", async (page) => {
    for (const [id, path] of Object.entries(EXAMPLES).filter(([id]) => !id.startsWith("right"))) {
      const skip = !IS_FULL && !ONE_FOR_EACH_RUNTIME.includes(id);
      await context.test(id, { skip }, async () => {
        const report = JSON.parse(command(["check", "--json", "--fix", path]).stdout) as Report;
        const [location] = report.locations;
        assert.ok(report.fix && location && location.evidence !== "region");

        await openExample(page, id);
        assert.equal(await check(page), report.verdict);
        assert.equal(await page.locator(".input pre").textContent(), report.counterexample.input);
        const first = await page
          .getByRole("button", { name: /^Lines? \d/ })
          .first()
          .innerText();
        assert.equal(Number(/\d+/.exec(first)), location.line);
        await button(page, "Search for a fix").click();
        await page.getByRole("heading", { name: /^(A fix|No fix found)$/ }).waitFor();
        assert.deepEqual(changes((await page.locator(".diff").allTextContents()).join()), changes(report.fix.diff));
        assert.doesNotMatch(await page.locator(".report").innerText(), / --[a-z]{3}|install|seed/);
      });
    }
  }));
