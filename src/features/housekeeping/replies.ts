import { DISCLAIMER } from "../../answer/footer.js";
import { plainReport } from "../../answer/plain-reports.js";
import type { Report } from "../../domain/answer.js";
import { formatList } from "../../domain/format.js";
import type { Run } from "../../workflow/run.js";
import type { ForgetPlan, HelpPlan, ResetPlan } from "./plan.js";

export function help(plan: HelpPlan, { commands: { specs } }: Run): Report {
  return plainReport(plan, [
    { type: "headline", text: "Akinator: investment research, with every figure traced to data" },
    { type: "list", items: specs.map(({ example, description }) => [{ code: example }, ` – ${description}`]) },
    { type: "note", text: DISCLAIMER },
  ]);
}

export async function reset(plan: ResetPlan, { thread }: Run): Promise<Report> {
  await thread.reset();
  return plainReport(
    plan,
    thread.turns.length > 0
      ? "I have forgotten this conversation."
      : "There was nothing to forget here. Use reset inside the thread or DM that you mean.",
  );
}

export async function forget(plan: ForgetPlan, run: Run): Promise<Report> {
  const deleted = formatList(["your questions", "their answers", ...(await run.forgetAsker())]);
  return plainReport(
    plan,
    `I have deleted ${deleted} from what I store for this workspace. Messages already posted stay in the chat.`,
  );
}
