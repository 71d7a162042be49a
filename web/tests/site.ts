// The built site under a sub-path, and the steps that a learner takes in it.
import { after } from "node:test";

import type { BrowserContextOptions, Page } from "playwright-core";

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

export async function openFile(page: Page, name: string, contents: string | Buffer): Promise<void> {
  await page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(contents) });
  await page.waitForFunction(() => document.querySelector<HTMLInputElement>("input[type=file]")?.value === "");
}

/** Waits for the check that has just been started, and gives its verdict or else the reason for none. */
export async function outcome(page: Page): Promise<string> {
  await page.locator("[data-status=done], [data-status=refused]").waitFor();
  const report = page.locator(".report");
  return (await report.count()) ? `${await report.getAttribute("data-verdict")}` : page.locator(".refused").innerText();
}

export async function check(page: Page): Promise<string> {
  await page.locator(".actions .primary").click();
  return outcome(page);
}

export async function checkFile(page: Page, name: string, contents: string | Buffer): Promise<string> {
  await openFile(page, name, contents);
  return check(page);
}
