import { describe, expect, it } from "vitest";
import { checkSeries } from "../../../src/vendors/series/index.js";
import { daily, read } from "./read.js";

const SPLIT = [{ date: "2024-03-12", ratio: 4 }];
const noteOn = (pattern) => expect.arrayContaining([expect.stringMatching(pattern)]);

describe("splits in a price file", () => {
  it("lists a split and leaves prices that already allow for it", async () => {
    const history = await read(daily("Close,Stock Splits", "$25,0.0", "$26,4.0"));
    expect(history).toMatchObject({ close: [25, 26], splits: SPLIT, notes: [] });
  });

  it("adjusts prices that are as traded, and says so", async () => {
    expect(await read(daily("Close,High,Splits", "100,104,", "26,27,4:1"))).toMatchObject({
      close: [25, 26],
      adjClose: [25, 26],
      high: [26, 27],
      splits: SPLIT,
      notes: noteOn(/before 12 Mar 2024 were adjusted/),
    });
  });

  it("finds an unlisted split from the adjusted close", async () => {
    const history = await read(daily("Close,Adj Close", "100,24", "26,24.96"));
    expect(history).toMatchObject({ close: [25, 26], adjClose: [24, 24.96], splits: SPLIT });
  });

  it.for([
    ["Close", 100, 50.5],
    ["Close", 100, 11.2],
    ["Close", 2, 20.4],
    ["Open,Close", "99,100", "50,55"],
    ["Close,Adj Close", "100,98", "25,24.5"],
  ])("refuses what looks like an unadjusted split in %s: %s, then %s", async (cells) => {
    await expect(read(daily(...cells))).rejects.toThrow(/ACME\.csv, line 3: .*looks like a split. Add a Splits column/);
  });

  it("leaves a spike to the check of every series", async () => {
    const history = checkSeries(await read(daily("Close", 100, 101, 1010, 102, 101, 100)));
    expect(Math.max(...history.close)).toBe(102);
  });

  it("believes a fall that matches no split, that an empty Splits column vouches for, or that is in a coin", async () => {
    expect((await read(daily("Close", 100, 60))).close).toEqual([100, 60]);
    expect((await read(daily("Close,Splits", "100,", "50,"))).close).toEqual([100, 50]);
    expect((await read(daily("Close", 100, 50), "ACME-USD")).close).toEqual([100, 50]);
  });
});

describe("the unit of a price file", () => {
  it.for([
    ["ACME", "250", "USD", 250, /read as USD/],
    ["ACME.DE", "250", "EUR", 250, /read as EUR/],
    ["ACME.L", "250", "GBP", 2.5, /read as pence/],
    ["GBPJPY=X", "250", "JPY", 250, /read as JPY/],
    ["ACME-EUR", "250", "EUR", 250, /read as EUR/],
    ["ACME.L", "£250", "GBP", 250],
    ["ACME.L", "$250", "USD", 250],
    ["ACME.TO", "$250", "CAD", 250],
    ["ACME", "250p", "GBP", 2.5],
    ["ACME", "250 CHF", "CHF", 250],
  ])("for %s at %s is %s", async ([symbol, cell, currency, close, note]) => {
    const notes = note ? [expect.stringMatching(note)] : [];
    expect(await read(daily("Close", cell), symbol)).toMatchObject({ currency, close: [close], notes });
  });

  it.for([
    ["Close (€)", "", "EUR", 250],
    ["Close", "€", "EUR", 250],
    ["Price in CHF", "", "CHF", 250],
    ["close_eur", "", "EUR", 250],
    ["Close (p)", "", "GBP", 2.5],
  ])("is read from %s and %j, in UTF-8 and Windows-1252", async ([heading, sign, currency, close]) => {
    const text = daily(heading, `${sign}250`);
    for (const bytes of [Buffer.from(text), Buffer.from(text.replace("€", "\x80"), "latin1")]) {
      expect(await read(bytes)).toMatchObject({ currency, close: [close], notes: [] });
    }
  });

  it("comes from a Currency column if there is one", async () => {
    expect(await read(daily("Close,Currency", "250,USD"), "ACME.L")).toMatchObject({ currency: "USD", close: [250] });
  });

  it("is repaired where pounds stray into pence", async () => {
    const file = daily("Close,Adj Close,High", "2.5,2.25,2.75", "300,275,310", "3,275,3.5");
    const history = checkSeries(await read(file, "ACME.L"));
    expect(history).toMatchObject({
      close: [2.5, 3, 3],
      adjClose: [2.25, 2.75, 2.75],
      high: [2.75, 3.1, expect.closeTo(3.5, 10)],
      notes: noteOn(/100 times too high or too low, and were corrected/),
    });
  });

  it("may not change where nothing says which is right", async () => {
    await expect(read(daily("Close", 250, 2.5))).rejects.toThrow(/line 3: the price falls 100(\.0)?-fold.*unit/);
  });
});
