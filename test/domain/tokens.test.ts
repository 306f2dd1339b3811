import fc from "fast-check";
import { Tiktoken } from "js-tiktoken/lite";
import o200k from "js-tiktoken/ranks/o200k_base";
import { describe, expect, it } from "vitest";
import { countTokens, fitParts } from "../../src/domain/tokens.js";
import { openWorld } from "../support/akinator.js";

const tokenizer = new Tiktoken(o200k);
const shareOfTrueCount = (text) => countTokens(text) / tokenizer.encode(text).length;

describe("countTokens", () => {
  it("is from 4% under to 10% over o200k on every request of an outlook, a SWOT and a debate", async () => {
    const { akinator, models } = await openWorld();
    for (const command of ["predict", "swot", "debate"]) await akinator.ask("AAPL", { command });
    const shares = models.calls.map(({ text, body }) =>
      shareOfTrueCount(text + JSON.stringify(body.tools ?? body.response_format)),
    );
    expect(shares.length).toBeGreaterThan(12);
    expect(Math.min(...shares)).toBeGreaterThan(0.96);
    expect(Math.max(...shares)).toBeLessThan(1.1);
  });

  it.each([
    "苹果公司的股票现在值得买吗？我想长期持有。",
    "Стоит ли покупать акции Apple сейчас, или лучше подождать?",
    "Lohnt sich die Beteiligung trotz der Gewinnwarnung überhaupt noch?",
    "$1,234,567.89 on 2024-05-10, −12.5% from 9876543210",
    "🚀🚀💎🙌📈 to the moon",
    "xkqjzvwpfhgtrlmnbqzzkqpwmxnvb",
  ])("is not far under on %s", (text) => {
    expect(shareOfTrueCount(text)).toBeGreaterThan(0.8);
  });
});

describe("fitParts", () => {
  const lines = (word) => Array.from({ length: 20 }, (_, index) => `${word} number ${index}`).join("\n");
  const parts = [
    "Question",
    { text: lines("fact"), priority: 2 },
    undefined,
    { text: lines("turn"), priority: 1, keep: "last" },
  ];

  it("changes nothing that fits", () => {
    expect(fitParts(parts, 1000)).toBe(`Question\n${lines("fact")}\n${lines("turn")}`);
  });

  it("shortens the lowest priority first, from the end that matters least, and says so", () => {
    expect(fitParts(parts, 150)).toMatch(/fact number 19\n\(More was left out.*\)\nturn number 1\d.*turn number 19$/s);
    expect(fitParts(parts, 50)).toMatch(/^Question\nfact number 0\n.*\(More was left out[^\n]*$/s);
    expect(fitParts(parts, 0)).toBe("Question");
  });

  it("keeps within its limit", () => {
    const part = fc.record({ text: fc.array(fc.lorem()).map((all) => all.join("\n")), priority: fc.nat(3) });
    fc.assert(fc.property(fc.array(part), fc.nat(200), (all, limit) => countTokens(fitParts(all, limit)) <= limit));
  });
});
