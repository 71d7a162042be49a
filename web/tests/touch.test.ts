// A phone, with emulated fingers.
import assert from "node:assert/strict";
import { test } from "node:test";

import type { Locator, Page } from "playwright-core";

import { address, archers, boardText, button, check, openExample, visitSite } from "./site.ts";
import { PHONE } from "./support.ts";

const TOUCH = { viewport: PHONE, hasTouch: true, isMobile: true };
const EMPTY = `15 15 1\n${"000000000000000\n".repeat(15)}`;

async function middle(element: Locator): Promise<{ x: number; y: number }> {
  await element.scrollIntoViewIfNeeded();
  const { x = 0, y = 0, width = 0, height = 0 } = (await element.boundingBox()) ?? {};
  return { x: x + width / 2, y: y + height / 2 };
}

/** Moves one finger, or several side by side, from the middle of `start`. */
async function swipe(start: Locator, across: number, down: number, fingers = 1): Promise<void> {
  const [{ x, y }, session] = [await middle(start), await start.page().context().newCDPSession(start.page())];
  for (let step = 0; step <= 8; step++) {
    const touchPoints = Array.from({ length: fingers }, (_, id) => {
      return { id, x: x + 60 * id + (across * step) / 8, y: y + (down * step) / 8 };
    });
    await session.send("Input.dispatchTouchEvent", { type: step === 0 ? "touchStart" : "touchMove", touchPoints });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/** A swipe goes on scrolling after the finger has lifted. */
const stillness = (page: Page) =>
  page.waitForFunction(async () => {
    const top = scrollY;
    await new Promise((resolve) => setTimeout(resolve, 200));
    return top === scrollY;
  });

test("one finger draws and two do not, and scrolling on the wall moves no archer", () =>
  visitSite(
    "#play",
    async (page) => {
      await boardText(page).fill(EMPTY);
      const enemies = () => page.locator(".cells [aria-pressed=true]").count();
      await button(page, "Row 9, column 9").tap();
      assert.equal(await enemies(), 1);
      const cell = button(page, "Row 2, column 2");
      const { width = 0 } = (await cell.boundingBox()) ?? {};
      await swipe(cell, 0, 5 * width);
      assert.equal(await enemies(), 7);

      await page.locator(".rampart").tap({ position: { x: 7.5 * width, y: 10 } });
      const before = await archers(page);
      assert.match(before, /\b8\b/);
      await swipe(page.locator(".handle[aria-valuenow='8']"), 4 * width, 0);
      const after = await archers(page);
      assert.match(after, /\b12\b/);
      for (const start of [".rampart", ".handle[aria-valuenow='12']"]) {
        await swipe(page.locator(start), 25, -120);
        await stillness(page);
      }
      await swipe(button(page, "Row 12, column 3"), 0, -60, 2);
      assert.deepEqual([await archers(page), await enemies()], [after, 7]);
    },
    TOUCH,
  ));

test("the judge's fifteen columns fit a phone and a laptop", async () => {
  for (const viewport of [PHONE, { width: 1280, height: 720 }]) {
    const hidden = (fields: Element[]) => fields.map((field) => field.scrollWidth - field.clientWidth);
    await visitSite(
      "#play",
      async (page) => {
        await boardText(page).fill(EMPTY.replace("00", "11"));
        assert.deepEqual(await page.locator(".field:visible").evaluateAll(hidden), [0, 0]);
      },
      { viewport },
    );
  }
});

test("every control is high enough for a finger", () =>
  visitSite(
    "",
    async (page) => {
      await openExample(page, "wrong-javascript");
      await check(page);
      for (const view of ["check", "play", "learn"]) {
        await page.goto(`${address}#${view}`);
        await page.locator(`main.${view}`).waitFor();
        const controls = page.locator(":is(button:not(.cells *), select, input, summary, nav a):visible");
        const low = (all: Element[]) =>
          all.filter((one) => one.getBoundingClientRect().height < 44).map((one) => one.outerHTML);
        assert.deepEqual(await controls.evaluateAll(low), []);
      }
    },
    TOUCH,
  ));
