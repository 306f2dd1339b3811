import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";

/** From the bottom up. A part may import itself and any part of a lower layer, but none beside it. */
const LAYERS = [
  ["domain"],
  ["config", "finance", "reference", "tables"],
  ["understand", "research", "verify", "answer", "record", "holdings"],
  ["workflow"],
  ["features"],
  ["runtime"],
  ["akinator"],
  ["wiring"],
  ["internal"],
  ["index"],
];

/** They implement the domain's ports, and only the wiring constructs them. */
const INFRASTRUCTURE = ["vendors", "models", "store", "queue"];
const OPEN_TO_ADAPTERS = ["index", "internal", "domain"];
const IMPORT = /(?:from|import)\s*\(?\s*"(\.[^"]+)"/g;

function layerOf(part: string): number {
  return LAYERS.findIndex((layer) => layer.includes(part));
}

/** Why `from` may not import `to`, or nothing if it may. Both are paths from the project's root. */
function objectionTo(from: string, to: string): string | undefined {
  const [[fromRoot, fromPart = "", fromFolder = ""] = [], [toRoot, toPart = "", toFolder = ""] = []] = [from, to].map(
    (path) => path.replace(/\.[jt]s$/, "").split("/"),
  );
  if (fromRoot === "adapters") {
    if (toRoot === "src")
      return OPEN_TO_ADAPTERS.includes(toPart)
        ? undefined
        : "adapters reach the core only through src/index.ts, src/internal.ts and the domain";
    const isAllowed = toRoot !== "adapters" || toPart === fromPart || toPart === "chat" || fromPart === "cli";
    return isAllowed ? undefined : "only adapters/cli imports other adapters";
  }
  if (toRoot !== "src") return "the core imports nothing from outside src";
  if (toPart === "features" && toFolder !== "feature") {
    if (fromPart === "runtime") return "the runtime names no feature";
    const crosses = fromPart === "features" && fromFolder !== "index" && toFolder !== fromFolder;
    if (crosses) return "features never import each other";
  }
  if (fromPart === toPart) return undefined;
  if (INFRASTRUCTURE.includes(toPart))
    return fromPart === "wiring" ? undefined : `only the wiring constructs ${toPart}`;
  if (INFRASTRUCTURE.includes(fromPart)) {
    return ["domain", "config", "reference", "tables"].includes(toPart)
      ? undefined
      : `${fromPart} implements a port, and knows only the domain`;
  }
  return layerOf(toPart) >= 0 && layerOf(toPart) < layerOf(fromPart) ? undefined : `${toPart} is not below ${fromPart}`;
}

const root = process.argv[2] ?? ".";
const files = ["src", "adapters"]
  .flatMap((top) =>
    readdirSync(join(root, top), { recursive: true, encoding: "utf8" }).map((path) => posix.join(top, path)),
  )
  .filter((path) => path.endsWith(".ts"));
const imports = files.flatMap((from) =>
  [...readFileSync(join(root, from), "utf8").matchAll(IMPORT)].map(([, path = ""]) => ({
    from,
    to: posix.join(posix.dirname(from), path),
  })),
);
const faults = imports.flatMap(({ from, to }) => {
  const objection = objectionTo(from, to);
  return objection ? `${from} imports ${to}: ${objection}` : [];
});

console.log(
  [...faults, `Checked ${imports.length} imports in ${files.length} files: ${faults.length} point the wrong way.`].join(
    "\n",
  ),
);
process.exitCode = faults.length > 0 || imports.length === 0 ? 1 : 0;
