import { daysBetween, type IsoDate } from "../../../domain/dates.js";
import type { Observation } from "../../../domain/market.js";
import type { Outcome } from "../../../domain/results.js";

/** The index is dated at the start of its month and comes out six weeks later. Much older than that, it is stale. */
const MAX_INDEX_AGE_DAYS = 120;

/** The final value in the dollars of the day of the first purchase. Absent unless the index covers both ends. */
export function realValueOf({ finalValue, buyDate, endDate }: Outcome, index: Observation[]): number | undefined {
  const levelOn = (date: IsoDate): Observation | undefined => {
    const level = index.findLast((observation) => observation.date <= date);
    return level && daysBetween(level.date, date) <= MAX_INDEX_AGE_DAYS ? level : undefined;
  };
  const [before, after] = [levelOn(buyDate), levelOn(endDate)];
  return before && after && before !== after ? (finalValue * before.value) / after.value : undefined;
}
