import * as z from "zod";
import { checkProse } from "../../verify/index.js";
import { addChecks, askForTraceable, type CheckedReply, listOfAbout, modelOf } from "../../workflow/prose.js";
import type { Run } from "../../workflow/run.js";
import { contradicts } from "./contradiction.js";
import { RISK_ANALYSTS, ROLES } from "./roles.js";
import { byOrAll, levelsOf, proposedTrade, RATING_RULE, rating } from "./speakers.js";
import { hearing, rolePrompt } from "./speaking.js";
import type { Ruling, State, Update } from "./state.js";

const ROLE = "portfolioManager";
const MAX_REASONS = 3;
/** With its references written out. */
const MAX_REASON_LENGTH = 400;

const schema = z.object({ reasons: listOfAbout(2, MAX_REASONS), reversal: z.string(), rating });

/** A rating with no reason that can be shown is no verdict. */
function askForRuling(state: State, run: Run, step: string, objection?: string): Promise<CheckedReply<Ruling>> {
  const { ledger } = state;
  const heard = hearing(ROLE, state, byOrAll(state, "researchManager", "trader", ...RISK_ANALYSTS));
  const check = (text: string) => checkProse(text, ledger, { maxLength: MAX_REASON_LENGTH, opinions: levelsOf(state) });
  return askForTraceable(
    async (suffix, complaint) => {
      const messages = rolePrompt(ROLE, state, [...heard, proposedTrade(state), objection, complaint], RATING_RULE);
      const request = { tier: ROLES[ROLE].tier, name: "verdict", schema, messages, replyTokens: 400 };
      return { ...(await modelOf(run).generate(step + suffix, request)), ledger };
    },
    (reply) => {
      const [reasons, reversal] = [reply.reasons.slice(0, MAX_REASONS).map(check), check(reply.reversal)];
      const shown = reasons.map(({ text }) => text).filter(Boolean);
      const ruling = {
        rating: reply.rating,
        reasons: shown,
        reversal: reversal.text,
        isTorn: contradicts(reply.rating, reply.reasons),
      };
      return { said: shown.length > 0 ? ruling : undefined, verification: addChecks([...reasons, reversal]) };
    },
  );
}

/** A verdict whose reasons say the opposite is asked for once more. If that fails, the first stands, as torn. */
export async function portfolioManager(state: State, run: Run): Promise<Update> {
  run.emit({ type: "step", label: "The portfolio manager is deciding" });
  const first = await askForRuling(state, run, ROLE);
  const objection = `Your last rating was ${first.said?.rating}, but your reasons concluded otherwise. Decide again, and make them agree.`;
  const second = first.said?.isTorn ? await askForRuling(state, run, `${ROLE}:torn`, objection) : undefined;
  const { said: ruling, ...statement } = second?.said ? second : first;
  return { ruling, ...statement };
}
