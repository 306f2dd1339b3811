import * as z from "zod";
import { isIsoDate } from "../../domain/dates.js";
import type { Filing } from "../../domain/filings.js";
import { newestFirst } from "../replies.js";
import { filingFolder } from "./pages.js";

/** Reports and news. Most of a company's filings are insiders' forms and prospectuses, which are left out. */
const LISTED_FORM = /^(10-K|10-Q|8-K|20-F|40-F|6-K|DEF 14A)(\/A)?$/;

const column = z.array(z.string().nullable());
const submissionsSchema = z.object({
  filings: z.object({
    recent: z.object({
      accessionNumber: column,
      form: column,
      filingDate: column,
      reportDate: column,
      items: column,
      primaryDocument: column,
    }),
  }),
});

/** The SEC's list holds the last thousand filings, or the last year's if those are more. */
export function readFilings(reply: unknown, cik: number): Filing[] {
  const { recent } = submissionsSchema.parse(reply).filings;
  const filings = recent.form.flatMap((form, row): Filing[] => {
    const cell = (name: keyof typeof recent): string => recent[name][row] ?? "";
    const [accession, document, filed, period] = [
      cell("accessionNumber"),
      cell("primaryDocument"),
      cell("filingDate"),
      cell("reportDate"),
    ];
    const hasAddress = /^[\d-]{20}$/.test(accession) && /^\w[\w.-]{0,200}$/.test(document);
    if (!form || !LISTED_FORM.test(form) || !hasAddress || !isIsoDate(filed)) return [];
    const items =
      cell("items")
        .match(/\b\d\.\d\d\b/g)
        ?.slice(0, 20) ?? [];
    return [
      {
        form,
        filed,
        period: isIsoDate(period) ? period : undefined,
        items,
        url: `${filingFolder(cik, accession)}/${document}`,
      },
    ];
  });
  return filings.sort((a, b) => newestFirst(a.filed, b.filed));
}
