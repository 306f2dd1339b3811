import { ATR, BollingerBands, EMA, MACD, RSI, SMA } from "trading-signals";
import type { PriceHistory } from "../domain/market.js";
import type { Indicators } from "../domain/results.js";

/** The slowest smoothing keeps 13/14 of its past each bar, so older bars than this weigh under one part in 10⁹. */
const WARM_UP_BARS = 300;

/** The slow average needs 26 bars, and the signal nine values of it. */
const MACD_BARS = 34;

interface Indicator<Input, Result> {
  add(input: Input): unknown;
  getResult(): Result | null;
}

/** The usual indicators at a bar, on closes that are not adjusted for dividends, as charting tools show them. */
export function computeIndicators(history: PriceHistory, bar = history.dates.length - 1): Indicators {
  const recent = (column: number[]): number[] => column.slice(Math.max(0, bar + 1 - WARM_UP_BARS), bar + 1);
  const [closes, highs, lows] = [recent(history.close), recent(history.high), recent(history.low)];
  const candles = closes.map((close, i) => ({ close, high: highs[i] ?? close, low: lows[i] ?? close }));
  const macd = closes.length < MACD_BARS ? undefined : latest(new MACD(new EMA(12), new EMA(26), new EMA(9)), closes);
  const bands = latest(new BollingerBands(20, 2), closes.slice(-20));
  // A price that never moved has no strength to measure; the library would call it 100, overbought.
  const hasMoved = closes.some((close) => close !== closes[0]);
  const indicators: Indicators = {
    sma50: movingAverage(history, 50, bar),
    sma200: movingAverage(history, 200, bar),
    rsi14: hasMoved ? latest(new RSI(14), closes) : undefined,
    macd: macd?.macd,
    macdSignal: macd?.signal,
    bollingerUpper: bands?.upper,
    bollingerLower: bands?.lower,
    atr14: latest(new ATR(14), candles),
  };
  return Object.fromEntries(Object.entries(indicators).filter(([, value]) => value !== undefined));
}

/** The mean of the closes of `days` bars up to and including `bar`, if there are that many. */
export function movingAverage({ close }: PriceHistory, days: number, bar: number): number | undefined {
  return latest(new SMA(days), close.slice(Math.max(0, bar + 1 - days), bar + 1));
}

function latest<Input, Result>(indicator: Indicator<Input, Result>, inputs: readonly Input[]): Result | undefined {
  for (const input of inputs) indicator.add(input);
  return indicator.getResult() ?? undefined;
}
