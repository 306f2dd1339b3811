import * as z from "zod";
import { daysBetween, type IsoDate } from "../../domain/dates.js";
import { newestFirst } from "../replies.js";
import { type Concept, IFRS_TAGS, US_GAAP_TAGS } from "./tags.js";

const ANNUAL_FORM = /^(10-K|20-F|40-F)/;
const QUARTERLY_FORM = /^10-Q/;
const [SHORTEST_YEAR_DAYS, LONGEST_YEAR_DAYS] = [350, 380];
/** Some retailers' quarters are 12 weeks long, and one of them 16 or 17. */
const [SHORTEST_QUARTER_DAYS, LONGEST_QUARTER_DAYS] = [80, 120];

/** A reply holds hundreds of tags, and only those in use are validated. */
const replySchema = z.object({ facts: z.record(z.string(), z.record(z.string(), z.unknown())) });
const rowSchema = z.object({
  start: z.iso.date().optional(),
  end: z.iso.date(),
  val: z.number(),
  form: z.string().max(20),
  filed: z.iso.date(),
  accn: z
    .string()
    .regex(/^[\d-]{20}$/)
    .optional(),
});
const tagSchema = z.object({ units: z.record(z.string(), z.array(rowSchema)) }).optional();

/** One value in one filing. `fy` and `fp` describe the filing, not the figure, so periods are told by their dates. */
export interface Figure extends z.infer<typeof rowSchema> {
  concept: Concept;
  /** The place of its tag among the concept's, from 0. */
  rank: number;
  /** A currency, a currency per share, or `shares`. */
  unit: string;
  /** 0 for a balance. */
  days: number;
}

/** The figures that annual and quarterly reports had given by `day`, in the company's reporting currency. */
export function readFigures(reply: unknown, day: IsoDate): { currency?: string; figures: Figure[] } {
  const { facts } = replySchema.parse(reply);
  const known = [...figuresIn(facts["us-gaap"], US_GAAP_TAGS), ...figuresIn(facts["ifrs-full"], IFRS_TAGS)].filter(
    ({ form, filed }) => filed <= day && (ANNUAL_FORM.test(form) || QUARTERLY_FORM.test(form)),
  );
  const currency = reportingCurrency(known);
  const units = [currency, `${currency}/shares`, "shares"];
  return { currency, figures: known.filter(({ unit }) => units.includes(unit)) };
}

/** A quarterly report's twelve-month figures are not for a fiscal year. */
export function isFiscalYear({ days, form }: Figure): boolean {
  return days >= SHORTEST_YEAR_DAYS && days <= LONGEST_YEAR_DAYS && ANNUAL_FORM.test(form);
}

export function isQuarterLong(days: number): boolean {
  return days >= SHORTEST_QUARTER_DAYS && days <= LONGEST_QUARTER_DAYS;
}

export function groupedBy<Key>(figures: Figure[], keyOf: (figure: Figure) => Key): Map<Key, Figure[]> {
  const groups = new Map<Key, Figure[]>();
  for (const figure of figures) {
    const key = keyOf(figure);
    if (!groups.get(key)?.push(figure)) groups.set(key, [figure]);
  }
  return groups;
}

function figuresIn(taxonomy: Record<string, unknown> = {}, tags: Partial<Record<Concept, string[]>>): Figure[] {
  return (Object.entries(tags) as [Concept, string[]][]).flatMap(([concept, names]) =>
    names.flatMap((name, rank) =>
      Object.entries(tagSchema.parse(taxonomy[name])?.units ?? {}).flatMap(([unit, rows]) =>
        rows.map((row) => ({ ...row, concept, rank, unit, days: row.start ? daysBetween(row.start, row.end) : 0 })),
      ),
    ),
  );
}

/** The commonest in the latest report: a foreign company may add dollars for one year, as a convenience. */
function reportingCurrency(figures: Figure[]): string | undefined {
  const flows = figures.filter(({ days, unit }) => days > 0 && /^[A-Z]{3}$/.test(unit));
  const [latest] = flows.map(({ filed }) => filed).sort(newestFirst);
  const byCurrency = groupedBy(
    flows.filter(({ filed }) => filed === latest),
    ({ unit }) => unit,
  );
  return [...byCurrency].sort(([, a], [, b]) => b.length - a.length)[0]?.[0];
}
