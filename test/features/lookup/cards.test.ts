import { describe, expect, it } from "vitest";
import { toMarkdown } from "../../../src/answer/markdown.js";
import { run as screen } from "../../../src/features/lookup/screen/report.js";
import { run as show } from "../../../src/features/lookup/show/report.js";
import { marketWith } from "../../research/fake-market.js";
import { openWorld } from "../../support/akinator.js";
import { closesOn, pricesOf, weekdays } from "../../support/made-up-prices.js";
import { converse } from "../../understand/conversation.js";
import { run } from "../scripts.js";
import { TODAY } from "./questions.js";

const source = { name: "SEC 10-K", url: "https://example.com/10-k" };
const yearsOf = (currency, revenues) => ({
  currency,
  quarters: [],
  years: revenues.map((revenue, i) => ({
    end: `${2024 - i}-09-28`,
    fiscalYear: 2024 - i,
    lines: { revenue, netIncome: revenue / 4 },
    source,
  })),
});
const ACCOUNTS = {
  AAPL: yearsOf("USD", [144e9, 120e9, 100e9]),
  MSFT: yearsOf("USD", [150e9, 149e9, 148e9]),
  "7203.T": yearsOf("JPY", [45e12]),
};

const DAYS = weekdays("2022-12-01", TODAY);
const yearly = (symbol, growth, changes) =>
  pricesOf(
    symbol,
    closesOn(DAYS, (_, date) => 100 * growth ** (date.slice(0, 4) - 2022)),
    changes,
  );
const PRICES = {
  AAPL: yearly("AAPL", 1.5, { splits: [{ date: "2024-06-10", ratio: 4 }] }),
  MSFT: yearly("MSFT", 0.8),
  KO: yearly("KO", 0.9),
};

const quoteOf = (symbol, figures) => ({
  instrument: { symbol, name: symbol, type: "equity" },
  currency: "USD",
  price: 50,
  date: TODAY,
  marketCap: 1e11,
  ...figures,
});
const QUOTES = [
  quoteOf("KO", { dividendYield: 0.06, pe: 9 }),
  quoteOf("JNJ", { dividendYield: 0.14, pe: 3 }),
  quoteOf("MSFT", { dividendYield: 0.01, pe: 9 }),
  quoteOf("AAPL", { dividendYield: 0.06, pe: 40 }),
  quoteOf("NVDA", { dividendYield: 0.14 }),
  quoteOf("TSLA", { forwardPe: -5, pe: 100 }),
  quoteOf("7203.T", { currency: "JPY", marketCap: 4e13 }),
];

const market = marketWith({
  accounts: ({ symbol }) => ACCOUNTS[symbol],
  prices: ({ symbol }) => PRICES[symbol],
  ratios: { currency: "USD", pe: 38.9 },
  quotes: ({ symbols }) => QUOTES.filter(({ instrument }) => symbols.includes(instrument.symbol)),
  earnings: {
    results: [
      { quarterEnd: "2024-12-31", currency: "USD", eps: 0.9, estimate: 1, surprise: -0.1 },
      { quarterEnd: "2024-09-30", currency: "USD", eps: 1.2, estimate: 1, surprise: 0.2 },
    ],
    estimates: [],
  },
});

async function answer(text) {
  const { plan } = await converse([text], { today: TODAY });
  const report = await (plan.kind === "screen" ? screen : show)(plan, { market, today: TODAY });
  const table = report.card.find((block) => block.table)?.table;
  return {
    ...report,
    headline: report.card[0].text,
    table: table && [table.columns, ...table.rows],
    text: toMarkdown(report.card),
  };
}

describe("show", () => {
  it("gives one figure in one line, with its period and a link to its source", async () => {
    const { headline, table, text, offers } = await answer("what was apple's revenue in 2023?");
    expect([headline, table]).toEqual(["Apple's revenue was $120.0 billion in fiscal 2023 (+20.0%)", undefined]);
    expect(text).toContain(
      "`show AAPL revenue FY2023`. Fiscal 2023, to 28 Sep 2023. [SEC 10-K](https://example.com/10-k)",
    );
    expect(offers.map(({ label, runs }) => [label, runs.by])).toEqual([
      ["By year", "year"],
      ["By quarter", "quarter"],
    ]);
  });

  it("gives a series as a table, bars and a CSV", async () => {
    const { headline, table, chart, csv, actions } = await answer("/show AAPL revenue last 3 years");
    expect(headline).toBe(
      "Apple's revenue went from $100.0 billion (FY2022) to $144.0 billion (FY2024): +44.0%, or +20.0% a year",
    );
    expect(table.slice(2)).toEqual([
      ["FY2023", "$120.0bn", "+20.0%"],
      ["FY2024", "$144.0bn", "+20.0%"],
    ]);
    expect(chart).toMatchObject({
      currency: "USD",
      bars: { categories: ["FY2022", "FY2023", "FY2024"], series: [{ values: [100e9, 120e9, 144e9] }] },
    });
    expect(csv).toContain(
      "AAPL,Revenue,year to 2022-09-28,100000000000,USD,2022-09-28,SEC 10-K,https://example.com/10-k",
    );
    expect(actions).toContain("csv");
  });

  it("measures a change over two years from the year before them", async () => {
    expect((await answer("how much did apple's revenue grow over the last 2 years")).headline).toContain("+44.0%");
  });

  it.each([
    [
      "who had more revenue in 2024, apple or microsoft?",
      "Microsoft had the higher revenue in fiscal 2024: $150.0 billion",
    ],
    ["whose revenue grew faster from 2022 to 2024, microsoft or apple?", "Apple had the higher growth in revenue"],
    [
      "which fell most in 2024: apple, microsoft or coca-cola?",
      "Microsoft had the lowest total return in 2024: −20.0%",
    ],
    ["which year had apple's lowest revenue?", "Apple's revenue was lowest in FY2022: $100.0 billion"],
    [
      "did apple beat estimates?",
      "Apple missed the estimate in the quarter to Dec 2024, with EPS of $0.90 against $1.00. It beat in 1 of 2 quarters",
    ],
  ])("answers %s in its first line", async (question, headline) => {
    expect((await answer(question)).headline).toContain(headline);
  });

  it("does not rank sums in different currencies", async () => {
    const { headline, text } = await answer("/show AAPL 7203.T revenue FY2024 ranked highest first");
    expect([headline, text]).toEqual([
      "Revenue in fiscal 2024: AAPL $144.0 billion, 7203.T ¥45.00 trillion",
      expect.stringContaining("different currencies"),
    ]);
  });

  it("names the instrument that it has no figure for, and names no leader over it", async () => {
    const { headline, text } = await answer("/show AAPL MSFT KO revenue FY2024 ranked highest first");
    expect(text).toContain("KO accounts: Nothing was found.");
    expect(headline).toContain("of those that I have it for");
  });

  it("gives a statement by year, newest first, and names the lines that it lacks", async () => {
    const { table, text } = await answer("/show AAPL income statement");
    expect(table).toEqual([
      ["", "FY2024", "FY2023", "FY2022"],
      ["Revenue", "$144.0bn", "$120.0bn", "$100.0bn"],
      ["Net income", "$36.00bn", "$30.00bn", "$25.00bn"],
    ]);
    expect(text).toMatch(/I have no cost of revenue, gross profit/);
  });

  it("gives a closed day's price as it last traded, and says so", async () => {
    const { headline, text } = await answer("/show AAPL close on 2023-07-01");
    expect(headline).toBe("Apple closed at $600.00 on 30 Jun 2023");
    expect(text).toMatch(/split-adjusted.*\$150\.00.*no close for 1 Jul 2023/s);
  });

  it("never gives today's ratio for a past date", async () => {
    const { text, ledger } = await answer("/show AAPL P/E on 2022-12-30");
    expect([ledger.facts, text.includes("38.9"), text.includes("only as it stands today")]).toEqual([[], false, true]);
  });

  it("charts every day of a period whose table has only its months", async () => {
    const { table, chart } = await answer("/show MSFT price in 2024 by month");
    expect([table.length, chart.lines[0].dates[0], chart.lines[0].dates.length]).toEqual([13, "2023-12-29", 263]);
  });

  it("marks a year that has not ended", async () => {
    expect((await answer("/show AAPL return since 2024 by year")).table.slice(1)).toEqual([
      ["2024", "+50.0%"],
      ["2025 so far", "+50.0%"],
    ]);
  });
});

describe("screen", () => {
  it("holds each figure to its own bound, and has facts only for those that pass", async () => {
    const { headline, table, ledger, text } = await answer("/screen dividend yield over 4% and P/E under 12");
    expect(headline).toBe("2 of the 5 that I could test pass");
    expect(table).toEqual([
      ["", "Dividend yield", "P/E"],
      ["JNJ", "14.0%", "3.00"],
      ["KO", "6.0%", "9.00"],
    ]);
    expect(new Set(ledger.facts.map(({ symbol }) => symbol))).toEqual(new Set(["JNJ", "KO"]));
    expect(text).toMatch(/large US-listed companies.*I left out NVDA/);
  });

  it("counts no dividend as a yield of nil, and a negative multiple as none", async () => {
    expect((await answer("/screen dividend yield under 2%")).table.slice(1).map(([symbol]) => symbol)).toEqual([
      "TSLA",
      "MSFT",
    ]);
    expect((await answer("/screen forward P/E under 10")).table).toBeUndefined();
  });

  it("does not set yen against dollars", async () => {
    const { table, text } = await answer("/screen AAPL 7203.T market cap over 50 billion");
    expect([table.slice(1), text]).toEqual([[["AAPL", "$100.0bn"]], expect.stringContaining("I left out 7203.T")]);
  });
});

describe("through the whole product", () => {
  it("answers and follows up with no model call, and screens in a few requests", async () => {
    const world = await openWorld();
    const ask = (text) => run(world, "ask", text, {}, { conversation: "thread" });
    const { adjClose } = world.yahoo.bar("KO", "2025-12-31");
    await ask("how did apple do in 2025?");
    const followUp = await ask("and coca-cola?");
    expect(followUp).toMatchObject({
      kind: "lookup",
      status: "ok",
      understood: { symbols: ["KO"], start: "2025-01-01" },
    });
    expect(followUp.facts[0].value).toBeCloseTo(adjClose / world.yahoo.bar("KO", "2024-12-31").adjClose - 1, 5);

    const before = world.yahoo.calls.length;
    expect((await run(world, "screen", "dividend yield over 2%")).card).toContain("KO");
    expect(world.yahoo.calls.slice(before).filter(({ route }) => route === "quote")).toHaveLength(3);
    expect(world.models.calls).toEqual([]);
  });

  it("tells an unknown symbol and an outage from a figure that does not exist", async () => {
    const world = await openWorld();
    expect(await run(world, "show", "$ZZQX revenue")).toMatchObject({
      status: "failed",
      card: expect.stringContaining("no prices for ZZQX"),
    });
    expect(await run(world, "show", "SPY revenue")).toMatchObject({
      status: "ok",
      facts: [],
      card: expect.stringContaining("not a company"),
    });
    world.yahoo.failNext("rate-limit", Infinity);
    expect((await run(world, "show", "AAPL revenue")).status).toBe("failed");
  });
});

it("answers a comparison in its first line, and calls a fund by its ticker", async () => {
  const { akinator } = await openWorld({ model: false, years: 2 });
  const firstLine = async (text) => (await akinator.ask(text)).text.split("\n")[0];
  expect(await firstLine("show TSLA NVDA return 2025")).toMatch(/in 2025: TSLA \S+%, NVDA \S+%$/);
  expect(await firstLine("SPY expense ratio")).toContain("SPY's yearly fee");
});
