import * as z from "zod";
import type { IsoDate } from "../../domain/dates.js";
import type { AnalystRatings, InsiderTrade, Profile, Ratios } from "../../domain/market.js";
import { ifAnyKnown, ifPositive, optionalText, ratingsOf, rowsOf } from "../replies.js";
import { currencyOf, optionalNumber, utcDay } from "./fields.js";
import type { Session } from "./session.js";

const MODULES = [
  "assetProfile",
  "calendarEvents",
  "summaryDetail",
  "defaultKeyStatistics",
  "financialData",
  "recommendationTrend",
  "insiderTransactions",
];

const replySchema = z.object({ quoteSummary: z.object({ result: z.array(z.unknown()) }) }).optional();

/** One request serves four capabilities. Each reads its own modules, so an odd module spoils only one. */
export async function fetchSummary(session: Session, symbol: string): Promise<unknown> {
  const query = { modules: MODULES.join(","), formatted: "false" };
  const reply = await session({ path: "v10/finance/quoteSummary", symbol, query, needsCrumb: true });
  return replySchema.parse(reply)?.quoteSummary.result[0] ?? {};
}

const profileSchema = z.object({
  assetProfile: z.object({ sector: optionalText, industry: optionalText, country: optionalText }).optional(),
  calendarEvents: z.object({ earnings: z.object({ earningsDate: z.array(utcDay).optional() }).optional() }).optional(),
});

export function readProfile(summary: unknown, day: IsoDate): Profile | undefined {
  const { assetProfile, calendarEvents } = profileSchema.parse(summary);
  const nextEarnings = calendarEvents?.earnings?.earningsDate?.find((date) => date >= day);
  return ifAnyKnown({ ...assetProfile, nextEarnings });
}

const ratiosSchema = z.object({
  summaryDetail: z
    .object({
      currency: optionalText,
      marketCap: optionalNumber,
      trailingPE: optionalNumber,
      forwardPE: optionalNumber,
      priceToSalesTrailing12Months: optionalNumber,
      dividendYield: optionalNumber,
      yield: optionalNumber,
    })
    .optional(),
  defaultKeyStatistics: z
    .object({ priceToBook: optionalNumber, enterpriseToEbitda: optionalNumber, pegRatio: optionalNumber })
    .optional(),
  financialData: z.object({ financialCurrency: optionalText }).optional(),
});

export function readRatios(summary: unknown): Ratios | undefined {
  const { summaryDetail: detail, defaultKeyStatistics: statistics, financialData } = ratiosSchema.parse(summary);
  if (!detail?.currency) return undefined;
  const { currency, quotedUnits } = currencyOf(detail.currency);
  // Yahoo converts earnings to the listing's currency, but not sales, book value or EBITDA.
  const inOneCurrency = financialData?.financialCurrency === currency && {
    ps: ifPositive(detail.priceToSalesTrailing12Months),
    // It has divided a price in pence by a book value in pounds, and the reply does not show whether it still does.
    pb: quotedUnits === 1 ? ifPositive(statistics?.priceToBook) : undefined,
    evToEbitda: ifPositive(statistics?.enterpriseToEbitda),
  };
  const ratios = ifAnyKnown({
    marketCap: ifPositive(detail.marketCap),
    pe: ifPositive(detail.trailingPE),
    forwardPe: quotedUnits === 1 ? ifPositive(detail.forwardPE) : undefined,
    peg: ifPositive(statistics?.pegRatio),
    dividendYield: detail.yield ?? detail.dividendYield,
    ...inOneCurrency,
  });
  return ratios && { currency, ...ratios };
}

const trendSchema = z.object({
  period: z.string(),
  strongBuy: optionalNumber,
  buy: optionalNumber,
  hold: optionalNumber,
  sell: optionalNumber,
  strongSell: optionalNumber,
});
const ratingsSchema = z.object({
  recommendationTrend: z.object({ trend: z.array(trendSchema).optional() }).optional(),
});

export function readRatings(summary: unknown): AnalystRatings | undefined {
  return ratingsOf(ratingsSchema.parse(summary).recommendationTrend?.trend?.find(({ period }) => period === "0m"));
}

const tradeSchema = z.object({ startDate: utcDay, shares: optionalNumber, transactionText: optionalText });
const insidersSchema = z.object({
  insiderTransactions: z.object({ transactions: rowsOf(tradeSchema).optional() }).optional(),
});

export function readInsiders(summary: unknown): InsiderTrade[] | undefined {
  const trades = insidersSchema.parse(summary).insiderTransactions?.transactions;
  return trades?.flatMap(({ startDate: date, shares, transactionText = "" }): InsiderTrade[] => {
    if (!shares) return [];
    if (/^(Purchase|Bought)\b/.test(transactionText)) return [{ date, side: "buy", shares }];
    return /^(Sale|Sold)\b/.test(transactionText) ? [{ date, side: "sell", shares }] : [];
  });
}
