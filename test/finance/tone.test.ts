import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { scoreHeadline, scoreNews } from "../../src/finance/tone/index.js";

const EXAMPLES = {
  "follows the direction of good and bad quantities": [
    ["Acme's margins expand", "positive"],
    ["Acme's expenses balloon", "negative"],
    ["Acme cuts costs", "positive"],
    ["Acme lowers full-year revenue forecast", "negative"],
    ["Acme posts smaller-than-expected loss", "positive"],
    ["Acme's subscriber growth slows", "negative"],
    ["Jobless claims fall to 50-year low", "positive"],
    ["Acme raises quarterly dividend by 8%", "positive"],
    ["Acme raises $500 million in bond sale", "neutral"],
  ],
  "reads analysts' shorthand": [
    ["Acme stock price target raised to $150 from $130", "positive"],
    ["Acme cut to neutral from buy", "negative"],
    ["Acme raised to hold from sell", "positive"],
    ["Acme initiated with a Sell", "negative"],
    ["Acme started at neutral with $60 target", "neutral"],
    ["Acme: Buy, Sell or Hold?", "neutral"],
    ["Acme to buy Initech for $3 billion", "neutral"],
  ],
  "compares results with estimates": [
    ["Acme tops revenue, EPS estimates", "positive"],
    ["Acme sees Q1 revenue below consensus", "negative"],
    ["Acme EPS beats by $0.04, misses on revenue", "neutral"],
    ["Acme swings to a fourth-quarter loss", "negative"],
    ["Here are Tuesday's top analyst forecasts", "neutral"],
  ],
  "follows negation": [
    ["Acme is not profitable", "negative"],
    ["Acme’s drug fails to meet its main goal", "negative"],
    ["Acme won't cut its dividend", "neutral"],
    ["Judge dismisses lawsuit against Acme", "positive"],
  ],
  "puts the main clause before its cause": [
    ["Acme slides after earnings beat", "negative"],
    ["Acme jumps despite wider loss", "positive"],
    ["Acme in focus after downgrade", "negative"],
    ["Acme's sales rise but it warns of a tough year", "negative"],
  ],
  "knows when a move is undone": [
    ["Stocks give up early gains", "negative"],
    ["Index snaps three-day losing streak", "positive"],
    ["Index ends with gains", "positive"],
    ["Acme rebounds from 52-week low", "positive"],
    ["Acme retreats from record high", "negative"],
  ],
  "takes a question as no news, unless it asks why": [
    ["Will Acme beat estimates again?", "neutral"],
    ["Why did Acme jump 20% in March?", "positive"],
  ],
  "is not misled by idioms, names or links": [
    ["Acme teams up with Initech", "neutral"],
    ["Acme's chief to step down in June", "neutral"],
    ["Best Buy opens store in Ohio", "neutral"],
    ["Acme files its report https://example.com/shares-crash", "neutral"],
    ["$ACME -8.5% premarket", "negative"],
    ["", "neutral"],
  ],
};

describe("scoreHeadline", () => {
  describe.each(Object.entries(EXAMPLES))("%s", (_, examples) => {
    it.each(examples)("%j is %s", (headline, tone) => {
      expect(scoreHeadline(headline)).toBe(tone);
      expect(scoreHeadline(headline.toUpperCase())).toBe(tone);
    });
  });

  it("gives any text a tone", () => {
    fc.assert(
      fc.property(fc.string({ unit: "binary", maxLength: 2000, size: "max" }), (text) => {
        expect(["positive", "negative", "neutral"]).toContain(scoreHeadline(text));
      }),
    );
  });

  it("names the fault when given no text", () => {
    expect(() => Reflect.apply(scoreHeadline, undefined, [42])).toThrow("A headline must be a string; got number.");
  });
});

describe("scoreNews", () => {
  it.each([
    [13, 7, 0, 65, "Bullish"],
    [16, 9, 0, 64, "Mixed"],
    [7, 13, 0, 35, "Bearish"],
    [3, 1, 6, 60, "Mixed"],
    [1, 0, 4, 60, "Mixed"],
    [1, 0, 0, 60, "Mixed"],
    [2, 0, 3, 70, "Bullish"],
    [5, 0, 0, 100, "Bullish"],
    [0, 0, 5, 50, "Mixed"],
    [0, 0, 0, null, "No news"],
  ])("scores %i good, %i bad and %i neutral headlines as %s, %s", (good, bad, neutral, score, label) => {
    const tones = [...Array(good).fill("positive"), ...Array(bad).fill("negative"), ...Array(neutral).fill("neutral")];
    expect(scoreNews(tones)).toEqual({ score, label });
  });
});
