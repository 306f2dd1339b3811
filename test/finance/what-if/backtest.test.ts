import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { addDays, addMonths, addPeriods, daysBetween } from "../../../src/domain/dates.js";
import { backtest } from "../../../src/finance/what-if/backtest.js";
import { luckOf } from "../../../src/finance/what-if/luck.js";
import { pacingOf } from "../../../src/finance/what-if/pacing.js";
import { statementOf } from "../../../src/finance/what-if/statement.js";
import { Track } from "../../../src/finance/what-if/track.js";
import { closesOn, everyDay, pricesOf, weekdays } from "../../support/made-up-prices.js";

const FIRST = "2019-01-01";
const DAYS = everyDay(FIRST, "2022-06-30");

function run(histories, terms, { weights = [1], exchanges = [], dividends = true } = {}) {
  const parts = histories.map((history, i) => ({
    track: new Track({ history, exchanges, dividends }, FIRST, terms.end),
    weight: weights[i],
  }));
  return backtest(parts, { stake: { amount: 100 }, ...terms }, "USD");
}

const expectClose = (got, wanted) => expect(got / wanted).toBeCloseTo(1, 9);

/** A random walk, on a calendar that is closed on days of its own. */
const anyHistory = fc
  .record({
    steps: fc.array(fc.double({ min: -0.05, max: 0.05, noNaN: true }), { minLength: 23, maxLength: 41 }),
    closed: fc.subarray([1, 2, 3, 4, 5, 6, 7, 8], { maxLength: 5 }),
  })
  .map(({ steps, closed }) => {
    let price = 50;
    const walk = (i) => {
      price *= Math.exp(steps[i % steps.length] * Math.cos(i / 70));
      return price;
    };
    return pricesOf(
      "ANY",
      closesOn(
        DAYS.filter((_, i) => !closed.includes(i % 9)),
        walk,
      ),
    );
  });
const anyPeriod = fc.constantFrom("week", "month", "quarter", "year");
const anyTerms = fc
  .record({
    from: fc.integer({ min: 0, max: 400 }),
    length: fc.integer({ min: 20, max: 850 }),
    amount: fc.integer({ min: 1, max: 1e6 }),
    every: fc.option(anyPeriod, { nil: undefined }),
    firstDeposit: fc.option(fc.integer({ min: 1, max: 1e6 }), { nil: undefined }),
  })
  .map(({ from, length, amount, ...rest }) => ({
    start: DAYS[from],
    end: DAYS[from + length],
    stake: { amount },
    ...rest,
  }));

/** The conventions, written the slow and obvious way. */
function byTheBook(history, { start, end, stake, every, firstDeposit = 0 }, rateOn = () => 1) {
  const due = [start];
  while (every && addPeriods(start, every, due.length) <= end) due.push(addPeriods(start, every, due.length));
  const [payments, values] = [[], []];
  let units = 0;
  for (const [i, date] of history.dates.entries()) {
    if (date < start || date > end) continue;
    const price = history.adjClose[i] * rateOn(date);
    while (due[payments.length] <= date) {
      const amount = stake.amount + (payments.length === 0 ? firstDeposit : 0);
      payments.push({ date, amount });
      units += amount / price;
    }
    values.push(units * price);
  }
  return { payments, values };
}

const check = (...property) => fc.assert(fc.property(...property), { numRuns: 60 });

describe("any plan", () => {
  it("agrees with a day-by-day reading of the conventions, in another currency", () => {
    check(anyHistory, anyHistory, fc.boolean(), anyTerms, (history, pair, divide, terms) => {
      const rateOn = (date) => pair.close[pair.dates.findLastIndex((each) => each <= date)] ** (divide ? -1 : 1);
      const { payments, values } = byTheBook(history, terms, rateOn);
      const { outcome } = run([history], terms, { exchanges: [{ pair, divide }] });
      expect(outcome.buyDate).toBe(payments[0].date);
      expect(outcome.endDate).toBe(history.dates.findLast((date) => date <= terms.end));
      expectClose(
        outcome.invested,
        payments.reduce((sum, { amount }) => sum + amount, 0),
      );
      expectClose(outcome.finalValue, values.at(-1));
      expectClose(outcome.peakValue, Math.max(...values));
      const falls = values.map((value, i) => value / Math.max(...values.slice(0, i + 1)) - 1);
      expect(outcome.maxDrawdown).toBeCloseTo(Math.min(...falls), 9);
    });
  });

  it("has a yearly rate that grows the payments to the final value, and none under a year", () => {
    check(anyHistory, anyTerms, (history, terms) => {
      const { annualReturn, finalValue, buyDate, endDate } = run([history], terms).outcome;
      if (daysBetween(buyDate, endDate) < 365) return void expect(annualReturn).toBeUndefined();
      const grown = byTheBook(history, terms).payments.map(
        ({ date, amount }) => amount * (1 + annualReturn) ** (daysBetween(date, endDate) / 365.25),
      );
      expectClose(
        grown.reduce((sum, value) => sum + value),
        finalValue,
      );
    });
  });

  it("is untouched by prices after its end", () => {
    check(anyHistory, anyTerms, (history, terms) => {
      const changed = pricesOf(
        "ANY",
        closesOn(history.dates, (i, date) => (date > terms.end ? 1e9 : history.close[i])),
      );
      const [before, after] = [history, changed].map((each) => run([each], terms));
      expect([after.outcome, luckOf(after), pacingOf(after)]).toEqual([
        before.outcome,
        luckOf(before),
        pacingOf(before),
      ]);
    });
  });

  it("is worth the sum of its parts as a mix, whatever their calendars", () => {
    check(anyHistory, anyHistory, fc.double({ min: 0.01, max: 0.99, noNaN: true }), anyTerms, (a, b, weight, terms) => {
      const [alone, other] = [a, b].map((history) => run([history], terms).outcome.finalValue);
      const mix = run([a, b], terms, { weights: [weight, 1 - weight] });
      expectClose(mix.outcome.finalValue, weight * alone + (1 - weight) * other);
      expectClose(mix.daily.values.at(-1), mix.outcome.finalValue);
    });
  });

  it("neither makes nor loses money by the act of rebalancing", () => {
    check(anyHistory, anyHistory, anyPeriod, anyTerms, (a, b, rebalance, terms) => {
      const { positions, outcome, daily } = run([a, b], { ...terms, rebalance }, { weights: [0.3, 0.7] });
      const [sold, bought] = positions.map(({ trades }) => trades.filter(({ kind }) => kind === "rebalance"));
      expect(sold.map(({ day }) => day)).toEqual(bought.map(({ day }) => day));
      for (const [i, { amount }] of sold.entries())
        expect((amount + bought[i].amount) / outcome.peakValue).toBeCloseTo(0, 9);
      expectClose(daily.values.at(-1), outcome.finalValue);
    });
  });
});

describe("worked examples", () => {
  it("counts shares as traded that day, undoing even a split after the sale", () => {
    const splits = [
      { date: "2020-01-03", ratio: 4 },
      { date: "2020-01-07", ratio: 2 },
    ];
    const history = pricesOf(
      "A",
      { "2020-01-02": 10, "2020-01-03": 11, "2020-01-06": 12, "2020-01-07": 13 },
      { splits },
    );
    const { outcome, positions } = run([history], { start: "2020-01-02", end: "2020-01-06", stake: { shares: 5 } });
    expect(outcome).toMatchObject({ invested: 400, finalValue: 480 });
    expect(statementOf(positions[0])).toMatchObject({
      sharesBought: 5,
      sharesHeld: 20,
      last: { price: 24 },
      splits: [splits[0]],
    });
  });

  it("follows the close, not the adjusted close, when dividends are left out", () => {
    const history = pricesOf("A", { "2020-01-02": 10, "2020-01-03": 10 }, { adjClose: [8, 10] });
    const valueWith = (dividends) =>
      run([history], { start: "2020-01-02", end: "2020-01-03" }, { dividends }).outcome.finalValue;
    expect([valueWith(true), valueWith(false)]).toEqual([125, 100]);
  });

  it("dates the worst fall and its recovery", () => {
    const history = pricesOf(
      "A",
      closesOn(DAYS.slice(0, 7), (i) => [10, 20, 15, 5, 20, 40, 20][i]),
    );
    expect(run([history], { start: FIRST, end: DAYS[6] }).worstFall).toEqual({
      depth: -0.75,
      from: { date: DAYS[1], value: 200 },
      to: { date: DAYS[3], value: 50 },
      recovered: DAYS[4],
    });
  });

  it("rebalances on the first day that every market is open", () => {
    const coin = pricesOf("COIN", { "2020-01-01": 1, "2020-02-01": 9, "2020-02-03": 3, "2020-02-04": 6 });
    const bond = pricesOf("BOND", { "2020-01-01": 1, "2020-02-03": 1, "2020-02-04": 1 });
    const terms = { start: "2020-01-01", end: "2020-02-04", rebalance: "month" };
    expectClose(run([coin, bond], terms, { weights: [0.5, 0.5] }).outcome.finalValue, 300);
  });

  it("finds the yearly rate of a near-total loss and of a thousandfold gain", () => {
    for (const growth of [1e-6, 1000]) {
      const history = pricesOf("A", { "2019-01-01": 1, "2023-01-01": growth });
      expectClose(1 + run([history], { start: FIRST, end: "2023-01-01" }).outcome.annualReturn, growth ** 0.25);
    }
  });
});

describe("other starts and paces", () => {
  const wavy = pricesOf(
    "A",
    closesOn(weekdays(FIRST, "2022-06-30"), (i) => 50 + 20 * Math.sin(i / 45)),
  );

  it("ranks a plan among the same plan asked from each earlier month", () => {
    const terms = { start: "2020-03-15", end: "2021-08-20", every: "month" };
    const others = Array.from({ length: 14 }, (_, i) => {
      const start = addMonths(terms.start, -1 - i);
      return run([wavy], { ...terms, start, end: addDays(start, daysBetween(terms.start, terms.end)) }).outcome
        .totalReturn;
    }).sort((a, b) => a - b);
    const result = run([wavy], terms);
    expect(luckOf(result)).toMatchObject({
      starts: 14,
      since: "2019-01-15",
      worst: { totalReturn: others[0] },
      median: (others[6] + others[7]) / 2,
      best: { totalReturn: others[13] },
      beaten: others.filter((other) => other < result.outcome.totalReturn).length,
      losses: others.filter((other) => other < 0).length,
    });
  });

  it("gives no rank among a handful of starts", () => {
    expect(luckOf(run([wavy], { start: "2019-04-01", end: "2022-01-03" }))).toBeUndefined();
  });

  it("sets a lump sum beside the same money paid in monthly", () => {
    const history = pricesOf("A", { "2020-01-02": 10, "2020-02-03": 5, "2020-02-10": 20 });
    expect(pacingOf(run([history], { start: "2020-01-02", end: "2020-02-10" }))).toEqual({
      lumpSum: 200,
      monthly: expect.closeTo(300),
      months: 2,
    });
  });
});
