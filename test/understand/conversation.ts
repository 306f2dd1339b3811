import { vi } from "vitest";
import type { Context, Plan } from "../../src/domain/plan.js";
import { understand } from "../../src/understand/index.js";

export const TODAY = "2024-12-31";

const SUBJECT_KINDS = ["whatif", "predict", "quote", "swot", "debate", "call"];
const FIRST_DAYS = {
  TSLA: "2010-06-29",
  META: "2012-05-18",
  NVDA: "1999-01-22",
  GOOGL: "2004-08-19",
  AMZN: "1997-05-15",
};

export const found = (data) => ({ ok: true, data, source: { name: "Test" }, failures: [] });
export const missing = (reason) => ({ ok: false, reason, message: "No data." });

/** A market that knows a few first trading days, and answers every search with `search`. */
export function marketWith(search = missing("not-found")) {
  return {
    get: vi.fn(async (capability, { symbol }) => {
      if (capability === "search") return search;
      return symbol in FIRST_DAYS ? found({ dates: [FIRST_DAYS[symbol]] }) : missing("unavailable");
    }),
  };
}

/** Sends the messages in order, as one thread. `/predict KO` is a command; anything else is free text. */
export async function converse(messages: string[], { options = {}, ...aids } = {}) {
  let context: Context = {};
  let plan: Plan | undefined;
  for (const message of messages) {
    const [, command = "ask", text = message] = /^\/(\w+) ?(.*)/s.exec(message) ?? [];
    plan = await understand({ command, text, options }, context, { today: TODAY, market: marketWith(), ...aids });
    const subject = SUBJECT_KINDS.includes(plan.kind) ? plan : context.subject;
    context = plan.kind === "clarify" ? { subject, asked: plan } : { subject };
  }
  return { plan, context };
}

export async function planOf(...messages: string[]) {
  return (await converse(messages)).plan;
}
