import { daysBetween } from "../../../domain/dates.js";
import { capitalised, formatChange, formatFact, formatList } from "../../../domain/format.js";
import { type Fact, factsFrom } from "../../../domain/ledger.js";
import type { Instrument } from "../../../domain/market.js";
import { metricInfo, nounOf } from "../../../domain/metrics.js";
import { isTopic, labelOf } from "../items.js";
import type { ShowPlan } from "../plan.js";
import { ranked, rankWord, whyNotComparable } from "./section.js";
import { endOf, isPartStep, type Series } from "./steps.js";
import { nameOf, nounOfFact, possessive, whenOf } from "./wording.js";

/** `changes` are the figures that it works out. */
interface Heading {
  heading: string;
  changes?: Fact[];
}

/** What a table of series comes to, in one sentence. */
export function seriesHeading(
  all: Series[],
  plan: ShowPlan,
  instruments: readonly Instrument[],
  stepOf: (fact: Fact) => string,
): Heading {
  const [series, ...others] = all;
  if (!series) return { heading: "" };
  const [{ symbol, metric }] = series;
  const name = capitalised(nameOf(symbol, instruments));
  if (others.some(([fact]) => fact.symbol !== symbol))
    return ofSeveralInstruments([series, ...others], plan, instruments);
  if (others.length === 0) return ofOneSeries(series, name, plan, stepOf);
  if (metric === "reportedEps") return { heading: ofResults(all, name) };

  const topic = plan.items.length === 1 ? plan.items.find(isTopic) : undefined;
  const figures = topic ? labelOf(topic).toLowerCase() : formatList(all.map(([fact]) => nounOf(fact.metric)));
  return { heading: symbol ? `${name}: ${figures}` : capitalised(figures) };
}

function ofOneSeries(series: Series, name: string, { rank, by }: ShowPlan, stepOf: (fact: Fact) => string): Heading {
  const [first] = series;
  const whole = series.filter((fact) => !isPartStep(fact, by));
  const last = whole.at(-1) ?? first;
  const subject = first.symbol ? `${possessive(name)} ${nounOfFact(first)}` : first.label;
  const [leader] = rank ? ranked(whole, rank) : [];
  if (leader)
    return { heading: `${subject} was ${rank} ${by === "day" ? "on" : "in"} ${stepOf(leader)}: ${formatFact(leader)}` };

  const { signed, source } = metricInfo(first.metric);
  if (signed || source === "analysts" || first === last) return { heading: by ? `${subject} by ${by}` : subject };
  // The first row of a price series is the end of its first step, so the change between its rows is not the period's.
  const changes = source === "prices" && first.covers?.kind === "day" && by ? [] : changeFacts(first, last);
  const rates = changes.map(({ metric, value }) => formatChange(value) + (metric === "yearlyChange" ? " a year" : ""));
  const move = `${subject} went from ${formatFact(first)} (${stepOf(first)}) to ${formatFact(last)} (${stepOf(last)})`;
  return { heading: rates.length > 0 ? `${move}: ${rates.join(", or ")}` : move, changes };
}

function ofSeveralInstruments(
  all: [Series, ...Series[]],
  { rank, change, by }: ShowPlan,
  instruments: readonly Instrument[],
): Heading {
  const [[{ metric, label }]] = all;
  const lastOf = (series: Series): Fact => series.findLast((fact) => !isPartStep(fact, by)) ?? series[0];
  const changes = change ? all.flatMap((series) => changeFacts(series[0], lastOf(series)).slice(0, 1)) : [];
  const contenders = change ? changes : all.map(lastOf);
  const canRank = rank && contenders.length === all.length && !whyNotComparable(contenders);
  const [leader] = canRank ? ranked(contenders, rank) : [];
  if (!rank || !leader) return { heading: by ? `${label} by ${by}` : label };
  const name = capitalised(nameOf(leader.symbol, instruments));
  const figure = change ? `growth in ${nounOf(metric)}` : nounOf(metric);
  return {
    heading: `${name} had the ${rankWord(metric, rank, all.length)} ${figure} ${whenOf(leader)}: ${formatFact(leader)}`,
    changes,
  };
}

function ofResults([reported = [], estimated = []]: Fact[][], name: string): string {
  const pairs = reported.flatMap((result) => {
    const estimate = estimated.find(({ period }) => period === result.period);
    return estimate ? [{ result, estimate }] : [];
  });
  const last = pairs.at(-1);
  if (!last) return `${possessive(name)} results`;
  const { result, estimate } = last;
  const verb = result.value === estimate.value ? "met" : result.value > estimate.value ? "beat" : "missed";
  const beats = pairs.filter((each) => each.result.value > each.estimate.value).length;
  const record = pairs.length > 1 ? `. It beat in ${beats} of ${pairs.length} quarters` : "";
  return `${name} ${verb} the estimate ${whenOf(result)}, with EPS of ${formatFact(result)} against ${formatFact(estimate)}${record}`;
}

/** How far a sum or a count moved, in all and each year. A rate, or a figure that is not positive, has no such change. */
function changeFacts(first: Fact, last: Fact): Fact[] {
  if (first === last || first.unit === "fraction" || first.value <= 0 || last.value <= 0) return [];
  const [start, end] = [endOf(first), endOf(last)];
  const exactYears = daysBetween(start, end) / 365.25;
  const years = last.covers?.kind === "fiscalYear" ? Math.round(exactYears) : exactYears;
  const multiple = last.value / first.value;
  const source = {
    name: last.source.startsWith("Computed") ? last.source : `Computed from ${last.source}`,
    url: last.url,
  };
  const facts = factsFrom(
    { changeOverPeriod: multiple - 1, yearlyChange: years >= 2 ? multiple ** (1 / years) - 1 : undefined },
    { symbol: last.symbol, covers: { kind: "span", start, end }, asOf: last.asOf, source },
  );
  return facts.map((fact) => ({
    ...fact,
    id: `${fact.id}.${last.metric}`,
    label: `${last.label}, ${fact.label.toLowerCase()}`,
  }));
}
