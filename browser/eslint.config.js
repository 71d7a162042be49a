import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["**/templates/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["**/*.cjs"], languageOptions: { globals: globals.node } },
  // Parts of these run inside the page.
  { files: ["browser/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
