import { expect, it } from "vitest";
import { alignedLines, labelledRows } from "../../src/domain/table.js";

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

it("labels each value of a table that is too wide", () => {
  expect(alignedLines(table, 31)).toBeUndefined();
  expect(labelledRows(table)[0]).toEqual([{ bold: "AAPL" }, " Price $230.10 · Day +1.2% · Trend rising"]);
});

it.each(["```", "@everyone", "<#123>", "a|b", "トヨタ", "\x1b[2J"])("does not align a cell of %j", (cell) => {
  expect(alignedLines({ columns: ["Name"], rows: [[cell]] }, 40)).toBeUndefined();
});
