import { formatDate } from "../../domain/format.js";
import type { Ledger } from "../../domain/ledger.js";
import type { PromptWriter } from "../../domain/model.js";
import type { PromptPart } from "../../domain/tokens.js";
import { LEARNERS } from "../../record/lessons.js";
import { CITING_RULES, checkProse, factSheet } from "../../verify/index.js";
import { horizonRule } from "../../workflow/horizon.js";
import { introduce, prompt, withheld } from "../../workflow/prose.js";
import type { Reply } from "../../workflow/run.js";
import { ROLES, type RoleId } from "./roles.js";
import type { State, Turn, Update } from "./state.js";

/** Every later role pays for each character again. */
const MAX_TURN_LENGTH = 640;
export const MAX_TURN_TOKENS = 250;

export function rolePrompt(role: RoleId, { plan, subject }: State, parts: PromptPart[], rule?: string): PromptWriter {
  const { title, brief } = ROLES[role];
  const { instrument, priceDate } = subject;
  // The fixed text comes first, because Groq caches by prefix.
  const system = [
    CITING_RULES,
    `You are the ${title.toLowerCase()} in an investment debate. ${brief} Use under 55 words and five references.`,
  ];
  const setting = `Subject: ${introduce(instrument)}, on ${formatDate(plan.asOf ?? priceDate)}. ${horizonRule([instrument.symbol], plan.until)}`;
  return prompt(rule ? [...system, rule] : system, [setting, ...parts]);
}

/** What a role without tools is told: the turns that it hears, only the facts that those cited, and its own lessons. */
export function hearing(role: RoleId, state: State, heard: readonly Turn[]): PromptPart[] {
  const { ledger, subject, lessons } = state;
  const { symbol } = subject.instrument;
  const cited = new Set(heard.flatMap((turn) => turn.cited));
  const sheet = factSheet(ledger, {
    facts: (fact) =>
      cited.has(fact.id) ||
      (fact.symbol === symbol && (fact.metric === "price" || (fact.metric === "atr14" && role === "trader"))),
    headlines: ({ title }) => cited.has(title),
    passages: ({ source, text }) => cited.has(text) && !/profile/.test(source),
  });
  const learner = LEARNERS.find((each) => each === role);
  const learnt = (learner && lessons[learner]) ?? [];
  return [
    { text: sheet, priority: 1 },
    heard.map((turn) => `${titleOf(turn)}: ${turn.text}`).join("\n"),
    learnt.length > 0 ? `Your lessons from similar past calls: ${learnt.join(" ")}` : undefined,
  ];
}

export function titleOf({ role, round, rating }: Turn): string {
  const isResearcher = role === "bull" || role === "bear";
  const stage = isResearcher ? (round === 0 ? ", opening" : ", rebuttal") : round > 0 ? ", reply" : "";
  return ROLES[role].title + stage + (rating ? ` (${rating})` : "");
}

const nameOf = (role: RoleId): string => `The ${ROLES[role].title.toLowerCase()}`;

/** Checks a reply and files it as a turn. A role that fails, or says nothing traceable, is a named gap. */
export function fileTurn(
  turn: Pick<Turn, "role" | "round" | "rating">,
  reply: Reply<{ text: string }>,
  ledger: Ledger,
  opinions?: number[],
): Update {
  if (!reply.ok)
    return { ledger: { gaps: [reply.gap, { text: `${nameOf(turn.role)} could not take part.`, failed: true }] } };
  const { text, facts, headlines, passages, traced, removed } = checkProse(reply.value.text, ledger, {
    maxLength: MAX_TURN_LENGTH,
    opinions,
  });
  const verification = { traced, removed };
  if (!text) return { verification, ledger: { gaps: [withheld(nameOf(turn.role), verification)] } };
  const cited = [...facts, ...headlines, ...passages.map((passage) => passage.text)];
  return { turns: [{ ...turn, text, cited }], verification, ledger, models: [reply.model] };
}
