import { Annotation, END, START, StateGraph } from "@langchain/langgraph";
import { failedReport } from "../../answer/plain-reports.js";
import type { Report } from "../../domain/answer.js";
import { ledgerOf } from "../../domain/ledger.js";
import { compileDossier, type Subject } from "../../research/dossier.js";
import { modelOf, withheld } from "../../workflow/prose.js";
import { node, type Run, researchContextOf, runGraph } from "../../workflow/run.js";
import { appendOnly, counter, sharedState } from "../../workflow/state.js";
import { PASS_MARK, reviewDraft } from "./critic.js";
import { type Draft, isBlank, type Review } from "./draft.js";
import { readBackground } from "./evidence.js";
import type { SwotPlan } from "./plan.js";
import { earlySwotReport, notACompanyReport, swotReport } from "./report.js";
import { writeDraft } from "./writer.js";

const MAX_REVISIONS = 3;
const MAX_MODEL_CALLS = 8;

const SwotState = Annotation.Root({
  ledger: sharedState.ledger,
  report: sharedState.report,
  plan: Annotation<SwotPlan>,
  subject: Annotation<Subject>,
  /** The one that awaits its review. */
  draft: Annotation<Draft | undefined>,
  reviews: appendOnly<Review>(),
  calls: counter(),
});

type State = typeof SwotState.State;
type Update = typeof SwotState.Update;

async function researcher({ plan }: State, run: Run): Promise<Update> {
  run.emit({ type: "step", label: "Gathering the data" });
  const found = await run.step("dossier", async () => {
    const dossier = await compileDossier(run, plan.symbols);
    return dossier.ok ? { ok: dossier.ok, subject: dossier.subjects[0], ledger: dossier.ledger } : dossier;
  });
  if (!found.ok) return { report: failedReport(plan, found.gap) };
  const brief = { plan, subject: found.subject, ledger: found.ledger };
  const refusal = notACompanyReport(brief);
  if (refusal) return { report: refusal };
  return brief;
}

/** The annual report and the peers' accounts are slow to fetch, so the figures go on screen first. */
async function reader(state: State, run: Run): Promise<Update> {
  const { plan, subject } = state;
  run.emit({ type: "figures", report: earlySwotReport(state) });
  run.emit({ type: "step", label: "Reading about the business and its peers" });
  const inquiry = { ...researchContextOf(run, {}), instrument: subject.instrument };
  return { ledger: await run.step("background", () => readBackground(inquiry, plan)) };
}

/** The analyzer and the editor do the same job; the editor also has the critic's words. */
async function writer(state: State, run: Run): Promise<Update> {
  const { reviews } = state;
  run.emit({
    type: "step",
    label: reviews.length > 0 ? `Revising (${reviews.length} of at most ${MAX_REVISIONS})` : "Drafting the SWOT",
  });
  const reply = await writeDraft(modelOf(run), state, reviews);
  return reply.ok ? { draft: reply.value, calls: reply.calls } : { draft: undefined, ledger: { gaps: [reply.gap] } };
}

async function critic(state: State, { model, emit }: Run): Promise<Update> {
  const { draft, reviews } = state;
  if (!model || !draft) return {};
  emit({ type: "step", label: "The critic is scoring the draft" });
  const reply = await reviewDraft(model, state, draft, reviews.length);
  if (reply.ok) return { reviews: [reply.value], calls: reply.calls };
  return {
    reviews: [{ draft, score: null, feedback: "" }],
    ledger: { gaps: [{ ...reply.gap, text: `The critic gave no score. ${reply.gap.text}` }] },
  };
}

function needsRevision({ reviews, calls }: State): boolean {
  const score = reviews.at(-1)?.score ?? null;
  // A model that has needed retries will probably need them again.
  const nextRound = Math.max(2, calls / reviews.length);
  const mayRevise = reviews.length <= MAX_REVISIONS && calls + nextRound <= MAX_MODEL_CALLS;
  return score !== null && score < PASS_MARK && mayRevise;
}

function format(state: State): Update {
  const { reviews, ledger } = state;
  const [best] = reviews
    .filter(({ draft }) => !isBlank(draft))
    .sort((a, b) => (b.score ?? 0) - (a.score ?? 0) || a.draft.verification.removed - b.draft.verification.removed);
  const revisions = Math.max(0, reviews.length - 1);
  const last = reviews.at(-1);
  if (best || !last) return { report: swotReport(state, best, revisions) };
  const { verification } = last.draft;
  const withGap = ledgerOf(ledger, { gaps: [withheld("The model", verification)] });
  return { report: { ...swotReport({ ...state, ledger: withGap }, undefined, revisions), verification } };
}

/** With no model, rules write the SWOT. */
function afterResearch({ report }: State, { model }: Run): string {
  if (report) return END;
  return model ? "reader" : "format";
}

const toCritic = ({ draft }: State): "critic" | "format" => (draft ? "critic" : "format");

const graph = new StateGraph(SwotState)
  .addNode("researcher", node(researcher))
  .addNode("reader", node(reader))
  .addNode("analyzer", node(writer))
  .addNode("critic", node(critic))
  .addNode("editor", node(writer))
  .addNode("format", format)
  .addEdge(START, "researcher")
  .addConditionalEdges("researcher", node(afterResearch))
  .addEdge("reader", "analyzer")
  .addConditionalEdges("analyzer", toCritic)
  .addConditionalEdges("critic", (state) => (needsRevision(state) ? "editor" : "format"))
  .addConditionalEdges("editor", toCritic)
  .addEdge("format", END)
  .compile({ name: "swot" });

export function run(plan: SwotPlan, run: Run): Promise<Report> {
  return runGraph(graph, { plan }, run);
}
