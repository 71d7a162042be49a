import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default typescript.config(
  { ignores: ["web/dist"] },
  js.configs.recommended,
  { files: ["**/templates/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  // The code that calls these is written into the learner's program.
  { files: ["**/dialect/*/harness.js"], rules: { "no-unused-vars": ["error", { varsIgnorePattern: "^cd[A-Z]" }] } },
  { files: ["**/*.cjs"], languageOptions: { globals: globals.node } },
  {
    files: ["**/*.ts", "**/*.tsx"],
    extends: typescript.configs.recommendedTypeChecked,
    languageOptions: { parserOptions: { project: "./tsconfig.json", tsconfigRootDir: import.meta.dirname } },
    rules: {
      "@typescript-eslint/no-floating-promises": [
        "error",
        { allowForKnownSafeCalls: [{ from: "package", package: "node:test", name: "test" }] },
      ],
    },
  },
);
