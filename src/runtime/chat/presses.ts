import type { Action, Report } from "../../domain/answer.js";
import type { Block } from "../../domain/blocks.js";
import type { Plan } from "../../domain/plan.js";
import type { ChatRequest } from "../../domain/request.js";
import type { ChatMessage } from "../../domain/surface.js";
import { retrieve, retrieveLongCsv } from "../archive.js";
import { readButton } from "../buttons.js";
import { Journal } from "../journal.js";
import { ACCEPTED, type ChatParts } from "./job.js";
import { cancelQuestion } from "./withdrawal.js";

/** A button either opens something that was stored with the answer, or asks a new question. */
type Effect = { message: ChatMessage } | { plan: Plan };

const say = (text: string): Effect => ({ message: { blocks: [{ type: "text", text }] } });
const GONE = say("That answer is no longer stored. Ask the question again for a fresh one.");

export async function press(parts: ChatParts, request: ChatRequest, buttonId: string): Promise<Effect> {
  const button = readButton(buttonId);
  if (!button) return GONE;
  if (button.action === "cancel") return cancel(parts, request, button.answerId);
  const report = await retrieve(parts.store, request, button.answerId);
  if (!report?.actions.includes(button.action)) return GONE;
  const csv = button.action === "csv" ? await retrieveLongCsv(parts.store, request, button.answerId) : undefined;
  return effectOf(button.action, { csv, ...report }) ?? GONE;
}

function effectOf(action: Exclude<Action, "cancel">, report: Report): Effect | undefined {
  const { plan, verdicts: [verdict] = [] } = report;
  const about = {
    symbols: plan.symbols.length > 0 ? plan.symbols : report.ledger.instruments.slice(0, 1).map(({ symbol }) => symbol),
    notes: [],
  };
  const asOf = "asOf" in plan ? plan.asOf : undefined;
  const open = (blocks: Block[] | undefined, otherwise: string): Effect =>
    blocks?.length ? { message: { blocks } } : say(otherwise);
  const attach = (text: string, extension: string, content?: string): Effect | undefined => {
    const name = `${[plan.kind, ...about.symbols]
      .join("-")
      .replace(/[^\w-]/g, "")
      .slice(0, 60)}.${extension}`;
    return content === undefined
      ? undefined
      : { message: { blocks: [{ type: "text", text }], file: { name, content } } };
  };
  switch (action) {
    case "details":
      return open(report.details, "This answer has no further details.");
    case "terms":
      return open(report.terms, "This answer used no term from my glossary. Try “explain” with any word.");
    case "confidence":
      return open(report.confidence, "This answer has no confidence score.");
    case "memo":
      return attach("The memo, with each figure's source and date.", "md", report.memo);
    case "csv":
      return attach("Every purchase, ready for a spreadsheet.", "csv", report.csv);
    case "predict":
      return { plan: { kind: "predict", ...about, panel: false, asOf } };
    case "swot":
      return { plan: { kind: "swot", ...about, symbols: about.symbols.slice(0, 1) } };
    case "debate":
      return { plan: { kind: "debate", ...about, symbols: about.symbols.slice(0, 1), rounds: 1, asOf } };
    case "agree":
    case "disagree": {
      if (!verdict || verdict.view === "neutral") return undefined;
      const view = (verdict.view === "bullish") === (action === "agree") ? "bullish" : "bearish";
      return { plan: { kind: "call", symbols: [verdict.symbol], notes: [], view } };
    }
  }
}

async function cancel(parts: ChatParts, { workspace, user }: ChatRequest, requestId: string): Promise<Effect> {
  const waiting = (await Journal.open(parts.store, requestId)).get(ACCEPTED)?.request;
  if (waiting?.workspace !== workspace) return say("That question is no longer waiting.");
  if (waiting.user.id !== user.id) return say("Only the person who asked can cancel it.");
  await cancelQuestion(parts, requestId);
  return say("Cancelled. The answer will keep its figures and wait no longer for the model.");
}
