import { addDays, type IsoDate, indexOnOrBefore } from "../domain/dates.js";
import { formatList } from "../domain/format.js";
import { isTheMarket, type PriceHistory } from "../domain/market.js";
import type { Call, OpenCall, Score } from "./call.js";

export const SCORING_DAYS = 21;
const WEEKEND = [6, 0];

export const SCORING_RULE =
  `A call runs for ${SCORING_DAYS} trading days from the next trading day's close. Bullish is right if it beats SPY, ` +
  "and bearish if it trails; neutral is not counted. A call on the market itself is scored against zero.";

/** The part of the rule that decides one call. */
export function ruleFor({ symbol, view }: Pick<Call, "symbol" | "view">): string {
  const [bullish, bearish] = isTheMarket(symbol) ? ["gains", "loses"] : ["beats SPY", "trails SPY"];
  return `It is right if ${symbol} ${view === "bullish" ? bullish : bearish} over ${SCORING_DAYS} trading days, from the next trading day's close.`;
}

/** Ends a headline that gives a call on each of these, with what the calls will be held to. */
export function horizonOf(symbols: readonly string[]): string {
  const rivals = symbols.filter((symbol) => !isTheMarket(symbol));
  if (rivals.length === 0) return "for the next month";
  const which = rivals.length < symbols.length ? `with ${formatList(rivals)} judged ` : "";
  return `for the next month, ${which}against the S&P 500`;
}

/** Undefined until the call has run its course. Returns include dividends. */
export function scoreCall(
  call: Call,
  own: PriceHistory,
  benchmark: PriceHistory,
  lastClosedDay: IsoDate,
): Score | undefined {
  const { 0: entryDate, [SCORING_DAYS]: exitDate } = tradingDaysOf(call, own, benchmark);
  if (!entryDate || !exitDate || exitDate > lastClosedDay) return undefined;
  // An old copy from the cache would give a wrong score, and scores are for good.
  if ([own, benchmark].some((history) => (history.dates.at(-1) ?? "") < exitDate)) return undefined;
  return scoreBetween(call, own, benchmark, entryDate, exitDate);
}

/** How an open call stands on the last day for which both have a price. Without prices, it has only a due date. */
export function followCall(call: Call, prices?: { own: PriceHistory; benchmark: PriceHistory }): OpenCall {
  const days = prices ? tradingDaysOf(call, prices.own, prices.benchmark) : [];
  const dueOn = addWeekdays(days.at(-1) ?? call.madeOn, SCORING_DAYS + 1 - days.length);
  if (!prices) return { ...call, dueOn };
  const { own, benchmark } = prices;
  const isPriced = (day: IsoDate): boolean => [own, benchmark].every(({ dates }) => day <= (dates.at(-1) ?? ""));
  const [entryDate, ...later] = days.filter(isPriced);
  const latest = later.at(-1);
  return {
    ...call,
    dueOn,
    running: entryDate && latest ? scoreBetween(call, own, benchmark, entryDate, latest) : undefined,
  };
}

/** From the entry to the exit, as far as they have come. */
function tradingDaysOf({ madeOn }: Call, own: PriceHistory, benchmark: PriceHistory): IsoDate[] {
  // Coins trade every day, so they keep the stock market's calendar.
  const { dates } = own.instrument.type === "crypto" ? benchmark : own;
  const entry = indexOnOrBefore(dates, madeOn) + 1;
  return dates.slice(entry, entry + SCORING_DAYS + 1);
}

function scoreBetween(
  { symbol }: Call,
  own: PriceHistory,
  benchmark: PriceHistory,
  entryDate: IsoDate,
  exitDate: IsoDate,
): Score | undefined {
  if (own.adjustment === "none" || benchmark.adjustment === "none") return undefined;
  const returnOf = (history: PriceHistory): number => {
    const closeOn = (day: IsoDate): number => history.adjClose[indexOnOrBefore(history.dates, day)] ?? Number.NaN;
    return closeOn(exitDate) / closeOn(entryDate) - 1;
  };
  const score = {
    entryDate,
    exitDate,
    return: returnOf(own),
    benchmarkReturn: isTheMarket(symbol) ? 0 : returnOf(benchmark),
  };
  return Number.isFinite(score.return + score.benchmarkReturn) ? score : undefined;
}

function addWeekdays(from: IsoDate, count: number): IsoDate {
  let day = from;
  for (let left = count; left > 0; ) {
    day = addDays(day, 1);
    if (!WEEKEND.includes(new Date(day).getUTCDay())) left--;
  }
  return day;
}
