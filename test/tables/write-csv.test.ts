import { parse } from "csv-parse/sync";
import { describe, expect, it } from "vitest";
import { writeCsv } from "../../src/tables/write-csv.js";

describe("writeCsv", () => {
  it("writes numbers as numbers, and a missing value as an empty cell", () => {
    expect(writeCsv(["a", "b", "c"], [["x", -1.5, undefined]])).toBe("a,b,c\r\nx,-1.5,\r\n");
  });

  it.for(["=1+1", "+A1", "-A1", "@SUM(A1)", "  =1+1", "\t=1+1"])("keeps %j from running as a formula", (text) => {
    expect(parse(writeCsv(["name"], [[text]]))[1]).toEqual([`'${text.trim()}`]);
  });

  it.for(["a,b", "a;=1+1", "a\tb", "a\nb", 'a "b"'])("keeps %j in one quoted cell", (text) => {
    const csv = writeCsv(["name"], [[text]]);
    expect(csv).toMatch(/^name\r\n"/);
    expect(parse(csv)[1]).toEqual([text]);
  });
});
