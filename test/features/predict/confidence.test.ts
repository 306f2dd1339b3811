import fc from "fast-check";
import { expect, it } from "vitest";
import { confidenceLevel, totalConfidence, weighEvidence } from "../../../src/features/predict/confidence.js";
import { leanOf, readSignals } from "../../../src/features/predict/signals.js";
import { acme, acmeLedger } from "../../support/subjects.js";

const RISING = { return1y: 0.3, vsSma200: 0.1, return3m: 0.1, newsScore: 90, analystBuyShare: 0.8 };

function confidenceIn({ values = RISING, gaps = [], headlines = 8, ...changes } = {}) {
  const ledger = acmeLedger(values, { gaps });
  const sentiment = {
    score: 90,
    label: "Bullish",
    headlines: Array(headlines).fill({ title: "Up", tone: "positive" }),
  };
  const signals = readSignals(ledger, "ACME");
  return totalConfidence(
    weighEvidence({ subject: acme(), ledger, sentiment, signals, stance: "bullish", removed: 0, ...changes }),
  );
}

it("is high, yet under the cap, on the best evidence there can be", () => {
  expect(confidenceLevel(confidenceIn({ headlines: 50 }))).toBe("High");
  expect(confidenceIn({ headlines: 50 })).toBeLessThan(95);
});

it.each([
  ["a short history", { values: { ...RISING, return1y: undefined } }],
  ["missing baskets", { subject: acme({ covered: ["news"] }) }],
  ["few headlines", { headlines: 1 }],
  ["a signal that disagrees", { values: { ...RISING, vsSma200: -0.1 } }],
  ["a stance against the signals", { stance: "bearish" }],
  ["sitting on the fence while the signals agree", { stance: "neutral" }],
  ["a failed vendor", { gaps: [{ text: "Down.", failed: true }] }],
  ["a removed figure", { removed: 1 }],
])("falls with %s", (_, changes) => {
  expect(confidenceIn(changes)).toBeLessThan(confidenceIn());
});

it("gains nothing from thin news", () => {
  expect(confidenceIn({ headlines: 2 })).toBe(confidenceIn({ headlines: 0 }));
});

it("stays from 10 to 95", () => {
  const parts = fc.array(fc.record({ reason: fc.constant(""), points: fc.integer({ min: -50, max: 50 }) }));
  fc.assert(fc.property(parts, (each) => totalConfidence(each) >= 10 && totalConfidence(each) <= 95));
});

it.each([
  [RISING, "bullish"],
  [{ vsSma200: -0.1, return3m: -0.1 }, "bearish"],
  [{ vsSma200: 0.1, return3m: 0.1, newsScore: 10 }, "neutral"],
  [{ vsSma200: 0.1 }, "neutral"],
  [{}, null],
])("leans by rule on %o to %s", (values, lean) => {
  expect(leanOf(readSignals(acmeLedger(values), "ACME"))).toBe(lean);
});
