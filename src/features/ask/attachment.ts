import { fileOf, PARTS } from "../../answer/parts.js";
import { plainReport } from "../../answer/plain-reports.js";
import type { Report, ReportFile } from "../../domain/answer.js";
import { formatCount } from "../../domain/format.js";
import type { AttachmentPlan } from "../../domain/plan.js";
import type { Run, Thread } from "../../workflow/run.js";

/** Gives what the button of the same name gives, for the conversation's last answer. The memo also covers the thread. */
export async function run(plan: AttachmentPlan, { thread }: Run): Promise<Report> {
  const { part } = plan;
  const last = thread.lastAnswerId && (await thread.answer(thread.lastAnswerId, { withCsv: part === "csv" }));
  if (!last) return plainReport(plan, "I have no earlier answer here. Ask me about an investment first.");
  if (part === "details" || part === "terms") {
    return plainReport(plan, last[part]?.length ? last[part] : PARTS[part].whenAbsent);
  }
  const file = fileOf(last, part);
  if (part === "csv") {
    return file
      ? { ...plainReport(plan, PARTS.csv.caption), csv: file.content, files: [file] }
      : plainReport(plan, PARTS.csv.whenAbsent);
  }

  const { pdf, count } = await pdfOf(thread);
  const files = [pdf, file].filter((each) => each !== undefined);
  const caption = [
    pdf &&
      `A PDF of ${count === 1 ? "this thread's answer" : `this thread's last ${formatCount(count, "answer")}`}, with charts, sources and gaps.`,
    file && "The Markdown memo is of the last answer.",
  ];
  return {
    ...plainReport(plan, caption.filter(Boolean).join(" ") || PARTS.memo.whenAbsent),
    memo: file?.content,
    files,
  };
}

async function pdfOf(thread: Thread): Promise<{ pdf?: ReportFile; count: number }> {
  const stored = await Promise.all(
    (await thread.answered()).map(async ({ question, answerId }) => ({
      question,
      report: await thread.answer(answerId),
    })),
  );
  const entries = stored.flatMap(({ question, report }) =>
    report && isWorthHandingOn(report) ? { question, report } : [],
  );
  if (entries.length === 0) return { count: 0 };
  const { writePdfMemo } = await import("../../answer/pdf/index.js");
  const content = Buffer.from(await writePdfMemo(entries)).toString("base64");
  return { pdf: { name: "memo.pdf", content, encoding: "base64" }, count: entries.length };
}

function isWorthHandingOn({ plan, failed }: Report): boolean {
  return !failed && plan.kind !== "declined" && plan.kind !== "clarify";
}
