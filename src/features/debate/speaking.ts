import type { Ledger } from "../../domain/ledger.js";
import type { ModelMessage } from "../../domain/model.js";
import { LEARNERS } from "../../record/lessons.js";
import { CITING_RULES, checkProse, factSheet } from "../../verify/index.js";
import { prompt, withheld } from "../../workflow/prose.js";
import type { Reply } from "../../workflow/run.js";
import { ROLES, type RoleId } from "./roles.js";
import type { State, Turn, Update } from "./state.js";

/** Every later role pays for each character again. */
const MAX_TURN_LENGTH = 480;
export const MAX_TURN_TOKENS = 500;

export function rolePrompt(
  role: RoleId,
  { plan, subject }: State,
  parts: (string | false | undefined)[],
  rule?: string,
): ModelMessage[] {
  const { title, brief } = ROLES[role];
  const { name, symbol } = subject.instrument;
  // The fixed text comes first, because Groq caches by prefix.
  const system = [
    CITING_RULES,
    `You are the ${title.toLowerCase()} in an investment debate. ${brief} Use under 70 words.`,
  ];
  return prompt(rule ? [...system, rule] : system, [
    `Subject: ${name} (${symbol}), on ${plan.asOf ?? subject.priceDate}.`,
    ...parts,
  ]);
}

/** What a role without tools is told: the turns that it hears, only the facts that those cited, and its own lessons. */
export function hearing(role: RoleId, state: State, heard: readonly Turn[]): (string | undefined)[] {
  const { ledger, subject, lessons } = state;
  const { symbol } = subject.instrument;
  const cited = new Set(heard.flatMap((turn) => turn.cited));
  const sheet = factSheet(ledger, {
    facts: (fact) =>
      cited.has(fact.id) ||
      (fact.symbol === symbol && (fact.metric === "price" || (fact.metric === "atr14" && role === "trader"))),
    headlines: ({ title }) => cited.has(title),
  });
  const learner = LEARNERS.find((each) => each === role);
  const learnt = (learner && lessons[learner]) ?? [];
  return [
    sheet,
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
  const { text, facts, headlines, traced, removed } = checkProse(reply.value.text, ledger, {
    maxLength: MAX_TURN_LENGTH,
    opinions,
  });
  const verification = { traced, removed };
  if (!text) return { verification, ledger: { gaps: [withheld(nameOf(turn.role), verification)] } };
  return { turns: [{ ...turn, text, cited: [...facts, ...headlines] }], verification, ledger, models: [reply.model] };
}
