import { plainReport } from "../../answer/plain-reports.js";
import type { Offer, Report } from "../../domain/answer.js";
import { clip } from "../../domain/format.js";
import type { ChatterPlan, ClarifyPlan, ConfirmPlan, DeclinedPlan } from "../../domain/plan.js";
import type { Run } from "../../workflow/run.js";

/** Slack cuts a button's label at 75 characters. */
const LONGEST_LABEL = 60;

const SMALL_TALK = { thanks: "You're welcome.", reaction: "I'm here if there is more." };
const INTRODUCTION =
  "I answer questions about investing. Try “what if I had put $1,000 in Apple 5 years ago?”, “should I buy Nvidia?” or “help”.";

export function askBack(plan: ClarifyPlan): Report {
  return plainReport(plan, plan.question);
}

export function chatter(plan: ChatterPlan): Report {
  return plainReport(plan, plan.sentiment ? SMALL_TALK[plan.sentiment] : INTRODUCTION);
}

/** The details repeat the buttons, for the terminal and for scripts. */
export function decline(plan: DeclinedPlan): Report {
  const { reason, nearest } = plan;
  const items = nearest.map((command) => [{ code: command }]);
  return {
    ...plainReport(plan, reason),
    offers: nearest.map((command): Offer => ({ label: clip(command, LONGEST_LABEL), runs: command, who: "anyone" })),
    details: items.length > 0 ? [{ type: "list", title: "Nearest commands", items }] : [],
  };
}

export async function confirm(plan: ConfirmPlan, { commands }: Run): Promise<Report> {
  const runs = plan.plan;
  if (plan.because === "personal") {
    const offer: Offer = {
      label: "Show me",
      runs,
      who: "asker",
      private: true,
      ...(commands.writes(runs) && { once: true }),
    };
    return { ...plainReport(plan, "That is about your own holdings, so only you should see it."), offers: [offer] };
  }
  const command = { code: (await commands.write(runs)) ?? runs.kind };
  const text = ["I read that as ", command, ". Nothing has changed yet: confirm it, or type that command."];
  return {
    ...plainReport(plan, [{ type: "text", text }]),
    offers: [{ label: "Confirm", runs, who: "asker", once: true }],
  };
}
