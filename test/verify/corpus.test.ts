import { describe, expect, it } from "vitest";
import { ANALYST_PROSE } from "./analyst-prose.js";
import { CLAIM_CASES } from "./claim-cases.js";
import { corpus, score } from "./corpus.js";

describe.each([
  ["true sentences and changed copies of them", corpus(1), 300, 0.01],
  ["analyst prose, some of which makes claims that its ledger cannot confirm", ANALYST_PROSE, 100, 0.07],
  ["periods, comparisons, directions and events", CLAIM_CASES, 80, 0.03],
])("on %s", (_, cases, size, mostDropped) => {
  it("catches 99% of the false and keeps nearly all of the true", () => {
    const { falseCount, trueCount, missed, dropped } = score(cases);
    const listed = (wrong) => wrong.map(({ sentence }) => sentence).join("\n");
    expect(Math.min(falseCount, trueCount)).toBeGreaterThanOrEqual(size);
    expect(missed.length / falseCount, listed(missed)).toBeLessThanOrEqual(0.01);
    expect(dropped.length / trueCount, listed(dropped)).toBeLessThanOrEqual(mostDropped);
  });
});
