import js from "@eslint/js";

// The scripts share one scope in the page. tsc sees them together, so it checks the names between them.
export default [
  js.configs.recommended,
  {
    files: ["**/*.js"],
    languageOptions: { sourceType: "script" },
    rules: { "no-undef": "off", "no-unused-vars": ["error", { vars: "local" }] },
  },
];
