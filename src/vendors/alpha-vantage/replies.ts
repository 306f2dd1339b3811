import * as z from "zod";
import type { PriceHistory } from "../../domain/market.js";
import {
  articlesOf,
  currencyCode,
  ifAnyKnown,
  ifPositive,
  optionalLink,
  optionalParagraph,
  optionalText,
  ratingsOf,
  rowsOf,
  shortText,
} from "../replies.js";
import { instrumentTypeOf, isUsListing } from "../symbols.js";

/** Numbers come as text, and a gap as "None" or "-". */
const numeric = z.string().regex(z.regexes.number).transform(Number);
export const optionalNumeric = numeric.optional().catch(undefined);
const optionalName = optionalText.transform((text) => (text === "None" ? undefined : text));

type Bars = Pick<PriceHistory, "dates" | "close" | "adjClose" | "open" | "high" | "low" | "volume">;

export const dailySchema = z
  .object({
    "Time Series (Daily)": z.record(
      z.iso.date(),
      z.object({
        "1. open": optionalNumeric,
        "2. high": numeric,
        "3. low": numeric,
        "4. close": numeric,
        "5. volume": optionalNumeric,
      }),
    ),
  })
  .transform((reply): Bars | undefined => {
    const days = Object.entries(reply["Time Series (Daily)"]);
    if (days.length === 0) return undefined;
    const close = days.map(([, bar]) => bar["4. close"]);
    return {
      dates: days.map(([date]) => date),
      close,
      adjClose: close,
      open: days.map(([, bar]) => bar["1. open"] ?? 0),
      volume: days.map(([, bar]) => bar["5. volume"] ?? 0),
      high: days.map(([, bar]) => bar["2. high"]),
      low: days.map(([, bar]) => bar["3. low"]),
    };
  });

export const overviewSchema = z
  .object({
    Symbol: z.string(),
    Currency: currencyCode,
    Description: optionalParagraph,
    Country: optionalName,
    Sector: optionalName,
    Industry: optionalName,
    MarketCapitalization: optionalNumeric,
    TrailingPE: optionalNumeric,
    ForwardPE: optionalNumeric,
    PEGRatio: optionalNumeric,
    PriceToSalesRatioTTM: optionalNumeric,
    PriceToBookRatio: optionalNumeric,
    EVToEBITDA: optionalNumeric,
    DividendYield: optionalNumeric,
    AnalystRatingStrongBuy: optionalNumeric,
    AnalystRatingBuy: optionalNumeric,
    AnalystRatingHold: optionalNumeric,
    AnalystRatingSell: optionalNumeric,
    AnalystRatingStrongSell: optionalNumeric,
  })
  .transform((overview) => ({
    profile: ifAnyKnown({
      sector: overview.Sector,
      industry: overview.Industry,
      country: overview.Country,
      description: overview.Description === "None" ? undefined : overview.Description,
    }),
    ratios: {
      currency: overview.Currency,
      marketCap: ifPositive(overview.MarketCapitalization),
      pe: ifPositive(overview.TrailingPE),
      forwardPe: ifPositive(overview.ForwardPE),
      peg: ifPositive(overview.PEGRatio),
      dividendYield: overview.DividendYield,
      // The currency of the accounts is not given, and abroad it may not be the listing's.
      ...(overview.Country === "USA" && {
        ps: ifPositive(overview.PriceToSalesRatioTTM),
        pb: ifPositive(overview.PriceToBookRatio),
        evToEbitda: ifPositive(overview.EVToEBITDA),
      }),
    },
    ratings: ratingsOf({
      strongBuy: overview.AnalystRatingStrongBuy,
      buy: overview.AnalystRatingBuy,
      hold: overview.AnalystRatingHold,
      sell: overview.AnalystRatingSell,
      strongSell: overview.AnalystRatingStrongSell,
    }),
  }));

const storySchema = z
  .object({ title: z.string(), url: optionalLink, source: optionalText, time_published: z.string().regex(/^\d{8}T/) })
  .transform(({ title, url, source, time_published }) => {
    return { title, url, publisher: source, date: time_published.replace(/^(....)(..)(..).*/, "$1-$2-$3") };
  });

export const newsSchema = z.object({ feed: rowsOf(storySchema) }).transform(({ feed }) => articlesOf(feed));

const matchSchema = z
  .object({ "1. symbol": z.string(), "2. name": shortText, "3. type": optionalText })
  .transform((match) => ({
    symbol: match["1. symbol"],
    name: match["2. name"],
    type: instrumentTypeOf(match["3. type"]),
  }));

/** Its suffixes for other exchanges are not the ones that the rest of the product uses. */
export const searchSchema = z
  .object({ bestMatches: rowsOf(matchSchema) })
  .transform(({ bestMatches }) => bestMatches.filter(({ symbol }) => isUsListing(symbol)));
