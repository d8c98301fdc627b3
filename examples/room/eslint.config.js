import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["page/**"], languageOptions: { globals: globals.browser } },
  // Tests hand functions to the browser to run.
  { files: ["browser/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
