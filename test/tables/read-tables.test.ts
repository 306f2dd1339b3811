import { describe, expect, it } from "vitest";
import { readDate } from "../../src/tables/dates.js";
import { markShownBy, readDecimal } from "../../src/tables/numbers.js";
import { readTables } from "../../src/tables/read-tables.js";
import { workbookOf } from "./workbooks.js";

const read = (content, maxRows = 100) =>
  readTables(Buffer.from(content), { isHeader: (cells) => cells.includes("Name"), maxRows });

describe("a text table", () => {
  it("takes its separator from the header, whatever the titles and cells hold", async () => {
    const [{ separator, rows }] = await read('"Club; 2024\n\nName,Note\nA,x;y;z\n,\nB,1;2;3');
    expect(separator).toBe(",");
    expect(rows.slice(-2)).toEqual([
      { line: 4, cells: ["A", "x;y;z"] },
      { line: 6, cells: ["B", "1;2;3"] },
    ]);
  });

  it("numbers a row by the line that it starts on", async () => {
    const [{ rows }] = await read('Name,Note\r\nA,"two\r\nlines"\r\nB,one');
    expect(rows.map(({ line }) => line)).toEqual([1, 2, 4]);
  });

  it("refuses quotation marks that swallow a row", async () => {
    await expect(read('Name,Note\nA,"x\nB,y\nC,z"\n')).rejects.toMatchObject({
      line: 2,
      message: expect.stringMatching(/quotation mark/),
    });
  });

  it("refuses what is not text", async () => {
    await expect(read("%PDF-1.4 statement")).rejects.toThrow(/not text/);
  });
});

describe("a workbook", () => {
  it("gives each sheet, with its row numbers, ISO dates and numbers that read one way", async () => {
    const tables = await read(workbookOf([["Title"], [], [new Date("2024-03-01"), 0.1 + 0.2, 1.234]], [["Other"]]));
    expect(tables.map(({ rows }) => rows.at(-1))).toEqual([
      { line: 3, cells: ["2024-03-01", "0.3", "1.2340"] },
      { line: 1, cells: ["Other"] },
    ]);
  });

  it.for([
    ["too many rows", () => workbookOf('<row r="60000"><c r="A60000"><v>1</v></c></row>'), /over 50,000 rows/],
    ["a far column", () => workbookOf('<row r="9000"><c r="XFD9000"><v>1</v></c></row>'), /too wide/],
    ["too much when unpacked", () => workbookOf(" ".repeat(51e6)), /unpacks to over 50 MB/],
    ["its end cut off", () => workbookOf([["Name"]]).subarray(0, 300), /damaged workbook/],
  ])("is refused with %s", async ([, make, message]) => {
    await expect(read(make(), 50_000)).rejects.toThrow(message);
  });
});

describe("cells", () => {
  it.for([
    ["($1,234.50)", ".", "-1234.50"],
    ["-$3,320.05", ".", "-3320.05"],
    ["$-3.05", ".", "-3.05"],
    ["−1 234,5 €", ",", "-1234.5"],
    ["1'234.50 CHF", ".", "1234.50"],
    ["USD 12.5", ".", "12.5"],
    ["12,50-", ",", "-12.50"],
    ["1,00,000", ".", "100000"],
    ["1O#", ".", undefined],
    ["1.2.3", ".", undefined],
    ["12%", ".", undefined],
  ])("reads %s with the mark %s as %s", ([text, mark, decimal]) => {
    expect(readDecimal(text, mark)).toBe(decimal);
  });

  it("knows which numbers show their decimal mark", () => {
    expect(["1,234", "0,234", "1.5", "1.234,5", "12"].map(markShownBy)).toEqual(["unsure", ",", ".", ",", undefined]);
  });

  it.for(["20240301;093000", "20240301170000.000[-4:EDT]", "2024-03-01, 10:30:00", "1er mars 2024", "1. 3. 2024"])(
    "reads the date %s",
    (text) => {
      expect(readDate(text, "month first")).toBe("2024-03-01");
    },
  );
});
