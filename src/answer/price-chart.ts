import { type Chart, type ChartFan, thinLine } from "../domain/chart.js";
import { addMonths, type IsoDate, indexOnOrAfter } from "../domain/dates.js";
import { capitalised, formatDate } from "../domain/format.js";
import type { PriceHistory } from "../domain/market.js";
import { shortName } from "../reference/listings.js";

const latest = (dates: IsoDate[]): IsoDate => dates.toSorted().at(-1) ?? "";

/** One instrument's past year, with the ranges ahead if there are any. Several are each rebased to 100. */
export function priceChart(histories: readonly [PriceHistory, ...PriceHistory[]], fan?: ChartFan): Chart {
  const [first] = histories;
  const lastDate = latest(histories.map(({ dates }) => dates.at(-1) ?? ""));
  // Lines can be compared only if they start from 100 on the same day.
  const firstDate = latest([addMonths(lastDate, -12), ...histories.map(({ dates }) => dates[0] ?? "")]);
  const isComparison = histories.length > 1;
  const lines = histories.map(({ instrument, dates, close }) => {
    const from = Math.min(indexOnOrAfter(dates, firstDate), dates.length - 1);
    const scale = isComparison ? 100 / (close[from] ?? 1) : 1;
    const values = close.slice(from).map((price) => price * scale);
    return thinLine({ label: instrument.symbol, role: "subject", dates: dates.slice(from), values });
  });
  const title = histories
    .map(({ instrument }) => (isComparison ? instrument.symbol : capitalised(shortName(instrument))))
    .join(" vs ");
  const subtitle = `Price to ${formatDate(lastDate)}`;
  if (isComparison) return { title, subtitle: `${subtitle}, starting from 100`, lines };
  return {
    title,
    subtitle: fan ? `${subtitle}, and the ranges ahead` : subtitle,
    currency: first.instrument.type === "index" ? undefined : first.currency,
    lines,
    fan,
  };
}
