import type { Entry, Money } from "../../finance/portfolio/entry.js";
import { hundredthOf } from "../../tables/currencies.js";
import { pairAt } from "./coin-pairs.js";
import { firstCurrency } from "./figures.js";
import type { Movement } from "./movement.js";
import type { Survey, SurveyedRow } from "./survey.js";

export type TradePrice = Pick<Entry, "price" | "amount" | "fee" | "otherFee" | "currency">;

interface Sum {
  value: number;
  currency?: string;
}

/** How far a row's total may be from quantity times price, beyond its fees, and still be in the same unit. */
const SAME_UNIT = 0.03;
const SIGNIFICANT_DIGITS = 12;

/** A row's price and fees, or a dividend's cash, in whole currency units. */
export function termsOf(surveyed: SurveyedRow, { kind, shares }: Movement, survey: Survey): TradePrice {
  const { figures, section } = survey;
  const { row } = surveyed;
  const rowCurrency = figures.currencyIn(row, "currency") ?? pairAt(section, row)?.currency;
  const amount =
    surveyed.amount && inWholeUnits({ ...surveyed.amount, currency: surveyed.amount.currency ?? rowCurrency });
  if (kind === "dividend") return { amount: amount?.value, currency: amount?.currency };
  if (kind === "split") return {};

  const feeColumns = section.columns.totalFee ?? section.columns.fee ?? [];
  const fees = feeColumns
    .map((column) => figures.sumAt(row, column))
    .map(({ value, currency }) => inWholeUnits({ value: Math.abs(value), currency: currency ?? rowCurrency }))
    .filter(({ value }) => value > 0);
  const feeTotal = fees.reduce((sum, { value }) => sum + value, 0);
  const count = shares.abs().toNumber();
  const total = Math.abs(amount?.value ?? 0);

  const stated = statedPrice(surveyed, survey);
  if (stated && (stated.value > 0 || (kind !== "transfer" && total === 0))) {
    const price = inWholeUnits({ ...stated, currency: stated.currency ?? rowCurrency });
    const fits = (value: number): boolean => Math.abs(value * count - total) <= total * SAME_UNIT + feeTotal;
    if (total === 0 || fits(price.value)) return withFees(price, fees);
    // Pence that the file calls pounds, or a bond's price for 100 of face value.
    if (fits(price.value / 100)) return withFees({ ...price, value: price.value / 100 }, fees);
    // The row's currency is then the account's, and the price is in the listing's.
    return withFees(stated.currency || hundredthOf(rowCurrency ?? "") ? price : { value: price.value }, fees);
  }
  if (total === 0 || kind === "transfer") return withFees({ value: Number.NaN, currency: rowCurrency }, fees);
  const beforeFees = kind === "sell" ? total + feeTotal : Math.max(0, total - feeTotal);
  return withFees({ value: beforeFees / count, currency: amount?.currency }, fees);
}

function statedPrice({ row, described }: SurveyedRow, { figures }: Survey): Sum | undefined {
  const inColumn = figures.first(row, "price") ?? figures.first(row, "averageCost");
  const inText = described?.price && {
    value: figures.read(described.price, "text", row.line).toNumber(),
    currency: firstCurrency([described.currency]),
  };
  const price = inColumn ?? (inText || undefined);
  return (
    price && { value: Math.abs(price.value), currency: price.currency ?? figures.currencyIn(row, "priceCurrency") }
  );
}

function withFees(price: Sum, fees: Sum[]): TradePrice {
  const isInPriceCurrency = ({ currency }: Sum): boolean => currency === undefined || currency === price.currency;
  const totalOf = (some: Sum[]): number => tidy(some.reduce((sum, { value }) => sum + value, 0));
  const [foreign] = fees.filter((fee) => !isInPriceCurrency(fee)).sort((a, b) => b.value - a.value);
  const otherFee: Money | undefined = foreign?.currency
    ? { amount: totalOf(fees.filter(({ currency }) => currency === foreign.currency)), currency: foreign.currency }
    : undefined;
  return {
    price: Number.isNaN(price.value) ? undefined : tidy(price.value),
    currency: price.currency,
    fee: totalOf(fees.filter(isInPriceCurrency)) || undefined,
    otherFee,
  };
}

export function inWholeUnits({ value, currency }: Sum): Sum {
  const whole = currency && hundredthOf(currency);
  return whole ? { value: tidy(value / 100), currency: whole.currency } : { value, currency };
}

/** Drops the noise of binary fractions. */
export function tidy(value: number): number {
  return Number(value.toPrecision(SIGNIFICANT_DIGITS));
}
