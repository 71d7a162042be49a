// Nothing that was typed or waited for is lost, and a report stands only beside its own program.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import {
  address,
  boardText,
  button,
  check,
  drafts,
  editor,
  goTo,
  openExample,
  openFile,
  outcome,
  paste,
  results,
  shows,
  visitSite,
} from "./site.ts";
import { assertAccessible, read, shareFragment } from "./support.ts";

const RIGHT = read("corpus/right/dev-stdin.js");
const WRONG = RIGHT.replace("dist < min", "dist <= min");

test("two tabs keep their own programs and boards, and every version is in the list", () =>
  visitSite("", async (first) => {
    for (let version = 1; version <= 9; version++) await paste(first, `print("version ${version}")`);
    const second = await first.context().newPage();
    await second.goto(address);
    await shows(second, "version 9");
    const tabs = Object.entries({ first, second });
    for (const [name, page] of tabs) await editor(page).pressSequentially(`# ${name}`);
    for (const [name, page] of tabs) {
      await page.reload();
      await shows(page, `# ${name}`);
      await goTo(page, "Play");
      await boardText(page).fill(`1 3 ${name.length}\n010`);
    }
    await first.reload();
    assert.equal(await boardText(first).inputValue(), "1 3 5\n010");
    await goTo(first, "Check");
    const rows = await (await drafts(first)).allInnerTexts();
    assert.deepEqual([rows.length, new Set(rows).size], [10, 10]);
    assert.match(`${rows.at(-1)}`, /\d:\d\d:\d\d.*version 1/s);
    await assertAccessible(first);
  }));

test("a draft is saved as a file, deleted and brought back, and the browser is asked to keep the rest", () =>
  visitSite("", async (page) => {
    await page.evaluate(() => {
      navigator.storage.persist = () => Promise.resolve(document.body.toggleAttribute("data-persisted", true));
    });
    await paste(page, `// 한글\n${RIGHT}`);
    await page.locator("[data-persisted]").waitFor();
    await page.keyboard.press("ControlOrMeta+A");
    await page.keyboard.press("Delete");
    await page.reload();
    const rows = await drafts(page);
    const [file] = await Promise.all([page.waitForEvent("download"), page.getByTitle("Save as a file").click()]);
    assert.deepEqual(
      [file.suggestedFilename(), readFileSync(await file.path(), "utf8")],
      ["Main.js", `// 한글\n${RIGHT}`],
    );
    const isStored = () => page.evaluate(() => Object.values(localStorage).join().includes("한글"));
    await page.getByTitle("Delete").click();
    assert.equal(await isStored(), false);
    await page.getByTitle("Bring back").click();
    assert.equal(await isStored(), true);
    await rows.click();
    await shows(page, "한글");
  }));

test("a huge paste is refused, and saving goes on", () =>
  visitSite("", async (page) => {
    await paste(page, "print('before')");
    await paste(page, "x = 1\n".repeat(1 << 20));
    assert.match(await outcome(page), /longer than 1 MB/);
    await shows(page, "before");
    await paste(page, "print('after')");
    await page.reload();
    await shows(page, "after");
    assert.equal(await page.getByRole("alert").count(), 0);
  }));

test("an arrow key on Examples changes nothing, and Korean is typed whole", () =>
  visitSite("", async (page) => {
    await paste(page, WRONG);
    await page.locator(".examples").press("ArrowDown");
    assert.equal(await check(page), "wrong-answer");
    await page.locator(".cm-line.marked").click();
    await page.keyboard.press("End");
    const session = await page.context().newCDPSession(page);
    for (const steps of [
      ["ㄱ", "구", "궁"],
      ["ㅅ", "수"],
    ]) {
      for (const text of steps)
        await session.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
      await session.send("Input.insertText", { text: `${steps.at(-1)}` });
    }
    await shows(page, "궁수");
    await page.reload();
    const rows = await drafts(page);
    assert.equal(await rows.count(), 1);
    const stored = await page.evaluate(() => Object.values(localStorage).join());
    assert.deepEqual(
      stored.match(/[ㄱ-힣]+/g)?.filter((word) => !WRONG.includes(word)),
      ["궁수"],
    );
  }));

test("a report outlasts Stop, a refused file, a visit elsewhere and the other language", () =>
  visitSite("", async (page) => {
    await paste(page, WRONG);
    await button(page, "Check").dblclick();
    assert.equal(await outcome(page), "wrong-answer");
    await page.locator(".rung > summary").click();
    const report = await page.locator(".report").innerText();
    await button(page, "Search for a fix").click();
    await button(page, "Stop").press("Enter");
    assert.equal(await page.locator(":focus").innerText(), "Check");
    await openFile(page, "a.exe", Buffer.from([0x4d, 0x5a, 0, 0, 0, 1]));
    assert.match(await outcome(page), /not a source file/);
    await goTo(page, "Learn");
    await page.goBack();
    for (const name of ["한국어", "English"]) await button(page, name).click();
    assert.equal(await page.locator(".report").innerText(), report);
    await button(page, "Search for a fix").press("Enter");
    await page.locator(".diff").waitFor();
    assert.ok(await page.evaluate(() => document.activeElement?.closest(".results") !== null));
  }));

test("a report is not shown beside another program, and comes back with its own", () =>
  visitSite("", async (page) => {
    await openExample(page, "wrong-javascript");
    assert.equal(await check(page), "wrong-answer");
    await paste(page, RIGHT);
    assert.equal(await results(page).getAttribute("data-status"), "idle");
    assert.equal(await check(page), "accepted");
    assert.doesNotMatch(await results(page).innerText(), /last time/);

    const shared = JSON.stringify({ version: 1, program: { name: "", runtime: "", text: WRONG } });
    await page.goto(address + shareFragment(shared));
    await page.getByText("Someone shared").waitFor();
    assert.equal(await check(page), "wrong-answer");
    await goTo(page, "Learn");
    await goTo(page, "Check");
    assert.equal(await outcome(page), "accepted");
    await page.evaluate(() => history.go(-2));
    await page.locator("[data-verdict=wrong-answer]").waitFor();
  }));

test("a file's name goes with its text, and a language that was chosen stays", () =>
  visitSite("", async (page) => {
    const chosen = page.locator("select option:checked");
    await openExample(page, "wrong-python");
    await editor(page).click();
    for (const key of ["ControlOrMeta+A", "Delete", "Enter"]) await page.keyboard.press(key);
    await page.keyboard.insertText(read("corpus/single/tie-lowest-row.cpp"));
    await chosen.filter({ hasText: "C++17 (auto)" }).waitFor({ state: "attached" });
    await page.locator("select").selectOption("javascript");
    await paste(page, "print(1)");
    assert.equal(await chosen.textContent(), "JavaScript");
  }));

test("a program that is deleted key by key is kept, and so is the one that another tab still shows", () =>
  visitSite("", async (page) => {
    const text = "print('a program of a few words')";
    await paste(page, text);
    const other = await page.context().newPage();
    await other.goto(address);
    await shows(other, text);
    await editor(page).press("Backspace");
    await other.reload();
    await shows(other, text);
    await other.close();

    await editor(page).pressSequentially(") # more");
    for (let key = 0; key < 50; key++) await page.keyboard.press("Backspace");
    await paste(page, "print(2)");
    await page.reload();
    await (await drafts(page)).filter({ hasText: "# more" }).click();
    await shows(page, `${text} # more`);
  }));

test("undoing ends at the text that was loaded, and brings a program back with its language and report", () =>
  visitSite("", async (page) => {
    await paste(page, WRONG);
    await page.locator("select").selectOption("javascript");
    await page.reload();
    await editor(page).press("ControlOrMeta+Z");
    assert.equal(await check(page), "wrong-answer");
    await editor(page).hover();
    await page.locator(".cm-scroller").evaluate((it) => it.scrollTo(0, 60));
    await goTo(page, "Learn");
    await page.goBack();
    await page.waitForFunction(() => document.querySelector(".cm-scroller")?.scrollTop === 60);

    await openExample(page, "wrong-python");
    await editor(page).press("ControlOrMeta+Z");
    assert.equal(await page.locator("select").inputValue(), "javascript");
    await page.keyboard.press("Space");
    await page.getByText("The code has changed").waitFor();
  }));
