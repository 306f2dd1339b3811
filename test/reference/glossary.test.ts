import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { METRICS } from "../../src/domain/metrics.js";
import { findTerm, TERMS, termsIn } from "../../src/reference/glossary/index.js";

const namesIn = (text) => termsIn(text).map((term) => term.name);

describe("the glossary", () => {
  it("gives over a hundred terms a meaning of two sentences at most, and an example", () => {
    expect(TERMS.length).toBeGreaterThan(100);
    expect(TERMS.filter(({ meaning, example }) => meaning.split(/\. /).length > 2 || !example)).toEqual([]);
  });

  it("leads every name and alias to its own term", () => {
    for (const term of TERMS) {
      for (const name of [term.name, ...(term.aliases ?? [])]) expect(findTerm(name), name).toBe(term);
    }
  });

  it("covers every metric that has neither a plain label nor a formula", () => {
    const plain = /price|value|return|paid|payment|gain|shares|day$|unemployment|analysts/i;
    const labels = Object.values(METRICS).flatMap(({ label, formula }) => (formula ? [] : [label]));
    expect(labels.filter((label) => termsIn(label).length === 0 && !plain.test(label))).toEqual([]);
  });
});

describe("findTerm", () => {
  it.each([
    ["the PE ratio?", "P/E ratio"],
    ["an E.T.F.", "ETF"],
    ["ETFs", "ETF"],
    ["stoploss", "Stop-loss"],
    ["Dollar cost averaging", "Dollar-cost averaging"],
    ["commodities", "Commodity"],
    ["worst fall", "Max drawdown"],
    ["HOLD", "Hold rating"],
    ["shares", "Share"],
  ])("reads %j as %s", (text, name) => {
    expect(findTerm(text)?.name).toBe(name);
  });

  it.each(["", "the", "constructor", "beta of Apple", "flux quotient"])("finds nothing for %j", (text) => {
    expect(findTerm(text)).toBeUndefined();
  });
});

describe("termsIn", () => {
  it("lists mentions in order, once each", () => {
    expect(namesIn("Its RSI is high, Apple's beta is low, and the RSI is rising.")).toEqual(["RSI", "Beta"]);
  });

  it("prefers the longest name", () => {
    const text = "forward P/E, implied volatility and the 200\u2011day moving average";
    expect(namesIn(text)).toEqual(["Forward P/E", "Implied volatility", "Moving average"]);
  });

  it("matches whole words, within a clause", () => {
    expect(namesIn("Alphabet and FedEx lead the market. Cap that.")).toEqual([]);
  });

  it("passes over everyday words unless they are part of a longer name", () => {
    expect(namesIn("Hold your shares, call me, and put the return to good use")).toEqual([]);
    expect(namesIn("a call option after stock splits")).toEqual(["Call option", "Stock split"]);
  });

  it("finds a term after any text", () => {
    fc.assert(fc.property(fc.string({ unit: "binary" }), (text) => namesIn(`${text}\nMACD`).includes("MACD")));
  });
});
