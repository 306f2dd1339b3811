import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { backtest, heldTerms, paymentForGoal, timeInMarket } from "../../../src/finance/what-if/backtest.js";
import { trialsOf } from "../../../src/finance/what-if/rule-luck.js";
import { Track } from "../../../src/finance/what-if/track.js";
import { closesOn, pricesOf, weekdays } from "../../support/made-up-prices.js";
import { randomWalk } from "../random-walks.js";

const DAYS = weekdays("2018-01-01", "2022-12-30");

function partsOf(closes, { yearlyFee = undefined, ...changes } = {}) {
  const history = pricesOf(
    "ACME",
    closesOn(DAYS.slice(0, closes.length), (bar) => closes[bar]),
    changes,
  );
  return [
    { track: new Track({ history, exchanges: [], dividends: true, yearlyFee }, DAYS[0], DAYS.at(-1)), weight: 1 },
  ];
}

const termsOf = (closes, terms) => ({
  start: DAYS[0],
  end: DAYS[closes.length - 1],
  stake: { amount: 1000 },
  ...terms,
});
const run = (closes, terms, pricing = {}) => backtest(partsOf(closes, pricing), termsOf(closes, terms), "USD");
const fills = ({ outcome }) => outcome.trades.map(({ side, date }) => `${side} ${DAYS.indexOf(date)}`);
const flat = (price = 100) => DAYS.map(() => price);
const expectClose = (got, wanted) => expect(got / wanted).toBeCloseTo(1, 9);

const anyWalk = fc.integer({ min: 1, max: 1e6 }).map((seed) => randomWalk(DAYS.length, { seed, volatility: 0.4 }));
const anyFall = fc.integer({ min: 2, max: 40 }).map((percent) => percent / 100);
const anyRule = fc.oneof(
  fc.record({ kind: fc.constant("stop"), fall: anyFall, trailing: fc.boolean() }),
  fc.record({ kind: fc.constant("dip"), fall: anyFall }),
  fc.record({ kind: fc.constant("average"), days: fc.integer({ min: 2, max: 250 }) }),
  fc.record({
    kind: fc.constant("crossover"),
    fastDays: fc.integer({ min: 2, max: 50 }),
    slowDays: fc.integer({ min: 51, max: 250 }),
  }),
  fc.record({
    kind: fc.constant("rsi"),
    buyBelow: fc.integer({ min: 20, max: 45 }),
    sellAbove: fc.integer({ min: 55, max: 80 }),
  }),
);
const FEW = { numRuns: 60 };

describe("any rule", () => {
  it("makes the same trades up to a day, whatever the prices are from that day on", () => {
    fc.assert(
      fc.property(anyRule, anyWalk, anyWalk, fc.integer({ min: 301, max: 1200 }), (rule, closes, others, cut) => {
        const upToCut = (prices) =>
          run(prices, { rule, start: DAYS[300] }).outcome.trades.filter(({ date }) => date <= DAYS[cut]);
        expect(upToCut([...closes.slice(0, cut), ...others.slice(cut)])).toEqual(upToCut(closes));
      }),
      FEW,
    );
  });

  it("ends at the product of the moves that it was in for", () => {
    fc.assert(
      fc.property(
        anyRule.filter(({ kind }) => kind !== "dip"),
        anyWalk,
        (rule, closes) => {
          const { outcome, daily } = run(closes, { rule });
          const prices = outcome.trades.map(({ date }) => closes[DAYS.indexOf(date)]);
          let value = 1000;
          for (let nth = 0; nth < prices.length; nth += 2) value *= (prices[nth + 1] ?? closes.at(-1)) / prices[nth];
          expectClose(outcome.finalValue, value);
          expectClose(daily.values.at(-1), value);
        },
      ),
      FEW,
    );
  });

  it("equals buying and holding if it never sells", () => {
    fc.assert(
      fc.property(anyWalk, fc.boolean(), (closes, trailing) => {
        const { trades, ...outcome } = run(closes, { rule: { kind: "stop", fall: 0.9999, trailing } }).outcome;
        expect(outcome).toEqual(run(closes, {}).outcome);
        expect(trades).toEqual([{ side: "buy", date: DAYS[0] }]);
      }),
      FEW,
    );
  });

  it("reads the close and earns the adjusted close", () => {
    const result = run(
      [100, 80, 80, 80],
      { rule: { kind: "stop", fall: 0.1, trailing: false } },
      { adjClose: [80, 80, 80, 80] },
    );
    expect(fills(result)).toEqual(["buy 0", "sell 2"]);
    expect(result.outcome.finalValue).toBe(1000);
  });
});

describe("a stop", () => {
  const closes = [100, 130, 117, 110, 90, 70, 200];
  const stop = (trailing) => ({ rule: { kind: "stop", fall: 0.1, trailing } });

  it("sells once, at the close after one that is exactly that far down", () => {
    const result = run(closes, stop(false));
    expect(fills(result)).toEqual(["buy 0", "sell 5"]);
    expect(result.outcome.finalValue).toBe(700);
    expect(timeInMarket(result.positions[0], result.terms)).toBe(7 / 8);
  });

  it("trails the highest close", () => expect(fills(run(closes, stop(true)))).toEqual(["buy 0", "sell 3"]));

  it("is not filled on a signal from the last close", () =>
    expect(fills(run([100, 50], stop(false)))).toEqual(["buy 0"]));

  it("pays its costs, and earns interest on the cash", () => {
    const { outcome, daily } = run([100, 80, ...flat(80).slice(2)], {
      ...stop(false),
      tradeCost: { amount: 10 },
      cashRate: 0.05,
    });
    expectClose(outcome.finalValue, (990 * 0.8 - 10) * 1.05 ** (1822 / 365.25));
    expectClose(daily.values.at(-1), outcome.finalValue);
  });
});

describe("buying dips", () => {
  const rule = { kind: "dip", fall: 0.1 };

  it("pays in at each, and waits for a new high before the next", () => {
    const closes = [100, 90, 80, 100, 85, 110, 99, 100, 120];
    const result = run(closes, { rule });
    expect(fills(result)).toEqual(["buy 2", "buy 7"]);
    expect(result.outcome).toMatchObject({ invested: 2000, finalValue: 2700 });
    expect(run(closes, heldTerms(result.terms, result.positions)).outcome.finalValue).toBe(2400);
  });

  it("pays in nothing when there is none", () => {
    expect(run(flat(), { rule }).outcome).toMatchObject({ invested: 0, finalValue: 0, totalReturn: 0, trades: [] });
  });
});

describe("averages", () => {
  it("are held exactly when the faster was above the slower the day before", () => {
    fc.assert(
      fc.property(
        anyWalk,
        fc.integer({ min: 1, max: 20 }),
        fc.integer({ min: 21, max: 150 }),
        (closes, fastDays, slowDays) => {
          const mean = (bar, days) => closes.slice(bar + 1 - days, bar + 1).reduce((a, b) => a + b) / days;
          const wanted = [];
          for (let bar = Math.max(100, slowDays - 1); bar < closes.length - 1; bar++) {
            const isAbove = mean(bar, fastDays) > mean(bar, slowDays);
            if (isAbove === (wanted.length % 2 === 0)) wanted.push(`${isAbove ? "buy" : "sell"} ${bar + 1}`);
          }
          const rule = fastDays === 1 ? { kind: "average", days: slowDays } : { kind: "crossover", fastDays, slowDays };
          expect(fills(run(closes, { rule, start: DAYS[100] }))).toEqual(wanted);
        },
      ),
      { numRuns: 20 },
    );
  });

  it("stay in cash while the price is flat", () => {
    expect(run(flat(0.1), { rule: { kind: "average", days: 7 } }).outcome).toMatchObject({
      finalValue: 1000,
      trades: [],
    });
  });
});

it("buys at a low RSI and sells at a high one, by Wilder's smoothing", () => {
  // After 14 falls of 1, n rises of 1 give an RSI of 100 × (1 − (13/14)ⁿ), which passes 70 at n = 17.
  const closes = Array.from({ length: 40 }, (_, bar) => 100 + Math.abs(bar - 14));
  expect(fills(run(closes, { rule: { kind: "rsi", buyBelow: 30, sellAbove: 70 } }))).toEqual(["buy 15", "sell 32"]);
});

describe("money in and out", () => {
  it("withdraws a share of the starting amount, from one period after the start", () => {
    const { outcome } = run([100, ...flat(200).slice(1)], { withdrawal: { fraction: 0.04, every: "year" } });
    expectClose(outcome.withdrawn, 160);
    expectClose(outcome.finalValue, 1840);
    expect(outcome.totalReturn).toBeCloseTo(1, 9);
    expect(outcome.ranOutOn).toBeUndefined();
  });

  it.each([
    [300, "2018-05-01"],
    [200, "2018-06-01"],
  ])("runs out at %d a month on %s", (amount, ranOutOn) => {
    const { outcome } = run(flat(3), { withdrawal: { amount, every: "month" } });
    expect(outcome).toMatchObject({ finalValue: 0, withdrawn: expect.closeTo(1000, 9), ranOutOn });
  });

  it("earns the price's own yearly rate, whatever is withdrawn", () => {
    const closes = DAYS.map((date) => 1.08 ** ((Date.parse(date) - Date.parse(DAYS[0])) / 864e5 / 365.25));
    for (const amount of [5, 60])
      expect(run(closes, { withdrawal: { amount, every: "month" } }).outcome.annualReturn).toBeCloseTo(0.08, 9);
  });

  it("sells a fraction at the last close on or before its date, and keeps the cash", () => {
    const { outcome } = run([100, 100, 100, 100, 200, 50, 50], { sales: [{ date: "2018-01-07", fraction: 0.5 }] });
    expect(outcome).toMatchObject({ finalValue: 1250, maxDrawdown: -0.375 });
  });

  it("charges each payment the yearly fee from its own purchase", () => {
    const { outcome, positions } = run(flat(), { every: "year" }, { yearlyFee: 0.02 });
    const [{ trades, track }] = positions;
    expect(trades).toHaveLength(5);
    expectClose(
      outcome.finalValue,
      trades.reduce((sum, { day }) => sum + 1000 * 0.98 ** ((track.lastDay - day) / 365.25), 0),
    );
  });

  it("taxes a gain and not a loss", () => {
    expect(run([100, 200], { taxRate: 0.2 })).toMatchObject({
      tax: 200,
      outcome: { finalValue: 1800, peakValue: 2000 },
    });
    expect(run([100, 50], { taxRate: 0.2 })).toMatchObject({ tax: 0, outcome: { finalValue: 500 } });
  });

  it("reaches a goal with the payment that it finds", () => {
    fc.assert(
      fc.property(anyWalk, fc.constantFrom(undefined, "month"), fc.constantFrom(0, 0.25), (closes, every, taxRate) => {
        const amount = paymentForGoal(partsOf(closes), termsOf(closes, { every, taxRate }), 1e6);
        expectClose(run(closes, { every, taxRate, stake: { amount } }).outcome.finalValue, 1e6);
      }),
      { numRuns: 20 },
    );
  });
});

describe("a rule's luck", () => {
  it("compares it with holding from other months and at other settings", () => {
    const closes = randomWalk(DAYS.length, { seed: 7, volatility: 0.4 });
    const rule = { kind: "average", days: 40 };
    const trials = [...trialsOf(run(closes, { rule, start: "2021-01-01" }))];
    const lead = (terms) =>
      run(closes, { rule, ...terms }).outcome.finalValue /
        run(closes, { ...terms, rule: undefined }).outcome.finalValue -
      1;
    const [settings, starts] = ["setting", "start"].map((kind) => trials.filter(({ varied }) => varied === kind));
    expect(settings.map((trial) => trial.rule.days)).toEqual([20, 30, 50, 60]);
    expect(settings[0].lead).toBeCloseTo(lead({ start: "2021-01-01", rule: settings[0].rule }), 9);
    // From March 2018, when the average has its 40 closes, to December 2021, which leaves half the time.
    expect(starts).toHaveLength(34 + 11);
    expect(starts.at(-1).lead).toBeCloseTo(lead({ start: "2021-12-01" }), 9);
  });

  it("calls it a tie when the rule never fires", () => {
    const trials = [...trialsOf(run(flat(), { rule: { kind: "stop", fall: 0.8, trailing: false } }))];
    expect(new Set(trials.map(({ lead }) => lead))).toEqual(new Set([0]));
    expect(trials.filter(({ varied }) => varied === "setting")).toHaveLength(2);
  });
});
