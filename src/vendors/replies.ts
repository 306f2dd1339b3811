import * as z from "zod";
import { addDays, dayOf, type IsoDate } from "../domain/dates.js";
import { clip } from "../domain/format.js";
import type { AnalystRatings, Article, InsiderTrade } from "../domain/market.js";
import type { Reply } from "./vendor.js";

const NEWS_DAYS = 30;
const MAX_ARTICLES = 100;
/** Enough for any name or headline. */
const MAX_TEXT_LENGTH = 200;
const MAX_PARAGRAPH_LENGTH = 2000;
const MAX_LINK_LENGTH = 1000;
/** Share plans buy a few shares for staff each month, and vendors list those as purchases. */
const LEAST_INSIDER_PURCHASE = 5000;

function oneLine(text: string, length: number): string {
  return clip(
    text
      .slice(0, 2 * length)
      .replace(/\s+/g, " ")
      .trim(),
    length,
  );
}

function optionalTextUpTo(length: number): z.ZodType<string | undefined> {
  return z
    .string()
    .nullish()
    .transform((text) => oneLine(text ?? "", length) || undefined);
}

/** A name or title, cut to a length that an answer can hold. */
export const shortText = z.string().transform((text) => oneLine(text, MAX_TEXT_LENGTH));
/** The same, where it may be missing, null or empty. */
export const optionalText = optionalTextUpTo(MAX_TEXT_LENGTH);
export const optionalParagraph = optionalTextUpTo(MAX_PARAGRAPH_LENGTH);
export const optionalLink = z
  .string()
  .nullish()
  .transform((text) => webLink(text ?? "")?.href);
export const currencyCode = z.string().regex(/^[A-Za-z]{3}$/);

function webLink(text: string): URL | undefined {
  return text.length <= MAX_LINK_LENGTH && /^https?:\/\//.test(text) && URL.canParse(text) ? new URL(text) : undefined;
}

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
      const link = webLink(url ?? "");
      const site = link?.hostname.replace(/^www\./, "");
      const text = oneLine(title ?? "", MAX_TEXT_LENGTH);
      return text
        ? [
            {
              title: text,
              publisher: oneLine(publisher ?? site ?? "Unknown source", MAX_TEXT_LENGTH),
              url: link?.href,
              date,
            },
          ]
        : [];
    })
    .sort((a, b) => newestFirst(a.date ?? "", b.date ?? ""))
    .slice(0, MAX_ARTICLES);
}

export function newestFirst(a: IsoDate, b: IsoDate): number {
  return Number(a < b) - Number(a > b);
}

export function isOpenMarketTrade({ side, value }: InsiderTrade): boolean {
  return side === "sell" || value === undefined || value >= LEAST_INSIDER_PURCHASE;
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
