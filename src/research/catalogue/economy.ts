import { addDays, addMonths, type IsoDate } from "../../domain/dates.js";
import { formatMonth } from "../../domain/format.js";
import { type Fact, factsFrom } from "../../domain/ledger.js";
import type { MacroSeries, Observation } from "../../domain/market.js";
import { METRICS, nounOf } from "../../domain/metrics.js";
import { collect, dayOfInquiry } from "../inquiry.js";
import { splitRange } from "./date-range.js";
import { type Measure, type Measures, notKnown, type Scope } from "./measure.js";
import { isPresent } from "./present.js";
import { rangeFor } from "./price-periods.js";
import { PRICE_MEASURES } from "./prices.js";

/** A series whose readings each cover `months`. */
function macroSeries(series: MacroSeries, months: 1 | 3): Measure {
  return (query) =>
    collect("US economy", query.market.get("macro", { series }, query.asOf), (observations, source) => {
      const endOf = (date: IsoDate): IsoDate => addDays(addMonths(date, months), -1);
      const facts = readingsIn(observations, query, dayOfInquiry(query), endOf).flatMap(({ date, value }) => {
        const period = `${months === 3 ? "quarter from" : "month of"} ${date.slice(0, 7)}`;
        return factsFrom(
          { [query.metric]: value },
          { period, covers: { kind: "span", start: date, end: endOf(date) }, asOf: date, source },
        );
      });
      if (facts.length > 0) return { facts };
      const known = [observations[0], observations.at(-1)].flatMap((each) => (each ? formatMonth(each.date) : []));
      return notKnown(
        `I have no ${nounOf(query.metric)} for that period${known.length > 0 ? `, only from ${known.join(" to ")}` : ""}.`,
      );
    });
}

/** The last reading of the period, or of each step of it. */
function readingsIn(
  all: Observation[],
  scope: Scope,
  today: IsoDate,
  endOf: (date: IsoDate) => IsoDate,
): Observation[] {
  if (isPresent(scope, today)) return all.slice(-1);
  const { after = addDays(all[0]?.date ?? today, -1), end } = rangeFor(scope, {}, today, today);
  const parts = scope.by ? splitRange({ after, end }, scope.by) : [{ after, end }];
  const readings = parts.flatMap(
    (part) => all.findLast(({ date }) => date <= part.end && endOf(date) > part.after) ?? [],
  );
  return [...new Set(readings)];
}

/** The close of an index, as a figure of the whole market. Yields are quoted in per cent. */
function indexLevel(symbol: string, scale: number): Measure {
  return async (query) => {
    const { metric } = query;
    const { label, unit } = METRICS[metric];
    const instrument = { symbol, name: label, type: "index" } as const;
    const closes = await PRICE_MEASURES.price?.({ ...query, metric: "price", instrument });
    const asLevel = ({ symbol: _, currency: __, ...close }: Fact): Fact => ({
      ...close,
      id: [metric, close.period].filter(Boolean).join("."),
      metric,
      label,
      unit,
      value: close.value * scale,
    });
    return { facts: closes?.facts?.map(asLevel), gaps: closes?.gaps };
  };
}

/** These ignore the query's instrument. */
export const ECONOMY_MEASURES: Measures = {
  gdpGrowth: macroSeries("gdpGrowth", 3),
  policyRate: macroSeries("policyRate", 1),
  inflation: macroSeries("inflation", 1),
  unemployment: macroSeries("unemployment", 1),
  billYield: indexLevel("^IRX", 0.01),
  bondYield: indexLevel("^TNX", 0.01),
  vix: indexLevel("^VIX", 1),
};
