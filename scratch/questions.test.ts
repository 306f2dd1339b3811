import { readdirSync, readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { expect, it } from "vitest";
import { understoodOf } from "../../src/understand/index.js";
import { planOf } from "./conversation.js";

const FOLDER = new URL("questions/", import.meta.url);
const HOUSEKEEPING = ["help", "reset", "forget", "chatter"];
const LEAST_SHARE_RIGHT = 0.98;

async function misreading({ text, after = [], expect: expected }) {
  const plan = await planOf(...after, text);
  const understood = understoodOf(plan);
  const got = {
    ...understood,
    kind: HOUSEKEEPING.includes(plan.kind) ? "other" : plan.kind,
    weights: understood.weights?.map((weight) => Number(weight.toFixed(4))),
  };
  const keys = [...Object.keys(expected), ...(expected.kind === "whatif" ? ["every", "weights"] : [])];
  return keys.every((key) => isDeepStrictEqual(got[key], expected[key])) ? [] : `${text}: ${JSON.stringify(got)}`;
}

it.each(readdirSync(FOLDER).filter((name) => name.endsWith(".jsonl")))(
  "reads nearly all of %s by rules",
  async (name) => {
    const cases = readFileSync(new URL(name, FOLDER), "utf8").trim().split("\n");
    const misread = (await Promise.all(cases.map((line) => misreading(JSON.parse(line))))).flat();
    expect(1 - misread.length / cases.length, misread.join("\n")).toBeGreaterThanOrEqual(LEAST_SHARE_RIGHT);
  },
);
