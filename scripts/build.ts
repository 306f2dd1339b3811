import { chmod, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { build, type Metafile, type Plugin } from "esbuild";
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

const outdir = process.argv[2] ?? "dist";
await rm(outdir, { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: { index: "src/index.ts", akinator: "adapters/cli/main.ts" },
  outdir,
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
  metafile: true,
  logLevel: "warning",
});
await chmod(`${outdir}/akinator.js`, 0o755);
await writeFile(`${outdir}/THIRD-PARTY-LICENSES.txt`, await licencesOf(metafile));

async function licencesOf({ inputs }: Metafile): Promise<string> {
  const folders = new Set(
    Object.keys(inputs).flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []),
  );
  const notices = [...folders].sort().map(async (folder) => {
    const { name, version, license } = JSON.parse(await readFile(`${folder}/package.json`, "utf8"));
    const file = (await readdir(folder)).find((each) => /^licen[cs]e/i.test(each));
    return `${name} ${version} (${license})\n\n${file ? await readFile(`${folder}/${file}`, "utf8") : ""}`;
  });
  return (await Promise.all(notices)).join(`\n${"-".repeat(80)}\n`);
}
