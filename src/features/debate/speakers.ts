import * as z from "zod";
import { modelOf } from "../../workflow/prose.js";
import { type Run, researchContextOf } from "../../workflow/run.js";
import { answerWithTools } from "../../workflow/tool-loop.js";
import { DESKS, deskSheet } from "./desks.js";
import { type Analyst, RESEARCHERS, RISK_ANALYSTS, type RiskAnalyst, ROLES, type RoleId } from "./roles.js";
import { fileTurn, hearing, MAX_TURN_TOKENS, rolePrompt } from "./speaking.js";
import type { State, Turn, Update } from "./state.js";
import { describePlan, soundPlan } from "./trade-plan.js";

export const RATING_RULE =
  "The rating is scored in public: BUY and OVERWEIGHT say that it will do better, UNDERWEIGHT and SELL worse. Say HOLD only when the evidence is evenly split.";

export const rating = z.enum(["BUY", "OVERWEIGHT", "HOLD", "UNDERWEIGHT", "SELL"]);
const level = z.number().min(0).nullable();
const speech = z.object({ text: z.string() });
const judgement = speech.extend({ rating });
const trade = speech.extend({ entry: level, stop: level, target: level, size: level });

type Speaker = (state: State, run: Run) => Promise<Update>;

const by = ({ turns }: State, ...roles: readonly RoleId[]): Turn[] => turns.filter(({ role }) => roles.includes(role));
/** When those roles all failed, the listener hears everyone else, and does not judge from the price alone. */
export const byOrAll = (state: State, ...roles: readonly RoleId[]): Turn[] =>
  by(state, ...roles).length > 0 ? by(state, ...roles) : state.turns;
const request = (role: RoleId) => ({ tier: ROLES[role].tier, name: "turn", replyTokens: MAX_TURN_TOKENS });
export const levelsOf = ({ trade: plan }: State): number[] =>
  Object.values(plan ?? {}).filter((value) => value !== undefined);
export const proposedTrade = ({ trade: plan, subject }: State): string =>
  plan ? `The trader's levels: ${describePlan(plan, subject.currency)}.` : "The trader gave no usable levels.";

export function analyst(role: Analyst): Speaker {
  return async (state, run) => {
    const { ledger, plan } = state;
    const { tools } = DESKS[role];
    const messages = rolePrompt(role, state, [
      { text: deskSheet(role, ledger), priority: 1 },
      "Give your report. Say what is missing rather than guess; use a tool only if you must.",
    ]);
    const context = researchContextOf(run, plan);
    const reply = await answerWithTools(run, modelOf(run), {
      ...request(role),
      step: role,
      messages,
      tools,
      rounds: 1,
      schema: speech,
      ledger,
      context,
    });
    return fileTurn({ role, round: 0 }, reply, reply.ledger);
  };
}

/** An opening hears only the analysts. A rebuttal also hears the last round. */
export function researcher(role: "bull" | "bear"): Speaker {
  return async (state, run) => {
    const round = state.researchRounds - 1;
    const lastRound = by(state, ...RESEARCHERS).filter((turn) => turn.round === round - 1);
    if (round > 0 && lastRound.every((turn) => turn.role === role)) return {};
    const task =
      round === 0
        ? "Give your opening. The other side has not spoken."
        : "Rebut the other side's strongest point above. Do not repeat yourself.";
    const messages = rolePrompt(role, state, [
      ...hearing(role, state, [...by(state, ...state.panel.analysts), ...lastRound]),
      task,
    ]);
    const tier = round % 2 === 1 ? "deep" : "quick";
    const reply = await modelOf(run).generate(`${role}:${round}`, { ...request(role), tier, schema: speech, messages });
    return fileTurn({ role, round }, reply, state.ledger);
  };
}

export const researchManager: Speaker = async (state, run) => {
  const role = "researchManager";
  run.emit({ type: "step", label: "The research manager is judging" });
  const messages = rolePrompt(role, state, hearing(role, state, byOrAll(state, ...RESEARCHERS)), RATING_RULE);
  const reply = await modelOf(run).generate(role, { ...request(role), schema: judgement, messages });
  return fileTurn({ role, round: 0, rating: reply.ok ? reply.value.rating : undefined }, reply, state.ledger);
};

export const trader: Speaker = async (state, run) => {
  const role = "trader";
  run.emit({ type: "step", label: "The trader is planning" });
  const messages = rolePrompt(role, state, hearing(role, state, byOrAll(state, "market", "researchManager")));
  const reply = await modelOf(run).generate(role, { ...request(role), schema: trade, messages });
  const plan = reply.ok ? soundPlan(reply.value, state.subject.price) : undefined;
  return { ...fileTurn({ role, round: 0 }, reply, state.ledger, levelsOf({ ...state, trade: plan })), trade: plan };
};

export function riskAnalyst(role: RiskAnalyst): Speaker {
  return async (state, run) => {
    const round = state.riskRounds - 1;
    const lastRound = by(state, ...RISK_ANALYSTS).filter((turn) => turn.round === round - 1);
    const heard = [...new Set([...byOrAll(state, "market", "researchManager", "trader"), ...lastRound])];
    const messages = rolePrompt(role, state, [
      ...hearing(role, state, heard),
      proposedTrade(state),
      round > 0 && "Answer the other two risk analysts.",
    ]);
    const reply = await modelOf(run).generate(`${role}:${round}`, { ...request(role), schema: speech, messages });
    return fileTurn({ role, round }, reply, state.ledger, levelsOf(state));
  };
}
