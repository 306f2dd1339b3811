import fc from "fast-check";
import { expect, it } from "vitest";
import { toMarkdown } from "../../src/answer/markdown.js";
import { withQuestion, writeMemo } from "../../src/answer/memo.js";
import { acmeLedger } from "../support/subjects.js";

const hostile = fc.string({ unit: fc.constantFrom(..."a1.)(#-+=!>\\`*_[]<|~ \n\r\t"), maxLength: 24 });
const paragraph = (text) => toMarkdown([{ type: "text", text }]);
const withoutEscapes = (markdown) => markdown.replace(/\\[^a-z\d\s]/g, "x");

it("turns any text into one line that has no live markup and reads the same", () => {
  fc.assert(
    fc.property(hostile, (text) => {
      const markdown = paragraph(text);
      expect(withoutEscapes(markdown)).not.toMatch(/[\\`*_[\]<>|~\n\r]/);
      expect(withoutEscapes(markdown)).not.toMatch(/^\s|^(#+|[-+]|\d+[.)])( |$)|^[-= ]+$/);
      expect(markdown.replace(/\\(.)/g, "$1")).toBe(text.replace(/\s+/g, " ").trim());
    }),
    { numRuns: 2000 },
  );
});

it("lets no label or address break out of its link", () => {
  fc.assert(
    fc.property(hostile, hostile, (link, path) => {
      const markdown = paragraph([{ link, url: `https://example.com/${path}` }]);
      expect(markdown).toMatch(/^\[(\\.|[^\\[\]])*\]\(https:[^\s()<>|\\]*\)$/);
    }),
  );
});

it("links only to the web", () => {
  expect(paragraph([{ link: "a file", url: "file:///notes.txt" }])).toBe("a file");
});

it("leaves ordinary figures alone", () => {
  for (const text of ["3.5% a year (S&P 500)", "+48.7% in all", "#1 of 3"]) expect(paragraph(text)).toBe(text);
});

it("keeps a memo's table whole, and its question inert", () => {
  const ledger = acmeLedger({ price: 10 });
  ledger.facts[0].source = "a|b\nc.csv";
  const memo = withQuestion(writeMemo({ title: "Acme", models: [], body: [], ledger }), "$& [x](y)\n# Buy");

  expect(memo).toMatch(/^# Acme\n\nQuestion: \$& \\\[x\\\]\(y\) # Buy\n\n.*No model was used/);
  expect(memo).toContain("| ACME | Price | $10.00 |  | 2026-06-23 | a\\|b c.csv |");
});
