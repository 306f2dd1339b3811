import * as z from "zod";
import { DAY_MS, type IsoDate, SECOND_MS } from "../../domain/dates.js";
import type { PriceHistory } from "../../domain/market.js";
import { optionalText } from "../replies.js";
import { instrumentTypeOf } from "../symbols.js";
import { currencyOf, optionalNumber } from "./fields.js";
import type { Session } from "./session.js";
import { withoutUnitSteps } from "./unit-steps.js";

const HOUR_S = 3600;
const DAY_S = 24 * HOUR_S;
/** Yahoo refuses to send over 100 years of daily bars. */
const LONGEST_HISTORY_S = 99 * 365 * DAY_S;

/** Checked in one pass: a schema for each cell would cost more than all the rest of the work. */
const column = z
  .custom<(number | null)[]>(
    (cells) => Array.isArray(cells) && cells.every((cell) => cell === null || typeof cell === "number"),
  )
  .default([]);

const chartSchema = z.object({
  meta: z.object({
    currency: optionalText,
    longName: optionalText,
    shortName: optionalText,
    instrumentType: optionalText,
    fullExchangeName: optionalText,
    gmtoffset: z.number(),
    regularMarketTime: optionalNumber,
    regularMarketPrice: optionalNumber,
  }),
  timestamp: column,
  events: z
    .object({
      splits: z
        .record(z.string(), z.object({ date: z.number(), numerator: z.number(), denominator: z.number() }))
        .optional(),
    })
    .optional(),
  indicators: z.object({
    quote: z.array(z.object({ close: column, high: column, low: column })),
    adjclose: z.array(z.object({ adjclose: column })).optional(),
  }),
});

const replySchema = z.object({ chart: z.object({ result: z.tuple([chartSchema]) }) });

type Chart = z.infer<typeof chartSchema>;
type Bars = Pick<PriceHistory, "dates" | "close" | "adjClose" | "high" | "low">;

export async function fetchPrices(session: Session, symbol: string, day: IsoDate): Promise<PriceHistory | undefined> {
  // To the real present, whatever the market clock says: closes are adjusted for every split up to then.
  const period2 = Math.floor(Math.max(Date.now(), Date.parse(day)) / SECOND_MS) + DAY_S;
  const query = { period1: `${period2 - LONGEST_HISTORY_S}`, period2: `${period2}`, interval: "1d", events: "split" };
  const reply = await session({ path: "v8/finance/chart", symbol, query });
  return reply === undefined ? undefined : readChart(symbol, reply);
}

export function readChart(symbol: string, reply: unknown): PriceHistory | undefined {
  const [parsed] = replySchema.parse(reply).chart.result;
  const { meta, events, indicators } = parsed;
  if (!meta.currency) return undefined;
  const { currency, quotedUnits } = currencyOf(meta.currency);
  const bars = barsOf(parsed, quotedUnits);
  if (bars.dates.length === 0) return undefined;

  const hasDividends = Boolean(indicators.adjclose?.[0]?.adjclose.length);
  const history: PriceHistory = {
    instrument: {
      symbol,
      name: meta.longName ?? meta.shortName ?? symbol,
      type: instrumentTypeOf(meta.instrumentType),
      exchange: meta.fullExchangeName,
    },
    currency,
    adjustment: hasDividends ? "total" : "splits",
    ...bars,
    splits: Object.values(events?.splits ?? {})
      .filter(({ numerator, denominator }) => numerator > 0 && denominator > 0)
      .sort((a, b) => a.date - b.date)
      .map(({ date, numerator, denominator }) => ({ date: exchangeDay(date, meta), ratio: numerator / denominator })),
    notes: quotedUnits > 1 && hasDividends ? ["Yahoo Finance can understate this exchange's dividends."] : [],
  };
  return withoutUnitSteps(history, meta.regularMarketPrice && meta.regularMarketPrice / quotedUnits);
}

function barsOf({ meta, timestamp, indicators }: Chart, quotedUnits: number): Bars {
  const bars: Bars = { dates: [], close: [], adjClose: [], high: [], low: [] };
  const [quote] = indicators.quote;
  if (!quote) return bars;
  if (quote.close.length !== timestamp.length) throw new RangeError("The closes do not line up with their days");
  const adjusted = indicators.adjclose?.[0]?.adjclose ?? [];
  let factor = adjusted.length === 0 ? 1 : undefined;

  timestamp.forEach((time, row) => {
    const close = quote.close[row] ?? 0;
    const adjClose = adjusted[row] ?? 0;
    if (close > 0 && adjClose > 0) factor = adjClose / close;
    if (time === null || close <= 0 || factor === undefined) return;
    const date = exchangeDay(time, meta);
    const last = bars.dates.at(-1) ?? "";
    if (date < last) return;
    // While the market is open the last day can come twice, and the later row is the newer.
    const at = bars.dates.length - Number(date === last);
    bars.dates[at] = date;
    bars.close[at] = close / quotedUnits;
    bars.adjClose[at] = (adjClose > 0 ? adjClose : close * factor) / quotedUnits;
    bars.high[at] = Math.max(quote.high[row] || close, close) / quotedUnits;
    bars.low[at] = Math.min(quote.low[row] || close, close) / quotedUnits;
  });
  return bars;
}

const TWO_DIGITS = Array.from({ length: 32 }, (_, number) => String(number).padStart(2, "0"));

/** Every history shares one string for each day, which halves its memory. */
const dayNames = new Map<number, IsoDate>();

/**
 * A finished bar is stamped at its local opening, and a live one at the present. Yahoo gives only today's offset from
 * UTC, so an opening at midnight in the other half of the year looks an hour early.
 */
function exchangeDay(seconds: number, { gmtoffset, regularMarketTime }: Chart["meta"]): IsoDate {
  const mayLookEarly = seconds % HOUR_S === 0 && seconds !== regularMarketTime;
  const dayNumber = Math.floor((seconds + gmtoffset + (mayLookEarly ? HOUR_S : 0)) / DAY_S);
  const known = dayNames.get(dayNumber);
  if (known) return known;
  // Several times faster than `toISOString`, which tells over ten thousand bars.
  const date = new Date(dayNumber * DAY_MS);
  const name = [date.getUTCFullYear(), TWO_DIGITS[date.getUTCMonth() + 1], TWO_DIGITS[date.getUTCDate()]].join("-");
  dayNames.set(dayNumber, name);
  return name;
}
