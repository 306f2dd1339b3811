import { parse } from "csv-parse/sync";
import { describe, expect, it } from "vitest";
import { findFact } from "../../../src/domain/ledger.js";
import { runWhatIf } from "../../../src/features/whatif/sheet.js";
import { closesOn, pricesOf, weekdays } from "../../support/made-up-prices.js";

const TODAY = "2024-06-28";
const DATES = weekdays("2016-01-04", TODAY);
const OUTAGE = { ok: false, reason: "unavailable", message: "The vendor timed out." };

/** `before` until the end of 2021, and `after` from then on. */
const stepping = (symbol, before, after, changes = {}, dates = DATES) =>
  pricesOf(
    symbol,
    closesOn(dates, (_, date) => (date < "2022" ? before : after)),
    changes,
  );
const named = (symbol, name, type = "equity") => ({ instrument: { symbol, name, type, exchange: "NYSE" } });
const ACME = stepping("ACME", 10, 25, named("ACME", "Acme Inc."));
const SPY = stepping("SPY", 100, 150, { adjClose: DATES.map((date) => (date < "2022" ? 75 : 150)) });

function marketOf(histories, { replies = {}, failures = [] } = {}) {
  const asked = [];
  const get = async (capability, query) => {
    const key = query.symbol ?? query.series ?? capability;
    asked.push(key);
    if (replies[key]) return replies[key];
    if (capability !== "prices") return { ok: false, reason: "unsupported", message: "No vendor offers it." };
    const data = histories.find(({ instrument }) => instrument.symbol === key);
    return data
      ? { ok: true, data, source: { name: "Test Prices" }, failures }
      : { ok: false, reason: "not-found", message: "" };
  };
  return { get, asked };
}

const planOf = (changes) => ({
  kind: "whatif",
  symbols: ["ACME"],
  amount: 1000,
  start: "2020-01-04",
  dividends: true,
  assumed: [],
  notes: [],
  ...changes,
});
const ask = (changes = {}, histories = [ACME, SPY], options = {}) =>
  runWhatIf(planOf(changes), marketOf(histories, options), TODAY);

const plain = (text) =>
  typeof text === "string"
    ? text
    : text.map((span) => (typeof span === "string" ? span : Object.values(span)[0])).join("");
const linesOf = ({ title = [], text, items, figures }) =>
  [title, figures?.map(({ label, value }) => `${label} ${value}`) ?? (items ?? [text]).map(plain)].flat();
const textOf = (blocks) => blocks.flatMap(linesOf).join("\n");
const warningsOf = (sheet) => textOf(sheet.lead.filter(({ type }) => type === "warning"));

describe("a what-if's sheet", () => {
  it("leads with the sum, then says how the question was read", async () => {
    const sheet = await ask({ assumed: ["amount"], notes: ["ACM is now ACME"] });
    expect(textOf(sheet.lead)).toMatch(
      /^\$1,000 in Acme would be \$2,500 today \(\+150\.0%\)\n.*The same in .*\$2,000/s,
    );
    expect(plain(sheet.readAs)).toBe(
      "Read as: whatif 1000 in $ACME since 2020-01-04. Acme Inc. (ACME, NYSE), bought 6 Jan 2020 at $10.00, dividends reinvested. I assumed $1,000. ACM is now ACME. Test Prices, 28 Jun 2024.",
    );
    expect(sheet.ruleReading).toContain("gained $1,500 in 4.5 years, ending $500 ahead of");
    expect(sheet.chart.lines.map(({ role }) => role)).toEqual(["subject", "benchmark", "paid-in"]);
    expect(JSON.parse(JSON.stringify(sheet))).toEqual(sheet);
  });

  it("puts the subject's and the benchmark's figures in the ledger", async () => {
    const { ledger } = await ask();
    expect(ledger.instruments.map(({ symbol }) => symbol)).toEqual(["ACME", "SPY"]);
    expect(findFact(ledger, "buyPrice", "ACME")).toMatchObject({
      value: 10,
      asOf: "2020-01-06",
      source: "Test Prices",
    });
    expect(findFact(ledger, "vsBenchmark", "ACME").value).toBeCloseTo(500);
    expect(findFact(ledger, "finalValue", "SPY").value).toBeCloseTo(2000);
    expect(ledger.gaps).toEqual([]);
  });

  it.each([
    [25, "good"],
    [11, "caution"],
    [5, "bad"],
  ])("colours a move from 10 to %i as %s", async (price, accent) => {
    expect((await ask({}, [stepping("ACME", 10, price), SPY])).accent).toBe(accent);
  });

  it("names the split behind a share count, and puts the same money in the benchmark", async () => {
    const split = { ...ACME, splits: [{ date: "2023-03-01", ratio: 1.5 }] };
    const sheet = await ask({ amount: undefined, shares: 50 }, [split, SPY]);
    expect(textOf(sheet.details)).toContain("Split 3-for-2 on 1 Mar 2023, making 75 shares");
    expect([sheet.result.results[0].invested, sheet.result.benchmark.invested]).toEqual([750, 750]);
  });

  it("dates a sale, and never calls it today", async () => {
    const sheet = await ask({ end: "2022-01-09" });
    expect(sheet.lead[0].text).toContain("would have been $2,500 on 7 Jan 2022");
    expect(plain(sheet.readAs)).toContain("sold 7 Jan 2022 at $25.00");
  });

  it("gives a mix one result under a joined symbol", async () => {
    const sheet = await ask({ symbols: ["SPY", "ACME"], weights: [0.6, 0.4] });
    expect(sheet.lead[0].text).toContain("$1,000 in 60% SPY and 40% ACME would be $2,200");
    expect(findFact(sheet.ledger, "finalValue", "SPY+ACME").value).toBeCloseTo(2200);
  });

  it("fits ten instruments on one screen, best first, with details in one message", async () => {
    const ten = Array.from({ length: 10 }, (_, n) =>
      pricesOf(
        `STK${n}`,
        closesOn(DATES, (i) => 50 + (n * i) / 20 + 9 * Math.sin(i / 50)),
        { adjClose: DATES.map((_, i) => 40 + (n * i) / 19 + 9 * Math.sin(i / 50)) },
      ),
    );
    const sheet = await ask({ symbols: ten.map(({ instrument }) => instrument.symbol), every: "week" }, [...ten, SPY]);
    expect(plain(sheet.lead[1].items[0])).toMatch(/^STK9 /);
    expect(textOf(sheet.lead).length).toBeLessThan(700);
    expect(textOf(sheet.details).length).toBeLessThan(3500);
    expect(Math.max(...sheet.chart.lines.map(({ dates }) => dates.length))).toBeLessThan(400);
  });

  it("has a CSV from which the final value can be rebuilt", async () => {
    const euro = stepping("EURUSD=X", 1.25, 1.1);
    const sheet = await ask({ every: "quarter", firstDeposit: 500, currency: "EUR" }, [ACME, SPY, euro]);
    const rows = parse(sheet.csv, { columns: true, cast: true }).filter(({ holding }) => holding === "benchmark");
    const last = rows.pop();
    const units = rows.reduce((sum, row) => sum + row.amount / row.exchange_rate / row.adjusted_price, 0);
    expect(rows.map(({ amount }) => amount)).toEqual([1500, ...Array(17).fill(1000)]);
    expect(units * last.adjusted_price * last.exchange_rate).toBeCloseTo(sheet.result.benchmark.finalValue, 3);
  });

  it("keeps a symbol that looks like a formula from running in a spreadsheet", async () => {
    const sheet = await ask({ symbols: ['=A1,"x"'] }, [stepping('=A1,"x"', 1, 2)]);
    expect(parse(sheet.csv)[1].slice(0, 3)).toEqual([`'=A1,"x"`, `'=A1,"x"`, "buy"]);
  });

  it("reports no gain and no luck for a purchase at the last close", async () => {
    const sheet = await ask({ start: TODAY, amount: 777.77 }, [stepping("ACME", 3, 7365.46)]);
    expect([sheet.result.results[0].totalReturn, sheet.accent]).toEqual([0, "plain"]);
    expect(textOf(sheet.details)).not.toContain("ranks");
  });
});

describe("currencies and inflation", () => {
  it("converts between two other currencies by way of the dollar, fetching each pair once", async () => {
    const market = marketOf([
      { ...ACME, currency: "JPY" },
      SPY,
      stepping("JPY=X", 100, 200),
      stepping("EURUSD=X", 1, 1.25),
    ]);
    const { result } = await runWhatIf(planOf({ currency: "EUR" }), market, TODAY);
    expect(result.results[0].finalValue).toBeCloseTo((1000 * 2.5) / 2 / 1.25);
    expect(result.benchmark.finalValue).toBeCloseTo((1000 * 2) / 1.25);
    expect(market.asked.toSorted()).toEqual(["ACME", "EURUSD=X", "JPY=X", "SPY"]);
  });

  it("takes a bare amount in the listing's currency, and owns up to London's missing dividends", async () => {
    const sheet = await ask({ symbols: ["ACME.L"] }, [stepping("ACME.L", 2, 3, { currency: "GBP" })]);
    expect(sheet.lead[0].text).toMatch(/^£1,000 .* £1,500/);
    expect(warningsOf(sheet)).toMatch(/London all but ignore dividends/);
  });

  it("starts when the exchange rates do", async () => {
    const euro = stepping("EURUSD=X", 1, 1, {}, weekdays("2021-03-01", TODAY));
    expect(warningsOf(await ask({ currency: "EUR" }, [ACME, SPY, euro]))).toContain(
      "EURUSD=X exchange rates begin on 1 Mar 2021",
    );
  });

  const indexTo = (date) => ({
    ok: true,
    data: [
      { date: "2020-01-01", value: 200 },
      { date, value: 250 },
    ],
    source: { name: "FRED" },
    failures: [],
  });

  it("shows a dollar sum after inflation, unless the index is stale", async () => {
    const withIndex = (date) => ask({}, undefined, { replies: { consumerPrices: indexTo(date) } });
    const sheet = await withIndex("2024-05-01");
    expect(textOf(sheet.lead)).toContain("After inflation (2020 dollars) $2,000");
    expect(findFact(sheet.ledger, "realValue")).toMatchObject({ value: 2000, source: "FRED" });
    expect(findFact((await withIndex("2022-05-01")).ledger, "realValue")).toBeUndefined();
  });
});

describe("the benchmark", () => {
  it("is left out when it is the subject, and can be another", async () => {
    expect((await ask({ symbols: ["SPY"] })).result.benchmark).toBeUndefined();
    expect((await ask({ symbols: ["SPY"], benchmark: "ACME" })).result.benchmark.symbols).toEqual(["ACME"]);
  });

  it("is price only when the question or the subject's data is", async () => {
    for (const sheet of [await ask({ dividends: false }), await ask({}, [{ ...ACME, adjustment: "splits" }, SPY])]) {
      expect(sheet.result.benchmark.finalValue).toBeCloseTo(1500);
      expect(plain(sheet.readAs)).toContain("price only");
    }
  });

  it("is a gap when it fails or covers only part of the period, and the rest stands", async () => {
    const down = await ask({}, [ACME], { replies: { SPY: OUTAGE } });
    const young = await ask({}, [ACME, stepping("SPY", 1, 2, {}, weekdays("2021-03-01", TODAY))]);
    expect(down.ledger.gaps).toEqual([{ text: expect.stringContaining("timed out"), failed: true }]);
    expect(young.ledger.gaps).toEqual([{ text: expect.stringContaining("whole period"), failed: false }]);
    for (const { result } of [down, young])
      expect([result.results[0].finalValue, result.benchmark]).toEqual([2500, undefined]);
  });
});

describe("bad data", () => {
  it("starts at the first price and says so, for the benchmark too", async () => {
    const sheet = await ask({ every: "month" }, [stepping("ACME", 10, 25, {}, weekdays("2021-03-17", TODAY)), SPY]);
    expect(warningsOf(sheet)).toBe("My prices for ACME begin on 17 Mar 2021, so this starts then, not on 4 Jan 2020.");
    for (const outcome of [...sheet.result.results, sheet.result.benchmark]) {
      expect(outcome).toMatchObject({ buyDate: "2021-03-17", invested: 40_000 });
    }
  });

  it("ends with a series that stops early, for the benchmark too", async () => {
    const sheet = await ask({}, [stepping("ACME", 10, 25, {}, weekdays("2016-01-04", "2023-02-03")), SPY]);
    expect(warningsOf(sheet)).toContain("stop on 3 Feb 2023");
    expect([sheet.lead[0].text.includes("today"), sheet.result.benchmark.endDate]).toEqual([false, "2023-02-03"]);
  });

  it("declines a sum across what may be a split in unadjusted prices, and marks one that is clear of it", async () => {
    const raw = stepping("ACME", 70, 10, { adjustment: "none" });
    expect((await ask({}, [raw])).message).toMatch(/not adjusted for splits.*3 Jan 2022/);
    const later = await ask({ start: "2023-06-01" }, [raw]);
    expect(warningsOf(later)).toContain("not adjusted for splits");
    expect(textOf(later.details)).toContain("since Feb 2022: worst 0.0%");
  });

  it("keeps the rest of a comparison when one subject is missing, but not of a mix", async () => {
    const compared = await ask({ symbols: ["NOPE", "ACME"] });
    expect(compared.result.results.map(({ symbols }) => symbols)).toEqual([["ACME"]]);
    expect(compared.ledger.gaps[0].text).toContain("NOPE");
    expect((await ask({ symbols: ["NOPE", "ACME"], weights: [0.5, 0.5] })).ok).toBe(false);
  });

  it("records each vendor's failure once", async () => {
    const { ledger } = await ask({}, undefined, { failures: ["Yahoo refused."] });
    expect(ledger.gaps).toEqual([{ text: "Yahoo refused.", failed: true }]);
    expect((await ask({}, [], { replies: { ACME: OUTAGE } })).ledger.gaps).toMatchObject([{ failed: true }]);
  });

  it.each([
    [{ amount: 0 }, /more than zero/],
    [{ amount: 1e308 }, /no usable sum/],
    [{ symbols: [] }, /Name something/],
    [{ symbols: Array(11).fill("ACME") }, /up to 10/],
    [{ weights: [0.5, 0.5] }, /A mix needs/],
    [{ start: "2030-01-01" }, /in the future/],
    [{ end: "2019-01-01" }, /comes before the purchase/],
    [{ start: "2010-01-01", end: "2012-01-01" }, /begin on 4 Jan 2016/],
    [{ start: "2020-01-04", end: "2020-01-05" }, /market was closed/],
    [{ currency: "CHF" }, /no CHF exchange rate/],
    [{ symbols: ["OLD"] }, /stop on 1 Feb 2018/],
    [{ symbols: ["OIL"] }, /zero or less on 31 Dec 2021/],
  ])("says why there is no sum for %j", async (changes, message) => {
    const histories = [ACME, stepping("OLD", 1, 1, {}, weekdays("2016-01-04", "2018-02-01")), stepping("OIL", -3, 40)];
    expect(await ask(changes, histories)).toMatchObject({ ok: false, message: expect.stringMatching(message) });
  });
});

describe("a what-if with rules", () => {
  /** 10 until a fall to 7 for March 2020, and 20 from then on. */
  const CRASH = pricesOf(
    "ACME",
    closesOn(DATES, (_, date) => (date < "2020-03" ? 10 : date < "2020-04" ? 7 : 20)),
  );
  const stop = { rule: { kind: "stop", fall: 0.2, trailing: false } };

  it("stands a rule beside buying and holding, with its trades on the chart and in the CSV", async () => {
    const sheet = await ask(stop, [CRASH, SPY]);
    expect(sheet.lead[0].text).toBe(
      "$1,000 in ACME with a 20% stop-loss would be $700 today (−30.0%), against $2,000 if held",
    );
    expect(sheet.lead[1].table.rows.slice(2)).toEqual([
      ["Worst fall", "−30.0%", "−30.0%"],
      ["Trades", "2", "1"],
      ["Time in market", "3%", "100%"],
    ]);
    expect(sheet.chart.marks).toEqual([
      { date: "2020-01-06", side: "buy" },
      { date: "2020-03-03", side: "sell" },
    ]);
    const rows = parse(sheet.csv, { columns: true }).map(({ holding, action, cash }) => `${holding} ${action} ${cash}`);
    expect(rows).toEqual(["ACME buy 0", "ACME sell 700", "ACME value 700", "held buy 0", "held value 0"]);
    expect(plain(sheet.readAs)).toContain("Left out: trading costs, tax and interest on cash.");
    expect([sheet.accent, sheet.result.benchmark]).toEqual(["bad", undefined]);
  });

  it("says how often the rule won, and no longer lists what was given as left out", async () => {
    const sheet = await ask({ ...stop, asksLuck: true, taxRate: 0.1, tradeCost: { amount: 1 } }, [CRASH, SPY]);
    expect(sheet.lead[1].text).toMatch(
      /beat holding from none of \d+ other start months.*4 neighbouring settings it won with none/,
    );
    expect(plain(sheet.readAs)).toContain("Left out: interest on cash.");
  });

  it("says that there was no dip, and that an average had too few closes", async () => {
    const [noDip, cold] = [
      await ask({ rule: { kind: "dip", fall: 0.1 } }),
      await ask({ start: "2016-01-04", rule: { kind: "average", days: 6 } }),
    ];
    expect([noDip.lead.length, noDip.chart, noDip.lead[0].text]).toEqual([
      1,
      undefined,
      expect.stringContaining("no 10% dip"),
    ]);
    expect(warningsOf(cold)).toBe("The rule needs 6 closes, so it waits in cash until 11 Jan 2016.");
  });

  it.each([
    [{ withdrawal: { amount: 400, every: "month" } }, "would have run out on 6 Apr 2020, after paying out $1,000"],
    [{ withdrawal: { fraction: 0.1, every: "year" } }, "would be $1,950 today, after paying out $400"],
    [{ amount: undefined, goal: 5000 }, "It would have taken $2,000 in Acme to have $5,000 today"],
    [{ sales: [{ date: "2021-06-30", fraction: 0.5 }], taxRate: 0.2 }, "Tax $150"],
    [{ yearlyFee: 0.01 }, "Cost of the fee $110"],
  ])("leads with what %j asks", async (changes, words) => {
    expect(textOf((await ask(changes)).lead)).toContain(words);
  });

  it("does not call running out of money a fall in the details", async () => {
    const details = textOf((await ask({ withdrawal: { amount: 400, every: "month" } })).details);
    expect(details).toContain("Acme: not measured, as the money ran out on 6 Apr 2020");
    expect(details).not.toMatch(/−100|not recovered/);
  });

  it("gives a model no worst fall for money that was all withdrawn", async () => {
    const { ledger } = await ask({ withdrawal: { amount: 400, every: "month" } });
    const own = (metric) => findFact(ledger, metric, "ACME")?.value;
    expect([own("withdrawn"), own("maxDrawdown")]).toEqual([expect.closeTo(1000), undefined]);
  });

  it("refuses a sale from before the first close", async () => {
    const sheet = await ask({ start: "2010-01-04", sales: [{ date: "2012-12-31", fraction: 0.5 }] });
    expect(sheet.message).toContain("before the first close, on 4 Jan 2016");
  });
});

describe("a hole in the prices", () => {
  const outside = DATES.filter((date) => date < "2019" || date > "2021");
  const HOLED = stepping("ACME", 10, 25, {}, outside);
  const RISING = pricesOf(
    "SPY",
    closesOn(DATES, (row) => 100 + row),
  );
  const HOLE = "There are no ACME prices between 31 Dec 2018 and 1 Jan 2021.";

  it("moves a start or an end to its edge, for the benchmark too", async () => {
    const [late, early] = [
      await ask({}, [HOLED, RISING]),
      await ask({ start: "2017-01-03", end: "2020-06-01" }, [HOLED, RISING]),
    ];
    expect([late.result.benchmark.buyDate, warningsOf(late)]).toEqual([
      "2021-01-01",
      `${HOLE} So this starts on 1 Jan 2021.`,
    ]);
    expect([early.result.benchmark.endDate, warningsOf(early)]).toEqual([
      "2018-12-31",
      `${HOLE} So this ends on 31 Dec 2018.`,
    ]);
  });

  it("delays the benchmark's purchases as it does the subject's, with a warning", async () => {
    const sheet = await ask({ start: "2018-06-01", every: "year" }, [HOLED, RISING]);
    const datesOf = (name) =>
      parse(sheet.csv, { columns: true })
        .filter(({ holding }) => holding === name)
        .map(({ date }) => date);
    expect(datesOf("benchmark")).toEqual(datesOf("ACME"));
    expect(warningsOf(sheet)).toContain("may be far out");
  });

  it("gives no sum inside one, and no benchmark that starts in one", async () => {
    expect((await ask({ end: "2020-06-01" }, [HOLED, SPY])).message).toContain("resume on 1 Jan 2021");
    expect((await ask({}, [ACME, stepping("SPY", 1, 2, {}, outside)])).result.benchmark).toBeUndefined();
  });

  it("is named when it is in an exchange rate, and not when it is outside the period", async () => {
    const rates = stepping("EURUSD=X", 1.1, 1.2, named("EURUSD=X", "EUR/USD", "currency"), outside);
    expect(warningsOf(await ask({ currency: "EUR" }, [ACME, SPY, rates]))).toContain("no EURUSD=X prices");
    expect(warningsOf(await ask({ start: "2022-01-03" }, [HOLED, SPY]))).toBe("");
  });
});
