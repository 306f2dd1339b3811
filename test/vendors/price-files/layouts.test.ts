import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { PriceFileError } from "../../../src/vendors/price-files/index.js";
import { daily, read } from "./read.js";

const DATES = ["2024-03-11", "2024-03-12", "2024-03-13"];
const CLOSES = [998.5, 1001.25, 1010];
const EXPECTED = { dates: DATES, close: CLOSES };
const CLEAN = daily("Close", ...CLOSES);

/** `row` is given each day of March and its close. */
const file = (header, row) => [header, ...CLOSES.map((close, index) => row(11 + index, close))].join("\n");
const newestFirst = (text) => text.replace(/\n.*/s, (rows) => `\n${rows.trim().split("\n").reverse().join("\r\n")}`);

describe("price file layouts", () => {
  it("reads every column of a Yahoo download, and skips its null rows", async () => {
    const text = daily(
      "Open,High,Low,Close,Adj Close,Volume",
      "10,12,9,11,10.5,500",
      "null,null,null,null,null,null",
      "11,13,10,12,12,600",
    );
    expect(await read(text)).toMatchObject({
      instrument: { symbol: "ACME", type: "equity" },
      currency: "USD",
      adjustment: "total",
      dates: ["2024-03-11", "2024-03-13"],
      close: [11, 12],
      adjClose: [10.5, 12],
      high: [12, 13],
      low: [9, 10],
      splits: [],
    });
  });

  it.for(
    Object.entries({
      yfinance: file("Price,Close,Volume\nTicker,ACME,ACME\nDate,,", (d, c) => `2024-03-${d},${c},5`),
      "yfinance, columns reversed": file("Close,Price\nACME,Ticker\n,Date", (d, c) => `${c},2024-03-${d}`),
      "yfinance, two symbols": file("Price,Close,Close\nTicker,B,ACME\nDate,,", (d, c) => `2024-03-${d},7,${c}`),
      Nasdaq: newestFirst(file("Date,Close/Last,Volume", (d, c) => `03/${d}/2024,$${c},5`)),
      "Investing.com": newestFirst(
        file('\ufeff"Date","Price","Vol."', (d, c) => `"03/${d}/2024","${c.toLocaleString("en-US")}","5.1M"`),
      ),
      "Stooq in bulk": file("<TICKER>,<DATE>,<TIME>,<CLOSE>", (d, c) => `ACME.US,202403${d},000000,${c}`),
      "an unnamed date column": file(",ACME.Close", (d, c) => `2024-03-${d},${c}`),
      German: file("Datum;Schlusskurs", (d, c) => `${d}. März 2024;${c.toLocaleString("de-DE")}`),
      French: file("Date\tClôture", (d, c) => `${d}/03/2024\t${c.toLocaleString("fr-FR")}`),
      "titles and totals": `sep=,\n"ACME 5" report\nDate,2024-04-01\n\n${CLEAN}\n,\nAverage,1003.25\nSource: mine`,
      "two downloads joined": `${CLEAN}\n${CLEAN}`,
      "spaces, capitals and bars": file(" DATE | CLOSE (USD) |", (d, c) => ` 2024-03-${d} | "${c}" |`),
      "old Mac line ends": CLEAN.replaceAll("\n", "\r"),
      "UTF-16": Buffer.from(`\ufeff${CLEAN}`, "utf16le"),
      "UTF-16, big-endian with no mark": Buffer.from(CLEAN, "utf16le").swap16(),
      "a stray byte in UTF-8": Buffer.concat([Buffer.from(`${CLEAN.replace("Close", "Clôture")}\n`), Buffer.of(0xe9)]),
      CoinGecko: file("snapped_at,price,market_cap", (d, c) => `2024-03-${d} 00:00:00 UTC,${c},7`),
      CoinMarketCap: file("timeOpen;timeClose;close", (d, c) => `"2024-03-${d}T00:00:00.000Z";"x";${c}`),
      "Alpha Vantage": file("date,4. close", (d, c) => `2024-03-${d},${c}`),
      FRED: file("observation_date,SP500", (d, c) => `2024-03-${d},${c}`),
      "a column for each symbol": file("Date,C,ACME", (d, c) => `2024-03-${d},7,${c}`),
      "one-letter names": file("t,o,c", (d, c) => `${Date.UTC(2024, 2, d)},${c},${c}`),
      Japanese: file("日付,終値", (d, c) => `2024年3月${d}日,${c}`),
      "lines saved as single cells": file('"Date,""Close"""', (d, c) => `"2024-03-${d},""${c}"""`),
      "no header, closes alone": file("", (d, c) => `${d}.03.2024;${c.toLocaleString("de-DE")}`),
      MetaTrader: file("", (d, c) => `2024.03.${d},00:00,${c - 2},${c + 1},${c - 3},${c},700`),
      NinjaTrader: file("", (d, c) => `202403${d};${c - 2};${c + 1};${c - 3};${c};700`),
      MetaStock: file("", (d, c) => `ACME,202403${d},${c - 2},${c + 1},${c - 3},${c},700`),
      Binance: file("", (d, c) => `${Date.UTC(2024, 2, d)}000,${c - 2},${c + 1},${c - 3},${c},7,1,2,3`),
      "Windows-1252": Buffer.from(CLEAN.replace("Close", "Clôture"), "latin1"),
    }),
  )("reads %s as price only", async ([, content]) => {
    expect(await read(content)).toMatchObject({ ...EXPECTED, adjClose: CLOSES, adjustment: "splits" });
  });

  it.for([
    "2024/3/D",
    "2024-03-D 00:00:00+09:00",
    "2024-03-DT20:00:00Z",
    "D.03.2024",
    "3/D/24",
    "D-Mar-24",
    "Mar D, 2024",
    "Monday, March Dth, 2024 4:00 PM",
  ])("reads dates written as %s", async (form) => {
    expect(await read(file("Date;Close", (d, c) => `${form.replace("D", d)};${c}`))).toMatchObject(EXPECTED);
  });

  it("reads spreadsheet day numbers and Unix times", async () => {
    for (const dateOf of [(d) => 45_351 + d, (d) => Date.UTC(2024, 2, d) / 1000, (d) => Date.UTC(2024, 2, d)]) {
      expect(await read(file("Date,Close", (d, c) => `${dateOf(d)},${c}`))).toMatchObject(EXPECTED);
    }
  });

  it("reads Unix times before 1970, and the short ones around it", async () => {
    const { dates } = await read("time,close\n-630927000,5\n-34200,5\n138600,5\n19751400,5\n631290600,5");
    expect(dates).toEqual(["1950-01-03", "1969-12-31", "1970-01-02", "1970-08-17", "1990-01-02"]);
  });

  it("reads opens, volumes and dividends, and adjusts them for a split", async () => {
    const text = daily("Open,Close,Adj Close,Volume,Dividends,Splits", "96,100,24,1.5M,2,0", "25,26,25,900,0,4");
    expect(await read(text)).toMatchObject({
      open: [24, 25],
      volume: [6e6, 900],
      dividends: [{ date: "2024-03-11", amount: 0.5 }],
    });
  });

  it("puts a midnight that was rewritten in another time zone back on its own day", async () => {
    expect(await read(file("Date,Close", (d, c) => `2024-03-${d - 1}T15:00:00Z,${c}`))).toMatchObject(EXPECTED);
    const clocksBack = "Date,Close\n2023-10-31 00:00:00-04:00,5\n2023-10-31 23:00:00-05:00,5.1";
    expect((await read(clocksBack)).dates).toEqual(["2023-10-31", "2023-11-01"]);
  });

  it("settles day and month by the order of the rows, when both are possible", async () => {
    const { dates } = await read("Date,Close\n11/01/2024,5\n12/01/2024,5\n01/02/2024,5");
    expect(dates).toEqual(["2024-01-11", "2024-01-12", "2024-02-01"]);
  });

  it("settles 1,234 by another column", async () => {
    expect((await read(daily("Close,Volume", '"1,234","5,000,000"'))).close).toEqual([1234]);
    expect((await read("Date;Close;Open\n2024-03-11;1,234;1,25")).close).toEqual([1.234]);
  });

  it("carries the adjustment over a row that lacks it", async () => {
    expect((await read(daily("Close,Adj Close", "10,8", "11,", "12,12"))).adjClose).toEqual([8, 8.8, 12]);
  });
});

describe("a price file that cannot be trusted", () => {
  it.for([
    ["", /^ACME\.csv: it is empty/],
    ["<!DOCTYPE html><p>Sign in</p>", /line 1: it is a web page/],
    ["PK\x03\x04", /workbook/],
    ["hello", /line 1: there is no header/],
    ["Title\nDate,Volume\n2024-03-11,5", /line 2: there is no Close/],
    ["2024-03-11,5,700\n2024-03-12,6,800", /line 1: there is no header, and I cannot tell/],
    ["2024-03-11,9,12,10,11\n2024-03-12,10,13,11,12", /do not look like open, high, low and close/],
    ["2024-03-11,11,12,9,10\n2024-03-12,12,13,10,11", /do not look like open, high, low and close/],
    ["Open,Close\n1,2", /line 1: there is no Date/],
    ["Date,Close\n", /line 1: there are no prices/],
    ["Date,Close,Close\n2024-03-11,1,2", /line 1: there are several columns/],
    ["Date,Close\n01/02/2024,5\n01/03/2024,5", /line 2: "01\/02\/2024" could be day first or month first/],
    ["Date,Close\n13/02/2024,5\n\n02/14/2024,5", /line 4: "02\/14\/2024" is not written day first/],
    ["Date,Close\r\n2024-02-29,5\r\n2024-02-30,5", /line 3: "2024-02-30" is not a date/],
    ["Date,Close\n2024-03-11,5\n,5\n2024-03-13,5", /line 3: the price has no date/],
    ["Date;Close\n2024-03-11;1.234", /line 2: "1.234" could be 1.234 or 1234/],
    ["Date;Close\n2024-03-11;1.25\n2024-03-12;1,26", /line 3: "1,26" is not a price/],
    [daily("Close", 5, -5), /line 3: "-5" is not a price/],
    [daily("Close", "@everyone <b>", 5), /line 2: "\?everyone \?b\?" is not a price/],
    [daily("Close", 5, "5,25"), /line 3: it has 3 cells, and the header has 2/],
    [daily("Close,Volume", "52,100", 5), /line 3: .* cut short/],
    [daily("Close", 5, '"5', 5), /line 3: a quotation mark/],
    [`${daily("Close", 5)}\n2024-03-11,6`, /line 3: 11 Mar 2024 has a different close on line 2/],
  ])("%j is refused with %s", async ([content, message]) => {
    const error = await read(content).catch((error) => error);
    expect(error).toBeInstanceOf(PriceFileError);
    expect(error.message).toMatch(message);
  });

  it("is refused with a cause, or read soundly, however it is damaged", async () => {
    const text = daily("Open,Close,Adj Close,Splits", "10,10.5,10.1,0", "10,10.6,10.2,0", "10,10.7,10.3,0");
    const junk = fc.string({ unit: fc.constantFrom(...'0129,.;-:/"\n e$'), maxLength: 4 });
    await fc.assert(
      fc.asyncProperty(fc.nat(text.length), fc.nat(6), junk, async (at, cut, inserted) => {
        const result = await read(text.slice(0, at) + inserted + text.slice(at + cut)).catch((error) => error);
        if (result instanceof Error) {
          expect(result.message).toMatch(/^ACME\.csv, line \d+: /);
          return;
        }
        expect(result.dates).toEqual([...new Set(result.dates)].sort());
        const prices = [...result.close, ...result.adjClose, ...result.high, ...result.low];
        expect(prices.filter((price) => !(price > 0 && price < Infinity))).toEqual([]);
      }),
      { numRuns: 300 },
    );
  });
});
