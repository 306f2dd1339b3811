import { inflateSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { factList } from "../../src/answer/evidence.js";
import { type MemoEntry, writePdfMemo } from "../../src/answer/pdf/index.js";
import { paginate } from "../../src/answer/pdf/pages.js";
import { linesOf } from "../../src/answer/pdf/text.js";
import { factsFrom, ledgerOf } from "../../src/domain/ledger.js";
import { tableBlock } from "../../src/domain/table.js";

const line = { label: "Acme", role: "subject" as const, dates: ["2024-01-02", "2025-01-02"], values: [1, 2] };
const entry = (question: string, report: Partial<MemoEntry["report"]> = {}): MemoEntry => ({
  question,
  report: { card: [{ type: "headline", text: "Down −5%" }], ledger: ledgerOf(), ...report },
});
const sourceOf = async (...entries: MemoEntry[]) => Buffer.from(await writePdfMemo(entries)).toString("latin1");

/** The characters that the embedded fonts have glyphs for, from the maps that a reader uses to copy text. */
function charactersIn(pdf: string) {
  const maps = [...pdf.matchAll(/stream\n(x.*?)\nendstream/gs)]
    .map(([, bytes]) => inflateSync(Buffer.from(bytes, "latin1")).toString("latin1"))
    .filter((stream) => stream.includes("begincmap"));
  const codes = [...maps.join("").matchAll(/^<(\w{4})> (?:<(\w{4})> )?<(\w{4})>$/gm)].flatMap(
    ([, first, last = first, code]) =>
      Array.from({ length: Number(`0x${last}`) - Number(`0x${first}`) + 1 }, (_, nth) => Number(`0x${code}`) + nth),
  );
  return String.fromCharCode(...codes);
}

describe("writePdfMemo", () => {
  it("has a picture for each chart, and links to sources and to nothing but the web", async () => {
    const about = { symbol: "ACME", asOf: "2025-01-02", source: { name: "SEC", url: "https://example.com/10-K" } };
    const pdf = await sourceOf(
      entry("one", {
        chart: { title: "One", subtitle: "", lines: [line] },
        ledger: ledgerOf({ facts: factsFrom({ price: 2 }, about) }),
      }),
      entry("two", {
        chart: { title: "Two", subtitle: "", lines: [line] },
        details: [{ type: "text", text: [{ link: "x", url: "file:///x" }] }],
      }),
    );
    expect(pdf).toMatch(/^%PDF-.*%%EOF\s*$/s);
    expect(pdf.match(/\/Subtype \/Image/g)).toHaveLength(2);
    expect(pdf.match(/\/URI \(.*\)/g)).toEqual(["/URI (https://example.com/10-K)"]);
  });

  it("prints once the figures that the details also list", async () => {
    const about = { symbol: "ACME", asOf: "2025-01-02", source: { name: "SEC", url: "https://example.com/10-K" } };
    const facts = factsFrom({ price: 2, pe: 10 }, about);
    const pdf = await sourceOf(entry("one", { details: factList("Figures", facts), ledger: ledgerOf({ facts }) }));
    expect(pdf.match(/\/URI \(.*\)/g)).toHaveLength(1);
  });

  it("prints any script, a minus sign and the gaps", async () => {
    const ledger = ledgerOf({ gaps: [{ text: "Ж", failed: false }] });
    const printed = charactersIn(await sourceOf(entry("₹ Łź Ωя 株ト삼 ש क", { ledger })));
    for (const character of "₹ŁźΩя株ト삼שक−Ж") expect(printed).toContain(character);
  });

  it("carries a long table over to more pages", async () => {
    const rows = Array.from({ length: 100 }, (_, nth) => [`Row ${nth}`, "$1"]);
    expect(await sourceOf(entry("long", { card: [tableBlock({ columns: ["", "Sum"], rows })] }))).toContain("/Count 3");
  });
});

it("wraps text that has no spaces", () => {
  expect(linesOf("株".repeat(25), { size: 10 }, 101)).toHaveLength(3);
});

it("keeps a title with what follows it, and repeats a table's heads", () => {
  const strip = (height: number, more = {}) => ({ height, draw: () => {}, ...more });
  const [text, title, heads] = [strip(700), strip(20, { keepWithNext: true }), strip(10)];
  const row = strip(400, { heading: heads });
  expect(paginate([text, title, row, row])).toEqual([[text], [title, row], [heads, row]]);
});
