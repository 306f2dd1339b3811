import { addDays, dayOf, type IsoDate } from "./dates.js";

/** The market's calendar. Waits, timeouts and expiries use real time instead. */
export interface MarketClock {
  today(): IsoDate;
  /** The last day on which every exchange has closed, so that its prices are final. */
  lastClosedDay(): IsoDate;
}

/** With a fixed day, the clock stands just after that day's close. */
export function marketClock(fixedDay?: IsoDate): MarketClock {
  const today = (): IsoDate => fixedDay ?? dayOf(Date.now());
  return { today, lastClosedDay: () => fixedDay ?? addDays(today(), -1) };
}
