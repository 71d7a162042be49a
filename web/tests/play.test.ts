// Play and Learn.
import assert from "node:assert/strict";
import { test } from "node:test";

import type { Page } from "playwright-core";

import { address, archers, boardText, button, drafts, goTo, visitSite } from "./site.ts";
import { assertAccessible, clipboard, command, PHONE } from "./support.ts";

const BOARD = "3 4 2\n0 0 0 0\n1 1 0 0\n0 1 1 1\n";

const tally = async (page: Page) => (await page.locator(".tally b").allInnerTexts()).map(Number);

test("Play is usable after 1 MB", () =>
  visitSite(
    "#play",
    async (page) => {
      await page.locator(".frame:visible").waitFor();
      const bytes = await page.evaluate(() => {
        const entries = performance.getEntries().filter((one) => one instanceof PerformanceResourceTiming);
        return entries.reduce((sum, one) => sum + one.encodedBodySize, 0);
      });
      assert.ok(bytes > 100_000 && bytes < 1_000_000, `${bytes} bytes`);
    },
    { serviceWorkers: "block" },
  ));

test("every placement of a pasted board has the command's score", () =>
  visitSite("#play", async (page) => {
    await boardText(page).fill(BOARD);
    for (const at of ["1,2,3", "1,2,4", "1,3,4", "2,3,4"]) {
      await button(page, at.replaceAll(",", ", ")).click();
      const { kills } = JSON.parse(command(["replay", "--json", "--at", at], BOARD).stdout) as { kills: number };
      assert.deepEqual([await archers(page), await tally(page)], [at, [kills, 4]]);
    }
  }));

test("the mouse draws a board and moves the archers", () =>
  visitSite("#play", async (page) => {
    await boardText(page).fill("3 5 1\n00000\n00000\n00000");
    await button(page, "Row 3, column 4").dragTo(button(page, "Row 3, column 5"));
    await button(page, "Increase Range D").click();
    assert.equal(await boardText(page).inputValue(), "3 5 2\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 1 1\n");
    await button(page, "1, 2, 3").click();
    assert.deepEqual(await tally(page), [1, 2]);
    await page.locator(".handle").last().dragTo(page.locator(".across span").nth(4));
    assert.equal(await archers(page), "1,2,5");
    await button(page, "Move to the best").click();
    assert.deepEqual(await tally(page), [2, 2]);
  }));

test("the keyboard does the same, and leaves the player alone", () =>
  visitSite("#play", async (page) => {
    await boardText(page).fill(BOARD);
    await button(page, "1, 2, 3").click();
    await page.getByRole("spinbutton", { name: "Range D" }).focus();
    for (const key of ["ArrowUp", "Tab", "ArrowRight", "Space", "Tab", "ArrowRight"]) await page.keyboard.press(key);
    assert.equal(await boardText(page).inputValue(), "3 4 3\n0 1 0 0\n1 1 0 0\n0 1 1 1\n");
    assert.equal(await archers(page), "2,3,4");
    assert.equal(await page.locator(":focus").getAttribute("aria-valuenow"), "4");
    assert.match(await page.locator(".frame:visible h3").innerText(), /^Turn 1 /);
  }));

test("a bad board gets the reader's message, and the last good one stays", () =>
  visitSite("#play", async (page) => {
    await boardText(page).fill(BOARD);
    for (const bad of ["3 4 2\n0 0 0 0\n1 2 0 0\n0 1 1 1\n", "3 4\n", "3 2 1\n00\n00\n01\n"]) {
      await boardText(page).fill(bad);
      const message = (await page.locator("#board-error").innerText()).replace(/^line \d+: /, "");
      assert.ok(message && command(["solve", "--lang", "en"], bad).stderr.includes(message), message);
      assert.doesNotMatch(message, /--/);
      assert.equal(await button(page, "Share").getAttribute("aria-disabled"), "true");
      assert.equal(await page.locator(".cells button").count(), 12);
    }
  }));

test("a board survives a reload and travels in a link", () =>
  visitSite("#play", async (page) => {
    await boardText(page).fill(BOARD);
    await button(page, "1, 3, 4").click();
    await page.reload();
    await button(page, "Share").click();
    await page.getByText("Link copied").waitFor();
    await visitSite((await clipboard(page)).slice(address.length), async (other) => {
      assert.deepEqual([await boardText(other).inputValue(), await archers(other)], [BOARD, "1,3,4"]);
    });
  }));

test("the rules play by themselves, and every mistake has its own link", () =>
  visitSite("#learn", async (page) => {
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await page.reload();
    await page.locator(".frame:visible", { hasText: "Turn 2" }).waitFor();
    const ids = command(["mistakes", "--json"])
      .stdout.trim()
      .split("\n")
      .map((line) => (JSON.parse(line) as { id: string }).id);
    assert.deepEqual(await page.locator(".catalogue code").allInnerTexts(), ids);
    for (const id of ids.filter((id) => id !== "search-revisits")) {
      await page.goto(`${address}#learn/${id}`);
      await page.getByRole("heading", { name: id, exact: true }).waitFor();
      const sides = await page.locator(".pair:visible .pane").allInnerTexts();
      assert.equal(sides.length, 2, id);
      assert.ok((await page.locator(".pair:visible :is(.differs, .score mark, .absent)").count()) > 0, id);
      for (const side of sides) assert.match(side, /Final score \d|Never played/, id);
    }
    await page.goto(`${address}#learn/search-revisits`);
    await page.getByText("With the mark: 16 visits").waitFor();
    await page.getByText("Without it: 40 visits").waitFor();
    await page.goto(`${address}#learn/dead-stay-targets`);
    await page.locator(".key", { hasText: "no longer there" }).waitFor();
  }));

test("both fit a phone and pass axe, in Korean", () =>
  visitSite(
    "#play",
    async (page) => {
      for (const [fragment, words] of [
        ["play", "격자판"],
        ["command", "castle-defense 명령"],
        ["learn", "게임 규칙"],
        ["learn/instant-kill", "올바른 게임의 전체 진행"],
      ]) {
        await page.goto(`${address}#${fragment}`);
        await page.getByRole("heading", { name: words, exact: true }).waitFor();
        await assertAccessible(page);
      }
    },
    { viewport: PHONE, locale: "ko-KR" },
  ));

test("a wrong recorded answer gets a remark, and a long range stays long", () =>
  visitSite("#play", async (page) => {
    await boardText(page).fill(`${BOARD}정답: 11`);
    assert.match(await page.locator("#board-error").innerText(), /written here is 11, but the right answer is 4/);
    await boardText(page).fill(`${BOARD}정답: 4`);
    assert.equal(await page.locator("#board-error").innerText(), "");
    await boardText(page).fill("1 3 1000\n010");
    await button(page, "Increase Range D").click();
    assert.match(await boardText(page).inputValue(), /^1 3 1001\n/);
  }));

test("every change to a board can be undone and redone, and editing its text keeps the archers", () =>
  visitSite("#play", async (page) => {
    await boardText(page).fill(BOARD);
    await button(page, "1, 3, 4").click();
    for (const name of ["Clear", "Random", "Decrease Rows N", "Decrease Columns M"]) {
      await button(page, name).click();
      const changed = await boardText(page).inputValue();
      await boardText(page).press("ControlOrMeta+Z");
      assert.deepEqual([await boardText(page).inputValue(), await archers(page)], [BOARD, "1,3,4"], name);
      await button(page, "Redo").click();
      assert.equal(await boardText(page).inputValue(), changed, name);
      await button(page, "Undo").click();
    }
    for (const key of ["ControlOrMeta+End", "Backspace", "Backspace", "0"]) await boardText(page).press(key);
    assert.deepEqual([await boardText(page).inputValue(), await archers(page)], [`${BOARD.slice(0, -2)}0`, "1,3,4"]);
  }));

test("a board outlasts Clear and a board from Learn, and a half-typed one outlasts a reload", () =>
  visitSite("#play", async (page) => {
    await boardText(page).fill(BOARD);
    await button(page, "Row 1, column 2").click();
    await button(page, "Undo").click();
    await goTo(page, "Learn");
    await page.getByText("instant-kill").click();
    await page.locator("a[href^='#share/']").click();
    await page.getByText("This board is from a link").waitFor();
    await page.goBack();
    await page.locator("a[href^='#share/']:focus").press("Enter");
    await page.getByText("This board is from a link").waitFor();
    const linked = await boardText(page).inputValue();
    for (const [name, text] of Object.entries({ Undo: BOARD, Redo: linked })) {
      await button(page, name).click();
      assert.equal(await boardText(page).inputValue(), text);
    }
    await button(page, "Row 1, column 1").click();
    const changed = await boardText(page).inputValue();
    await button(page, "Clear").click();
    await boardText(page).fill("3 4 2\n0 1");
    await page.reload();
    assert.equal(await boardText(page).inputValue(), "3 4 2\n0 1");
    for (const [index, text] of [changed, BOARD].entries()) {
      await (await drafts(page)).nth(index + 1).click();
      assert.equal(await boardText(page).inputValue(), text);
    }
  }));

test("the focus stays in Play when undoing puts the board out of use", () =>
  visitSite("#play", async (page) => {
    for (const text of ["2 3 1\n0 0", BOARD]) await boardText(page).fill(text);
    await button(page, "Row 1, column 1").press("ControlOrMeta+Z");
    await page.locator(".drawing:focus").waitFor();
  }));

test("a game keeps its turn in the other language, and Back keeps the place in Learn", () =>
  visitSite("#play", async (page) => {
    await button(page, "Next turn").click();
    await button(page, "한국어").click();
    assert.equal(await page.locator(".track input").inputValue(), "2");
    await button(page, "English").click();

    await goTo(page, "Learn");
    const link = page.locator("a[href='#learn/search-revisits']");
    await link.scrollIntoViewIfNeeded();
    const top = await page.evaluate(() => scrollY);
    await link.click();
    await page.getByText("With the mark").first().waitFor();
    assert.deepEqual([top > 0, await page.evaluate(() => scrollY)], [true, 0]);
    await page.goBack();
    await link.and(page.locator(":focus")).waitFor();
    assert.equal(await page.evaluate(() => scrollY), top);
  }));

test("a quick drag skips no cell, and is undone at once", () =>
  visitSite("#play", async (page) => {
    await boardText(page).fill("1 8 1\n00000000");
    await button(page, "Row 1, column 2").dragTo(button(page, "Row 1, column 7"));
    assert.equal(await boardText(page).inputValue(), "1 8 1\n0 1 1 1 1 1 1 0\n");
    await button(page, "Undo").click();
    assert.equal(await boardText(page).inputValue(), "1 8 1\n00000000");
  }));

test("a large board is played once it is left alone, and an archer that is moved stays in view", () =>
  visitSite("#play", async (page) => {
    const large = command("gen -n 30 -m 40 -d 6 --density 0.1 --seed 3".split(" ")).stdout;
    await boardText(page).fill(large);
    await page.locator(".tally[aria-busy=false]").waitFor();
    assert.equal((await tally(page))[1], Number(command(["solve"], large).stdout));
    await page.locator(".handle").first().focus();
    for (let step = 0; step < 20; step++) await page.keyboard.press("ArrowRight");
    const isSeen = (handle: Element) => {
      const { x, y, width, height } = handle.getBoundingClientRect();
      return handle.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    };
    assert.ok(await page.locator(".handle:focus").evaluate(isSeen));
  }));
