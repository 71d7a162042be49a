// Every example shows the product working, and the page says of it what the command says.
import assert from "node:assert/strict";
import { test } from "node:test";

import { EXAMPLES } from "../scripts/examples.ts";
import { button, check, openExample, visitSite } from "./site.ts";
import { command } from "./support.ts";

interface Report {
  verdict: string;
  counterexample: { input: string };
  locations: { line: number; evidence: string }[];
  fix: { diff: string } | null;
}

const changes = (diff: string) =>
  diff
    .split("\n")
    .filter((line) => /^[-+](?![-+]{2})/.test(line))
    .map((line) => line.replace(/\s/g, ""));

test("each faulty example gets the command's verdict, board, line and fix", (context) =>
  visitSite("", async (page) => {
    for (const [id, path] of Object.entries(EXAMPLES).filter(([id]) => !id.startsWith("right"))) {
      await context.test(id, async () => {
        const json = (...flags: string[]) => JSON.parse(command(["check", "--json", ...flags, path]).stdout) as Report;
        const [plain, fixed] = [json(), json("--fix")];
        assert.ok(fixed.fix && plain.locations[0] && plain.locations[0].evidence !== "region");

        await openExample(page, id);
        assert.equal(await check(page), plain.verdict);
        assert.equal(await page.locator(".input pre").textContent(), plain.counterexample.input);
        const first = await page
          .getByRole("button", { name: /^Lines? \d/ })
          .first()
          .innerText();
        assert.equal(Number(/\d+/.exec(first)), plain.locations[0].line);
        await button(page, "Search for a fix").click();
        await page.getByRole("heading", { name: /^(A fix|No fix found)$/ }).waitFor();
        assert.deepEqual(changes((await page.locator(".diff").allTextContents()).join()), changes(fixed.fix.diff));
        assert.doesNotMatch(await page.locator(".report").innerText(), / --[a-z]{3}|install|seed/);
      });
    }
  }));
