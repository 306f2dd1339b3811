import { addDays } from "../../src/domain/dates.js";
import type { InstrumentType, PriceHistory } from "../../src/domain/market.js";

/** Seeded draws from the standard normal distribution. */
export function normalDraws(seed: number) {
  let state = seed;
  const uniform = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
  return () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
}

/** `growth` and `volatility` are yearly, at 252 bars a year. */
export function randomWalk(length: number, { growth = 0.06, volatility = 0.25, seed = 1, start = 100 } = {}) {
  const draw = normalDraws(seed);
  let price = start;
  return Array.from({ length }, () => {
    price *= Math.exp(growth / 252 + (volatility / Math.sqrt(252)) * draw());
    return price;
  });
}

/** One bar for every calendar day, ending on 30 June 2025. */
export function dailyHistory(close: number[], rest: Partial<PriceHistory> = {}, type: InstrumentType = "equity") {
  const history: PriceHistory = {
    instrument: { symbol: "ACME", name: "Acme", type },
    currency: "USD",
    adjustment: "total",
    dates: close.map((_, i) => addDays("2025-06-30", i + 1 - close.length)),
    close,
    adjClose: close,
    high: close,
    low: close,
    splits: [],
    notes: [],
  };
  return { ...history, ...rest };
}
