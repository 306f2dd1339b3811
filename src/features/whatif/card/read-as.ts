import { readAsCommand } from "../../../answer/footer.js";
import { fullName } from "../../../answer/names.js";
import type { Span, Text } from "../../../domain/blocks.js";
import { formatCount, formatDate, formatList, formatPrice } from "../../../domain/format.js";
import type { PriceHistory } from "../../../domain/market.js";
import { statementOf } from "../../../finance/what-if/statement.js";
import { allRunsOf, canPayDividends, historiesOf, lacksDividends, type Study } from "../study/study.js";
import { write } from "../write.js";
import { formatSplit, formatWeight, MAX_NAMED, stakeOf } from "./phrases.js";
import { leftOutOf } from "./rule.js";

/** How the question was read, with the source and date of the data. */
export function readAsOf(study: Study): Text {
  const { plan, runs } = study;
  const terms = [
    subjectsOf(study),
    purchaseOf(study),
    saleOf(study),
    rebalancingOf(study),
    currencyOf(study),
    dividendsOf(study),
  ];
  const sentences = [
    `${terms.filter(Boolean).join(", ")}.`,
    benchmarkDividendsOf(study),
    leftOutOf(study),
    assumptionsOf(study),
    ...plan.notes.map(asSentence),
  ];
  const dataDate =
    runs
      .map(({ outcome }) => outcome.endDate)
      .sort()
      .at(-1) ?? study.today;
  return [
    ...readAsCommand(write(plan)),
    `${sentences.filter(Boolean).join(" ")} `,
    ...sourcesOf(study),
    `, ${formatDate(dataDate)}.`,
  ];
}

function subjectsOf({ runs, plan }: Study): string {
  const positions = runs.flatMap((run) => run.positions);
  return formatList(
    positions.map(({ track, weight }) => {
      const { instrument } = track.pricing.history;
      const name = positions.length > MAX_NAMED ? instrument.symbol : fullName(instrument);
      return plan.weights && positions.length > 1 ? `${formatWeight(weight)} ${name}` : name;
    }),
  );
}

function purchaseOf({ runs, plan }: Study): string {
  if (plan.rule && plan.rule.kind !== "stop") return `from ${formatDate(runs[0].terms.start)}`;
  const positions = runs.flatMap((run) => run.positions);
  const statements = positions.map(statementOf);
  const dates = [...new Set(statements.map(({ first }) => first.date))].sort();
  const date = formatDate(dates[0] ?? plan.start);
  const [only] = statements.length === 1 ? statements : [];
  const price = only
    ? ` at ${formatPrice(only.first.price, only.history.currency, only.history.instrument.symbol)}`
    : "";
  const ratios = only?.splits.map(({ ratio }) => formatSplit(ratio)) ?? [];
  const splits = ratios.length === 1 ? `a ${ratios[0]} split` : formatCount(ratios.length, "split");
  const before = ratios.length > 0 ? ` (before ${splits})` : "";
  if (!plan.every) return `bought ${dates.length > 1 ? "from " : ""}${date}${price}${before}`;
  const count = Math.max(...positions.map(({ purchases }) => purchases));
  return `${formatCount(count, `${plan.every}ly purchase`)}, the first on ${date}${price}${before}`;
}

function saleOf({ runs, plan, today }: Study): string | undefined {
  const [only, second] = runs.flatMap(({ positions }) => positions.map(statementOf));
  if (!plan.end || plan.end >= today || !only) return undefined;
  if (plan.rule || plan.withdrawal) return `valued on ${formatDate(only.last.date)}`;
  if (second) return `sold by ${formatDate(plan.end)}`;
  return `sold ${formatDate(only.last.date)} at ${formatPrice(only.last.price, only.history.currency, only.history.instrument.symbol)}`;
}

function rebalancingOf({ runs, plan }: Study): string | undefined {
  if (runs[0].positions.length === 1) return undefined;
  return plan.rebalance ? `rebalanced every ${plan.rebalance}` : "never rebalanced";
}

function currencyOf({ runs, currency }: Study): string | undefined {
  const isConverted = runs.flatMap(historiesOf).some((history) => history.currency !== currency);
  return isConverted ? `in ${currency} at each day's exchange rate` : undefined;
}

function dividendsOf({ runs, plan }: Study): string | undefined {
  if (!plan.dividends) return "price only";
  const histories = runs.flatMap(historiesOf);
  const priceOnly = histories.filter(isPriceOnly);
  if (priceOnly.length === histories.length) {
    return `price only (${priceOnly.some(lacksDividends) ? "the data has" : "an index pays"} no dividends)`;
  }
  const exceptions =
    priceOnly.length > 0 && `price only for ${formatList(priceOnly.map(({ instrument }) => instrument.symbol))}`;
  const reinvests = histories.some((history) => canPayDividends(history.instrument) && !lacksDividends(history));
  return [reinvests && "dividends reinvested", exceptions].filter(Boolean).join(", ");
}

/** Said only where the data keeps the benchmark from being treated like the subjects. */
function benchmarkDividendsOf({ runs, benchmark, plan }: Study): string | undefined {
  const pricing = benchmark?.positions[0]?.track.pricing;
  if (!plan.dividends || !pricing?.dividends) return undefined;
  const { history } = pricing;
  if (isPriceOnly(history) === runs.flatMap(historiesOf).every(isPriceOnly)) return undefined;
  if (isPriceOnly(history)) return `${history.instrument.symbol} is price only.`;
  return canPayDividends(history.instrument) ? `${history.instrument.symbol} has its dividends reinvested.` : undefined;
}

function isPriceOnly(history: PriceHistory): boolean {
  return lacksDividends(history) || history.instrument.type === "index";
}

function assumptionsOf(study: Study): string | undefined {
  const assumed = study.plan.assumed.map((what) => (what === "amount" ? stakeOf(study) : "a start five years ago"));
  return assumed.length > 0 ? `I assumed ${formatList(assumed)}.` : undefined;
}

function asSentence(note: string): string {
  return /[.!?]$/.test(note) ? note : `${note}.`;
}

function sourcesOf(study: Study): Span[] {
  const sources = allRunsOf(study).flatMap((run) => run.sources);
  if (study.inflationSource && study.runs.some(({ realValue }) => realValue !== undefined))
    sources.push(study.inflationSource);
  return sources
    .filter(({ name }, i) => sources.findIndex((source) => source.name === name) === i)
    .flatMap(({ name, url }, i): Span[] => [...(i > 0 ? [", "] : []), url ? { link: name, url } : name]);
}
