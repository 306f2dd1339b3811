import { describe, expect, it } from "vitest";
import { computeIndicators } from "../../src/finance/indicators.js";
import { dailyHistory, randomWalk } from "./random-walks.js";

const staircase = (length: number) => Array.from({ length }, (_, i) => i + 1);

describe("computeIndicators", () => {
  it("matches the closed forms for a price that rises by one each day", () => {
    const closes = staircase(1000);
    const bandReach = 2 * Math.sqrt((20 ** 2 - 1) / 12);
    const history = dailyHistory(closes, { high: closes.map((close) => close + 0.5), adjClose: closes.map(() => 1) });
    expect(computeIndicators(history)).toEqual({
      sma50: 975.5,
      sma200: 900.5,
      rsi14: 100,
      // An n-bar exponential average trails such a line by (n - 1) / 2.
      macd: expect.closeTo(12.5 - 5.5, 6),
      macdSignal: expect.closeTo(7, 6),
      bollingerUpper: expect.closeTo(990.5 + bandReach, 6),
      bollingerLower: expect.closeTo(990.5 - bandReach, 6),
      atr14: expect.closeTo(1.5, 6),
    });
  });

  it("gives the RSI that Wilder's smoothing gives over the whole history", () => {
    const closes = randomWalk(3000);
    let [gain, loss] = [0, 0];
    for (let i = 1; i < closes.length; i++) {
      const change = closes[i] - closes[i - 1];
      gain += (Math.max(change, 0) - gain) / 14;
      loss += (Math.max(-change, 0) - loss) / 14;
    }
    expect(computeIndicators(dailyHistory(closes)).rsi14).toBeCloseTo((100 * gain) / (gain + loss), 6);
  });

  it("leaves out each indicator that the history is too short for", () => {
    const namesAt = (length: number) => Object.keys(computeIndicators(dailyHistory(staircase(length))));
    expect(namesAt(5)).toEqual([]);
    expect(namesAt(30)).toEqual(["rsi14", "bollingerUpper", "bollingerLower", "atr14"]);
    expect(namesAt(199)).not.toContain("sma200");
  });

  it("does not call a price that never moved overbought", () => {
    expect(computeIndicators(dailyHistory(Array(100).fill(1)))).not.toHaveProperty("rsi14");
  });
});
