import { factList, gapList } from "../../../answer/evidence.js";
import { footer } from "../../../answer/footer.js";
import { failedReport } from "../../../answer/plain-reports.js";
import { defineTerms, termsUsedIn } from "../../../answer/terms.js";
import type { Action, Offer, Report } from "../../../domain/answer.js";
import type { Block } from "../../../domain/blocks.js";
import { formatList } from "../../../domain/format.js";
import { type Fact, ledgerOf } from "../../../domain/ledger.js";
import { METRICS, type Metric, nounOf } from "../../../domain/metrics.js";
import type { Run } from "../../../workflow/run.js";
import { csvOf } from "../cells.js";
import { isFromAccounts, isList, isTopic } from "../items.js";
import type { ShowPlan } from "../plan.js";
import { dailyChart } from "./charts.js";
import { figuresSection } from "./figures.js";
import { type Gathered, gather } from "./gather.js";
import { descriptionSection, listSections } from "./lists.js";
import { groupBy, lineKey, type Section } from "./section.js";
import { seriesSections } from "./series.js";
import { closedDayNotes, smallPrint } from "./small-print.js";

const MOST_GAPS_SHOWN = 3;
/** Beyond this, Details would be a wall of text, and the CSV serves better. */
const MOST_FACTS_IN_DETAILS = 60;

export async function run(plan: ShowPlan, run: Run): Promise<Report> {
  const found = await gather(plan, run);
  const { facts, descriptions, instruments, gaps } = found;
  const failure = gaps.find(({ failed }) => failed);
  if (failure && facts.length + descriptions.length === 0) return failedReport(plan, failure, ledgerOf({ gaps }));

  const { singles, series, rows } = sortByShape(plan, facts);
  const figures = figuresSection(singles, plan, found);
  const sections: Section[] = [
    ...descriptions.map((each) => descriptionSection(each, instruments)),
    ...(figures ? [figures] : []),
    ...seriesSections(series, plan, found),
    ...listSections(rows, instruments, plan.limit),
  ];
  const body = sections.flatMap(({ heading, blocks }, at): Block[] => [
    at === 0 ? { type: "headline", text: heading } : { type: "text", text: [{ bold: heading }] },
    ...blocks,
  ]);
  const caveats = [...closedDayNotes(plan, facts, run.today), ...describeGaps(plan, found)];
  const ledger = ledgerOf({ instruments, facts, gaps }, { facts: sections.flatMap(({ alsoShown = [] }) => alsoShown) });
  const terms = defineTerms(termsUsedIn(body));
  const details = [
    ...factList("Figures", ledger.facts.length <= MOST_FACTS_IN_DETAILS ? ledger.facts : []),
    ...gapList(ledger),
  ];
  const areCloses = plan.by !== undefined && series.length > 0 && series.every(({ metric }) => metric === "price");
  const hasTable = body.some(({ type }) => type === "list");
  const actions: (Action | false)[] = [
    hasTable && "csv",
    details.length > 0 && "details",
    terms.length > 0 && "terms",
    instruments.length === 1 && "predict",
  ];
  return {
    plan,
    card: [
      ...body,
      ...(caveats.length > 0 ? [{ type: "warning", text: caveats.join(" ") } as const] : []),
      ...footer(ledger, smallPrint(plan, found, singles, series)),
    ],
    chart: areCloses ? await dailyChart(series, plan, run) : sections.find(({ chart }) => chart)?.chart,
    actions: actions.filter((action) => action !== false),
    offers: offersFor(plan, found),
    details,
    terms,
    csv: facts.length > 0 ? csvOf(ledger.facts) : undefined,
    ledger,
  };
}

/** Results are set against their estimates by quarter, even when only one quarter is asked for. */
const ALWAYS_BY_PERIOD = new Set<Metric>(["reportedEps", "estimatedEps", "epsSurprise"]);

/** Figures are series if any of their kind comes for several periods, other than the usual pair of recent years. */
function sortByShape({ periods, by }: ShowPlan, facts: Fact[]): Record<"singles" | "series" | "rows", Fact[]> {
  const figures = facts.filter(({ metric }) => !isList(metric));
  const isUsualPair = (metric: Metric): boolean => periods.length === 0 && !by && isFromAccounts(metric);
  const repeated = groupBy(figures, lineKey).filter(([{ metric }, second]) => second && !isUsualPair(metric));
  const sources = new Set(repeated.map(([{ metric }]) => METRICS[metric].source));
  const isSeries = ({ metric, covers }: Fact): boolean =>
    ALWAYS_BY_PERIOD.has(metric) || (covers !== undefined && sources.has(METRICS[metric].source));
  return {
    singles: figures.filter((fact) => !isSeries(fact)),
    series: figures.filter(isSeries),
    rows: facts.filter(({ metric }) => isList(metric)),
  };
}

/** What is missing, unless a vendor failed, which the footer says. A statement's missing lines are summed up in one sentence. */
function describeGaps({ items }: ShowPlan, { gaps, facts, metrics }: Gathered): string[] {
  const texts = gaps.filter(({ failed }) => !failed).map(({ text }) => text);
  const absent = metrics.filter((metric) => !facts.some((fact) => fact.metric === metric));
  if (items.some(isTopic) && facts.length > 0 && texts.length > 1) {
    return [
      absent.length > 0
        ? `I have no ${formatList(absent.map(nounOf), "or")}. Details says why.`
        : "Some figures are missing, and Details says why.",
    ];
  }
  const unlisted = texts.length - MOST_GAPS_SHOWN;
  return [...texts.slice(0, MOST_GAPS_SHOWN), ...(unlisted > 0 ? [`Details lists ${unlisted} more.`] : [])];
}

function offersFor(plan: ShowPlan, { metrics, facts }: Gathered): Offer[] {
  const isOfAccounts = metrics.length > 0 && metrics.every(isFromAccounts);
  if (facts.length === 0 || !(isOfAccounts || metrics.join() === "totalReturn")) return [];
  const steps = isOfAccounts ? (["year", "quarter"] as const) : (["year", "month"] as const);
  const { kind, symbols, items, personal } = plan;
  return steps
    .filter((by) => by !== plan.by)
    .map((by) => ({
      label: `By ${by}`,
      runs: { kind, symbols, items, notes: [], periods: [], by, ...(personal && { personal }) },
      who: personal ? "asker" : "anyone",
    }));
}
