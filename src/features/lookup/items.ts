import { ATTRIBUTES, type Attribute } from "../../domain/metrics/attributes.js";
import { expandNames } from "../../domain/metrics/row.js";
import { METRICS, type Metric } from "../../domain/metrics.js";
import { isOfEconomy } from "../../research/catalogue/index.js";
import type { Item } from "./plan.js";
import { TOPICS, type Topic } from "./topics.js";

export const isMetric = (item: Item): item is Metric => item in METRICS;
export const isAttribute = (item: Item): item is Attribute => item in ATTRIBUTES;
export const isTopic = (item: Item): item is Topic => item in TOPICS;

function rowOf(item: Item): { label: string; names: string } {
  if (isMetric(item)) return METRICS[item];
  return isTopic(item) ? TOPICS[item] : ATTRIBUTES[item];
}

export function labelOf(item: Item): string {
  return rowOf(item).label;
}

export function namesOfItem(item: Item): string[] {
  return expandNames(rowOf(item).names);
}

/** The name that "Read as" gives: the label where that is one of the names, for its capitals. */
export function writeItem(item: Item): string {
  const [name = ""] = namesOfItem(item);
  const label = labelOf(item);
  return /^[^a-z]+$/.test(label) && label.toLowerCase() === name ? label : name;
}

/** The metrics and attributes that items stand for, each once. */
export function partsOf(items: readonly Item[]): (Metric | Attribute)[] {
  return [...new Set(items.flatMap((item) => (isTopic(item) ? TOPICS[item].parts : item)))];
}

export function metricsOf(items: readonly Item[]): Metric[] {
  return partsOf(items).filter(isMetric);
}

export function isFromAccounts(metric: Metric): boolean {
  return METRICS[metric].source === "accounts";
}

export const isOfAccounts = (items: readonly Item[]): boolean => metricsOf(items).some(isFromAccounts);
export const isStatement = (item: Item): boolean => isTopic(item) && TOPICS[item].isStatement === true;
export const isReturn = (item: Item): boolean =>
  item === "totalReturn" || item === "priceReturn" || item === "annualReturn";

export function isOfEconomyAlone(items: readonly Item[]): boolean {
  return items.length > 0 && partsOf(items).every((part) => isMetric(part) && isOfEconomy(part));
}

/** Whether it is known for past periods, and not just as it stands today. */
export function hasHistory(metric: Metric): boolean {
  return ["accounts", "prices", "economy"].includes(METRICS[metric].source) || metric === "dividendYield";
}

/** Their `asOf` is the day on which the figure fell. */
export const HAPPEN_ON_A_DAY = new Set<Metric>([
  "high",
  "low",
  "highestClose",
  "lowestClose",
  "bestDay",
  "worstDay",
  "high52w",
  "low52w",
  "allTimeHigh",
]);

const LISTS = ["holdingWeight", "sectorWeight", "insiderTradeValue", "dividendPayment", "splitRatio"] as const;

/** A metric whose facts are the rows of a list. */
export type ListMetric = (typeof LISTS)[number];

export function isList(metric: Metric): metric is ListMetric {
  return LISTS.some((each) => each === metric);
}

/** Each growth rate, by the figure whose growth it is. */
export const GROWTH_OF: Partial<Record<Metric, Metric>> = {
  revenue: "revenueGrowth",
  operatingIncome: "operatingIncomeGrowth",
  netIncome: "netIncomeGrowth",
  eps: "epsGrowth",
  freeCashFlow: "freeCashFlowGrowth",
};

export function figureThatGrows(growth: Item): Metric | undefined {
  return (Object.keys(GROWTH_OF) as Metric[]).find((metric) => GROWTH_OF[metric] === growth);
}
