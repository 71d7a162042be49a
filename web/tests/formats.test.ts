// Drafts and links. The samples are frozen: each must open in every later version.
import assert from "node:assert/strict";
import { test } from "node:test";

import type { Page } from "playwright-core";

import { address, archers, boardText, button, drafts, editor, goTo, paste, results, shows, visitSite } from "./site.ts";
import { clipboard, shareFragment } from "./support.ts";

const VERSION_1 = {
  program: `{"version":1,"current":{"name":"a.py","runtime":"python","text":"print('지금')"},"earlier":[{"name":"b.c","runtime":"","text":"int main;"}]}`,
  board: String.raw`{"version":1,"text":"3 4 2\n0 0 0 0\n1 1 0 0\n0 1 1 1\n","archers":[1,3,4]}`,
  settings: `{"version":1,"locale":"ko","theme":"dark"}`,
  programLink:
    "#share/eJyrVipLLSrOzM9TsjLUUSooyk8vSsxVsqpWykvMTVWyUlLSUSoqzSvJBHMKKksy8vOUdJRKUitKQPyizLwSDfVXm7e-mbNAXVOpthYALEMcOA",
  boardLink:
    "#share/eJwlxkEKgCAQBdCrDH89CyddeZVsYSXURmGUCMS7R8XbvI4raT1LhhfGWqLu8B0t3Q0elhxNIRv6hCwkfwy9lZDBiLodSSv8LGzZLWM8E2MXfw",
};

const VERSION_2 = {
  "draft.program.7": `{"version":2,"saved":1798600000000,"program":{"name":"a.py","runtime":"","text":"print('둘')"}}`,
  "draft.program.8": `{"version":2,"saved":1798600001000,"program":{"name":"","runtime":"c","text":"int main;"}}`,
  "draft.board.9": String.raw`{"version":2,"saved":1798600000000,"board":{"text":"1 4 1\n0110","archers":[1,3,4]}}`,
  "shown.program": "draft.program.7",
};

async function store(page: Page, values: Record<string, string>): Promise<void> {
  await page.evaluate((values) => {
    for (const [name, value] of Object.entries(values)) localStorage.setItem(`castle-defense.${name}`, value);
  }, values);
  await page.reload();
}

test("version 1 drafts open", () =>
  visitSite("", async (page) => {
    const { program, board, settings } = VERSION_1;
    await store(page, { program, board, settings });
    await shows(page, "print('지금')");
    assert.deepEqual(
      await page.evaluate(() => [document.documentElement.lang, document.documentElement.dataset.theme]),
      ["ko", "dark"],
    );
    await page.reload();
    await shows(page, "print('지금')");
    assert.equal(await page.locator("select").inputValue(), "python");
    await (await drafts(page)).filter({ hasText: "b.c (1줄)" }).click();
    await shows(page, "int main;");
    await page.getByRole("link", { name: "실험" }).click();
    assert.match(await page.locator(".player .title").innerText(), /3×4.*1, 3, 4/);
  }));

test("version 1 drafts that fill the storage open too", () =>
  visitSite("", async (page) => {
    await page.evaluate((program) => {
      localStorage.setItem("castle-defense.program", program);
      for (let size = 1 << 23; size > 0; size >>= 1) {
        try {
          localStorage.setItem(`${size}`, "x".repeat(size));
        } catch {
          continue;
        }
      }
    }, VERSION_1.program);
    for (const visit of ["first", "second"]) {
      await page.reload();
      await shows(page, "print('지금')");
      assert.equal(await (await drafts(page)).count(), 2, visit);
    }
  }));

test("version 2 drafts open", () =>
  visitSite("", async (page) => {
    await store(page, VERSION_2);
    await shows(page, "print('둘')");
    await (await drafts(page)).first().click();
    await shows(page, "int main;");
    await goTo(page, "Play");
    assert.deepEqual([await boardText(page).inputValue(), await archers(page)], ["1 4 1\n0110", "1,3,4"]);
  }));

test("version 1 links open, and a shared program neither runs nor replaces the draft", () =>
  visitSite(VERSION_1.boardLink, async (page) => {
    assert.match(await page.locator(".player .title").innerText(), /3×4, range 2.*1, 3, 4/);
    await store(page, { program: VERSION_1.program });
    await page.goto(address + VERSION_1.programLink);
    await shows(page, "print('공유')");
    await page.getByText("The first check downloads Python").waitFor();
    assert.deepEqual([await results(page).getAttribute("data-status"), page.frames().length], ["idle", 1]);
    await button(page, "Back to my own draft").click();
    await shows(page, "print('지금')");

    await page.goto(address + VERSION_1.programLink);
    await shows(page, "print('공유')");
    await editor(page).pressSequentially("#");
    await page.reload();
    await shows(page, "#");
    await (await drafts(page)).filter({ hasText: "a.py (lines: 1)" }).click();
    await shows(page, "print('지금')");
  }));

test("a program survives a reload and travels in a link", () =>
  visitSite("", async (page) => {
    await paste(page, "print('<b>한글</b> & 😀')");
    await page.reload();
    await button(page, "Share").click();
    await page.getByText("Link copied").waitFor();
    await visitSite((await clipboard(page)).slice(address.length), (other) =>
      shows(other, "print('<b>한글</b> & 😀')"),
    );
  }));

test("a damaged or newer link says so, and the draft stays", () =>
  visitSite("", async (page) => {
    await store(page, { program: VERSION_1.program });
    for (const [fragment, message] of [
      [VERSION_1.programLink.slice(0, -3), /damaged/],
      ["#share/%%%", /damaged/],
      [shareFragment(`{"version":1,"program":{"text":5}}`), /damaged/],
      [shareFragment(`{"version":2}`), /newer version/],
    ] as const) {
      await page.goto(address + fragment);
      assert.match(await page.getByRole("alert").innerText(), message);
      await shows(page, "print('지금')");
      await button(page, "Dismiss").click();
    }
  }));

test("a damaged or newer draft says so, and outlives the next save", () =>
  visitSite("", async (page) => {
    for (const [key, program, message] of [
      ["program", VERSION_1.program.slice(0, 70), /damaged/],
      ["draft.program.1", `{"version":3}`, /newer version/],
    ] as const) {
      await store(page, { [key]: program });
      assert.match(await page.getByRole("alert").innerText(), message);
      await button(page, "Dismiss").click();
      await paste(page, "print(1)");
      assert.ok((await page.evaluate(() => Object.values(localStorage) as string[])).includes(program));
    }
  }));
