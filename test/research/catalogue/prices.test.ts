import { describe, expect, it } from "vitest";
import { measureRisk } from "../../../src/finance/risk.js";
import { priceFacts, spanOfDayChange } from "../../../src/research/price-facts.js";
import { closesOn, pricesOf, weekdays } from "../../support/made-up-prices.js";
import { ask, inYears, last, onDay, TODAY } from "./acme.js";

const DAYS = weekdays("2022-06-01", TODAY);

/** Prices that stand still between the days given. */
function stepping(steps, changes = {}) {
  const priceOn = (_, date) => Object.entries(steps).findLast(([from]) => from <= date)[1];
  return pricesOf("ACME", closesOn(DAYS, priceOn), changes);
}

const prices = stepping({
  "2022-06-01": 80,
  "2023-12-29": 100,
  "2024-01-02": 110,
  "2024-08-21": 120,
  "2024-08-22": 90,
  "2024-12-31": 150,
  "2025-02-17": 180,
});
const without = (history, from, to) =>
  pricesOf(
    "ACME",
    Object.fromEntries(
      history.dates.map((date, i) => [date, history.close[i]]).filter(([date]) => date < from || date > to),
    ),
  );

describe("returns", () => {
  it.each([
    ["a year, from the last close before it", inYears(2024), 0.5, "2023-12-29 to 2024-12-31"],
    ["last year", { period: { kind: "previous", unit: "year" } }, 0.5, "2023-12-29 to 2024-12-31"],
    ["the year so far", { period: { kind: "current", unit: "year" } }, 0.2, "2024-12-31 to 2025-02-21"],
    ["this week", { period: { kind: "current", unit: "week" } }, 0.2, "2025-02-14 to 2025-02-21"],
    ["a rolling span, from the close on its start", last(6, "month"), 0.5, "2024-08-21 to 2025-02-21"],
    [
      "a quarter of the calendar",
      { period: { kind: "quarter", quarter: 1, year: 2024 } },
      0.1,
      "2023-12-29 to 2024-03-29",
    ],
    [
      "the latest third quarter",
      { period: { kind: "quarter", quarter: 3 } },
      -0.1818181818,
      "2024-06-28 to 2024-09-30",
    ],
    ["one day", onDay("2024-08-22"), -0.25, "2024-08-21 to 2024-08-22"],
  ])("measures %s", async (_, scope, value, period) => {
    const { values, facts, gaps } = await ask({ prices }, "totalReturn", scope);
    expect([values, facts[0].period, gaps]).toEqual([[value], period, ""]);
  });

  it("counts dividends in the total return and not in the price change", async () => {
    const paying = {
      ...prices,
      adjClose: prices.close.map((close, i) => (DAYS[i] < "2024-06-01" ? 0.96 * close : close)),
    };
    expect((await ask({ prices: paying }, "totalReturn", inYears(2024))).values).toEqual([0.5625]);
    expect((await ask({ prices: paying }, "priceReturn", inYears(2024))).values).toEqual([0.5]);
  });

  it("gives a series whose steps chain to the whole", async () => {
    const { values } = await ask({ prices }, "totalReturn", { ...inYears(2023, 2025), by: "year" });
    expect(values).toEqual([0.25, 0.5, 0.2]);
  });

  it("gives no yearly rate for less than a year", async () => {
    expect((await ask({ prices }, "annualReturn", last(6, "month"))).gaps).toContain("a year or more");
  });

  it("dates the best day, the worst day and the low of the worst fall", async () => {
    const dated = async (metric) =>
      (await ask({ prices }, metric, inYears(2024))).facts.map(({ value, asOf }) => [value.toFixed(3), asOf]);
    expect(await dated("bestDay")).toEqual([["0.667", "2024-12-31"]]);
    expect(await dated("worstDay")).toEqual([["-0.250", "2024-08-22"]]);
    expect(await dated("maxDrawdown")).toEqual([["-0.250", "2024-08-22"]]);
  });
});

describe("a period that the prices do not cover", () => {
  it.each([
    ["before they begin", inYears(2020), "begin on 1 Jun 2022"],
    ["in the future", inYears(2026), "has not come yet"],
  ])("is a gap %s", async (_, scope, cause) => {
    expect(await ask({ prices }, "totalReturn", scope)).toMatchObject({
      facts: [],
      gaps: expect.stringContaining(cause),
    });
  });

  it("is measured from the first close, and says so", async () => {
    const { facts, gaps } = await ask({ prices }, "totalReturn", inYears(2022));
    expect([facts[0].period, gaps]).toEqual([
      "2022-06-01 to 2022-12-30",
      expect.stringContaining("begin on 1 Jun 2022"),
    ]);
  });

  it("is not bridged with a close from before a hole", async () => {
    const holed = without(prices, "2023-03-01", "2024-02-29");
    expect(await ask({ prices: holed }, "price", onDay("2023-09-01"))).toMatchObject({
      facts: [],
      gaps: expect.stringContaining("stop on 28 Feb 2023"),
    });
    expect((await ask({ prices: holed }, "totalReturn", inYears(2024))).gaps).toContain("resume on 1 Mar 2024");
  });

  it("is refused across what may be an unadjusted split", async () => {
    const { facts, gaps } = await ask({ prices: { ...prices, adjustment: "none" } }, "totalReturn", inYears(2024));
    expect([facts, gaps]).toEqual([[], expect.stringContaining("may be a split")]);
  });
});

describe("prices", () => {
  const split = { ...prices, splits: [{ date: "2024-06-10", ratio: 10 }] };

  it("gives a day's close as it traded, with the split-adjusted one beside it", async () => {
    const { facts } = await ask({ prices: split }, "price", onDay("2023-06-30"));
    expect(facts.map(({ metric, value }) => [metric, value])).toEqual([
      ["price", 800],
      ["splitAdjustedPrice", 80],
    ]);
  });

  it("gives a period's high for today's shares, with the traded one beside it", async () => {
    const { facts } = await ask({ prices: split }, "high", inYears(2023));
    expect(facts.map(({ metric, value, asOf }) => [metric, value, asOf])).toEqual([
      ["high", 100, "2023-12-29"],
      ["tradedPrice", 1000, "2023-12-29"],
    ]);
  });

  it("gives the last close before a closed day", async () => {
    expect((await ask({ prices }, "price", onDay("2024-01-07"))).facts).toMatchObject([
      { value: 110, asOf: "2024-01-05" },
    ]);
  });

  it("reads an indicator at a past date from the prices up to it", async () => {
    expect((await ask({ prices }, "sma50", onDay("2024-06-28"))).values).toEqual([110]);
  });

  it("adds up dividends by ex-date, and works out a past yield from them", async () => {
    const dividends = [
      { date: "2023-12-15", amount: 1 },
      { date: "2024-03-15", amount: 1 },
      { date: "2024-09-13", amount: 2 },
    ];
    const offers = { prices: { ...prices, dividends }, ratios: { currency: "USD", dividendYield: 0.5 } };
    expect((await ask(offers, "dividendPerShare", inYears(2024))).values).toEqual([3]);
    expect((await ask(offers, "dividendYield", inYears(2024))).values).toEqual([0.02]);
    expect((await ask(offers, "dividendPayment")).values).toEqual([1, 1, 2]);
  });

  it("does not take a missing column for nil", async () => {
    for (const metric of ["dividendPerShare", "volume", "open"]) {
      expect(await ask({ prices }, metric)).toMatchObject({ facts: [], gaps: expect.stringContaining("lack") });
    }
  });
});

describe("risk", () => {
  const wave = (symbol, size) =>
    pricesOf(
      symbol,
      closesOn(DAYS, (i) => 100 * Math.exp(size * Math.sin(i))),
    );
  const offers = { prices: ({ symbol }) => wave(symbol, { ACME: 0.002, SPY: 0.001, BEAR: -0.001 }[symbol]) };

  it("agrees with an outlook's figures when no period is asked", async () => {
    for (const [metric, value] of Object.entries(measureRisk(wave("ACME", 0.002), wave("SPY", 0.001)))) {
      expect((await ask(offers, metric)).facts[0].value).toBe(value);
    }
  });

  it("measures against SPY, or the instrument named", async () => {
    expect((await ask(offers, "beta", inYears(2023))).values[0]).toBeCloseTo(2, 2);
    const [correlation] = (await ask(offers, "correlation", { against: "BEAR" })).facts;
    expect([correlation.label, correlation.value.toFixed(3)]).toEqual(["Correlation with BEAR", "-1.000"]);
  });

  it("counts only losses in the Sortino ratio", async () => {
    // Twenty returns: +2% and -1% in turn.
    const closes = closesOn(DAYS.slice(-21), (i) => 100 * 1.02 ** Math.ceil(i / 2) * 0.99 ** Math.floor(i / 2));
    const { values } = await ask({ prices: pricesOf("ACME", closes) }, "sortino");
    expect(values[0]).toBeCloseTo((0.005 / Math.sqrt(0.0001 / 2)) * Math.sqrt(252), 6);
  });
});

describe("the day's change", () => {
  const dayChange = (history) => priceFacts(history, { name: "Test" }).find(({ metric }) => metric === "dayChange");

  it("spans a weekend", () => {
    expect(spanOfDayChange(dayChange(pricesOf("ACME", { "2025-02-07": 100, "2025-02-10": 101 })))).toBe("on the day");
  });

  it("names its span across missing days", () => {
    const fact = dayChange(without(prices, "2025-02-11", "2025-02-20"));
    expect([fact.label, spanOfDayChange(fact)]).toEqual(["Change since 10 Feb 2025", "since 10 Feb 2025"]);
  });
});
