import type { Report } from "../../domain/answer.js";
import { formatDate } from "../../domain/format.js";
import { type Fact, type Ledger, ledgerOf } from "../../domain/ledger.js";
import type { Metric } from "../../domain/metrics.js";
import type { Thread } from "../../workflow/run.js";
import { transcriptOf } from "../../workflow/transcript.js";

const TURNS_HEARD = 4;
const LONGEST_TURN = 160;
const WHAT_IF_METRICS: Metric[] = ["invested", "finalValue", "totalReturn", "annualReturn", "maxDrawdown"];

/** What the analyst is told of the conversation. */
export interface Heard {
  transcript: string;
  /** The result of the what-if that came with the question, or else of the last one before it. */
  whatIf: Partial<Ledger>;
}

/** A member's holdings reach a model only when they ask about them, so a personal turn is left out. */
export async function hearThread({ turns, answer, alongside = [] }: Thread): Promise<Heard> {
  const recent = await Promise.all(
    turns.slice(-TURNS_HEARD).map(async (turn) => ({ turn, report: await answer(turn.answerId) })),
  );
  const shared = recent.filter(({ report }) => report && !report.plan.personal);
  const reports = [...shared.map(({ report }) => report), ...alongside.filter(({ plan }) => !plan.personal)];
  const latest = reports.findLast((report) => report?.results?.whatIf);
  return {
    transcript: transcriptOf(
      shared.map(({ turn }) => turn),
      LONGEST_TURN,
    ),
    whatIf: latest ? whatIfFigures(latest) : {},
  };
}

/** Each figure is given the what-if's dates, so that its worst fall is not taken for the past year's. */
function whatIfFigures({ results, ledger }: Report): Partial<Ledger> {
  const facts = (results?.whatIf?.results ?? []).flatMap(({ symbols, buyDate: start, endDate: end }) =>
    WHAT_IF_METRICS.flatMap((metric): Fact | [] => {
      const fact = ledger.facts.find((each) => each.metric === metric && each.symbol === symbols.join("+"));
      const period = `what-if from ${formatDate(start)} to ${formatDate(end)}`;
      return fact ? { ...fact, id: `${fact.id}.what-if`, period, covers: { kind: "span", start, end } } : [];
    }),
  );
  return ledgerOf({ facts, instruments: ledger.instruments });
}
