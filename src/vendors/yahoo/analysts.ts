import * as z from "zod";
import type { IsoDate } from "../../domain/dates.js";
import type { AnalystRatings, Earnings, EarningsEstimate, EarningsResult, PriceTargets } from "../../domain/market.js";
import { newestFirst, optionalText, ratingsOf, rowsOf } from "../replies.js";
import { currencyOf, dividedBy, optionalCurrency, optionalDay, optionalNumber } from "./fields.js";

const CONSENSUS: Record<string, AnalystRatings["consensus"]> = {
  strong_buy: "strong buy",
  buy: "buy",
  hold: "hold",
  underperform: "sell",
  sell: "strong sell",
};

const countsSchema = z.object({
  period: z.string(),
  strongBuy: optionalNumber,
  buy: optionalNumber,
  hold: optionalNumber,
  sell: optionalNumber,
  strongSell: optionalNumber,
});
const ratingsSchema = z.object({
  recommendationTrend: z.object({ trend: z.array(countsSchema).optional() }).optional(),
  financialData: z.object({ recommendationKey: optionalText }).optional(),
});

export function readRatings(summary: unknown): AnalystRatings | undefined {
  const { recommendationTrend, financialData } = ratingsSchema.parse(summary);
  const ratings = ratingsOf(recommendationTrend?.trend?.find(({ period }) => period === "0m"));
  return ratings && { ...ratings, consensus: CONSENSUS[financialData?.recommendationKey ?? ""] };
}

const targetsSchema = z.object({
  summaryDetail: z.object({ currency: optionalCurrency }).optional(),
  financialData: z
    .object({
      targetMeanPrice: optionalNumber,
      targetMedianPrice: optionalNumber,
      targetLowPrice: optionalNumber,
      targetHighPrice: optionalNumber,
      numberOfAnalystOpinions: optionalNumber,
    })
    .optional(),
});

/** Targets are in the units that the share is quoted in. */
export function readTargets(summary: unknown): PriceTargets | undefined {
  const { summaryDetail, financialData: data } = targetsSchema.parse(summary);
  if (!summaryDetail?.currency || !data?.targetMeanPrice) return undefined;
  const { currency, quotedUnits } = currencyOf(summaryDetail.currency);
  return {
    currency,
    mean: data.targetMeanPrice / quotedUnits,
    median: dividedBy(data.targetMedianPrice, quotedUnits),
    low: dividedBy(data.targetLowPrice, quotedUnits),
    high: dividedBy(data.targetHighPrice, quotedUnits),
    analysts: data.numberOfAnalystOpinions,
  };
}

const resultSchema = z.object({
  quarter: optionalDay,
  currency: optionalCurrency,
  epsActual: optionalNumber,
  epsEstimate: optionalNumber,
  surprisePercent: optionalNumber,
});
const meanSchema = z.object({ avg: optionalNumber, growth: optionalNumber, numberOfAnalysts: optionalNumber });
const trendSchema = z.object({
  period: z.string(),
  endDate: z.iso.date().or(optionalDay),
  earningsEstimate: meanSchema.extend({ earningsCurrency: optionalCurrency }).optional(),
  revenueEstimate: meanSchema.extend({ revenueCurrency: optionalCurrency }).optional(),
});
const earningsSchema = z.object({
  financialData: z.object({ financialCurrency: optionalCurrency }).optional(),
  earningsHistory: z.object({ history: rowsOf(resultSchema).optional() }).optional(),
  earningsTrend: z.object({ trend: rowsOf(trendSchema).optional() }).optional(),
});

const SPANS: Record<string, EarningsEstimate["span"]> = {
  "0q": "quarter",
  "+1q": "quarter",
  "0y": "year",
  "+1y": "year",
};

export function readEarnings(summary: unknown, day: IsoDate): Earnings | undefined {
  const { financialData, earningsHistory, earningsTrend } = earningsSchema.parse(summary);
  const usual = financialData?.financialCurrency;
  const results = (earningsHistory?.history ?? [])
    .flatMap((row) => resultOf(row, usual) ?? [])
    .filter(({ quarterEnd }) => quarterEnd <= day)
    .sort((a, b) => newestFirst(a.quarterEnd, b.quarterEnd));
  const estimates = (earningsTrend?.trend ?? []).flatMap((row) => estimateOf(row, usual) ?? []);
  return results.length + estimates.length > 0 ? { results, estimates } : undefined;
}

function resultOf(row: z.infer<typeof resultSchema>, usualCurrency?: string): EarningsResult | undefined {
  const code = row.currency ?? usualCurrency;
  if (!code || !row.quarter || row.epsActual === undefined) return undefined;
  const { currency, quotedUnits } = currencyOf(code);
  const estimate = row.epsEstimate === undefined ? undefined : row.epsEstimate / quotedUnits;
  return {
    quarterEnd: row.quarter,
    currency,
    eps: row.epsActual / quotedUnits,
    estimate,
    surprise: row.surprisePercent,
  };
}

/** A period that no analyst covers comes as zeros. Revenue is left out if its currency is not that of the EPS. */
function estimateOf(row: z.infer<typeof trendSchema>, usualCurrency?: string): EarningsEstimate | undefined {
  const { endDate: end, earningsEstimate: eps, revenueEstimate: revenue } = row;
  const span = SPANS[row.period];
  const code = (eps?.avg ? eps.earningsCurrency : revenue?.revenueCurrency) ?? usualCurrency;
  if (!span || !end || !code || !(eps?.avg || revenue?.avg)) return undefined;
  const { currency, quotedUnits } = currencyOf(code);
  const hasRevenue = revenue?.avg && (revenue.revenueCurrency ?? usualCurrency) === currency;
  return {
    span,
    end,
    currency,
    ...(eps?.avg && { eps: eps.avg / quotedUnits, epsGrowth: eps.growth }),
    ...(hasRevenue && { revenue: revenue.avg, revenueGrowth: revenue.growth }),
    analysts: eps?.numberOfAnalysts || revenue?.numberOfAnalysts,
  };
}
