// Makes the pictures in docs/ from the built site and the command's real output.
import { join } from "node:path";

import { launch, visit, writePage } from "../tests/support.ts";
import { root } from "./paths.ts";
import { serveSite } from "./server.ts";

/** The same on every machine, in place of the system's own. */
const FONT = { content: `body { font-family: "Noto Sans CJK KR" !important }` };

const browser = await launch();
const { server, address } = await serveSite(0, "/");
for (const locale of ["en", "ko"]) {
  const path = (name: string) => join(root, `docs/${name}-${locale}.png`);
  await visit(
    browser,
    address,
    async (page) => {
      await page.addStyleTag(FONT);
      await page.locator(".examples").click();
      await page.locator("[data-example=wrong-python]").click();
      await page.locator(".actions .primary").click();
      const height = await page
        .locator(".player")
        .first()
        .evaluate((card) => Math.ceil(card.getBoundingClientRect().bottom + scrollY));
      await page.setViewportSize({ width: 1440, height: height + 12 });
      await page.mouse.move(0, 0);
      await page.screenshot({ path: path("playground") });
    },
    { locale, viewport: { width: 1440, height: 900 } },
  );

  // Only the English manual shows the command's page.
  if (locale !== "en") continue;
  await visit(
    browser,
    writePage(["check", "examples/wrong.py", "--lang", locale]),
    async (page) => {
      await page.addStyleTag(FONT);
      const height = await page
        .locator(".player")
        .first()
        .evaluate((card) => card.getBoundingClientRect().bottom + 14);
      await page.screenshot({ path: path("report"), fullPage: true, clip: { x: 0, y: 0, width: 980, height } });
    },
    { viewport: { width: 980, height: 800 } },
  );
}
await browser.close();
server.close();
