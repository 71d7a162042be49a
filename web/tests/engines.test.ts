// Firefox, and Safari's engine in WebKitGTK. Playwright drives only its own builds of them, so this uses WebDriver.
// WebKitGTK needs a display, which `xvfb-run` can give it.
import assert from "node:assert/strict";
import { after, test, type TestContext } from "node:test";

import { Builder, By, until, type WebDriver } from "selenium-webdriver";
import { ServiceBuilder } from "selenium-webdriver/chrome.js";

import { serveSite } from "../scripts/server.ts";
import { find, IS_FULL, PATIENCE, shareFragment } from "./support.ts";

const { server, address } = await serveSite(0, "/castle-defense/");
after(() => server.close());

const ENGINES = {
  Firefox: () => ({
    driver: find("GECKODRIVER", ["geckodriver"]),
    capabilities: {
      browserName: "firefox",
      "moz:firefoxOptions": { binary: find("FIREFOX", ["firefox-esr", "firefox"]), args: ["-headless"] },
    },
  }),
  WebKit: () => ({
    driver: find("WEBKIT_DRIVER", ["WebKitWebDriver"]),
    capabilities: { browserName: "MiniBrowser" },
  }),
};

async function start(context: TestContext, engine: keyof typeof ENGINES): Promise<WebDriver> {
  const { driver, capabilities } = ENGINES[engine]();
  // All that is Chrome's about this service is `--port=N`, which these drivers take too.
  const service = new ServiceBuilder(driver).build();
  const browser = new Builder()
    .usingServer(await service.start(PATIENCE))
    .withCapabilities(capabilities)
    .build();
  context.after(() => browser.quit().finally(() => service.kill()));
  return browser;
}

const link = (shared: object) => address + shareFragment(JSON.stringify({ version: 1, ...shared }));

for (const engine of ["Firefox", "WebKit"] as const) {
  test(engine, async (context) => {
    const browser = await start(context, engine);
    await browser.manage().window().setRect({ width: 1280, height: 900 });
    const element = (selector: string) => browser.wait(until.elementLocated(By.css(selector)), PATIENCE);
    const click = async (selector: string) => (await element(selector)).click();
    const textOf = async (selector: string) => `${await (await element(selector)).getAttribute("textContent")}`;
    async function check(): Promise<string> {
      await element("[data-status=idle]");
      await click(".actions .primary");
      return textOf("[data-status=done], [data-status=refused]");
    }

    for (const example of ["wrong-python", "wrong-javascript", "wrong-c", "wrong-cpp"]) {
      // Clang takes minutes in WebKitGTK on a busy machine.
      const skip = !IS_FULL && engine === "WebKit" && example.startsWith("wrong-c");
      await context.test(`${example} gets its line`, { skip }, async () => {
        await browser.get(`${address}#check`);
        await click(".examples");
        await click(`[data-example=${example}]`);
        assert.match(await check(), /Wrong answer.*Line \d.*Mistake: /s);
      });
    }

    await context.test("a linked JavaScript program that crashes gets the line of its crash", async () => {
      for (const [text, verdict] of [
        ["function f(a) {\n  const b = a;\n  return b.x.y;\n}\nf({});\n", /Runtime error.*Line 3/s],
        ["let a = 1;\nlet b = ;\n", /Compile error.*Line 2/s],
      ] as const) {
        await browser.get(link({ program: { name: "a.js", runtime: "", text } }));
        assert.match(await check(), verdict);
      }
    });

    await context.test("drafts outlast a reload and a link", async () => {
      await browser.get(`${address}#check`);
      await click(".cm-content");
      await browser.actions().sendKeys("typed_here").perform();
      await browser.navigate().refresh();
      await click("button.drafts");
      await element("dialog [aria-current=true]");
      assert.match(await browser.executeScript("return Object.values(localStorage).join()"), /typed_here/);

      await browser.get(`${address}#play`);
      await click("[data-row='0'][data-column='0']");
      const board = async () => (await element("textarea")).getAttribute("value");
      assert.match(`${await board()}`, /^6 7 3\n1 1 /);
      await browser.get(link({ board: { text: "1 3 1\n010", archers: [] } }));
      await element(".notice");
      assert.equal(await board(), "1 3 1\n010");
      await browser.navigate().back();
      await browser.navigate().refresh();
      assert.match(`${await board()}`, /^6 7 3\n1 1 /);
    });

    await context.test("Back keeps the place in Learn", async () => {
      await browser.get(`${address}#learn`);
      await click("a[href='#learn/search-revisits']");
      await element(".mistake");
      await browser.navigate().back();
      await element(".catalogue");
      const place = "return [scrollY > 0, document.activeElement.getAttribute('href')]";
      assert.deepEqual(await browser.executeScript(place), [true, "#learn/search-revisits"]);
    });
  });
}
