import type { Filing, FilingSection } from "../../domain/filings.js";
import { formatDate } from "../../domain/format.js";
import { type Gap, type Ledger, ledgerOf, type Passage } from "../../domain/ledger.js";
import type { FilingPassage } from "../../domain/results.js";
import { gapsOf, type Inquiry, type ResearchContext } from "../inquiry.js";
import { rankHits } from "./ranking.js";

const ANNUAL_FORMS = ["10-K", "20-F"];

export interface FilingQuery {
  topic: string;
  count: number;
  /** Searches only this item, and requires none of the topic's words in particular. */
  item?: string;
}

export interface FilingSearch {
  /** Best first. */
  passages: FilingPassage[];
  searched: Filing[];
  /** The topic's words that no searched report has. */
  absent: string[];
  gaps: Gap[];
}

/** The company's reports and announcements up to the day of the inquiry, newest first. */
export async function listFilings(
  { market, asOf }: ResearchContext,
  symbol: string,
): Promise<{ filings: Filing[]; gaps: Gap[] }> {
  const fetched = await market.get("filings", { symbol }, asOf);
  return { filings: fetched.ok ? fetched.data : [], gaps: gapsOf(`${symbol} filings`, fetched) };
}

/** Searches the latest annual report among `filings`, and any quarterly one since. It never rejects, and what fails is a gap. */
export async function searchFilings(
  context: ResearchContext,
  filings: Filing[],
  query: FilingQuery,
): Promise<FilingSearch> {
  const reports = reportsToSearch(filings);
  if (reports.length === 0) return { passages: [], searched: [], absent: [], gaps: [] };
  const [{ searchReport }, { readTopic }, { firstDistinct }, documents] = await Promise.all([
    import("./search.js"),
    import("./topic.js"),
    import("./repeats.js"),
    Promise.all(reports.map((report) => fetchText(context, report))),
  ]);
  const topic = readTopic(query.topic);
  const readable = documents.filter(({ sections }) => sections.length > 0);
  const hitsByReport = await Promise.all(
    readable.map(async ({ report, sections }) =>
      (await searchReport(sections, topic)).map((hit) => ({ ...hit, report })),
    ),
  );
  const hits = hitsByReport.flat();
  const found = new Set(hits.flatMap(({ words }) => words));
  const passages = firstDistinct(rankHits(hits, topic, query.item), topic, query.count);
  return {
    passages: passages.map(({ report: { form, filed, url }, section, text }) => ({
      form,
      filed,
      section: nameOf(section),
      text,
      url,
    })),
    searched: readable.map(({ report }) => report),
    absent: topic.isGeneral ? [] : topic.words.map(({ typed }) => typed).filter((word) => !found.has(word)),
    gaps: documents.flatMap(({ gaps }) => gaps),
  };
}

/** For a model to read: the passages of one item of the latest 10-K that best fit any of the topic's words. */
export async function annualReportPassages(
  inquiry: Inquiry,
  item: string,
  topic: string,
  count: number,
): Promise<Ledger> {
  const { symbol } = inquiry.instrument;
  const { filings, gaps } = await listFilings(inquiry, symbol);
  const annual = filings.filter(({ form }) => form === "10-K");
  const search = await searchFilings(inquiry, annual, { topic, count, item });
  return ledgerOf(
    { gaps },
    { passages: search.passages.map((passage) => asEvidence(symbol, passage)), gaps: search.gaps },
  );
}

export function asEvidence(symbol: string, { form, section, text, filed, url }: FilingPassage): Passage {
  return { symbol, source: `${form}, ${section}`, text, date: filed, url };
}

export function isOfForm({ form }: Filing, wanted: string): boolean {
  const original = form.replace("/A", "");
  return wanted === "10-K" ? ANNUAL_FORMS.includes(original) : original === wanted;
}

export function isOfYear({ period, filed }: Filing, year: number): boolean {
  return (period ?? filed).startsWith(String(year));
}

/** An amendment is passed over, because it seldom holds more than the part that changed. */
function reportsToSearch(filings: Filing[]): Filing[] {
  const annual = filings.find(({ form }) => ANNUAL_FORMS.includes(form));
  const quarterly = filings.find(({ form }) => form === "10-Q");
  const isSuperseded = annual && quarterly && quarterly.filed < annual.filed;
  return [annual, isSuperseded ? undefined : quarterly].filter((report) => report !== undefined);
}

async function fetchText(
  { market }: ResearchContext,
  report: Filing,
): Promise<{ report: Filing; sections: FilingSection[]; gaps: Gap[] }> {
  const fetched = await market.get("filingText", { url: report.url, form: report.form });
  const gaps = gapsOf(`The ${report.form} of ${formatDate(report.filed)}`, fetched);
  return { report, sections: fetched.ok ? fetched.data : [], gaps };
}

function nameOf({ item, title }: FilingSection): string {
  return item ? `Item ${item}, ${title}` : title;
}
