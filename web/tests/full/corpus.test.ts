// The corpus through the page. `expected.tsv` is what the command's own test holds it to.
// ONLY=PATTERN runs just the files whose path matches.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { root } from "../../scripts/paths.ts";
import { checkFile, visitSite } from "../site.ts";
import { read } from "../support.ts";

const programs = readdirSync(join(root, "corpus"))
  .filter((folder) => existsSync(join(root, "corpus", folder, "expected.tsv")))
  .flatMap((folder) => {
    const rows = read(`corpus/${folder}/expected.tsv`).trim().split("\n").slice(1);
    return rows.map((row) => {
      const [file = "", verdicts = "", mistakes = ""] = row.split("\t");
      return {
        file,
        path: `corpus/${folder}/${file}`,
        verdicts,
        mistakes: mistakes
          .split(",")
          .filter((id) => id !== "-")
          .sort(),
      };
    });
  })
  .filter(({ path }) => new RegExp(process.env.ONLY ?? "").test(path));

for (const [language, extension] of Object.entries({
  Python: /\.py$/,
  JavaScript: /\.m?js$/,
  "C and C++": /\.c(pp)?$/,
})) {
  const own = programs.filter(({ file }) => extension.test(file));
  test(`the corpus in ${language} gets the command's verdicts and names`, { skip: own.length === 0 }, (context) =>
    visitSite("", async (page) => {
      for (const { file, path, verdicts, mistakes } of own) {
        await context.test(path, async () => {
          const verdict = await checkFile(page, file, readFileSync(join(root, path)));
          assert.ok(verdicts.split(",").includes(verdict), verdict);
          const names = await page.locator(".onward a[href^='#learn/']").evaluateAll((links) => {
            return links.map((link) => link.getAttribute("href")?.replace("#learn/", ""));
          });
          // A pair that no board can tell from another pair is listed among the possible ones.
          const isListed = (await page.getByText("Possible mistakes").count()) > 0;
          if (mistakes.length < 2 || !isListed) assert.deepEqual(names.sort(), mistakes);
        });
      }
    }),
  );
}
