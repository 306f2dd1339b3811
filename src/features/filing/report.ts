import { gapList, listOf } from "../../answer/evidence.js";
import { footer, readAsCommand } from "../../answer/footer.js";
import { failedReport } from "../../answer/plain-reports.js";
import type { Offer, Report } from "../../domain/answer.js";
import type { Block, Span } from "../../domain/blocks.js";
import type { Filing } from "../../domain/filings.js";
import { formatDate, formatList } from "../../domain/format.js";
import { type Gap, type Ledger, ledgerOf } from "../../domain/ledger.js";
import type { FilingPassage } from "../../domain/results.js";
import { listingOf } from "../../reference/listings.js";
import { describeFiling } from "../../research/filings/events.js";
import {
  asEvidence,
  type FilingSearch,
  isOfForm,
  isOfYear,
  listFilings,
  searchFilings,
} from "../../research/filings/index.js";
import { type Run, researchContextOf } from "../../workflow/run.js";
import { write } from "./grammar.js";
import type { FilingPlan } from "./plan.js";

/** With the headline, links and footer, about one screen of a phone. */
const QUOTED_LENGTH_ON_CARD = 600;
const PASSAGES_IN_ALL = 6;
const FILINGS_LISTED = 8;

const NOT_SET_UP =
  "SEC filings are turned off. Whoever runs this bot can turn them on by setting SEC_USER_AGENT to a name and an email address; it needs no key.";

export async function run(plan: FilingPlan, run: Run): Promise<Report> {
  if (!run.services.config.SEC_USER_AGENT) return failedReport(plan, { text: NOT_SET_UP, failed: false });
  const [symbol = ""] = plan.symbols;
  const context = researchContextOf(run, plan);
  const { filings, gaps } = await listFilings(context, symbol);
  const { topic, form, year } = plan;
  const wanted = filings.filter((filing) => (!form || isOfForm(filing, form)) && (!year || isOfYear(filing, year)));
  if (wanted.length === 0)
    return failedReport(plan, gaps.find(({ failed }) => failed) ?? noFilings(plan, filings, gaps.length === 0));
  if (!topic || form === "8-K") return listReport(plan, wanted, gaps);

  const search = await searchFilings(context, wanted, { topic, count: PASSAGES_IN_ALL });
  const ledger = ledgerOf(
    { gaps },
    { passages: search.passages.map((passage) => asEvidence(symbol, passage)), gaps: search.gaps },
  );
  if (search.searched.length > 0) return passageReport(plan, search, ledger);
  const cause = search.gaps[0] ?? { text: `${nameOf(plan)} has no 10-K or 10-Q for me to search.`, failed: false };
  return failedReport(plan, cause, ledger);
}

function nameOf({ symbols: [symbol = ""] }: FilingPlan): string {
  return listingOf(symbol)?.name ?? symbol;
}

function noFilings(plan: FilingPlan, others: Filing[], isKnownToSec: boolean): Gap {
  const { form = "filings", year, asOf } = plan;
  const when = [year && ` for ${year}`, asOf && ` by ${formatDate(asOf)}`].filter(Boolean).join("");
  const oldest = others.at(-1);
  const sentences = [
    `I found no ${form} from ${nameOf(plan)}${when}.`,
    oldest && `The list that I can see starts on ${formatDate(oldest.filed)}.`,
    !isKnownToSec &&
      "Only companies that are listed in the US file with the SEC. For a foreign one, try its US ticker.",
  ];
  return { text: sentences.filter(Boolean).join(" "), failed: false };
}

function passageReport(plan: FilingPlan, { passages, searched, absent }: FilingSearch, ledger: Ledger): Report {
  const reports = formatList(searched.map(({ form, filed }) => `the ${form} of ${formatDate(filed)}`));
  const unread = ledger.gaps.filter(({ failed }) => !failed).map(({ text }) => text);
  const headline =
    passages.length > 0
      ? `${nameOf(plan)}, in its own words: ${plan.topic}`
      : `I found nothing on "${plan.topic}" in ${nameOf(plan)}'s reports`;
  const missing =
    absent.length > 0
      ? `Their text has no mention of ${formatList(
          absent.map((word) => `"${word}"`),
          "or",
        )}.`
      : undefined;
  const onCard = countOnCard(passages);
  const more = passages.slice(onCard);
  return {
    plan,
    card: [
      { type: "headline", text: headline },
      ...passages.slice(0, onCard).map(quotation),
      ...(missing ? [{ type: "text", text: missing } as const] : []),
      ...footer(ledger, readAsFiling(plan, `Searched the prose of ${reports}, not the tables.`, ...unread)),
    ],
    actions: more.length + ledger.gaps.length > 0 ? ["details"] : [],
    offers: [offer("All filings", { ...plan, notes: [], topic: undefined, form: undefined })],
    details: [...more.map(quotation), ...gapList(ledger)],
    results: { filing: { passages } },
    ledger,
  };
}

function countOnCard(passages: FilingPassage[]): number {
  let length = 0;
  return passages.filter(({ text }, index) => {
    length += text.length;
    return index === 0 || length <= QUOTED_LENGTH_ON_CARD;
  }).length;
}

function quotation({ text, form, filed, section, url }: FilingPassage): Block {
  return { type: "text", text: [`“${text}” `, { link: `${form} of ${formatDate(filed)}, ${section}`, url }] };
}

/** The newest, and always the latest annual report. */
function listReport(plan: FilingPlan, filings: Filing[], gaps: Gap[]): Report {
  const annual = filings.find((filing) => isOfForm(filing, "10-K"));
  const listed = filings.filter((filing, index) => index < FILINGS_LISTED || filing === annual);
  const ledger = ledgerOf({ gaps });
  const onReports = (label: string, topic: string): Offer => offer(label, { ...plan, notes: [], topic });
  return {
    plan,
    card: [
      { type: "headline", text: `${nameOf(plan)}'s ${plan.year ?? "latest"} ${plan.form ?? "SEC"} filings` },
      ...listOf(undefined, listed.map(filingLine)),
      ...footer(
        ledger,
        readAsFiling(
          plan,
          "From SEC EDGAR, by the day filed.",
          ...(plan.topic ? ["Only 10-Ks and 10-Qs can be searched."] : []),
        ),
      ),
    ],
    actions: [],
    offers: annual ? [onReports("Business", "business"), onReports("Risk factors", "risk factors")] : [],
    unanswered: plan.topic ? [plan.topic] : undefined,
    results: { filing: { passages: [] } },
    ledger,
  };
}

function filingLine(filing: Filing): Span[] {
  const { form, filed, period, url } = filing;
  const isReport = isOfForm(filing, "10-K") || isOfForm(filing, "10-Q");
  const covers = isReport && period ? `, to ${formatDate(period)}` : "";
  return [`${formatDate(filed)}, `, { link: form, url }, `: ${describeFiling(filing)}${covers}`];
}

function offer(label: string, runs: FilingPlan): Offer {
  return { label, runs, who: "anyone" };
}

function readAsFiling(plan: FilingPlan, ...sentences: string[]): Span[] {
  return [...readAsCommand(write(plan)), [...plan.notes, ...sentences].join(" ")];
}
