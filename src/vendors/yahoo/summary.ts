import * as z from "zod";
import type { IsoDate } from "../../domain/dates.js";
import type { InsiderTrade, Profile, Ratios } from "../../domain/market.js";
import {
  ifAnyKnown,
  ifPositive,
  isOpenMarketTrade,
  optionalLink,
  optionalParagraph,
  optionalText,
  rowsOf,
  shortText,
} from "../replies.js";
import { currencyOf, optionalCurrency, optionalDay, optionalNumber, resultsOf, utcDay } from "./fields.js";
import type { Session } from "./session.js";

const MODULES = [
  "assetProfile",
  "calendarEvents",
  "summaryDetail",
  "defaultKeyStatistics",
  "financialData",
  "recommendationTrend",
  "insiderTransactions",
  "earningsHistory",
  "earningsTrend",
  "fundProfile",
  "topHoldings",
] as const;

/** One request serves several capabilities. Each reads its own modules, so an odd module spoils only one. */
export async function fetchSummary(session: Session, symbol: string): Promise<unknown> {
  const query = { modules: [...MODULES] };
  const reply = await session((yahoo, options) => yahoo.quoteSummary(encodeURIComponent(symbol), query, options));
  return resultsOf(reply, "quoteSummary")[0] ?? {};
}

const officerSchema = z.object({ name: shortText, title: optionalText, age: optionalNumber });
const profileSchema = z.object({
  assetProfile: z
    .object({
      sector: optionalText,
      industry: optionalText,
      city: optionalText,
      country: optionalText,
      website: optionalLink,
      longBusinessSummary: optionalParagraph,
      fullTimeEmployees: optionalNumber,
      companyOfficers: rowsOf(officerSchema).catch([]),
    })
    .optional(),
  calendarEvents: z
    .object({
      earnings: z
        .object({ earningsDate: z.array(utcDay).default([]), isEarningsDateEstimate: z.boolean().optional() })
        .optional(),
      exDividendDate: optionalDay,
      dividendDate: optionalDay,
    })
    .optional(),
  summaryDetail: z.object({ exDividendDate: optionalDay }).optional(),
});

export function readProfile(summary: unknown, day: IsoDate): Profile | undefined {
  const { assetProfile: company, calendarEvents: calendar, summaryDetail } = profileSchema.parse(summary);
  const { earningsDate: window = [], isEarningsDateEstimate } = calendar?.earnings ?? {};
  const nextEarnings = window.find((date) => date >= day);
  const isOneDay = window.every((date) => date === nextEarnings);
  const chief = company?.companyOfficers.find(({ title = "" }) => isChiefExecutive(title));
  return ifAnyKnown({
    sector: company?.sector,
    industry: company?.industry,
    country: company?.country,
    description: company?.longBusinessSummary,
    employees: ifPositive(company?.fullTimeEmployees),
    chiefExecutive: chief?.name.replace(/^(Mr|Mrs|Ms)\.? /, ""),
    chiefExecutiveAge: chief?.age,
    headquarters: company?.city && [company.city, company.country].filter(Boolean).join(", "),
    website: company?.website,
    nextEarnings,
    nextEarningsConfirmed: nextEarnings ? isOneDay && isEarningsDateEstimate === false : undefined,
    exDividendDate: calendar?.exDividendDate ?? summaryDetail?.exDividendDate,
    dividendPayDate: calendar?.dividendDate,
  });
}

/** The heads of divisions are "CEO of" something. */
function isChiefExecutive(title: string): boolean {
  return /(?<!(Deputy|Former|the|to) )\b(CEO|Chief Executive( Officer)?)\b(?! Officer)(?! of | ?[-–])/.test(title);
}

const ratiosSchema = z.object({
  summaryDetail: z
    .object({
      currency: optionalCurrency,
      dividendRate: optionalNumber,
      payoutRatio: optionalNumber,
      marketCap: optionalNumber,
      trailingPE: optionalNumber,
      forwardPE: optionalNumber,
      priceToSalesTrailing12Months: optionalNumber,
      dividendYield: optionalNumber,
      yield: optionalNumber,
    })
    .optional(),
  defaultKeyStatistics: z
    .object({
      priceToBook: optionalNumber,
      enterpriseToEbitda: optionalNumber,
      pegRatio: optionalNumber,
      enterpriseValue: optionalNumber,
      sharesOutstanding: optionalNumber,
      shortPercentOfFloat: optionalNumber,
    })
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
    enterpriseValue: ifPositive(statistics?.enterpriseValue),
  };
  const ratios = ifAnyKnown({
    marketCap: ifPositive(detail.marketCap),
    pe: ifPositive(detail.trailingPE),
    forwardPe: quotedUnits === 1 ? ifPositive(detail.forwardPE) : undefined,
    peg: ifPositive(statistics?.pegRatio),
    dividendYield: detail.yield ?? detail.dividendYield,
    dividendRate: ifPositive(detail.dividendRate),
    payoutRatio: ifPositive(detail.payoutRatio),
    sharesOutstanding: ifPositive(statistics?.sharesOutstanding),
    shortInterest: statistics?.shortPercentOfFloat,
    ...inOneCurrency,
  });
  return ratios && { currency, ...ratios };
}

const tradeSchema = z.object({
  startDate: utcDay,
  shares: optionalNumber,
  value: optionalNumber,
  transactionText: optionalText,
  filerName: optionalText,
  filerRelation: optionalText,
});
const insidersSchema = z.object({
  insiderTransactions: z.object({ transactions: rowsOf(tradeSchema).optional() }).optional(),
});

/** Yahoo gives values in dollars, whatever the listing's currency. */
export function readInsiders(summary: unknown): InsiderTrade[] | undefined {
  const rows = insidersSchema.parse(summary).insiderTransactions?.transactions;
  return rows
    ?.flatMap(({ startDate: date, shares, value, transactionText = "", filerName: name, filerRelation: role }) => {
      const side = sideOf(transactionText);
      return side && shares ? [{ date, side, shares, name, role, ...(value && { value, currency: "USD" }) }] : [];
    })
    .filter(isOpenMarketTrade);
}

function sideOf(text: string): InsiderTrade["side"] | undefined {
  if (/^(Purchase|Bought)\b/.test(text)) return "buy";
  return /^(Sale|Sold)\b/.test(text) ? "sell" : undefined;
}
