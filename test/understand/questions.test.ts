import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { expect, it } from "vitest";
import { commands, planOf } from "./conversation.js";

const MOST_SHARE_MISREAD = 0.02;
const LEAST_SHARE_RIGHT = 0.85;
/** A kind that answers the same question as well. */
const ALSO_RIGHT = { quote: "lookup", other: "declined", clarify: "declined" };

async function verdictOn({ text, after = [], expect: expected }) {
  const read = await planOf(...after, text);
  const plan = read.parts?.[0] ?? read;
  const understood = await commands.understood(plan);
  const kind = commands.of(plan).traits.answers;
  const got = { ...understood, kind, weights: understood.weights?.map((weight) => Number(weight.toFixed(4))) };
  const keys = [...Object.keys(expected), ...(expected.kind === "whatif" ? ["every", "weights"] : [])];
  const isReturn = expected.kind === "whatif" && kind === "lookup" && !expected.amount && !expected.shares;
  if (
    keys.every((key) => isDeepStrictEqual(got[key], expected[key])) ||
    ALSO_RIGHT[expected.kind] === kind ||
    isReturn
  ) {
    return "right";
  }
  return ["declined", "followup"].includes(kind) ? "declined" : `${text}: ${JSON.stringify(got)}`;
}

it("reads most sloppy messages with no model, and declines rather than misreads the rest", async () => {
  const cases = readFileSync(new URL("questions/sloppy.jsonl", import.meta.url), "utf8")
    .trim()
    .split("\n");
  const verdicts = await Promise.all(cases.map((line) => verdictOn(JSON.parse(line))));
  const misread = verdicts.filter((verdict) => verdict !== "right" && verdict !== "declined");
  expect(misread.length / cases.length, misread.join("\n")).toBeLessThanOrEqual(MOST_SHARE_MISREAD);
  expect(verdicts.filter((verdict) => verdict === "right").length / cases.length).toBeGreaterThanOrEqual(
    LEAST_SHARE_RIGHT,
  );
});
