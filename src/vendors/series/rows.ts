import type { PriceHistory } from "../../domain/market.js";
import { addFlaw, type Bar, fold, isPrice, type Series } from "./series.js";

/** An open, high or low this many times from its close is in another unit, or is a slip. */
const WIDEST_DAY = 5;

/** One bar for each day that has a price, oldest first. */
export function seriesOf(history: PriceHistory): Series {
  const { dates, open, high, low, close, adjClose, volume, ...rest } = history;
  const rows = dates.map(
    (date, row): Bar => ({
      date,
      open: open?.[row] ?? 0,
      high: high[row] ?? Number.NaN,
      low: low[row] ?? Number.NaN,
      close: close[row] ?? Number.NaN,
      adjClose: adjClose[row] ?? Number.NaN,
      volume: volume?.[row] || 0,
    }),
  );
  // The sort is stable. While the market is open the last day can come twice, and the later row is the newer.
  rows.sort((a, b) => (a.date < b.date ? -1 : Number(a.date > b.date)));

  const series: Series = { ...rest, bars: [], flaws: [] };
  const { bars, latest, instrument } = series;
  let notPositive: Bar[] = [];
  const reportNotPositive = (): void => {
    addFlaw(series, notPositive, (when) => `${instrument.symbol} prices of zero or less ${when} were left out.`);
    notPositive = [];
  };
  for (const bar of rows) {
    if (!isPrice(bar.close) && bar.date === latest?.date)
      Object.assign(bar, { close: latest.price, adjClose: Number.NaN });
    if (bar.close <= 0) notPositive.push(bar);
    if (!isPrice(bar.close)) continue;
    if (notPositive.length > 0) reportNotPositive();
    if (bars.at(-1)?.date === bar.date) bars.pop();
    bars.push(bar);
  }
  reportNotPositive();
  return series;
}

/** Has the optional columns only if `original` does. */
export function historyOf({ bars, flaws, ...rest }: Series, original: PriceHistory): PriceHistory {
  const isNear = (price: number, close: number): boolean => isPrice(price) && fold(price / close) < WIDEST_DAY;
  return {
    ...rest,
    dates: bars.map(({ date }) => date),
    close: bars.map(({ close }) => close),
    adjClose: bars.map(({ adjClose }) => adjClose),
    high: bars.map(({ high, close }) => (isNear(high, close) ? high : close)),
    low: bars.map(({ low, close }) => (isNear(low, close) ? low : close)),
    ...(original.open && { open: bars.map(({ open, close }) => (isNear(open, close) ? open : 0)) }),
    ...(original.volume && { volume: bars.map(({ volume }) => volume) }),
    ...(flaws.length > 0 && { flaws }),
  };
}
