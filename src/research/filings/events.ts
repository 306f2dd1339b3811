import type { Filing } from "../../domain/filings.js";
import { capitalised } from "../../domain/format.js";

/** What each item of an 8-K announces. Item 9.01 only lists the exhibits. */
const EVENTS: Record<string, string> = {
  "1.01": "a major contract",
  "1.02": "the end of a major contract",
  "1.03": "bankruptcy or receivership",
  "1.04": "a mine safety order",
  "1.05": "a cybersecurity incident",
  "2.01": "a purchase or sale of assets",
  "2.02": "results",
  "2.03": "new debt",
  "2.04": "debt falling due early",
  "2.05": "restructuring",
  "2.06": "a write-down",
  "3.01": "a listing notice or transfer",
  "3.02": "a private sale of shares",
  "3.03": "a change to shareholders' rights",
  "4.01": "a change of auditor",
  "4.02": "past accounts that cannot be relied on",
  "5.01": "a change of control",
  "5.02": "a change of directors or officers, or in their pay",
  "5.03": "a change of bylaws or fiscal year",
  "5.04": "a pause in trading under staff plans",
  "5.05": "a change to the code of ethics",
  "5.06": "the end of shell company status",
  "5.07": "a shareholder vote",
  "5.08": "shareholders' nominations of directors",
  "7.01": "information for investors",
  "8.01": "other news",
};

const FORMS: Record<string, string> = {
  "10-K": "annual report",
  "20-F": "annual report",
  "40-F": "annual report",
  "10-Q": "quarterly report",
  "8-K": "current report",
  "6-K": "current report",
  "DEF 14A": "proxy statement",
};

/** "Annual report", or for an 8-K what it announces: "Results; a shareholder vote". */
export function describeFiling({ form, items }: Filing): string {
  const events = items.flatMap((item) => EVENTS[item] ?? []);
  const kind = events.join("; ") || (FORMS[form.replace("/A", "")] ?? "filing");
  return form.endsWith("/A") ? `Amended: ${kind}` : capitalised(kind);
}
