import { Annotation, END, Send, START, StateGraph } from "@langchain/langgraph";
import type { Report, RunEvent } from "../../domain/answer.js";
import type { Block } from "../../domain/blocks.js";
import { type Gap, ledgerOf } from "../../domain/ledger.js";
import type { AskPlan, Plan } from "../../domain/plan.js";
import { asQuestion } from "../../understand/grammar.js";
import { node, type Run, runGraph } from "../../workflow/run.js";
import { appendOnly, sharedState } from "../../workflow/state.js";
import { merge } from "./merge.js";
import { askPlanner } from "./planner.js";
import { vet } from "./vetting.js";

const PART_REFUSED = "I could not run one part of that, so this may not answer all of it.";

/** What is to be done about a message. */
interface Agenda {
  plans: Plan[];
  unanswered?: string[];
  /** The answer needs words too. */
  discuss?: boolean;
  hasRefusal?: boolean;
  /** Why the planner gave no reply. */
  gap?: Gap;
}

interface Assignment {
  plan: Plan;
  position: number;
}

const AskState = Annotation.Root({
  report: sharedState.report,
  asked: Annotation<AskPlan>,
  agenda: Annotation<Agenda>,
  answers: appendOnly<{ position: number; report: Report }>(),
  discussion: Annotation<Report | undefined>,
});

type State = typeof AskState.State;
type Update = typeof AskState.Update;

async function plan({ asked }: State, run: Run): Promise<Update> {
  const fallback: Agenda = { plans: [asked.fallback.plan], unanswered: asked.fallback.unanswered };
  if (asked.parts) return { agenda: { plans: asked.parts } };
  if (!run.model) return { agenda: fallback };
  run.emit({ type: "step", label: "Reading the question" });
  const reply = await askPlanner(run.model, asked, run);
  if (!reply.ok) return { agenda: { ...fallback, gap: reply.gap } };

  const { plans, refused, unanswered } = await run.step("vetting", () => vet(reply.value, asked, run));
  const { discuss } = reply.value;
  if (plans.length > 0) {
    const confirmed = plans.map((each) => (run.commands.writes(each) ? heldBack(each) : each));
    return { agenda: { plans: confirmed, unanswered, discuss, hasRefusal: refused > 0 } };
  }
  const isAboutLastAnswer = discuss && refused === 0 && !asked.command && run.thread.lastAnswerId !== undefined;
  if (isAboutLastAnswer) return { agenda: { plans: [], discuss } };
  const lesson = discuss && refused === 0 && !asked.command && (await run.commands.read(`explain ${asked.question}`));
  return { agenda: lesson ? { plans: [lesson] } : fallback };
}

/** A model may have misread, so what it chose changes nothing until the asker agrees. */
function heldBack(plan: Plan): Plan {
  return {
    kind: "confirm",
    symbols: plan.personal ? [] : plan.symbols,
    notes: [],
    plan,
    because: "writes",
    personal: plan.personal,
  };
}

/** An outlook is given in the light of what was asked with it, so it starts when the others have finished. */
function commandsOf({ agenda: { plans } }: State, isOutlook: boolean): Assignment[] {
  return plans
    .map((plan, position) => ({ plan, position }))
    .filter(({ plan }) => (plan.kind === "predict") === isOutlook);
}

function toCommands(state: State): Send[] | "outlooks" {
  const sends = commandsOf(state, false).map((assignment) => new Send("command", assignment));
  return sends.length > 0 ? sends : "outlooks";
}

async function command({ plan, position }: Assignment, run: Run): Promise<Update> {
  return { answers: [await answer({ plan, position }, run)] };
}

async function outlooks(state: State, run: Run): Promise<Update> {
  const alongside = withData(state);
  const thread = alongside.length > 0 ? { ...run.thread, alongside } : run.thread;
  return { answers: await Promise.all(commandsOf(state, true).map((each) => answer(each, { ...run, thread }))) };
}

async function answer(
  { plan, position }: Assignment,
  { commands, thread, emit }: Run,
): Promise<State["answers"][number]> {
  // The card shows the first command's figures while the rest are worked out.
  const heard = (event: RunEvent): void => (position === 0 || event.type === "step" ? emit(event) : undefined);
  return { position, report: await commands.run(`command-${position}`, plan, { emit: heard, thread }) };
}

function withData(state: State): Report[] {
  return inOrder(state).filter(({ failed, ledger }) => !failed && ledger.facts.length + ledger.headlines.length > 0);
}

function inOrder({ answers }: State): Report[] {
  return answers.toSorted((a, b) => a.position - b.position).map(({ report }) => report);
}

async function discuss(state: State, run: Run): Promise<Update> {
  const { asked, agenda } = state;
  const alongside = withData(state);
  const [first, ...others] = alongside;
  if (!agenda.discuss || (agenda.plans.length > 0 && !first)) return {};
  if (first) run.emit({ type: "figures", report: merge([first, ...others]) });
  run.emit({ type: "step", label: "The analyst is answering" });
  const symbols = first?.plan.symbols ?? asked.symbols;
  const followUp: Plan = { kind: "followup", symbols, notes: [], question: asQuestion(asked.question) };
  return { discussion: await run.commands.run("discuss", followUp, { thread: { ...run.thread, alongside } }) };
}

function format(state: State): Update {
  const { agenda, discussion } = state;
  const [first, ...others] = [...(discussion ? [discussion] : []), ...inOrder(state)];
  if (!first) throw new Error("An agenda has a command or a discussion.");
  const report = merge([first, ...others]);
  const gaps = agenda.gap ? [agenda.gap] : [];
  const warnings = [...(agenda.hasRefusal ? [PART_REFUSED] : []), ...gaps.map(({ text }) => text)];
  const card = [...report.card, ...warnings.map((text): Block => ({ type: "warning", text }))];
  const ran = agenda.plans.length > 0 ? agenda.plans : [report.plan];
  return { report: { ...report, card, ledger: ledgerOf(report.ledger, { gaps }), unanswered: agenda.unanswered, ran } };
}

const graph = new StateGraph(AskState)
  .addNode("plan", node(plan))
  .addNode("command", node(command))
  .addNode("outlooks", node(outlooks))
  .addNode("discuss", node(discuss))
  .addNode("format", format)
  .addEdge(START, "plan")
  .addConditionalEdges("plan", toCommands)
  .addEdge("command", "outlooks")
  .addEdge("outlooks", "discuss")
  .addEdge("discuss", "format")
  .addEdge("format", END)
  .compile({ name: "planner" });

export function run(asked: AskPlan, run: Run): Promise<Report> {
  return runGraph(graph, { asked }, run);
}
