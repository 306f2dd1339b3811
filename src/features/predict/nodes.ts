import { failedReport } from "../../answer/plain-reports.js";
import { termsUsedIn } from "../../answer/terms.js";
import type { Ledger } from "../../domain/ledger.js";
import type { Sentiment } from "../../domain/results.js";
import { scoreNews } from "../../finance/tone/index.js";
import type { Subject } from "../../research/dossier.js";
import { modelOf } from "../../workflow/prose.js";
import { type Run, researchContextOf } from "../../workflow/run.js";
import { consultAnalyst } from "./analyst.js";
import { weighEvidence } from "./confidence.js";
import { penaltiesFor, warningsOn } from "./critique.js";
import { researchOutlook } from "./outlook.js";
import { stanceOn } from "./outlook-card.js";
import { earlyOutlookReport, outlookBody, outlookMemo, outlookReport } from "./outlook-report.js";
import { convenePanel } from "./panel.js";
import { readSignals } from "./signals.js";
import type { State, Update } from "./state.js";
import { hearThread } from "./thread.js";

export async function research({ plan }: State, run: Run): Promise<Update> {
  run.emit({ type: "step", label: "Fetching prices, accounts and news" });
  const hasAnalyst = run.model !== undefined;
  const found = await run.step("outlook", () => researchOutlook(plan, researchContextOf(run, plan), hasAnalyst));
  if (!found.ok) return { report: failedReport(plan, found.gap) };
  const { outlook, ledger } = found;
  if (hasAnalyst && !outlook.subjects[0].isStale)
    run.emit({ type: "figures", report: earlyOutlookReport(outlook, ledger) });
  return { outlook, ledger };
}

/** A conversation is of today, so an outlook as of a past day hears none of it. */
export async function conversation({ plan }: State, run: Run): Promise<Update> {
  if (plan.asOf) return { transcript: "" };
  const { transcript, whatIf } = await run.step("conversation", () => hearThread(run.thread));
  return { transcript, ledger: whatIf };
}

export async function panelists({ outlook, ledger }: State, run: Run): Promise<Update> {
  run.emit({ type: "step", label: "The panel is speaking" });
  const { said: panel, ...statement } = await convenePanel(modelOf(run), outlook, ledger);
  return { panel, ...statement };
}

export async function analyst(state: State, run: Run): Promise<Update> {
  run.emit({ type: "step", label: "The analyst is weighing the evidence" });
  const { said: opinion, ...statement } = await consultAnalyst(run, state);
  return { opinion, ...statement };
}

function sentimentOn({ instrument: { symbol } }: Subject, ledger: Ledger): Sentiment {
  const headlines = ledger.headlines
    .filter((headline) => headline.symbol === symbol)
    .map(({ title, tone }) => ({ title, tone }));
  return { ...scoreNews(headlines.map(({ tone }) => tone)), headlines };
}

export function newsSentiment(state: State): Update {
  return { sentiment: sentimentOn(state.outlook.subjects[0], state.ledger) };
}

export function confidence(state: State): Update {
  const { ledger, sentiment, opinion, verification } = state;
  const [subject] = state.outlook.subjects;
  const signals = readSignals(ledger, subject.instrument.symbol);
  const stance = stanceOn(subject, ledger, opinion);
  return {
    confidenceParts: weighEvidence({ subject, ledger, sentiment, signals, stance, removed: verification.removed }),
  };
}

/** Every subject gets its warnings. The confidence is about the first, so only that one's cost anything. */
export function critique(state: State, run: Run): Update {
  const { ledger, opinion } = state;
  const { plan, subjects } = state.outlook;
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
  return { terms: termsUsedIn(outlookBody(state.outlook, state)) };
}

export function memo(state: State): Update {
  return { memoText: outlookMemo(state.outlook, state) };
}

export function format(state: State): Update {
  return { report: outlookReport(state.outlook, state) };
}
