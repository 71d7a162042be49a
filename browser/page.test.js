import assert from "node:assert/strict";
import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import axe from "axe-core";

import { launch, root, scratch, writePage } from "./support.js";

const BOARD = "4 5 2\n0 0 0 0 1\n0 0 0 0 0\n1 1 0 0 0\n0 1 1 1 0\n";
const HOSTILE = `<img src=x onerror=console.error(1)>"'&<script>`;

const browser = await launch();
after(() => browser.close());
const replay = writePage(["replay", "--lang", "en", "--at", "1,2,3"], BOARD);
const report = writePage(["check", "examples/wrong.py", "--lang", "en"]);

/** Opens a page for `inspect`, and fails if it logs anything or loads anything else. */
async function visit(address, inspect, options = {}) {
  const page = await browser.newPage(options);
  const complaints = [];
  page.on("console", (message) => complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("request", (request) => request.url() === address || complaints.push(request.url()));
  await page.goto(address);
  await inspect(page);
  assert.deepEqual(complaints, []);
  await page.close();
}

const shown = (scope) => scope.locator(".frame:visible");
const title = (scope) => shown(scope).locator("h3").innerText();

test("a frame shows its enemies, arrows, reasons and score", () =>
  visit(replay, async (page) => {
    assert.match(await shown(page).innerText(), /Score 3 \(\+3\).*A shoots \(3,1\): 2 enemies at distance 2; the leftmost.*Escaping: \(4,4\)/s);
    const count = (selector) => shown(page).locator(selector).count();
    assert.deepEqual(await Promise.all([".arrow", ".reach", "[href='#shot']", "[href='#enemy']"].map(count)), [3, 3, 3, 3]);
    assert.match(await shown(page).getByRole("img").getAttribute("aria-label"), /Row 4: enemies in columns 2, 3, 4/);
  }));

test("the mouse steps and scrubs", () =>
  visit(replay, async (page) => {
    await page.getByRole("button", { name: "Next turn" }).click();
    assert.match(await page.getByRole("status").innerText(), /Turn 2 of 4.*share the target/);
    await page.getByRole("button", { name: "Previous turn" }).click();
    assert.equal(await title(page), "Turn 1 of 4");
    const { width, height } = await page.getByRole("slider").boundingBox();
    await page.getByRole("slider").click({ position: { x: width - 2, y: height / 2 } });
    assert.equal(await title(page), "Turn 4 of 4");
  }));

test("the keys step by one wherever the focus is", () =>
  visit(replay, async (page) => {
    for (const focused of ["body", "input", "[data-action=next]"]) {
      await page.locator(focused).focus();
      for (const [key, turn] of [["End", 4], ["ArrowLeft", 3], ["Home", 1], ["ArrowLeft", 1], ["ArrowRight", 2]]) {
        await page.keyboard.press(key);
        assert.equal(await title(page), `Turn ${turn} of 4`);
      }
    }
  }));

test("it plays, pauses, and stops at the end", () =>
  visit(replay, async (page) => {
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.keyboard.press("Space");
    await page.clock.runFor(1200);
    await page.getByRole("button", { name: "Pause" }).click();
    await page.clock.runFor(9000);
    assert.equal(await title(page), "Turn 2 of 4");
    await page.getByRole("button", { name: "Play" }).click();
    await page.clock.runFor(9000);
    assert.deepEqual([await title(page), await page.locator("[data-action=play]").innerText()], ["Turn 4 of 4", "Play"]);
  }));

test("the chart counts every placement and marks the best", () =>
  visit(replay, async (page) => {
    const rows = await page.locator(".chart tbody tr").allInnerTexts();
    assert.equal(rows.reduce((sum, row) => sum + Number(row.trim().split(/\s+/)[1]), 0), 10);
    assert.deepEqual(rows.map((row) => row.includes("best")), rows.map((_, index) => index === 0));
    assert.match(rows.find((row) => row.includes("replayed")), /^\s*4\s/);
  }));

test("a report opens both games at the turn where they part", () =>
  visit(report, async (page) => {
    assert.match(await page.locator("main").innerText(), /Wrong answer.*3 4 3.*Mistake: instant-kill/s);
    const player = page.locator(".player").first();
    assert.equal(await title(player), "Turn 2 of 2");
    const [right, mistaken] = await shown(player).locator(".pane").allInnerTexts();
    assert.match(right, /Right game.*Score 4.*B shoots \(3,2\)/s);
    assert.match(mistaken, /Mistaken game.*Score 5.*B shoots \(3,1\)/s);
  }));

test("file names and output stay text", async () => {
  const [board, solution] = [join(scratch, HOSTILE), join(scratch, `${HOSTILE}.py`)];
  writeFileSync(board, BOARD);
  writeFileSync(solution, `print("</pre></script><img src=x>")`);
  copyFileSync(join(root, "examples/wrong.py"), join(scratch, "other.py"));
  for (const words of [["replay", board], ["check", solution, join(scratch, "other.py")]]) {
    await visit(writePage(words), async (page) => {
      assert.ok((await page.locator("main").innerText()).includes(HOSTILE));
      assert.deepEqual([await page.locator("img").count(), await page.locator("script").count()], [0, 1]);
    });
  }
});

test("every page fits a phone and passes axe, light and dark", async () => {
  const korean = writePage(["replay", "--lang", "ko"], `15 15 4\n${"101101000110101\n".repeat(15)}`);
  for (const address of [replay, report, korean]) {
    for (const colorScheme of ["light", "dark"]) {
      await visit(address, async (page) => {
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
        await page.evaluate(axe.source);
        const { violations } = await page.evaluate(() => window.axe.run());
        assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), []);
      }, { colorScheme, viewport: { width: 360, height: 740 } });
    }
  }
});
