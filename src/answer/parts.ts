import type { Report, ReportFile } from "../domain/answer.js";
import { subjectOf } from "./subject.js";

const LONGEST_FILE_NAME = 60;

/** The parts of an answer that are stored behind its buttons. */
export const PARTS = {
  details: { label: "Details", whenAbsent: "This answer has no further details." },
  terms: { label: "Terms", whenAbsent: "This answer used no term from my glossary. Try “explain” with any word." },
  confidence: { label: "Why that confidence", whenAbsent: "This answer has no confidence score." },
  memo: {
    label: "Memo",
    whenAbsent: "This answer has no memo.",
    caption: "The memo, with each figure's source and date.",
    extension: "md",
  },
  csv: {
    label: "CSV",
    whenAbsent: "This answer has no CSV stored.",
    caption: "The figures, ready for a spreadsheet.",
    extension: "csv",
  },
} as const;

export function isPart(action: string): action is keyof typeof PARTS {
  return Object.hasOwn(PARTS, action);
}

export function fileOf(report: Report, part: "memo" | "csv"): ReportFile | undefined {
  const content = report[part];
  const stem = [report.plan.kind, ...subjectOf(report).symbols].join("-").replace(/[^\w-]/g, "");
  return content === undefined
    ? undefined
    : { name: `${stem.slice(0, LONGEST_FILE_NAME)}.${PARTS[part].extension}`, content };
}
