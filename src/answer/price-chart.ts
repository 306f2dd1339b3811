import { type Chart, type ChartFan, type ChartLine, type ChartPoint, thinLine } from "../domain/chart.js";
import { addMonths, type IsoDate, indexOnOrBefore } from "../domain/dates.js";
import { capitalised, formatDate } from "../domain/format.js";
import type { PriceHistory } from "../domain/market.js";
import { pricedName } from "./names.js";

type Histories = readonly [PriceHistory, ...PriceHistory[]];

const latest = (dates: IsoDate[]): IsoDate => dates.toSorted().at(-1) ?? "";

/** One instrument's past year, with the ranges ahead if there are any. Several are each rebased to 100. */
export function priceChart(histories: Histories, fan?: ChartFan): Chart {
  const end = latest(histories.map(({ dates }) => dates.at(-1) ?? ""));
  const chart = linesOf(histories, addMonths(end, -12), end);
  const subtitle = `Price to ${formatDate(end)}`;
  if (histories.length > 1) return { ...chart, subtitle: `${subtitle}, starting from 100` };
  const until = fan?.dates.at(-1);
  return { ...chart, subtitle: until ? `${subtitle}, and ranges to ${formatDate(until)}` : subtitle, fan };
}

/** From the last close on or before `start` to the last on or before `end`. One instrument has its high and low labelled. */
export function periodChart(histories: Histories, { start, end }: { start: IsoDate; end: IsoDate }): Chart {
  const chart = linesOf(histories, start, end);
  const dates = chart.lines.flatMap((line) => [...line.dates.slice(0, 1), ...line.dates.slice(-1)]).sort();
  const subtitle = `Price, ${formatDate(dates[0] ?? start)} to ${formatDate(dates.at(-1) ?? end)}`;
  if (histories.length > 1) return { ...chart, subtitle: `${subtitle}, from 100` };
  return { ...chart, subtitle, points: chart.lines.flatMap(highAndLowOf) };
}

function linesOf(histories: Histories, start: IsoDate, end: IsoDate): Omit<Chart, "subtitle"> {
  const [first] = histories;
  const isComparison = histories.length > 1;
  // Lines can be compared only if they start from 100 on the same day.
  const firstDate = latest([start, ...histories.map(({ dates }) => dates[0] ?? "")]);
  const lines = histories.map(({ instrument, dates, close }) => {
    const [from, to] = [indexOnOrBefore(dates, firstDate), indexOnOrBefore(dates, end) + 1];
    const scale = isComparison ? 100 / (close[from] ?? 1) : 1;
    const values = close.slice(from, to).map((price) => price * scale);
    return thinLine({ label: instrument.symbol, role: "subject", dates: dates.slice(from, to), values });
  });
  if (isComparison) return { title: lines.map(({ label }) => label).join(" vs "), lines };
  const currency = ["index", "currency"].includes(first.instrument.type) ? undefined : first.currency;
  return { title: capitalised(pricedName(first.instrument)), currency, lines };
}

/** The last close has a label already. */
function highAndLowOf({ dates, values }: ChartLine): ChartPoint[] {
  return Object.entries({ High: Math.max(...values), Low: Math.min(...values) }).flatMap(([label, value]) => {
    const date = dates[values.indexOf(value)];
    return date && value !== values.at(-1) ? { date, value, label } : [];
  });
}
