import fc from "fast-check";
import { expect, it } from "vitest";
import { annualReportPassages, searchFilings } from "../../../src/research/filings/index.js";
import { passagesOf } from "../../../src/research/filings/passages.js";
import { openMarket } from "../../vendors/market.js";

const padded = (words) => `The Company has said that ${words}, and it has nothing further to add on the matter.`;
const section = (item, title, ...subjects) => ({ item, title, paragraphs: subjects.map(padded) });

function search(topic, ...reports) {
  const filings = reports.map((_, at) => ({
    form: at ? "10-Q" : "10-K",
    filed: `2025-0${at + 1}-01`,
    items: [],
    url: String(at),
  }));
  const market = { get: async (_, { url }) => ({ ok: true, data: reports[url], failures: [] }) };
  return searchFilings({ market, today: "2026-01-01" }, filings, { topic, count: 5 });
}
const texts = ({ passages }) => passages.map(({ text }) => text);

it("finds a word in its other forms and by its synonyms", async () => {
  const report = [
    section("1", "Business", "its workforce grew", "it uses artificial intelligence", "a foundry makes its chips"),
  ];
  for (const [topic, subject] of [
    ["staff", "its workforce grew"],
    ["AI", "it uses artificial intelligence"],
    ["foundries", "a foundry makes its chips"],
  ]) {
    expect(texts(await search(topic, report))).toEqual([padded(subject)]);
  }
});

it("prefers the section that the topic names", async () => {
  const report = [
    section("1", "Business", "China buys from China"),
    section("1A", "Risk factors", "China may raise its tariffs"),
  ];
  expect((await search("risks China", report)).passages.map((passage) => passage.section)).toEqual([
    "Item 1A, Risk factors",
    "Item 1, Business",
  ]);
});

it("does not pad an answer with passages that have only the topic's common word", async () => {
  const report = [
    section(
      "1A",
      "Risk factors",
      "its controls work",
      "controls are tested",
      "it needs an export licence",
      "export controls hurt",
    ),
  ];
  expect(texts(await search("export controls", report))).toEqual([
    padded("export controls hurt"),
    padded("it needs an export licence"),
  ]);
  expect((await search("export zeppelins", report)).absent).toEqual(["zeppelins"]);
});

it("quotes once what the 10-Q repeats from the 10-K", async () => {
  const report = () => [section("1A", "Risk factors", "tariffs may rise")];
  expect((await search("tariffs", report(), report())).passages).toHaveLength(1);
});

it("skips a passage that says the same of the topic, but not one that only shares a legal formula", async () => {
  const made = "by outsourcing partners located primarily in China, India, Japan, South Korea and Vietnam.";
  const formula = "could materially adversely affect the business, results of operations and financial condition.";
  const paragraphs = [
    `Substantially all manufacturing is performed ${made}`,
    `The Company has a large, global business. Its hardware is assembled ${made}`,
    `New tariffs on goods from China, if they were imposed, ${formula}`,
    `Weaker demand in China, where rivals have been cutting prices, ${formula}`,
  ];
  const found = texts(await search("China", [{ item: "1A", title: "Risk factors", paragraphs }]));
  expect([made, formula].map((words) => found.filter((text) => text.endsWith(words)).length)).toEqual([1, 2]);
});

it("does not end a passage at an abbreviation", () => {
  const sentence = `Sales to Acme Inc. Europe and the U.S. Government ${"rose and ".repeat(25)}fell.`;
  expect(passagesOf({ title: "", paragraphs: [`${sentence} ${sentence}`] }).map(({ text }) => text)).toEqual([
    sentence,
    sentence,
  ]);
});

it("gives only the filing's own words, in short passages", () => {
  const word = fc.constantFrom("Sales", "rose", "sharply.", "U.S.", "however,", "internationalisation");
  fc.assert(
    fc.property(fc.array(word, { minLength: 30, maxLength: 400, size: "max" }), (words) => {
      const paragraph = words.join(" ");
      for (const { text } of passagesOf({ title: "", paragraphs: [paragraph] })) {
        expect(text.length).toBeLessThanOrEqual(450);
        expect(paragraph).toContain(text.replace(/^…|…$/g, ""));
      }
    }),
  );
});

it("gives a model the passages of one item of the latest 10-K", async () => {
  const inquiry = { market: await openMarket({ use: ["sec"] }), today: "2026-06-23", instrument: { symbol: "AAPL" } };
  expect(await annualReportPassages(inquiry, "1A", "competition lawsuit vineyards", 3)).toMatchObject({
    passages: [
      {
        symbol: "AAPL",
        source: "10-K, Item 1A, Risk factors",
        date: "2026-02-15",
        text: expect.stringContaining("competition"),
      },
    ],
    gaps: [],
  });
});
