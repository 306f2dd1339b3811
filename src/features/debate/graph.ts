import { END, START, StateGraph } from "@langchain/langgraph";
import { failedReport } from "../../answer/plain-reports.js";
import type { Report } from "../../domain/answer.js";
import { BASKET_NAMES } from "../../domain/baskets.js";
import { formatDate } from "../../domain/format.js";
import { Lessons } from "../../record/lessons.js";
import { compileDossier } from "../../research/dossier.js";
import { node, type Run, researchContextOf, runGraph } from "../../workflow/run.js";
import { DESKS } from "./desks.js";
import type { DebatePlan } from "./plan.js";
import { debateReport, earlyDebateReport, undebatedReport } from "./report.js";
import { RESEARCHERS, RISK_ANALYSTS } from "./roles.js";
import { describeSituation } from "./situation.js";
import { analyst, researcher, researchManager, riskAnalyst, trader } from "./speakers.js";
import { DebateState, type Panel, type Recall, type State, type Update } from "./state.js";
import { portfolioManager } from "./verdict.js";

async function research({ plan, panel, recall }: State, run: Run): Promise<Update> {
  run.emit({ type: "step", label: "Gathering one fact sheet for all sides" });
  const found = await run.step("research", async () => {
    const background = run.model ? panel.analysts.flatMap((role) => DESKS[role].background) : [];
    const dossier = await compileDossier(researchContextOf(run, plan), plan.symbols, BASKET_NAMES, background);
    if (!dossier.ok) return dossier;
    const {
      subjects: [subject],
      ledger,
    } = dossier;
    const situation = describeSituation(subject, ledger);
    return { ok: dossier.ok, subject, ledger, situation, lessons: await recall(situation, plan.asOf ?? run.today) };
  });
  if (!found.ok) return { report: failedReport(plan, found.gap) };

  const { subject, ledger, situation, lessons } = found;
  const researched = { plan, subject, ledger };
  if (subject.isStale)
    return {
      report: undebatedReport(
        researched,
        `These prices stop on ${formatDate(subject.priceDate)}, which is too long ago for a verdict.`,
      ),
    };
  if (!run.model)
    return {
      report: undebatedReport(
        researched,
        "A debate needs a model, and none is set up. The fact sheet that it would use is in the details.",
      ),
    };
  run.emit({ type: "figures", report: earlyDebateReport(researched) });
  run.emit({ type: "step", label: "The analysts are reporting" });
  return { subject, ledger, situation, lessons };
}

/** The researchers meet here before each round, and once more when they have finished. */
function researchFloor(state: State, run: Run): Update {
  const { turns, researchRounds, plan, verification } = state;
  if (turns.length === 0)
    return {
      report: {
        ...undebatedReport(state, "No analyst could report, so there was no debate. The fact sheet is in the details."),
        verification,
      },
    };
  if (researchRounds <= plan.rounds) {
    run.emit({
      type: "step",
      label:
        researchRounds === 0
          ? "Bull and bear are opening"
          : `Bull and bear are rebutting (${researchRounds} of ${plan.rounds})`,
    });
  }
  return { researchRounds: 1 };
}

function afterResearchFloor({ report, researchRounds, plan }: State): string | string[] {
  if (report) return END;
  return researchRounds <= plan.rounds + 1 ? [...RESEARCHERS] : "researchManager";
}

function riskFloor({ riskRounds }: State, run: Run): Update {
  if (riskRounds === 0) run.emit({ type: "step", label: "The risk analysts are arguing" });
  return { riskRounds: 1 };
}

function afterRiskFloor({ riskRounds, panel, plan }: State): string | string[] {
  return riskRounds <= Math.max(panel.riskRounds, plan.rounds) ? [...RISK_ANALYSTS] : "portfolioManager";
}

const graph = new StateGraph(DebateState)
  .addNode("research", node(research))
  .addNode("market", node(analyst("market")))
  .addNode("social", node(analyst("social")))
  .addNode("news", node(analyst("news")))
  .addNode("fundamentals", node(analyst("fundamentals")))
  .addNode("researchFloor", node(researchFloor))
  .addNode("bull", node(researcher("bull")))
  .addNode("bear", node(researcher("bear")))
  .addNode("researchManager", node(researchManager))
  .addNode("trader", node(trader))
  .addNode("riskFloor", node(riskFloor))
  .addNode("aggressive", node(riskAnalyst("aggressive")))
  .addNode("conservative", node(riskAnalyst("conservative")))
  .addNode("neutral", node(riskAnalyst("neutral")))
  .addNode("portfolioManager", node(portfolioManager))
  .addNode("format", (state) => ({ report: debateReport(state) }))
  .addEdge(START, "research")
  .addConditionalEdges("research", ({ report, panel }) => (report ? END : [...panel.analysts]))
  .addEdge("market", "researchFloor")
  .addEdge("social", "researchFloor")
  .addEdge("news", "researchFloor")
  .addEdge("fundamentals", "researchFloor")
  .addConditionalEdges("researchFloor", afterResearchFloor)
  .addEdge([...RESEARCHERS], "researchFloor")
  .addEdge("researchManager", "trader")
  .addEdge("trader", "riskFloor")
  .addConditionalEdges("riskFloor", afterRiskFloor)
  .addEdge([...RISK_ANALYSTS], "riskFloor")
  .addEdge("portfolioManager", "format")
  .addEdge("format", END)
  .compile({ name: "debate" });

export function run(plan: DebatePlan, run: Run): Promise<Report> {
  const { config, store } = run.services;
  const panel: Panel = {
    analysts: [...new Set(config.AKINATOR_DEBATE_ANALYSTS)],
    riskRounds: config.AKINATOR_DEBATE_RISK_ROUNDS,
  };
  const recall: Recall = (situation, day) => new Lessons(store).recall(run.request.workspace, situation, day);
  return runGraph(graph, { plan, panel, recall }, run);
}
