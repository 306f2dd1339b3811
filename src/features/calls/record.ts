import { DISCLAIMER } from "../../answer/footer.js";
import { plainReport } from "../../answer/plain-reports.js";
import type { Report } from "../../domain/answer.js";
import type { Block } from "../../domain/blocks.js";
import { formatDate, formatList } from "../../domain/format.js";
import { ledgerOf } from "../../domain/ledger.js";
import { BOT_NAME, type Call, callerName, memberIdOf, type OpenCall, summarise } from "../../record/call.js";
import { Lessons } from "../../record/lessons.js";
import { followCalls } from "../../record/recent-calls.js";
import { SCORING_RULE } from "../../record/scoring.js";
import { listingMisspelt } from "../../understand/extract/name-index.js";
import type { Run } from "../../workflow/run.js";
import { trackRecordOf } from "./keeping.js";
import { lessonList, NO_LESSONS } from "./lessons.js";
import type { RecordPlan } from "./plan.js";
import { layOutRecord } from "./record-card.js";

const LESSONS_A_ROLE = 4;
const HOW_TO_START = "Ask for an outlook or a debate, or make your own, such as “call NVDA up”.";

/** The calls that a plan asks for. */
interface Selection {
  /** Set if they are all one caller's. */
  caller?: string;
  symbol?: string;
  calls: Call[];
}

/** Scores what is due, then shows the hit rates, the leaderboard and the calls. */
export async function showRecord(plan: RecordPlan, run: Run): Promise<Report> {
  if (plan.lessons) return showLessons(plan, run);
  const { workspace } = run.request;
  const record = trackRecordOf(run.services);
  const unscored = await record.scoreDue(workspace);
  const selection = await select(plan, await record.calls(workspace), run);
  const { caller, symbol } = selection;
  const isOpen = ({ score, backdated }: Call): boolean => !score && !backdated;
  const { open, unpriced } = await followCalls(run.market, selection.calls.filter(isOpen));
  const followed = new Map(selection.calls.filter(isOpen).map((call, i) => [call, open[i]]));
  const calls = selection.calls.map((call) => followed.get(call) ?? call);
  const mentioned = typeof plan.whose === "object" ? plan.whose.id : undefined;
  await run.noteNamed([mentioned, ...calls.map(memberIdOf)].filter((id) => id !== undefined));

  const isShown = (each: string): boolean => calls.some((call) => call.symbol === each);
  const gaps = describeOutage(unscored.filter(isShown), unpriced).map((text) => ({ text, failed: true }));
  const laidOut = layOutRecord(calls, caller);
  const subject = [caller, symbol].filter(Boolean).join(" on ");
  const card: Block[] = [
    { type: "headline", text: subject ? `Track record: ${subject}` : "Track record" },
    ...(laidOut.card.length > 0 ? laidOut.card : [{ type: "text", text: describeNone(selection) } as const]),
    ...gaps.map(({ text }): Block => ({ type: "warning", text })),
    { type: "note", text: [...plan.notes, ...describePriceDate(open), SCORING_RULE, DISCLAIMER].join(" ") },
  ];
  const hasLessons = caller === undefined || plan.whose === "bot";
  const lessons = hasLessons ? await new Lessons(run.services.store).newest(workspace, 1, symbol) : [];
  const details = [...laidOut.details, ...lessonList("The debate's latest lessons, in a model's words", lessons)];
  return {
    ...plainReport(plan, card),
    ledger: ledgerOf({ gaps }),
    details,
    actions: details.length > 0 ? ["details"] : [],
    results: { record: { calls: calls.map(summarise) } },
  };
}

async function showLessons(plan: RecordPlan, { request, services }: Run): Promise<Report> {
  const [symbol] = plan.symbols;
  const lessons = await new Lessons(services.store).newest(request.workspace, LESSONS_A_ROLE, symbol);
  const latest = lessons.filter(({ learner }, i) => learner !== lessons[i - 1]?.learner);
  const details = lessonList(
    "Earlier lessons",
    lessons.filter((lesson) => !latest.includes(lesson)),
  );
  const card: Block[] = [
    { type: "headline", text: `Lessons from scored debates${symbol ? ` on ${symbol}` : ""}` },
    ...(latest.length > 0 ? lessonList("Each role's latest", latest) : [{ type: "text", text: NO_LESSONS } as const]),
    { type: "note", text: `A role recalls its lessons in later debates. One month is partly luck. ${DISCLAIMER}` },
  ];
  return { ...plainReport(plan, card), details, actions: details.length > 0 ? ["details"] : [] };
}

async function select({ symbols: [symbol], whose }: RecordPlan, all: Call[], run: Run): Promise<Selection> {
  const calls = all.filter((call) => !symbol || call.symbol === symbol);
  if (!whose) return { symbol, calls };
  if (whose === "bot") return { caller: BOT_NAME, symbol, calls: calls.filter((call) => !memberIdOf(call)) };

  const { id, name } = whose === "asker" ? run.request.user : whose;
  const [member, ...namesakes] = id ? [{ id, name }] : membersCalled(name, all);
  if (member && namesakes.length === 0) {
    return { caller: member.name, symbol, calls: calls.filter((call) => memberIdOf(call) === member.id) };
  }
  if (member) {
    const ids = [member, ...namesakes].map((each) => each.id);
    return { symbol, calls: calls.filter((call) => ids.includes(memberIdOf(call) ?? "")) };
  }
  const company = symbol ? undefined : await companyCalled(name, all, run);
  if (!company) return { caller: name, symbol, calls: [] };
  return { symbol: company, calls: all.filter((call) => call.symbol === company) };
}

/** A vendor's search finds something for most names, so its match counts only if someone has made a call on it. */
async function companyCalled(name: string, calls: Call[], { market }: Run): Promise<string | undefined> {
  const misspelt = listingMisspelt(name.toLowerCase());
  if (misspelt) return misspelt.symbol;
  const searched = await market.get("search", { text: name });
  const symbols = searched.ok ? searched.data.map(({ symbol }) => symbol) : [];
  return symbols.find((symbol) => calls.some((call) => call.symbol === symbol));
}

/** By their whole name, or by any one word of it. */
function membersCalled(typed: string, calls: Call[]): { id: string; name: string }[] {
  const wanted = typed.toLowerCase();
  const found = new Map<string, string>();
  for (const call of calls) {
    const [id, name] = [memberIdOf(call), callerName(call.caller)];
    const isMatch = [name, ...name.split(/[\s._]+/)].some((part) => part.toLowerCase() === wanted);
    if (id && isMatch && !found.has(id)) found.set(id, name);
  }
  return Array.from(found, ([id, name]) => ({ id, name }));
}

function describeNone({ caller, symbol }: Selection): string {
  return `There are no calls${caller ? ` by ${caller}` : ""}${symbol ? ` on ${symbol}` : ""} yet. ${HOW_TO_START}`;
}

function describeOutage(unscored: string[], unpriced: string[]): string[] {
  const others = unpriced.filter((symbol) => !unscored.includes(symbol));
  return [
    unscored.length > 0 &&
      `I could not get the prices to score ${formatList(unscored)}, so a call that is due may still show as open.`,
    others.length > 0 && `I could not get the prices to show how calls on ${formatList(others)} stand so far.`,
  ].filter((text) => text !== false);
}

function describePriceDate(open: OpenCall[]): string[] {
  const days = [...new Set(open.flatMap(({ running }) => running?.exitDate ?? []))].sort();
  const [first] = days;
  return first ? [`Returns so far are to ${formatDate(first)}${days.length > 1 ? " or later" : ""}.`] : [];
}
