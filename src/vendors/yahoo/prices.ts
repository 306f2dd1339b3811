import * as z from "zod";
import { DAY_MS, type IsoDate, SECOND_MS } from "../../domain/dates.js";
import type { PriceHistory } from "../../domain/market.js";
import { optionalText } from "../replies.js";
import { instrumentTypeOf } from "../symbols.js";
import { currencyOf, optionalCurrency, optionalNumber } from "./fields.js";
import type { Session } from "./session.js";

const HOUR_S = 3600;
const DAY_S = 24 * HOUR_S;
/** Yahoo refuses to send over 100 years of daily bars. */
const LONGEST_HISTORY_S = 99 * 365 * DAY_S;

/** Quotes are rounded, and bars are not. */
const SAME_PRICE = 1e-4;

/** Read in one pass: a schema for each cell would cost more than all the rest. A null or "Infinity" becomes NaN. */
const column = z
  .custom<unknown[]>(Array.isArray)
  .default([])
  .transform((cells) => cells.map((cell) => (typeof cell === "number" ? cell : Number.NaN)));

const chartSchema = z.object({
  meta: z.object({
    currency: optionalCurrency,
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
      dividends: z.record(z.string(), z.object({ date: z.number(), amount: optionalNumber })).optional(),
    })
    .optional(),
  indicators: z.object({
    quote: z.array(z.object({ open: column, high: column, low: column, close: column, volume: column })),
    adjclose: z.array(z.object({ adjclose: column })).optional(),
  }),
});

const replySchema = z.object({ chart: z.object({ result: z.tuple([chartSchema]) }) });

type Chart = z.infer<typeof chartSchema>;
type Bars = Required<Pick<PriceHistory, "dates" | "close" | "adjClose" | "open" | "high" | "low" | "volume">>;

export async function fetchPrices(session: Session, symbol: string, day: IsoDate): Promise<PriceHistory | undefined> {
  // To the real present, whatever the market clock says: closes are adjusted for every split up to then.
  const period2 = Math.floor(Math.max(Date.now(), Date.parse(day)) / SECOND_MS) + DAY_S;
  const query = { period1: period2 - LONGEST_HISTORY_S, period2, events: "div|split", includePrePost: false };
  const reply = await session((yahoo, options) =>
    yahoo.chart(encodeURIComponent(symbol), { ...query, return: "object" }, options),
  );
  return reply === undefined ? undefined : readChart(symbol, reply);
}

/** The rows are as Yahoo sent them, for `checkSeries` to clean. */
export function readChart(symbol: string, reply: unknown): PriceHistory | undefined {
  const [parsed] = replySchema.parse(reply).chart.result;
  const { meta, events, indicators } = parsed;
  if (!meta.currency) return undefined;
  const { currency, quotedUnits } = currencyOf(meta.currency);
  const bars = barsOf(parsed, quotedUnits);
  if (bars.dates.length === 0) return undefined;

  const hasDividends = Boolean(indicators.adjclose?.[0]?.adjclose.length);
  const { regularMarketTime: quotedAt, regularMarketPrice: quoted } = meta;
  const latest = quotedAt && quoted ? { date: exchangeDay(quotedAt, meta), price: quoted / quotedUnits } : undefined;
  if (latest && isLeftOut(latest, bars, meta)) addEmptyRow(bars, latest.date);
  return {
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
    dividends: Object.values(events?.dividends ?? {})
      .sort((a, b) => a.date - b.date)
      .flatMap(({ date, amount = 0 }) =>
        amount > 0 ? [{ date: exchangeDay(date, meta), amount: amount / quotedUnits }] : [],
      ),
    latest,
    notes: quotedUnits > 1 && hasDividends ? ["Yahoo Finance can understate this exchange's dividends."] : [],
  };
}

function barsOf({ meta, timestamp, indicators }: Chart, quotedUnits: number): Bars {
  const { open = [], high = [], low = [], close = [], volume = [] } = indicators.quote[0] ?? {};
  if (close.length !== timestamp.length) throw new RangeError("The closes do not line up with their days");
  const adjusted = indicators.adjclose?.[0]?.adjclose ?? [];
  const rows = [...timestamp.keys()].filter((row) => !Number.isNaN(timestamp[row]));
  const prices = (cells: number[]): number[] => rows.map((row) => (cells[row] ?? Number.NaN) / quotedUnits);
  const closes = prices(close);
  return {
    dates: rows.map((row) => exchangeDay(timestamp[row] ?? 0, meta)),
    close: closes,
    adjClose: prices(adjusted.length > 0 ? adjusted : close),
    open: prices(open),
    // A live bar's close can be outside its range.
    high: prices(high).map((price, row) => Math.max(price || 0, closes[row] ?? price)),
    low: prices(low).map((price, row) => Math.min(price || Number.POSITIVE_INFINITY, closes[row] ?? price)),
    volume: rows.map((row) => volume[row] || 0),
  };
}

/** Whether the quote is of a session that has no row. A mutual fund's is stamped the next day, and others' at weekends. */
function isLeftOut(
  { date, price }: { date: IsoDate; price: number },
  bars: Bars,
  { instrumentType }: Chart["meta"],
): boolean {
  const isSession = instrumentType === "CRYPTOCURRENCY" || new Date(date).getUTCDay() % 6 !== 0;
  const isRepeat = Math.abs(price / (bars.close.at(-1) ?? price) - 1) < SAME_PRICE;
  return isSession && instrumentType !== "MUTUALFUND" && !isRepeat && bars.dates.every((each) => each < date);
}

/** `checkSeries` fills it from the quote. */
function addEmptyRow({ dates, volume, ...prices }: Bars, date: IsoDate): void {
  dates.push(date);
  volume.push(0);
  for (const column of Object.values(prices)) column.push(Number.NaN);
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
