import { expect, it } from "vitest";
import { alignedLines, tableBlock } from "../../src/domain/table.js";

const table = {
  columns: ["", "Price", "Day", "Trend"],
  rows: [
    ["AAPL", "$230.10", "+1.2%", "rising"],
    ["SHOP.TO", "CA$98.00", "n/a", "flat"],
  ],
};

it("sets figures flush right and words flush left", () => {
  expect(alignedLines(table, 40)).toEqual([
    "            Price    Day  Trend",
    "AAPL      $230.10  +1.2%  rising",
    "SHOP.TO  CA$98.00    n/a  flat",
  ]);
});

it("is also a list with each value labelled, for a narrow screen or a surface that knows no tables", () => {
  expect(alignedLines(table, 31)).toBeUndefined();
  expect(tableBlock(table)).toMatchObject({
    type: "list",
    items: [
      [{ bold: "AAPL" }, " Price $230.10 · Day +1.2% · Trend rising"],
      [{ bold: "SHOP.TO" }, " Price CA$98.00 · Day n/a · Trend flat"],
    ],
  });
});

it.each(["```", "@everyone", "<#123>", "a|b", "トヨタ", "\x1b[2J"])("does not align a cell of %j", (cell) => {
  expect(alignedLines({ columns: ["Name"], rows: [[cell]] }, 40)).toBeUndefined();
});
