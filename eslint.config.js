import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build*/"] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ["web/**"], languageOptions: { sourceType: "script" } },
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
];
