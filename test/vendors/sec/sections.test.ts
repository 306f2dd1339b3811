import { expect, it } from "vitest";
import { splitFiling } from "../../../src/vendors/sec/document/sections.js";

const page = (...lines) =>
  `<html><body>${lines.map((line) => (line.startsWith("<") ? line : `<div>${line}</div>`)).join("")}</body></html>`;
const prose = (subject) =>
  `This paragraph is about ${subject}, and it goes on for long enough to be a part of the report.`;
const outline = (sections) => sections.map(({ item, title, paragraphs }) => [item, title, ...paragraphs]);

it("takes each item from its section, and not from the contents or a cross-reference", () => {
  const contents =
    "<table><tr><td>Item 1.</td><td>Business</td><td>1</td></tr><tr><td>Item 1A.</td><td>Risk Factors</td><td>5</td></tr></table>";
  const reference = "Item 1A of this report has more on that.";
  const html = page(
    contents,
    "ITEM&#160;1 &#8212; BUSINESS",
    prose("phones"),
    reference,
    "<table><tr><td>Item 1A.</td><td><p>Risk Factors</p></td></tr></table>",
    prose("R&amp;D"),
  );
  expect(outline(splitFiling(html, "10-K"))).toEqual([
    ["1", "Business", prose("phones"), reference],
    ["1A", "Risk factors", prose("R&D")],
  ]);
});

it("does not take the preface for the last item of the contents", () => {
  const html = page(
    "Item 1. Business",
    "Item 16. Summary",
    prose("forecasts"),
    "Item 1. Business",
    prose("phones"),
    prose("shops"),
    "Item 16. Summary",
    "None.",
  );
  expect(outline(splitFiling(html, "10-K")).at(-1)).toEqual(["16", "Summary", "None."]);
});

it("tells apart the items that a 10-Q numbers twice", () => {
  const html = page(
    "Item 1. Financial Statements",
    prose("sales"),
    "PART II",
    "Item 1.",
    "Legal Proceedings",
    prose("a trial"),
  );
  expect(splitFiling(html, "10-Q").map(({ title }) => title)).toEqual(["Financial statements", "Legal proceedings"]);
});

it("drops hidden data, footers and rows of figures, and mends a sentence that a page break cut", () => {
  const start = `${prose("shops")} The Company has opened more of them than it`;
  const footers = Array.from({ length: 8 }, (_, number) => `Acme Inc. | Form 10-K | ${number}`);
  const hidden = '<div style="display: none"><span>secret</span></div><script>run()</script>';
  const figures = "<table><tr><td>Net sales</td><td>$</td><td>391,035</td></tr></table>";
  const html = page(
    "Item 1. Business",
    hidden,
    start,
    ...footers,
    "12",
    "Item 1. Business (continued)",
    "has <b>clo</b>sed.",
    figures,
  );
  expect(splitFiling(html, "10-K")[0].paragraphs).toEqual([`${start} has closed.`]);
});

it("keeps whole a report whose items are only an index", () => {
  const html = page(prose("loans"), prose("deposits"), "Item 1. Business", "Pages 4 to 30.");
  expect(splitFiling(html, "10-K")).toMatchObject([{ title: "Full report", paragraphs: { length: 3 } }]);
});
