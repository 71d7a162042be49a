// The main job: a program goes in, and the command's report comes out.
import assert from "node:assert/strict";
import { test } from "node:test";

import {
  button,
  check,
  checkFile,
  editor,
  openExample,
  openFile,
  outcome,
  paste,
  results,
  server,
  visitSite,
} from "./site.ts";
import { assertAccessible, command, PHONE, read } from "./support.ts";

test("pasted Python gets the command's report, and a button opens the advice", () =>
  visitSite("", async (page) => {
    const runtimes: string[] = [];
    page.on("request", (request) => void (request.url().includes("/runtimes/") && runtimes.push(request.url())));
    await paste(page, read("examples/wrong.py"));
    await page.getByText(/The first check downloads Python 3: \d\.\d MB/).waitFor();
    assert.deepEqual(runtimes, []);
    await page.keyboard.press("ControlOrMeta+Enter");
    assert.equal(await outcome(page), "wrong-answer");

    const { counterexample } = JSON.parse(command(["check", "--json", "examples/wrong.py"]).stdout) as {
      counterexample: { input: string };
    };
    assert.equal(await page.locator(".input pre").textContent(), counterexample.input);
    assert.match(await results(page).innerText(), /goes wrong in turn 2.*The games part/s);
    assert.doesNotMatch(await results(page).innerText(), /Usual cause/);
    await page.locator(".rung > summary").click();
    assert.match(await results(page).innerText(), /Mistake: removes a victim too soon.*Usual cause/s);
    assert.match(await page.locator(".pair:visible").innerText(), /Your game/);
    assert.match((await page.locator(".cm-line.marked").allInnerTexts()).join(), /enemies = enemies - /);
    await page.setViewportSize(PHONE);
    await assertAccessible(page);
    await button(page, "한국어").click();
    assert.match(await results(page).innerText(), /틀렸습니다.*올바른 게임/s);
    await button(page, "English").click();

    await editor(page).pressSequentially("#");
    await page.getByText("The code has changed").waitFor();
  }));

test("a fix is searched for on request, and changes the editor only when it is applied", () =>
  visitSite("", async (page) => {
    const right = read("corpus/right/dev-stdin.js");
    const wrong = right.replace("dist < min", "dist <= min");
    assert.equal(await checkFile(page, "a.js", wrong), "wrong-answer");
    assert.match(await page.locator(".cm-line.marked").innerText(), /dist <= min/);
    await button(page, "Search for a fix").click();
    await page.locator(".diff").waitFor();
    assert.ok((await editor(page).innerText()).includes("dist <= min"));
    await button(page, "Apply the fix").click();
    assert.equal(await page.locator(".cm-line.marked").count(), 0);
    assert.equal(await check(page), "accepted");
    assert.match(await results(page).innerText(), /failed last time now passes.*stretched/s);
    assert.doesNotMatch(await page.locator(".report").innerText(), /MB|memory/);
  }));

test("a fault that only the audit finds gets the command's board", () =>
  visitSite("", async (page) => {
    const skip = "let kills = 0; if (`${[N, M, D, a, b, c]}` === '15,5,3,0,1,3') continue;";
    const text = read("corpus/fix/columns.js").replace("let kills = 0;", skip);
    assert.equal(await checkFile(page, "a.js", text), "wrong-answer");
    const { counterexample } = JSON.parse(
      command(["check", "--json", "--runtime", "javascript", "-"], text).stdout,
    ) as {
      counterexample: { input: string };
    };
    assert.equal(await page.locator(".input pre").first().textContent(), counterexample.input);
  }));

test("C is checked and fixed, with errors marked in the editor and `long` as wide as the judge's", () =>
  visitSite("", async (page) => {
    await openExample(page, "wrong-c");
    assert.equal(await check(page), "wrong-answer");
    assert.match(`${await results(page).textContent()}`, /Mistake: ties go to the right/);

    const slipped = read("corpus/fix/rings.c").replace("c < M; c++", "c < N; c++");
    assert.equal(await checkFile(page, "a.c", slipped), "wrong-answer");
    await button(page, "Search for a fix").click();
    await page.getByRole("heading", { name: /^(A fix|No fix found)$/ }).waitFor();
    assert.match(await page.locator(".sections > *").first().innerText(), /\+ +for \(int c = b \+ 1; c < M;/);

    // With no file behind it, C++ that has only C's headers is not told to rename one.
    await paste(page, "?");
    await paste(page, read("corpus/fix/rings.c").replace(/^(?=int main)/m, "struct Unused { Unused() {} };\n"));
    assert.equal(await check(page), "accepted");
    assert.doesNotMatch(await page.locator(".report").innerText(), /Before you submit|Main\.c/);

    assert.equal(await checkFile(page, "a.c", "int main() {\n    return x;\n}\n"), "compile-error");
    assert.equal((await page.locator(".cm-line.marked").innerText()).trim(), "return x;");
    const wide = `#include <stdio.h>\nint main() { unsigned long a = 1L << 40; printf("%ld", a + sizeof(long long)); }`;
    assert.equal(await checkFile(page, "a.c", wide), "wrong-answer");
    assert.match(await results(page).innerText(), /1099511627784/);
    assert.match(
      await checkFile(page, "a.cpp", "int main() { try { throw 1; } catch (int) {} }"),
      /try \/ catch.*no fault/s,
    );
  }));

test("a dropped file keeps its Korean text, and Java and Kotlin are pointed to the command", () =>
  visitSite("", async (page) => {
    const dataTransfer = await page.evaluateHandle(() => {
      const transfer = new DataTransfer();
      // `// 궁수의 위치` in CP949.
      const comment = new Uint8Array([
        0x2f, 0x2f, 0x20, 0xb1, 0xc3, 0xbc, 0xf6, 0xc0, 0xc7, 0x20, 0xc0, 0xa7, 0xc4, 0xa1,
      ]);
      transfer.items.add(new File([comment], "Main.java"));
      return transfer;
    });
    await editor(page).dispatchEvent("drop", { dataTransfer });
    await editor(page).filter({ hasText: "궁수의 위치" }).waitFor();
    assert.match(await check(page), /This is Java.*castle-defense check Main\.java/s);
    await page.locator(".refused").getByRole("link", { name: "How to get the command" }).click();
    await page.getByText("pip install").waitFor();
    await page.goBack();
    await paste(page, read("corpus/right/data-class.kt"));
    assert.match(await check(page), /This is Kotlin/);
    await openFile(page, "a.exe", Buffer.from([0x4d, 0x5a, 0, 0, 0, 1]));
    assert.match(await outcome(page), /not a source file/);
  }));

test("the site works offline after one visit, and says what it could not download", () =>
  visitSite("", async (page) => {
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    // Playwright's offline mode does not reach a service worker, so the server drops every request.
    const drop = (request: { socket: { destroy(): void } }) => request.socket.destroy();
    server.prependListener("request", drop);
    try {
      await page.reload();
      await openExample(page, "wrong-javascript");
      assert.equal(await check(page), "wrong-answer");
      await openExample(page, "wrong-python");
      assert.match(await check(page), /A download failed/);
      await page.getByRole("link", { name: "Learn" }).click();
      await page.getByText("instant-kill").waitFor();
    } finally {
      server.off("request", drop);
    }
  }));

test("a download that hangs says so, and can be tried again", () =>
  visitSite(
    "",
    async (page) => {
      await openExample(page, "wrong-python");
      await page.clock.install();
      await page.route("**/runtimes/*", () => undefined);
      await button(page, "Check").click();
      await page.locator("[data-status=downloading]").waitFor();
      const notice = page.getByRole("alert").filter({ hasText: "has stalled" });
      while (!(await notice.count())) await page.clock.runFor(5000);
      await button(page, "Stop").click();
      await page.unrouteAll();
      await page.route("**/runtimes/*", (route) => route.abort());
      assert.match(await check(page), /A download failed/);
    },
    { serviceWorkers: "block" },
  ));
