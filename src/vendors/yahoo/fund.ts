import * as z from "zod";
import { capitalised } from "../../domain/format.js";
import type { Fund } from "../../domain/market.js";
import { ifPositive, optionalText, rowsOf, shortText } from "../replies.js";
import { isSymbol } from "../symbols.js";
import { currencyOf, optionalCurrency, optionalNumber } from "./fields.js";

const MAX_HOLDINGS = 10;

const holdingSchema = z.object({ symbol: optionalText, holdingName: shortText, holdingPercent: optionalNumber });
const fundSchema = z.object({
  summaryDetail: z.object({ currency: optionalCurrency, totalAssets: optionalNumber }).optional(),
  defaultKeyStatistics: z.object({ totalAssets: optionalNumber }).optional(),
  fundProfile: z
    .object({
      family: optionalText,
      categoryName: optionalText,
      feesExpensesInvestment: z.object({ annualReportExpenseRatio: optionalNumber }).optional(),
    })
    .optional(),
  topHoldings: z
    .object({
      holdings: rowsOf(holdingSchema).default([]),
      sectorWeightings: z.array(z.record(shortText, optionalNumber)).default([]),
    })
    .optional(),
});

export function readFund(summary: unknown): Fund | undefined {
  const { summaryDetail, defaultKeyStatistics, fundProfile, topHoldings } = fundSchema.parse(summary);
  if (!summaryDetail?.currency || !(fundProfile || topHoldings)) return undefined;
  const holdings = (topHoldings?.holdings ?? []).map(({ symbol, holdingName, holdingPercent = 0 }) => {
    return { symbol: symbol && isSymbol(symbol) ? symbol : undefined, name: holdingName, weight: holdingPercent };
  });
  const sectors = (topHoldings?.sectorWeightings ?? []).flatMap((sector) =>
    Object.entries(sector).map(([key, weight = 0]) => ({ name: sectorName(key), weight })),
  );
  return {
    currency: currencyOf(summaryDetail.currency).currency,
    // Yahoo gives an unknown fee as 0.
    fee: ifPositive(fundProfile?.feesExpensesInvestment?.annualReportExpenseRatio),
    size: ifPositive(defaultKeyStatistics?.totalAssets ?? summaryDetail.totalAssets),
    family: fundProfile?.family,
    category: fundProfile?.categoryName,
    holdings: largestFirst(holdings).slice(0, MAX_HOLDINGS),
    sectors: largestFirst(sectors),
  };
}

function sectorName(key: string): string {
  return capitalised(key.replace("realestate", "real estate").replaceAll("_", " "));
}

function largestFirst<Part extends { weight: number }>(parts: Part[]): Part[] {
  return parts.filter(({ weight }) => weight > 0).sort((a, b) => b.weight - a.weight);
}
