import { expect, it } from "vitest";
import { fit } from "../../../adapters/chat/fit.js";
import { clip, partsOf, textOf } from "../../../adapters/chat/layout.js";

const textsOf = (parts) => parts.map(({ lines }) => lines.map(textOf).join("\n"));
const fitted = (blocks, limit) => textsOf(fit(partsOf(blocks), (parts) => textsOf(parts).join("").length <= limit));

const headline = { type: "headline", text: "Tesla" };
const note = { type: "note", text: "Not advice." };
const list = { type: "list", items: Array.from({ length: 40 }, (_, i) => `Point number ${i}`) };

it("shortens prose before anything else, at the end of a sentence", () => {
  const prose = { type: "prose", paragraphs: ["Demand held up well. ".repeat(400)] };
  const [first, reading, points, last] = fitted([headline, prose, list, note], 2000);
  expect([first, points, last]).toEqual(["Tesla", list.items.join("\n"), "Not advice."]);
  expect(reading).toMatch(/well\. …$/);
  expect(reading.length).toBeGreaterThan(1300);
});

it("drops whole blocks last, and keeps the headline and notes", () => {
  const texts = fitted([headline, ...Array(30).fill(list), note], 500);
  expect([texts[0], texts.at(-1)]).toEqual(["Tesla", "Not advice."]);
  expect(texts.length).toBeGreaterThan(2);
  expect(texts.join("").length).toBeLessThanOrEqual(500);
});

it("never cuts through a figure or an emoji", () => {
  expect(clip("It is worth $14,872 today", 18)).toBe("It is worth…");
  expect(clip("$14,872", 5)).toBe("…");
  expect(clip("😀😀😀", 4)).toBe("😀…");
});

it("links only to web addresses", () => {
  const text = [
    { link: "safe", url: "https://example.com/a b" },
    { link: "unsafe", url: "javascript:alert(1)" },
  ];
  expect(partsOf([{ type: "text", text }])[0].lines).toEqual([
    [{ link: "safe", url: "https://example.com/a%20b" }, "unsafe"],
  ]);
});
