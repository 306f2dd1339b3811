import { addDays, daysBetween, type IsoDate, indexOnOrAfter } from "../../domain/dates.js";
import type { PriceHistory } from "../../domain/market.js";
import { holesBetween } from "../../domain/price-flaws.js";
import { type Break, lastBreak } from "./splits.js";
import type { Pricing } from "./track.js";

/** Weekends and holidays leave gaps of up to this many days. Anything longer is missing data. */
export const MAX_CLOSURE_DAYS = 5;

/** The part of the asked period that the data covers. */
export interface Window {
  start: IsoDate;
  end: IsoDate;
  /** Sums are sound from this day, which may be long before the start. */
  soundFrom: IsoDate;
  /** The prices or exchange rates that begin after the asked start, and those that stop before the asked end. */
  beginsLate?: PriceHistory;
  stopsEarly?: PriceHistory;
  /** Set when the start or the end was moved out of a stretch with no prices. */
  startedInHole?: true;
  endedInHole?: true;
}

/** Why there can be no sum. `date` is the first price, the last price, the asked start, the end of the hole or the break. */
export interface Obstacle {
  cause: "not-begun" | "stopped" | "closed" | "hole" | Break["cause"];
  history: PriceHistory;
  date: IsoDate;
}

const firstDate = (history: PriceHistory): IsoDate => history.dates[0] ?? "";
const lastDate = (history: PriceHistory): IsoDate => history.dates.at(-1) ?? "";

/** `isRegular` keeps a start that misses the first price by a holiday, because later purchases step from it. */
export function windowOf(
  pricings: Pricing[],
  asked: { start: IsoDate; end: IsoDate },
  isRegular: boolean,
): Window | Obstacle {
  const all = pricings.flatMap(({ history, exchanges }) => [history, ...exchanges.map(({ pair }) => pair)]);
  const youngest = all.reduce((a, b) => (firstDate(b) > firstDate(a) ? b : a));
  const stalest = all.reduce((a, b) => (lastDate(b) < lastDate(a) ? b : a));
  const [first, last] = [firstDate(youngest), lastDate(stalest)];
  const window: Window = { ...asked, soundFrom: first };

  if (daysBetween(last, asked.end) > MAX_CLOSURE_DAYS) [window.end, window.stopsEarly] = [last, stalest];
  if (first > window.end) return { cause: "not-begun", history: youngest, date: first };
  if (asked.start > window.end) return { cause: "stopped", history: stalest, date: last };
  if (first > asked.start) {
    window.beginsLate = youngest;
    if (!isRegular || daysBetween(asked.start, first) > MAX_CLOSURE_DAYS) window.start = first;
  }

  for (const history of all) {
    const [[atStart], [atEnd]] = [
      holesBetween(history, window.start, window.start),
      holesBetween(history, window.end, window.end),
    ];
    if (atStart && atStart.to > window.end) return { cause: "hole", history, date: atStart.to };
    if (atStart) [window.start, window.startedInHole] = [atStart.to, true];
    if (atEnd) [window.end, window.endedInHole] = [atEnd.from, true];
  }

  for (const { history } of pricings) {
    const buyDate =
      history.dates[Math.max(indexOnOrAfter(history.dates, first), indexOnOrAfter(history.dates, window.start))];
    if (buyDate === undefined) return { cause: "stopped", history, date: lastDate(history) };
    if (buyDate > window.end) return { cause: "closed", history, date: window.start };
    const broken = lastBreak(history, window.end);
    if (!broken) continue;
    const soundFrom = broken.cause === "split" ? broken.date : addDays(broken.date, 1);
    if (soundFrom > buyDate) return { ...broken, history };
    if (soundFrom > window.soundFrom) window.soundFrom = soundFrom;
  }
  return window;
}
