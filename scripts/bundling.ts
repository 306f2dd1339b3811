import type { BuildOptions, Plugin } from "esbuild";
import manifest from "../package.json" with { type: "json" };

/**
 * The libraries on the path of a one-shot answer. Loaded file by file they take three times as long as the rest of it,
 * so they are bundled. Every other dependency is loaded from node_modules, when it is first needed.
 */
const BUNDLED = new Set([
  "@langchain/core",
  "@langchain/langgraph",
  "@langchain/groq",
  "yahoo-finance2",
  "zod",
  "commander",
  "pino",
  "cockatiel",
  "lru-cache",
  "trading-signals",
  "simple-statistics",
  "env-paths",
  "dotenv",
  "proper-lockfile",
  "signal-exit",
  "fastest-levenshtein",
]);

/** zod's translations are a ninth of the code that a one-shot answer loads, and none is ever chosen. */
const englishZod: Plugin = {
  name: "english-zod",
  setup({ onLoad }) {
    onLoad({ filter: /zod[\\/]v4[\\/]locales[\\/]index\.js$/ }, () => ({
      contents: 'export { default as en } from "./en.js";',
    }));
  },
};

/** How the executable is bundled. Tests bundle the scripts that they spawn in the same way. */
export const BUNDLING = {
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  external: Object.keys(manifest.dependencies).filter((name) => !BUNDLED.has(name)),
  // Bundled CommonJS modules call `require` for Node's own modules.
  banner: {
    js: 'import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);',
  },
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 200,
  legalComments: "none",
  plugins: [englishZod],
  logLevel: "warning",
} satisfies BuildOptions;
