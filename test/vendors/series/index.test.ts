import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { flawsBetween } from "../../../src/domain/price-flaws.js";
import { checkSeries } from "../../../src/vendors/series/index.js";
import { randomWalk } from "../../finance/random-walks.js";
import { closesOn, pricesOf, weekdays } from "../../support/made-up-prices.js";

const DAYS = weekdays("2023-01-02", "2025-06-30");
const LAST = DAYS.length - 1;
const PRICES = ["close", "adjClose", "high", "low"];

/** A share that pays 1% twice. */
function sound({ seed = 1, start = 100, volatility = 0.25, type = "equity", ...changes } = {}) {
  const close = randomWalk(DAYS.length, { seed, start, volatility, growth: 0 });
  const exRows = type === "equity" ? [150, 400] : [];
  return pricesOf(
    "ACME",
    closesOn(DAYS, (row) => close[row]),
    {
      instrument: { symbol: "ACME", name: "Acme", type },
      adjClose: close.map((price, row) => price * 0.99 ** exRows.filter((exRow) => exRow > row).length),
      dividends: exRows.map((row) => ({ date: DAYS[row], amount: close[row - 1] / 100 })),
      latest: { date: DAYS[LAST], price: close[LAST] },
      ...changes,
    },
  );
}

function damaged(history, [from, to = from], change, columns = PRICES) {
  const changed = (column) => history[column].map((price, row) => (row >= from && row <= to ? change(price) : price));
  return { ...history, ...Object.fromEntries(columns.map((column) => [column, changed(column)])) };
}

function without(history, from, to = from) {
  const kept = (column) => history[column].filter((_, row) => row < from || row > to);
  return { ...history, ...Object.fromEntries(["dates", ...PRICES].map((column) => [column, kept(column)])) };
}

function expectPrices(got, wanted) {
  expect(got.dates).toEqual(wanted.dates);
  for (const column of PRICES) {
    const worst = Math.max(...got[column].map((price, row) => Math.abs(price / wanted[column][row] - 1)));
    expect(worst, column).toBeLessThan(1e-9);
  }
}

const told = (history) => (history.flaws ?? []).map(({ text }) => text).join(" ");

describe("sound prices", () => {
  it("come back as they were, however wild", () => {
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 1e6 }), fc.constantFrom(0.1, 0.6, 2), (seed, volatility) => {
        const history = sound({ seed, volatility });
        expect(checkSeries(history)).toEqual(history);
      }),
      { numRuns: 30 },
    );
  });

  it.each([0.4, 0.74, 2.2])("keep a lasting move to %d times the price, with no word", (size) => {
    const history = damaged(sound({ latest: undefined, dividends: undefined }), [300, LAST], (price) => price * size);
    expect(checkSeries(history)).toEqual(history);
  });

  it("keep a crash on the last day that the quote confirms", () => {
    const history = damaged(sound(), [LAST], (price) => price / 9);
    const checked = checkSeries({ ...history, latest: { date: DAYS[LAST], price: history.close[LAST] } });
    expectPrices(checked, history);
    expect(told(checked)).toMatch(/fall \d\.\d-fold on 30 Jun 2025/);
  });

  it("keep a yield's leap from near zero", () => {
    const history = damaged(sound({ type: "index", start: 0.003 }), [20], (price) => price * 100);
    expect(checkSeries(history)).toEqual(history);
  });

  it("keep a split that the adjusted close alone allows for", () => {
    const history = damaged(sound(), [0, 299], (price) => price / 8, ["close", "high", "low"]);
    expect(checkSeries(history)).toEqual(history);
  });
});

describe("rows", () => {
  it("are put in order, and the later of two for one day wins", () => {
    const history = pricesOf("ACME", { a: 12, b: 10, c: 11, d: 13 }, { dates: [DAYS[2], DAYS[0], DAYS[1], DAYS[2]] });
    expect(checkSeries(history)).toMatchObject({ dates: DAYS.slice(0, 3), close: [10, 11, 13] });
  });

  it.each([
    [Number.NaN, /^$/],
    [Number.POSITIVE_INFINITY, /^$/],
    [0, /zero or less on 30 Jan 2023/],
    [-37.63, /zero or less on 30 Jan 2023/],
  ])("with a close of %d are left out", (close, note) => {
    const checked = checkSeries(damaged(sound(), [20], () => close));
    expectPrices(checked, without(sound(), 20));
    expect(told(checked)).toMatch(note);
  });

  it.each([Number.NaN, 0, 0.13, 250])("end on the quote when the last close is %d", (close) => {
    expectPrices(checkSeries(damaged(sound(), [LAST], () => close)), sound());
  });

  it("give no history when none has a price", () => {
    expect(checkSeries(pricesOf("ACME", { "2025-01-02": 0 }))).toBeUndefined();
  });
});

describe("a spike", () => {
  it("of a power of ten is corrected, wherever it is and however long", () => {
    const spikes = [
      fc.integer({ min: 1, max: LAST - 41 }),
      fc.integer({ min: 0, max: 40 }),
      fc.constantFrom(0.01, 0.1, 10, 100),
    ];
    fc.assert(
      fc.property(...spikes, (row, more, size) => {
        const checked = checkSeries(damaged(sound(), [row, row + more], (price) => price * size));
        expectPrices(checked, sound());
        expect(told(checked)).toMatch(/times too (high|low)/);
      }),
      { numRuns: 30 },
    );
  });

  it.each([
    [0, 7],
    [20, 5],
    [20, 0.2],
    [20, 0.0004],
  ])("in row %d of %d times is left out", (row, size) => {
    const checked = checkSeries(damaged(sound(), [row], (price) => price * size));
    expectPrices(checked, without(sound(), row));
    expect(told(checked)).toMatch(/left out/);
  });

  it("on the eve of a split is not taken for the split", () => {
    const history = sound({ splits: [{ date: DAYS[300], ratio: 10 }] });
    expectPrices(checkSeries(damaged(history, [299], (price) => price * 10)), history);
  });

  it.each([["close"], ["adjClose"], ["high"]])("in %s alone is corrected", (column) => {
    expectPrices(checkSeries(damaged(sound(), [20], (price) => price * 10, [column])), sound());
  });
});

describe("a split", () => {
  it.each([
    ["not applied", 10, 299, 10],
    ["of 3 for 2, not applied", 1.5, 299, 1.5],
    ["in reverse, not applied", 0.05, 299, 0.05],
    ["applied twice", 4, 299, 0.25],
    ["applied two days early", 4, 297, 4],
  ])("that is listed and %s is corrected", (_, ratio, lastWrong, size) => {
    const history = sound({ splits: [{ date: DAYS[300], ratio }] });
    const checked = checkSeries(damaged(history, [0, lastWrong], (price) => price * size));
    expectPrices(checked, history);
    expect(told(checked)).toContain("split of 26 Feb 2024");
  });

  it("that is not listed is warned of, to those whose period crosses it", () => {
    const checked = checkSeries(damaged(sound(), [0, 299], (price) => price * 10));
    expect(flawsBetween(checked, DAYS[0], DAYS[LAST])[0].text).toContain("unlisted split");
    expect(flawsBetween(checked, DAYS[301], DAYS[LAST])).toEqual([]);
  });
});

describe("units", () => {
  it("are put right wherever pounds are mixed with pence", () => {
    const history = sound({ currency: "GBP" });
    const slips = fc.array(fc.boolean(), { minLength: 7, maxLength: 30 });
    fc.assert(
      fc.property(slips, slips, (inClose, inAdjusted) => {
        const slipped = (prices, pattern) =>
          prices.map((price, row) => (pattern[row % pattern.length] ? price / 100 : price));
        const close = slipped(history.close, inClose);
        const checked = checkSeries({
          ...history,
          close,
          high: close,
          low: close,
          adjClose: slipped(history.adjClose, inAdjusted),
        });
        expectPrices(checked, history);
        expect(told(checked).includes("100 times")).toBe([...inClose, ...inAdjusted].includes(true));
      }),
      { numRuns: 30 },
    );
  });

  it.each([[[0, 99]], [[500, LAST]]])("are taken to be the larger where there is no quote: rows %j", (rows) => {
    const history = sound({ currency: "GBP", latest: undefined });
    expectPrices(checkSeries(damaged(history, rows, (price) => price / 100)), history);
  });

  it("that change for good in dollars lose what came before", () => {
    const checked = checkSeries(damaged(sound(), [0, 499], (price) => price / 100));
    expectPrices(checked, without(sound(), 0, 499));
    expect(checked.notes).toEqual([expect.stringContaining("before 2 Dec 2024 are left out")]);
  });
});

describe("exchange rates", () => {
  it.each([
    [1.2, [LAST - 1, LAST]],
    [1.2, [100, 130]],
    [150, [0, 500]],
    [150, [LAST - 40, LAST]],
  ])("near %d are turned back in rows %j", (start, rows) => {
    const history = sound({ type: "currency", start, volatility: 0.03 });
    const checked = checkSeries(damaged(history, rows, (rate) => 1 / rate));
    expectPrices(checked, history);
    expect(told(checked)).toContain("upside down");
  });

  it("are turned back when the quote is upside down too", () => {
    const history = sound({ type: "currency", start: 150, volatility: 0.03 });
    const latest = { date: DAYS[LAST], price: 1 / history.close[LAST] };
    expectPrices(checkSeries({ ...damaged(history, [LAST], (rate) => 1 / rate), latest }), history);
  });
});

describe("the adjusted close", () => {
  const throughZero = (history) =>
    damaged(history, [0, 300], (price) => 9 * price - 8 * history.adjClose[300], ["adjClose"]);

  it("is rebuilt from the dividends when it strays from the close", () => {
    const checked = checkSeries(throughZero(sound()));
    expectPrices(checked, sound());
    expect(told(checked)).toContain("rebuilt from its dividends");
  });

  it("follows the price alone where it strays and the dividends are not known", () => {
    const checked = checkSeries(throughZero(sound({ dividends: undefined })));
    expect(checked.adjClose[250] / checked.adjClose[0]).toBeCloseTo(checked.close[250] / checked.close[0], 9);
    expect(told(checked)).toContain("dividends until then are left out");
  });

  it("is filled in where it is infinite", () => {
    expectPrices(checkSeries(damaged(sound(), [0, 200], () => Number.POSITIVE_INFINITY, ["adjClose"])), sound());
  });
});

describe("a hole", () => {
  const checked = checkSeries(without(sound(), 100, 199));

  it("is named to those whose period starts, ends or lies in it, or crosses it", () => {
    const text = "There are no ACME prices between 19 May 2023 and 9 Oct 2023.";
    for (const [from, to] of [
      [0, 150],
      [150, 300],
      [120, 130],
      [0, 300],
    ]) {
      expect(flawsBetween(checked, DAYS[from], DAYS[to])).toEqual([{ from: DAYS[99], to: DAYS[200], text }]);
    }
    expect([...flawsBetween(checked, DAYS[0], DAYS[99]), ...flawsBetween(checked, DAYS[200], DAYS[LAST])]).toEqual([]);
  });

  it("is not a week's holiday, nor the gap between monthly prices", () => {
    const monthly = pricesOf(
      "ACME",
      closesOn(
        DAYS.filter((_, row) => row % 21 === 0),
        () => 5,
      ),
    );
    for (const history of [without(sound(), 100, 104), monthly])
      expect(flawsBetween(history, DAYS[0], DAYS[LAST])).toEqual([]);
  });
});
