// Makes the READMEs' pictures from the real output.
import { join } from "node:path";

import { launch, root, writePage } from "./support.js";

const browser = await launch();
for (const language of ["en", "ko"]) {
  const page = await browser.newPage({ viewport: { width: 980, height: 600 }, deviceScaleFactor: 1.5 });
  await page.goto(writePage(["check", "examples/wrong.py", "--lang", language]));
  const height = await page.locator(".player").first().evaluate((card) => card.getBoundingClientRect().bottom + 14);
  const clip = { x: 0, y: 0, width: 980, height };
  await page.screenshot({ path: join(root, `docs/report-${language}.png`), fullPage: true, clip });
}
await browser.close();
