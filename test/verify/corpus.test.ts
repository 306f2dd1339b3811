import { describe, expect, it } from "vitest";
import { ANALYST_PROSE } from "./analyst-prose.js";
import { corpus, score } from "./corpus.js";

describe.each([
  ["true sentences and changed copies of them", corpus(1), 300],
  ["analyst prose", ANALYST_PROSE, 100],
])("on %s", (_, cases, size) => {
  it("catches 99% of the false and drops at most 3% of the true", () => {
    const { falseCount, trueCount, missed, dropped } = score(cases);
    const listed = (wrong) => wrong.map(({ sentence }) => sentence).join("\n");
    expect(Math.min(falseCount, trueCount)).toBeGreaterThanOrEqual(size);
    expect(missed.length / falseCount, listed(missed)).toBeLessThanOrEqual(0.01);
    expect(dropped.length / trueCount, listed(dropped)).toBeLessThanOrEqual(0.03);
  });
});
