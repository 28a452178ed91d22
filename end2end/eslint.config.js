import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import ts from "typescript-eslint";

// Paths are from the repository's root, so that the site's own scripts are linted too.
export default defineConfig(
  { ignores: ["**/playwright-report", "**/test-results"] },
  js.configs.recommended,
  ts.configs.strictTypeChecked,
  {
    languageOptions: {
      parserOptions: {
        project: ["end2end/tsconfig.json", "crates/**/web/tsconfig*.json"],
        tsconfigRootDir: process.cwd(),
      },
    },
    rules: {
      // tsc checks names, and knows each file's globals.
      "no-undef": "off",
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
    },
  },
  // These are joined into one script, so they share their names.
  { files: ["crates/study/bots/web/*.js"], languageOptions: { sourceType: "script" } },
);
