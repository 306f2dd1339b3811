import * as z from "zod";
import { addDays, dayOf, type IsoDate } from "../domain/dates.js";
import type { AnalystRatings, Article, Statement } from "../domain/market.js";
import type { Reply } from "./vendor.js";

const NEWS_DAYS = 30;
const MAX_ARTICLES = 100;
const MAX_YEARS = 6;

/** Text that may be missing, null or empty. */
export const optionalText = z
  .string()
  .nullish()
  .transform((text) => text?.trim() || undefined);

/** A list in which an odd row is skipped. If every row is odd, the format has changed, and that is an error. */
export function rowsOf<Row extends z.ZodType>(row: Row): z.ZodType<z.output<Row>[]> {
  return z.array(z.unknown()).transform((items, context) => {
    const rows = items.flatMap((item) => {
      const { success, data } = row.safeParse(item);
      return success ? [data] : [];
    });
    if (items.length > 0 && rows.length === 0) context.addIssue("No row could be read");
    return rows;
  });
}

/** The UTC day of a time that states its zone. */
export function dayOfTime(time: string | number | undefined): IsoDate | undefined {
  const epochMs = new Date(time ?? Number.NaN).getTime();
  return Number.isNaN(epochMs) ? undefined : dayOf(epochMs);
}

export function firstNewsDay(day: IsoDate): IsoDate {
  return addDays(day, -NEWS_DAYS);
}

/** Newest first. Only web links are kept, and the site stands in for a missing publisher. */
export function articlesOf(items: Partial<Article>[]): Article[] {
  return items
    .flatMap(({ title, publisher, url, date }) => {
      const link = url && /^https?:\/\//.test(url) && URL.canParse(url) ? new URL(url) : undefined;
      const site = link?.hostname.replace(/^www\./, "");
      const text = title?.replace(/\s+/g, " ").trim();
      return text ? [{ title: text, publisher: publisher ?? site ?? "Unknown source", url: link?.href, date }] : [];
    })
    .sort((a, b) => newestFirst(a.date ?? "", b.date ?? ""))
    .slice(0, MAX_ARTICLES);
}

export function newestFirst(a: IsoDate, b: IsoDate): number {
  return Number(a < b) - Number(a > b);
}

/** The years that have any figure, or `undefined` if there are none. */
export function statementOf<Line extends string>(
  currency: string | undefined,
  years: Statement<Line>["years"],
): Statement<Line> | undefined {
  const filled = years.filter((year) => Object.values(year).some((value) => typeof value === "number"));
  if (!currency || filled.length === 0) return undefined;
  return { currency, years: filled.sort((a, b) => newestFirst(a.end, b.end)).slice(0, MAX_YEARS) };
}

type Grade = "strongBuy" | "buy" | "hold" | "sell" | "strongSell";

export function ratingsOf(counts: Partial<Record<Grade, number>> = {}): AnalystRatings | undefined {
  const { strongBuy = 0, buy = 0, hold = 0, sell = 0, strongSell = 0 } = counts;
  const ratings = { buy: strongBuy + buy, hold, sell: sell + strongSell };
  return ratings.buy + hold + ratings.sell > 0 ? ratings : undefined;
}

/** A multiple of losses or of negative equity means nothing. */
export function ifPositive(value: number | undefined): number | undefined {
  return value !== undefined && value > 0 ? value : undefined;
}

export function ifAnyKnown<T extends object>(fields: T): T | undefined {
  return Object.values(fields).some((value) => value !== undefined) ? fields : undefined;
}

export function replyOf<T>(data: T | undefined, url: string): Reply<T> | undefined {
  return data === undefined ? undefined : { data, url };
}
