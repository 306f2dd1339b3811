import { expect, it } from "vitest";
import { factList } from "../../src/answer/evidence.js";
import { footer, withWarning } from "../../src/answer/footer.js";
import { toMarkdown } from "../../src/answer/markdown.js";
import { linkedTitle } from "../../src/answer/moves.js";
import { defineTerms, termsUsedIn } from "../../src/answer/terms.js";
import { factsFrom, ledgerOf } from "../../src/domain/ledger.js";

it.each([
  ["Chips Rally - Apple ( NASDAQ:AAPL ) , Chevron ( NYSE:CVX )", "Chips Rally"],
  ["Cards Sell Out - Scalpers Move In - NVIDIA ( NASDAQ:NVDA )", "Cards Sell Out - Scalpers Move In"],
  ["Sales Rise - But Apple ( NASDAQ:AAPL ) Falls", "Sales Rise - But Apple ( NASDAQ:AAPL ) Falls"],
  ["Tariffs - what they mean (in brief)", "Tariffs - what they mean (in brief)"],
])("shows the headline %j as %j", (title, shown) => {
  expect(linkedTitle({ title })).toBe(shown);
});

it("defines a term under the words that the card used", () => {
  const figures = ["Worst fall", "P/E", "Volatility"].map((label) => ({ label, value: "1" }));
  const titles = defineTerms(termsUsedIn([{ type: "figures", figures }])).map(({ title }) => title);
  expect(titles).toEqual(["Worst fall (Max drawdown)", "P/E ratio", "Volatility"]);
});

it.each([
  [{ traced: 0, removed: 0 }, "Commentary by a model. "],
  [{ traced: 3, removed: 0 }, "Commentary by a model: 3 figures traced to data. "],
  [{ traced: 1, removed: 2 }, "Commentary by a model: 1 figure traced to data and 2 claims removed. "],
])("tells of the check %j with no count of nothing", (verification, words) => {
  expect(toMarkdown(footer(ledgerOf(), "", verification))).toContain(words);
});

it("writes a period's days as every other date is written", () => {
  const covers = { kind: "span", start: "2025-01-21", end: "2025-02-21" };
  const facts = factsFrom({ priceReturn: 0.1 }, { symbol: "KO", asOf: covers.end, covers, source: { name: "Wire" } });
  expect(toMarkdown(factList("Figures", facts))).toContain("KO, 21 Jan 2025 to 21 Feb 2025");
});

it.each([
  [[], "Back soon."],
  [[{ text: "No quota.", failed: true }], "No quota. Back soon."],
])("keeps a late warning above the small print, in one block", (gaps, warning) => {
  const card = withWarning(footer(ledgerOf({ gaps }), "Read as"), ["Back soon."]);
  expect(card.map(({ type }) => type)).toEqual(["warning", "note", "note"]);
  expect(toMarkdown(card)).toContain(warning);
});
