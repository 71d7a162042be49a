import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";

import { inWeb } from "../scripts/paths.ts";
import { read } from "./support.ts";

test("every sentence that the page names is in both languages", () => {
  const files = readdirSync(inWeb("src"), { recursive: true, encoding: "utf8" }).filter((name) => /\.tsx?$/.test(name));
  const keys = files.flatMap((name) =>
    [...read(`web/src/${name}`).matchAll(/(?:say\(|key: )"([a-z][\w-]+)"/g)].map((match) => match[1]),
  );
  assert.ok(keys.length > 50);
  for (const locale of ["en", "ko"]) {
    const folder = inWeb("../crates/castle-defense-tutor/locales", locale);
    const sentences = readdirSync(folder)
      .map((name) => `\n${read(`${folder}/${name}`)}`)
      .join("");
    assert.deepEqual(
      keys.filter((key) => !sentences.includes(`\n${key} =`)),
      [],
    );
  }
});
