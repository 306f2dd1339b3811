import { addDays, daysBetween } from "../../../domain/dates.js";
import {
  capitalised,
  formatChange,
  formatDate,
  formatFact,
  formatMonth,
  formatPercent,
  formatPeriod,
} from "../../../domain/format.js";
import type { Fact } from "../../../domain/ledger.js";
import type { Instrument } from "../../../domain/market.js";
import { METRICS, nounOf } from "../../../domain/metrics.js";
import { shortName } from "../../../reference/listings.js";
import { ACCOUNT_FORMULAS } from "../../../research/catalogue/account-formulas.js";
import { spanOfDayChange } from "../../../research/price-facts.js";
import { figureThatGrows, HAPPEN_ON_A_DAY } from "../items.js";

/** A year's first and last trading days lie no further than this from its ends. */
const YEAR_EDGE_DAYS = 5;

/** A fund goes by its ticker: its everyday name may be what it tracks, whose price, fee and holdings are not its own. */
export function nameOf(symbol: string | undefined, instruments: readonly Instrument[]): string {
  const instrument = instruments.find((each) => each.symbol === symbol);
  return instrument && instrument.type !== "fund" ? shortName(instrument) : (symbol ?? "the US");
}

export function possessive(name: string): string {
  return name.endsWith("s") ? `${name}'` : `${name}'s`;
}

/** The fact's own label as it reads inside a sentence, since some say more than their metric's: "beta against SPY". */
export function nounOfFact({ metric, label }: Fact): string {
  return label.startsWith(METRICS[metric].label)
    ? nounOf(metric) + label.slice(METRICS[metric].label.length)
    : label.toLowerCase();
}

/** "in fiscal 2022", "on 30 Jun 2023", "from 31 Dec 2024 to 21 Feb 2025". */
export function whenOf({ metric, covers, period, asOf }: Fact): string {
  if (!covers) return period?.startsWith("trailing") ? `in the ${period}` : `on ${formatDate(asOf)}`;
  const isBalance = ACCOUNT_FORMULAS[metric]?.over === "balance";
  switch (covers.kind) {
    case "day":
      return `on ${formatDate(covers.end)}`;
    case "fiscalYear":
      return `${isBalance ? "at the end of" : "in"} ${formatPeriod(covers)}`;
    case "trailingYear":
      return isBalance ? `on ${formatDate(covers.end)}` : `in ${formatPeriod(covers)}`;
    case "quarter":
      return isBalance
        ? `on ${formatDate(covers.end)}`
        : `in the quarter to ${covers.quarter ? formatDate(covers.end) : formatMonth(covers.end)}`;
    case "span": {
      if (METRICS[metric].source === "economy")
        return `in ${period?.startsWith("quarter") ? "the quarter to " : ""}${formatMonth(covers.end)}`;
      const year = covers.end.slice(0, 4);
      const isWholeYear =
        Math.abs(daysBetween(covers.start, `${year}-01-01`)) <= YEAR_EDGE_DAYS &&
        addDays(covers.end, YEAR_EDGE_DAYS) > `${year}-12-31`;
      return isWholeYear ? `in ${year}` : `from ${formatPeriod(covers)}`;
    }
  }
}

/** One figure as one sentence. */
export function sentenceOf(fact: Fact, instruments: readonly Instrument[]): string {
  const name = nameOf(fact.symbol, instruments);
  return capitalised(specialSentence(fact, name, instruments) ?? usualSentence(fact, name));
}

function specialSentence(fact: Fact, name: string, instruments: readonly Instrument[]): string | undefined {
  const [value, when] = [formatFact(fact), whenOf(fact)];
  const moved = `${fact.value < 0 ? "fell" : "rose"} ${formatPercent(Math.abs(fact.value))}`;
  const grown = figureThatGrows(fact.metric);
  if (grown) return `${possessive(name)} ${nounOf(grown)} ${moved} ${when}, on a year earlier`;
  switch (fact.metric) {
    case "price":
      return fact.covers ? `${name} closed at ${value} ${when}` : undefined;
    case "totalReturn": {
      const paysDividends = ["equity", "fund"].includes(
        instruments.find(({ symbol }) => symbol === fact.symbol)?.type ?? "",
      );
      return `${name} ${paysDividends ? `returned ${value}` : moved} ${when}`;
    }
    case "priceReturn":
      return `${possessive(name)} price ${moved} ${when}`;
    case "annualReturn":
      return `${name} returned ${formatChange(fact.value)} a year ${when}`;
    case "dayChange":
      return `${name} ${moved} ${fact.covers?.kind === "span" ? `${spanOfDayChange(fact)}, to` : "on"} ${formatDate(fact.asOf)}`;
    case "maxDrawdown":
      return fact.value < 0 ? `${usualSentence(fact, name)}, with its low on ${formatDate(fact.asOf)}` : undefined;
    case "vsAllTimeHigh":
    case "vsHigh52w":
    case "vsLow52w":
    case "vsSma50":
    case "vsSma200":
      return `${name} was ${formatPercent(Math.abs(fact.value))} ${fact.value < 0 ? "below" : "above"} its ${fact.label.replace("Price against ", "")} ${when}`;
    case "employees":
      return `${name} has ${value} employees`;
    case "dividendPerShare":
      return fact.value === 0
        ? `${name} paid no dividend ${when}`
        : `${name} paid ${value} a share in dividends ${when}`;
    case "netDebt":
    case "netCash": {
      const hasDebt = fact.value > 0 === (fact.metric === "netDebt");
      return `${name} had net ${hasDebt ? "debt" : "cash"} of ${formatFact({ ...fact, value: Math.abs(fact.value) })} ${when}`;
    }
    default:
      return undefined;
  }
}

function usualSentence(fact: Fact, name: string): string {
  const noun = nounOfFact(fact);
  const subject = fact.symbol ? `${possessive(name)} ${noun}` : noun;
  const isPlural = /^(?:(?! (?:to|on|of|a|with|against) ).)*\b[a-z]+[^s'\W]s(?: |$)/.test(noun);
  const value = formatFact(fact);
  if (HAPPEN_ON_A_DAY.has(fact.metric) && fact.covers?.kind !== "day" && (fact.covers || /52w$/.test(fact.metric))) {
    const isRecord = /52w$|^allTime/.test(fact.metric);
    return `${subject} ${isRecord ? "is" : `${whenOf(fact)} was`} ${value}, on ${formatDate(fact.asOf)}`;
  }
  if (!fact.covers)
    return `${subject} ${isPlural ? "are" : "is"} ${value}${fact.period?.startsWith("trailing") ? ` ${whenOf(fact)}` : ""}`;
  return `${subject} ${isPlural ? "were" : "was"} ${value} ${whenOf(fact)}`;
}
