import { expect, it } from "vitest";
import { partsOf, textOf } from "../../../adapters/chat/layout.js";
import { tableBlock } from "../../../src/domain/table.js";

const COLUMNS = ["", "FY2024", "FY2023", "FY2022"];
const tableOf = (...rows) => partsOf([tableBlock({ columns: COLUMNS, rows })])[0];

it("keeps figures in columns under names that are too long to stand beside them", () => {
  const table = tableOf(["Revenue", "$391.0bn", "$383.3bn", "$394.3bn"], ["Income before tax", "$9bn", "$8bn", "$7bn"]);
  expect(table.lines.map(textOf)).toEqual([
    "    FY2024    FY2023    FY2022",
    "Revenue",
    "  $391.0bn  $383.3bn  $394.3bn",
    "Income before tax",
    "      $9bn      $8bn      $7bn",
  ]);
});

it.each([
  ["figures are too wide", ["Revenue", "$391.0 billion", "$383.3 billion", "$394.3 billion"]],
  ["name could end a code block", ["Income ``` before tax", "$391.0bn", "$383.3bn", "$394.3bn"]],
])("falls back to bullets when the %s", (_, row) => {
  expect(tableOf(row).bullets).toBe(true);
});
