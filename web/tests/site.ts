// The built site under a sub-path, and the steps that a learner takes in it.
import { after } from "node:test";

import type { BrowserContextOptions, Locator, Page } from "playwright-core";

import { serveSite } from "../scripts/server.ts";
import { launch, visit } from "./support.ts";

export const { server, address } = await serveSite(0, "/castle-defense/");
export const browser = await launch();
after(async () => {
  await browser.close();
  server.close();
});

export function visitSite(
  fragment: string,
  inspect: (page: Page) => Promise<void>,
  options?: BrowserContextOptions,
): Promise<void> {
  return visit(browser, address + fragment, inspect, options);
}

export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
export const editor = (page: Page) => page.locator(".cm-content");
export const results = (page: Page) => page.locator(".results");

export async function paste(page: Page, text: string): Promise<void> {
  await editor(page).click();
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.press("ControlOrMeta+V");
}

export async function openExample(page: Page, id: string): Promise<void> {
  await page.locator(".examples").click();
  await page.locator(`[data-example=${id}]`).click();
}

/** The rows of the list of drafts, which is left open. */
export async function drafts(page: Page): Promise<Locator> {
  await page.locator("button.drafts").click();
  await page.getByRole("dialog").waitFor();
  return page.locator("dialog li > :first-child");
}

export const shows = (page: Page, text: string) => editor(page).filter({ hasText: text }).waitFor();
export const boardText = (page: Page) => page.locator("textarea");
export const archers = (page: Page) =>
  page.locator(".handle").evaluateAll((all) => all.map((one) => one.ariaValueNow).join());
export const goTo = async (page: Page, tab: "Check" | "Play" | "Learn") => {
  await page.getByRole("link", { name: tab, exact: true }).click();
  await page.locator(`main.${tab.toLowerCase()}`).waitFor();
};

export async function openFile(page: Page, name: string, contents: string | Buffer): Promise<void> {
  await page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(contents) });
  await page.waitForFunction(() => document.querySelector<HTMLInputElement>("input[type=file]")?.value === "");
}

/** Waits for the check that has just been started, and gives its verdict or else the reason for none. */
export async function outcome(page: Page): Promise<string> {
  await page.locator("[data-status=done], [data-status=refused]").waitFor();
  const refused = page.locator(".refused");
  return (await refused.count())
    ? refused.innerText()
    : `${await page.locator(".report").getAttribute("data-verdict")}`;
}

export async function check(page: Page): Promise<string> {
  await page.locator(".actions .primary").click();
  return outcome(page);
}

export async function checkFile(page: Page, name: string, contents: string | Buffer): Promise<string> {
  await openFile(page, name, contents);
  return check(page);
}
