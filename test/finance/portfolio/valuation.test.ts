import Big from "big.js";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { addDays } from "../../../src/domain/dates.js";
import { portfolioRisk } from "../../../src/finance/portfolio/risk.js";
import { replayEach, valuePortfolio } from "../../../src/finance/portfolio/valuation.js";

const on = (day) => addDays("2024-01-01", day);
const entry = (kind, day, shares, price?, more?) => ({ kind, date: on(day), shares: String(shares), price, ...more });

function historyOf(close, more?) {
  const dates = close.map((_, day) => on(day));
  const prices = { close, adjClose: close, high: close, low: close };
  return { instrument: {}, currency: "USD", adjustment: "total", dates, ...prices, splits: [], notes: [], ...more };
}

const valueRecords = (records, market) => valuePortfolio([...replayEach(records, market)], market);

function value(entries, history, market?) {
  const records = [{ symbol: "X", entries, history, currency: history?.currency ?? "USD" }];
  return valueRecords(records, { rateOn: () => 1, today: history?.dates.at(-1) ?? on(99), ...market });
}

describe("a portfolio's valuation", () => {
  it("sells first in, first out, with fees added to purchases and taken from sales", () => {
    const entries = [
      entry("sell", 2, 15, 30, { fee: 3 }),
      entry("buy", 0, 10, 10, { fee: 2 }),
      entry("buy", 1, 10, 20, { fee: 4 }),
    ];
    expect(value(entries, historyOf([10, 20, 30, 40]))).toMatchObject({
      value: 200,
      cost: 102,
      realisedGain: 447 - 102 - 102,
      gain: { amount: 98 },
      dayChange: { amount: 50 },
    });
  });

  describe("after a merger", () => {
    const side = (day, shares) => entry("transfer", day, shares, undefined, { isExchanged: true });
    const costsOf = (instruments) => {
      const records = Object.entries(instruments).map(([symbol, entries]) => ({ symbol, entries, currency: "USD" }));
      const { held, realisedGain } = valueRecords(records, { rateOn: () => 1, today: on(9) });
      return { ...Object.fromEntries(held.map(({ symbol, cost }) => [symbol, cost])), realisedGain };
    };
    const old = [entry("buy", 0, 10, 10, { fee: 2 }), side(1, -10)];

    it("hands the cost on, through a second merger, to a sale", () => {
      const instruments = { C: [side(2, 4), entry("sell", 3, 1, 40)], B: [side(1, 5), side(2, -5)], A: old };
      expect(costsOf(instruments)).toEqual({ C: 76.5, realisedGain: 14.5 });
    });

    it("invents no cost if two instruments arrive, or the old shares are not all recorded", () => {
      const unknown = { B: undefined, realisedGain: 0 };
      expect(costsOf({ A: old, B: [side(1, 5)], C: [side(1, 1)] })).toStrictEqual({ ...unknown, C: undefined });
      expect(costsOf({ A: [entry("buy", 0, 4, 10), side(1, -10)], B: [side(1, 5)] })).toStrictEqual(unknown);
    });
  });

  it("reproduces Portfolio Performance's security with a dividend and a sale", () => {
    const dates = ["2021-01-15", "2022-01-14", "2023-04-12", "2023-06-12"];
    const entries = [
      { kind: "buy", date: dates[0], shares: "10", price: 15, fee: 3 },
      { kind: "buy", date: dates[1], shares: "5", price: 16, fee: 3 },
      { kind: "dividend", date: "2022-12-15", shares: "0", amount: 30 },
      { kind: "sell", date: dates[2], shares: "5", price: 22.4, fee: 5 },
    ];
    const { performance } = value(entries, historyOf([15.05, 15.962, 22.4, 19.006], { dates }));
    expect(performance.moneyWeighted).toBeCloseTo(0.18, 4);
  });

  it("counts a dividend in the return, for the shares held the day before", () => {
    const history = historyOf([100, 100, 100], { dividends: [{ date: on(1), amount: 3 }] });
    const { income, performance } = value([entry("buy", 0, 10, 100), entry("sell", 1, 10, 100)], history);
    expect([income, performance.timeWeighted]).toEqual([30, expect.closeTo(0.03)]);
    expect(value([entry("buy", 1, 10, 100)], history).income).toBe(0);
  });

  it("takes dividends from the records for the time that they cover, and from the vendor after it", () => {
    const dividends = [1, 50].map((day) => ({ date: on(day), amount: 1 }));
    const entries = [entry("buy", 0, 10, 5), entry("dividend", 9, 0, undefined, { amount: 8.5 })];
    expect(value(entries, historyOf(Array(60).fill(5), { dividends })).income).toBe(18.5);
  });

  it.for([
    ["the vendor alone lists", []],
    ["the records list too, days later", [entry("split", 3, 30)]],
    ["the records list in two legs", [entry("split", 2, -10), entry("split", 2, 40)]],
    ["the records list as the new total", [entry("split", 2, 40)]],
  ])("applies once a split that %s", ([, recorded]) => {
    const history = historyOf([100, 100, 100, 100, 100], { splits: [{ date: on(2), ratio: 4 }] });
    const { held, performance } = value([entry("buy", 0, 10, 400), ...recorded], history);
    expect(held).toMatchObject([{ shares: "40", value: 4000, cost: 4000 }]);
    expect(performance.growth).toEqual([1, 1, 1, 1, 1]);
  });

  it("divides exactly in a reverse split", () => {
    const history = historyOf([9, 9], { splits: [{ date: on(1), ratio: 1 / 3 }] });
    expect(value([entry("buy", 0, 1, 3), entry("buy", 0, 2, 3)], history).held[0].shares).toBe("1");
  });

  it("makes no gain from the shares that a partial history's split reveals", () => {
    const history = historyOf([100, 100, 100], { splits: [{ date: on(1), ratio: 4 }] });
    const { held, cost, performance } = value([entry("buy", 0, 1, 400), entry("split", 1, 30)], history);
    expect([held[0].shares, cost, performance.timeWeighted]).toEqual(["31", undefined, 0]);
  });

  it("sells only what the records hold, and reports the rest", () => {
    const { closed, realisedGain } = value([entry("buy", 0, 4, 10), entry("sell", 1, 10, 12)], historyOf([10, 12]));
    expect(closed).toMatchObject([{ hasUncostedSales: true, shortfalls: [{ date: on(1), wanted: "10", held: "4" }] }]);
    expect(realisedGain).toBe(8);
  });

  it("lets a stated holding replace the count, and later trades of its day add to it", () => {
    const entries = [entry("buy", 0, 10, 10), entry("holding", 1, 12, 11), entry("buy", 1, 1, 20)];
    expect(value(entries, historyOf([10, 20]))).toMatchObject({ held: [{ shares: "13" }], cost: 152 });
  });

  it("invents no cost or return for a holding told today", () => {
    const told = value([entry("holding", 1, 40)], historyOf([10, 11]));
    expect(told).toMatchObject({ value: 440, cost: undefined, gain: undefined, performance: undefined });
  });

  it("gives no value to a position with no price or no exchange rate", () => {
    const entries = [entry("buy", 0, 5, 2)];
    expect(value(entries, undefined).held).toMatchObject([{ shares: "5", cost: 10 }]);
    for (const { held } of [value(entries, undefined), value(entries, historyOf([2]), { rateOn: () => Number.NaN })]) {
      expect(held[0].value).toBeUndefined();
    }
  });

  it("converts each sum at its own day's rate", () => {
    const rateOn = (_, date) => (date === on(0) ? 1.25 : 1.5);
    const valuation = value([entry("buy", 0, 10, 8)], historyOf([8, 8], { currency: "GBP" }), { rateOn });
    expect(valuation).toMatchObject({ cost: 100, value: 120, performance: { timeWeighted: expect.closeTo(0.2) } });
  });

  it("counts the day's change on new shares from their price", () => {
    expect(value([entry("buy", 0, 1, 10), entry("buy", 1, 5, 19)], historyOf([10, 20])).dayChange.amount).toBe(15);
  });

  it("judges a new portfolio's risk by the past of what it holds", () => {
    const history = historyOf(Array.from({ length: 40 }, (_, day) => (day % 2 ? 90 : 100)));
    const market = { rateOn: () => 1, today: on(39), benchmark: history };
    expect(portfolioRisk(value([entry("holding", 39, 1)], history), market)).toMatchObject({
      basis: "holdings",
      beta: expect.closeTo(1),
      maxDrawdown: expect.closeTo(-0.1),
    });
  });
});

describe("any trades", () => {
  const DAYS = 12;
  const price = fc.integer({ min: 100, max: 50_000 }).map((cents) => cents / 100);
  const closes = fc.array(price, { minLength: DAYS, maxLength: DAYS });
  const order = fc.record({
    day: fc.nat(DAYS - 1),
    thousandths: fc.integer({ min: -90_000, max: 90_000 }),
    price,
    fee: fc.nat(9),
  });
  /** A first purchase, and then orders cut down to what is held. */
  const trades = fc.array(order, { maxLength: 25 }).map((orders) => {
    let held = 0;
    return [{ day: 0, thousandths: 1000, price: 50, fee: 0 }, ...orders.sort((a, b) => a.day - b.day)].flatMap(
      (each) => {
        const change = Math.max(each.thousandths, -held);
        held += change;
        return change
          ? [entry(change > 0 ? "buy" : "sell", each.day, Math.abs(change) / 1000, each.price, { fee: each.fee })]
          : [];
      },
    );
  });
  const sign = ({ kind }) => (kind === "buy" ? 1 : -1);

  it("add up exactly, and their gains account for all the cash", () => {
    fc.assert(
      fc.property(trades, closes, (entries, close) => {
        const { held, cost, realisedGain } = value(entries, historyOf(close));
        const shares = entries.reduce((sum, each) => sum.plus(new Big(each.shares).times(sign(each))), new Big(0));
        const paid = entries.reduce((sum, each) => sum + sign(each) * each.shares * each.price + each.fee, 0);
        expect(held[0]?.shares ?? "0").toBe(shares.toFixed());
        expect(cost - realisedGain).toBeCloseTo(paid, 6);
      }),
    );
  });

  it("give the same figures when a split is put among them", () => {
    fc.assert(
      fc.property(
        trades,
        closes,
        fc.integer({ min: 1, max: DAYS - 1 }),
        fc.constantFrom(2, 10, 0.25),
        (entries, close, day, ratio) => {
          const asTraded = entries.map((each) =>
            each.date < on(day)
              ? each
              : { ...each, shares: new Big(each.shares).times(ratio).toFixed(), price: each.price / ratio },
          );
          const split = historyOf(
            close.map((each) => each / ratio),
            { splits: [{ date: on(day), ratio }] },
          );
          const [before, after] = [value(entries, historyOf(close)), value(asTraded, split)];
          for (const figure of ["value", "cost", "realisedGain"]) expect(after[figure]).toBeCloseTo(before[figure], 5);
          expect((1 + after.performance.timeWeighted) / (1 + before.performance.timeWeighted)).toBeCloseTo(1, 6);
        },
      ),
    );
  });

  it("have the price's own time-weighted return, if each is bought at the close before", () => {
    const purchases = fc.array(fc.tuple(fc.integer({ min: 1, max: DAYS - 1 }), fc.integer({ min: 1, max: 500 })));
    fc.assert(
      fc.property(purchases, closes, (later, close) => {
        const entries = [
          entry("buy", 0, 1),
          ...later.map(([day, shares]) => entry("buy", day, shares, close[day - 1])),
        ];
        const history = historyOf(close);
        const { timeWeighted, benchmark } = value(entries, history, { benchmark: history }).performance;
        expect(timeWeighted).toBeCloseTo(close.at(-1) / close[0] - 1, 6);
        expect(benchmark.timeWeighted).toBeCloseTo(timeWeighted, 6);
      }),
    );
  });
});
