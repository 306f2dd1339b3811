import { addMonths } from "../../domain/dates.js";
import type { PriceHistory } from "../../domain/market.js";
import { flawsBetween } from "../../domain/price-flaws.js";
import { repairAdjustment } from "./adjustment.js";
import { repairInversions } from "./inversions.js";
import { historyOf, seriesOf } from "./rows.js";
import { repairSpikes } from "./spikes.js";
import { repairSplits, reportSteps } from "./splits.js";
import { repairUnits } from "./units.js";

const MAX_FLAWS_IN_NOTES = 3;

/**
 * The one check of every vendor's prices. Rows may come in any order and repeat a day, and a cell may be NaN, infinite,
 * zero or negative. What is certainly wrong is repaired, and what may be real is kept; both are listed in `flaws`.
 * A sound history comes back equal. Undefined if no row has a price.
 */
export function checkSeries(raw: PriceHistory): PriceHistory | undefined {
  const series = seriesOf(raw);
  if (series.bars.length === 0) return undefined;
  repairUnits(series);
  repairInversions(series);
  // Before the splits, because a spike beside a split looks like that split not applied.
  repairSpikes(series);
  repairSplits(series);
  repairAdjustment(series);
  reportSteps(series);

  const history = historyOf(series, raw);
  const lastDate = history.dates.at(-1) ?? "";
  const recent = flawsBetween(history, addMonths(lastDate, -12), lastDate).slice(-MAX_FLAWS_IN_NOTES);
  return { ...history, notes: [...history.notes, ...recent.map(({ text }) => text)] };
}
