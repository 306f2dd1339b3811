import * as z from "zod";
import { daysBetween, type IsoDate } from "../../domain/dates.js";
import type { BalanceSheet, CashFlowStatement, IncomeStatement, Statement } from "../../domain/market.js";
import { newestFirst, statementOf } from "../replies.js";
import { CONCEPTS, type Concept } from "./concepts.js";

/** Quarterly reports are no use even for their twelve-month figures, which are not financial years. */
const ANNUAL_FORM = /^(10-K|20-F|40-F)/;
const [SHORTEST_YEAR_DAYS, LONGEST_YEAR_DAYS] = [350, 380];

/** A reply holds hundreds of tags, and only those in use are validated. */
const replySchema = z.object({ facts: z.record(z.string(), z.record(z.string(), z.unknown())) });
const rowSchema = z.object({
  start: z.iso.date().optional(),
  end: z.iso.date(),
  val: z.number(),
  form: z.string(),
  filed: z.iso.date(),
});
const tagSchema = z.object({ units: z.record(z.string(), z.array(rowSchema)) }).optional();

type Figure = z.infer<typeof rowSchema> & { concept: Concept; currency: string };
type Values = Partial<Record<Concept, number>>;

export interface Accounts {
  income?: IncomeStatement;
  balanceSheet?: BalanceSheet;
  cashFlow?: CashFlowStatement;
}

/** The annual accounts as they stood on `day`, restatements up to then included. */
export function readAccounts(reply: unknown, day: IsoDate): Accounts {
  const known = figuresIn(reply).filter(({ form, filed }) => filed <= day && ANNUAL_FORM.test(form));
  const currency = reportingCurrency(known.filter(coversAYear));
  const figures = known.filter((figure) => figure.currency === currency && (!figure.start || coversAYear(figure)));
  // `fy` and `fp` describe the filing, not the figure, so years are told by their end.
  const ends = [...new Set(figures.filter(coversAYear).map(({ end }) => end))];

  function statement<Line extends string>(
    concepts: Concept[],
    read: (values: Values) => Partial<Record<Line, number>>,
  ): Statement<Line> | undefined {
    const years = ends.map((end) => {
      // The sort is stable, so within the latest filing the best tag comes first.
      const ofYear = figures.filter((figure) => figure.end === end).sort((a, b) => newestFirst(a.filed, b.filed));
      const chosen = concepts.flatMap((concept) => ofYear.find((figure) => figure.concept === concept) ?? []);
      const filed = chosen.map((figure) => figure.filed).sort(newestFirst)[0];
      return { end, filed, ...read(Object.fromEntries(chosen.map(({ concept, val }) => [concept, val]))) };
    });
    return statementOf<Line>(currency, years);
  }

  return {
    income: statement(["revenue", "grossProfit", "operatingIncome", "netIncome"], (values) => values),
    cashFlow: statement(["operatingCashFlow", "capitalSpending"], (values) => values),
    balanceSheet: statement(
      ["cash", "equity", "allDebt", "longTermDebt", "debtDueLater", "debtDueSoon", "maturingDebt", "shortTermDebt"],
      (values) => ({ cash: values.cash, debt: totalDebt(values), equity: values.equity }),
    ),
  };
}

function figuresIn(reply: unknown): Figure[] {
  const { facts } = replySchema.parse(reply);
  return (Object.keys(CONCEPTS) as Concept[]).flatMap((concept) =>
    Object.entries(CONCEPTS[concept])
      .flatMap(([taxonomy, tags]) => tags.map((tag) => tagSchema.parse(facts[taxonomy]?.[tag])))
      .flatMap((tag) => Object.entries(tag?.units ?? {}))
      .flatMap(([currency, rows]) => rows.map((row) => ({ ...row, concept, currency }))),
  );
}

function coversAYear({ start, end }: Figure): boolean {
  const days = start ? daysBetween(start, end) : 0;
  return days >= SHORTEST_YEAR_DAYS && days <= LONGEST_YEAR_DAYS;
}

/** The commonest in the latest report: a foreign company may add dollars for one year, as a convenience. */
function reportingCurrency(figures: Figure[]): string | undefined {
  const [latest] = figures.map(({ filed }) => filed).sort(newestFirst);
  const used = figures.filter(({ filed }) => filed === latest).map(({ currency }) => currency);
  const count = (currency: string): number => used.filter((each) => each === currency).length;
  return [...new Set(used)].sort((a, b) => count(b) - count(a))[0];
}

/** Tags overlap, so each part is counted once. With no long-term figure the debt is unknown, not nil. */
function totalDebt(values: Values): number | undefined {
  const { allDebt, longTermDebt, debtDueLater, debtDueSoon, maturingDebt = 0, shortTermDebt = 0 } = values;
  if (allDebt !== undefined) return allDebt;
  if (debtDueLater !== undefined) return debtDueLater + (debtDueSoon ?? maturingDebt + shortTermDebt);
  return longTermDebt === undefined ? undefined : longTermDebt + shortTermDebt;
}
