// The pages that the command writes, opened from disk.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import type { Locator, Page } from "playwright-core";

import { assertAccessible, clipboard, command, launch, PHONE, read, scratch, visit, writePage } from "./support.ts";

const BOARD = "4 5 2\n0 0 0 0 1\n0 0 0 0 0\n1 1 0 0 0\n0 1 1 1 0\n";
const HOSTILE = `<img src=x onerror=alert(1)>"'&<script>`;
const LAPTOP = { viewport: { width: 1366, height: 650 } };

const browser = await launch();
after(() => browser.close());
const replay = writePage(["replay", "--lang", "en", "--at", "1,2,4"], BOARD);
const report = writePage(["check", "examples/wrong.py", "--lang", "en"]);
const full = writePage(["replay", "--lang", "ko"], `15 15 4\n${"101101000110101\n".repeat(15)}`);

const shown = (scope: Page | Locator) => scope.locator(".frame:visible");
const title = (scope: Page | Locator) => shown(scope).locator("h3").innerText();
const bottom = (element: Locator) => element.evaluate((it) => it.getBoundingClientRect().bottom);

function solution(name: string, text: string): string {
  writeFileSync(join(scratch, name), text);
  return join(scratch, name);
}

test("a frame shows its enemies, arrows, reasons and score", () =>
  visit(browser, replay, async (page) => {
    assert.match(
      await shown(page).innerText(),
      /Score 3 \(\+3\).*A shoots \(3,1\): 2 enemies at distance 2; the leftmost.*Escaping: \(4,3\)/s,
    );
    const count = (selector: string) => shown(page).locator(selector).count();
    assert.deepEqual(await Promise.all([".arrow", ".reach", "[href='#shot']"].map(count)), [3, 3, 3]);
    assert.match(
      `${await shown(page).getByRole("img").getAttribute("aria-label")}`,
      /Row 4: enemies in columns 2, 3, 4/,
    );
  }));

test("the keys step by one wherever the focus is", () =>
  visit(browser, replay, async (page) => {
    for (const focused of ["body", "input", "[data-action=next]"]) {
      await page.locator(focused).focus();
      for (const [key, turn] of [
        ["End", 4],
        ["ArrowLeft", 3],
        ["Home", 1],
        ["ArrowLeft", 1],
        ["ArrowRight", 2],
      ] as const) {
        await page.keyboard.press(key);
        assert.equal(await title(page), `Turn ${turn} of 4`);
      }
    }
  }));

test("Space presses the button that has the focus or else plays, and playing stops at the end", () =>
  visit(browser, replay, async (page) => {
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.getByRole("button", { name: "Next turn" }).press("Space");
    assert.match(await page.getByRole("status").innerText(), /Turn 2 of 4/);
    await page.getByRole("slider").focus();
    await page.keyboard.press("Space");
    assert.equal(await title(page), "Turn 2 of 4");
    await page.clock.runFor(1200);
    await page.getByRole("button", { name: "Pause" }).click();
    await page.clock.runFor(9000);
    assert.equal(await title(page), "Turn 3 of 4");
    await page.getByRole("button", { name: "Play" }).click();
    await page.clock.runFor(9000);
    assert.deepEqual(
      [await title(page), await page.locator("[data-action=play]").innerText()],
      ["Turn 4 of 4", "Play"],
    );
  }));

test("the keys drive the player in view, whatever was clicked before", () =>
  visit(
    browser,
    report,
    async (page) => {
      const [first, second] = [page.locator(".player").first(), page.locator(".player").last()];
      for (const clicked of [first.getByRole("slider"), page.locator(".input pre")]) {
        await clicked.click();
        const before = await title(first);
        await second.evaluate((player) => player.scrollIntoView());
        await page.keyboard.press("Home");
        await page.keyboard.press("ArrowRight");
        assert.match(await title(second), /^Turn 2 /);
        await page.keyboard.press("ArrowLeft");
        assert.match(await title(second), /^Turn 1 /);
        assert.equal(await title(first), before);
      }
    },
    { viewport: { width: 1366, height: 450 } },
  ));

test("a button that is spent keeps the focus, and no key drives a player that is mostly out of view", () =>
  visit(
    browser,
    replay,
    async (page) => {
      await page.getByRole("button", { name: "Previous turn" }).click({ force: true });
      assert.equal(await page.locator(":focus").getAttribute("data-action"), "previous");
      await page.getByRole("slider").focus();
      await page.addStyleTag({ content: "body { padding-bottom: 100vh }" });
      await page.locator(".player").evaluate((player) => scrollBy(0, player.getBoundingClientRect().bottom - 100));
      for (const key of ["ArrowUp", "ArrowRight"]) await page.keyboard.press(key);
      assert.equal(await title(page), "Turn 1 of 4");
    },
    LAPTOP,
  ));

test("a full board fits a laptop's screen, and its score stays put", () =>
  visit(
    browser,
    full,
    async (page) => {
      assert.ok((await bottom(shown(page).locator(".board"))) <= 650);
      const places = new Set<number>();
      for (let turn = 0; turn < 15; turn++) {
        places.add(await bottom(shown(page).locator(".score")));
        await page.keyboard.press("ArrowRight");
      }
      assert.equal(places.size, 1);
    },
    LAPTOP,
  ));

test("a large board scrolls under legible numbers, and keeps its place", async () => {
  const board = command("gen -n 40 -m 60 -d 6 --density 0.15 --seed 3".split(" ")).stdout;
  const large = writePage(["replay", "--archers", "6"], board);
  for (const viewport of [LAPTOP.viewport, PHONE]) {
    await visit(
      browser,
      large,
      async (page) => {
        assert.ok(((await shown(page).locator(".across span").last().boundingBox())?.height ?? 0) >= 11);
        assert.ok(((await shown(page).locator(".board").boundingBox())?.width ?? 0) / 60 >= 24);
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), viewport.width);
        const field = shown(page).locator(".field");
        assert.ok((await bottom(shown(page).locator(".wall"))) <= (await bottom(field)) + 1);
        await field.evaluate((it) => it.scrollTo(200, 100));
        await page.locator("[data-action=next]").click();
        assert.deepEqual(await field.evaluate((it) => [it.scrollLeft, it.scrollTop]), [200, 100]);
      },
      { viewport },
    );
  }
});

test("the counterexample is valid input, whether copied by button or selected", () =>
  visit(browser, report, async (page) => {
    await page.getByRole("button", { name: "Copy" }).click();
    await page.getByRole("button", { name: "Copied" }).waitFor();
    const board = await clipboard(page);
    assert.equal(command(["validate"], board).status, 0);
    await page.evaluate(() => navigator.clipboard.writeText(""));
    await page.locator(".input pre").selectText();
    await page.keyboard.press("ControlOrMeta+C");
    assert.equal(await clipboard(page), board);
  }));

test("a report opens both games where they part, with the difference marked", () =>
  visit(browser, report, async (page) => {
    const frame = shown(page.locator(".player").first());
    assert.match(await frame.innerText(), /The games part here.*Right game.*Final score/s);
    // Both games kill (3,2). Only the program's kills (3,1), which is marked on each board.
    assert.equal(await frame.locator("[href='#differs']").count(), 2);
    assert.deepEqual(await frame.locator("li.differs").allInnerTexts(), ["Killed: (3,1) (3,2)"]);
  }));

test("the chart tags the placement that is replayed", () =>
  visit(browser, writePage(["replay", "--lang", "en", "--at", "2,4,5"], BOARD), async (page) => {
    const rows = await page.locator(".chart tbody tr").allInnerTexts();
    assert.equal(
      rows.reduce((sum, row) => sum + Number(row.trim().split(/\s+/)[1]), 0),
      10,
    );
    assert.deepEqual(
      rows.map((row) => row.includes("best")),
      rows.map((_, index) => index === 0),
    );
    assert.match(rows.filter((row) => row.includes("replayed")).join(), /2, 4, 5 replayed/);
  }));

test("nothing is offered that has nothing to show", async () => {
  await visit(browser, writePage(["replay"], "3 3 1\n000\n000\n010\n"), async (page) => {
    assert.deepEqual([await shown(page).count(), await page.getByRole("button").count()], [1, 0]);
  });
  await visit(browser, writePage(["check", solution("crash.py", "[][0]")]), async (page) => {
    assert.match(await page.locator("main").innerText(), /IndexError/);
    assert.equal(await page.locator(".player, .chart").count(), 0);
  });
});

test("names and output stay text, and a table's rows lead to their reports", async () => {
  const folder = "a-long-path/".repeat(12);
  mkdirSync(join(scratch, folder), { recursive: true });
  const output = "</pre></script><img src=x>\n  two  words";
  const files = [
    solution(`${HOSTILE}.py`, `print(${JSON.stringify(output)})`),
    solution(`${folder}b.py`, read("examples/wrong.py")),
  ];
  await visit(
    browser,
    writePage(["check", "--lang", "en", ...files]),
    async (page) => {
      const text = await page.locator("main").innerText();
      assert.ok(text.includes(HOSTILE) && text.includes(output));
      assert.deepEqual([await page.locator("img").count(), await page.locator("script").count()], [0, 1]);
      const row = page.locator(".files tr", { hasText: "b.py" });
      assert.ok((await row.locator(".verdict").evaluate((it) => it.getBoundingClientRect().right)) <= PHONE.width);
      await row.getByRole("link").click();
      assert.match(await page.locator(":target .name").innerText(), /b\.py$/);
      await assertAccessible(page);
    },
    { viewport: PHONE },
  );
});

test("every page fits a phone and passes axe", async () => {
  for (const address of [replay, full]) await visit(browser, address, assertAccessible, { viewport: PHONE });
});
