import { chmod, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { build, type Metafile } from "esbuild";
import { BUNDLING } from "./bundling.js";

const outdir = process.argv[2] ?? "dist";
await rm(outdir, { recursive: true, force: true });
const { metafile } = await build({
  ...BUNDLING,
  entryPoints: { index: "src/index.ts", akinator: "adapters/cli/main.ts" },
  outdir,
  metafile: true,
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
