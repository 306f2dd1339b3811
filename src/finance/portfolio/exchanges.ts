import { sum } from "simple-statistics";
import type { IsoDate } from "../../domain/dates.js";
import type { Entry } from "./entry.js";
import { type CarriedCosts, type InstrumentRecords, type RateOn, replay } from "./position.js";

interface Side {
  records: InstrumentRecords;
  entry: Entry;
}

/**
 * Hands the cost of shares given up in a merger to those received for them. Records do not say which sides belong
 * together, so a day counts only if one instrument left and one arrived.
 */
export function carriedCostsOf(instruments: InstrumentRecords[], rateOn: RateOn): CarriedCosts {
  const days = new Map<IsoDate, Side[]>();
  for (const records of instruments) {
    for (const entry of records.entries.filter(({ isExchanged }) => isExchanged)) {
      if (!days.get(entry.date)?.push({ records, entry })) days.set(entry.date, [{ records, entry }]);
    }
  }
  const carried = new Map<Entry, number>();
  // Oldest first, because what one merger brought may leave in the next.
  for (const [date, sides] of [...days].sort(([a], [b]) => a.localeCompare(b))) {
    const received = sides.filter(({ entry }) => !entry.shares.startsWith("-"));
    const source = onlyInstrumentOf(sides.filter(({ entry }) => entry.shares.startsWith("-")));
    if (!source || !onlyInstrumentOf(received)) continue;
    const cost = replay(source, rateOn, date, carried).exchangedCosts.get(date) ?? Number.NaN;
    if (Number.isNaN(cost)) continue;
    const shares = sum(received.map(({ entry }) => Number(entry.shares)));
    for (const { entry } of received) carried.set(entry, (cost * Number(entry.shares)) / shares);
  }
  return carried;
}

function onlyInstrumentOf(sides: Side[]): InstrumentRecords | undefined {
  const [first] = sides;
  return sides.every(({ records }) => records === first?.records) ? first?.records : undefined;
}
