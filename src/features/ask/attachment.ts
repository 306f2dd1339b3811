import { fileOf, PARTS } from "../../answer/parts.js";
import { plainReport } from "../../answer/plain-reports.js";
import type { Report } from "../../domain/answer.js";
import type { AttachmentPlan } from "../../domain/plan.js";
import type { Run } from "../../workflow/run.js";

/** Gives what the button of the same name gives, for the conversation's last answer. */
export async function run(plan: AttachmentPlan, { thread }: Run): Promise<Report> {
  const { part } = plan;
  const last = thread.lastAnswerId && (await thread.answer(thread.lastAnswerId, { withCsv: part === "csv" }));
  if (!last) return plainReport(plan, "I have no earlier answer here. Ask me about an investment first.");
  if (part === "details" || part === "terms")
    return plainReport(plan, last[part]?.length ? last[part] : PARTS[part].whenAbsent);
  const file = fileOf(last, part);
  if (!file) return plainReport(plan, PARTS[part].whenAbsent);
  return { ...plainReport(plan, PARTS[part].caption), [part]: file.content, files: [file] };
}
