import { failedReport } from "../../answer/plain-reports.js";
import { termsUsedIn } from "../../answer/terms.js";
import { type Ledger, ledgerOf } from "../../domain/ledger.js";
import type { Sentiment } from "../../domain/results.js";
import { scoreNews } from "../../finance/tone/index.js";
import type { Subject } from "../../research/dossier.js";
import { addChecks } from "../../workflow/prose.js";
import { type Run, vantageOf } from "../../workflow/run.js";
import { consultAnalyst } from "./analyst.js";
import { weighEvidence } from "./confidence.js";
import { penaltiesFor, warningsOn } from "./critique.js";
import { type Outlook, researchOutlook } from "./outlook.js";
import { stanceOn } from "./outlook-card.js";
import { earlyOutlookReport, outlookBody, outlookMemo, outlookReport } from "./outlook-report.js";
import { convenePanel } from "./panel.js";
import { readSignals } from "./signals.js";
import type { State, Update } from "./state.js";

export async function analystHub({ plan }: State, run: Run): Promise<Update> {
  const { model } = run;
  run.emit({ type: "step", label: "Fetching prices, accounts and news" });
  const found = await run.step("research", () => researchOutlook(plan, vantageOf(run, plan)));
  if (!found.ok) return { report: failedReport(plan, found.gap) };
  const { outlook, ledger } = found;
  if (!model || outlook.subjects[0].isStale) return { outlook, ledger };

  run.emit({ type: "figures", report: earlyOutlookReport(outlook, ledger) });
  run.emit({ type: "step", label: "The analyst is weighing the evidence" });
  const [analyst, panel] = await Promise.all([
    consultAnalyst(run, model, outlook, ledger),
    plan.panel ? convenePanel(model, outlook, ledger) : undefined,
  ]);
  const heard = panel ? [analyst, panel] : [analyst];
  return {
    outlook,
    opinion: analyst.said,
    panel: panel?.said,
    ledger: ledgerOf(ledger, ...heard.map((statement) => statement.ledger)),
    verification: addChecks(heard.map(({ verification }) => verification)),
    models: heard.flatMap(({ models }) => models),
  };
}

/** For the nodes that the graph reaches only with an outlook. */
function outlookOf({ outlook }: State): Outlook {
  if (!outlook) throw new Error("This node runs only after the analyst hub has made an outlook.");
  return outlook;
}

function sentimentOn({ instrument: { symbol } }: Subject, ledger: Ledger): Sentiment {
  const headlines = ledger.headlines
    .filter((headline) => headline.symbol === symbol)
    .map(({ title, tone }) => ({ title, tone }));
  return { ...scoreNews(headlines.map(({ tone }) => tone)), headlines };
}

export function newsSentiment(state: State): Update {
  return { sentiment: sentimentOn(outlookOf(state).subjects[0], state.ledger) };
}

export function confidence(state: State): Update {
  const { ledger, sentiment, opinion, verification } = state;
  const [subject] = outlookOf(state).subjects;
  const signals = readSignals(ledger, subject.instrument.symbol);
  const stance = stanceOn(subject, ledger, opinion);
  return {
    confidenceParts: weighEvidence({ subject, ledger, sentiment, signals, stance, removed: verification.removed }),
  };
}

/** Every subject gets its warnings. The confidence is about the first, so only that one's cost anything. */
export function critique(state: State, run: Run): Update {
  const { ledger, opinion } = state;
  const { plan, subjects } = outlookOf(state);
  const warnings = subjects.map((subject) =>
    warningsOn({
      subject,
      stance: stanceOn(subject, ledger, opinion),
      sentiment: sentimentOn(subject, ledger),
      day: plan.asOf ?? run.today,
    }),
  );
  return { warnings: warnings.flat(), confidenceParts: penaltiesFor(warnings[0] ?? []) };
}

export function education(state: State): Update {
  return { terms: termsUsedIn(outlookBody(outlookOf(state), state)) };
}

export function memo(state: State): Update {
  return { memoText: outlookMemo(outlookOf(state), state) };
}

export function format(state: State): Update {
  return { report: outlookReport(outlookOf(state), state) };
}
