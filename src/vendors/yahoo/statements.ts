import * as z from "zod";
import { addMonths, type IsoDate, SECOND_MS } from "../../domain/dates.js";
import type { Statement } from "../../domain/market.js";
import { newestFirst, statementOf } from "../replies.js";
import type { Session } from "./session.js";

const PATH = "ws/fundamentals-timeseries/v1/finance/timeseries";
/** Yahoo keeps about four years. */
const MONTHS_ASKED = 72;

const SERIES = {
  revenue: "annualTotalRevenue",
  grossProfit: "annualGrossProfit",
  operatingIncome: "annualOperatingIncome",
  netIncome: "annualNetIncome",
  cash: "annualCashAndCashEquivalents",
  debt: "annualTotalDebt",
  equity: "annualStockholdersEquity",
  operatingCashFlow: "annualOperatingCashFlow",
  capitalSpending: "annualCapitalExpenditure",
};

type Line = keyof typeof SERIES;

interface Figure {
  line: Line;
  end: IsoDate;
  currency: string;
  value: number;
}

const replySchema = z.object({ timeseries: z.object({ result: z.array(z.record(z.string(), z.unknown())) }) });
const seriesSchema = z
  .array(
    z
      .object({ asOfDate: z.iso.date(), currencyCode: z.string(), reportedValue: z.object({ raw: z.number() }) })
      .nullable(),
  )
  .default([]);

/** One request serves the three statements. */
export async function fetchFigures(session: Session, symbol: string, day: IsoDate): Promise<Figure[]> {
  const secondsAt = (date: IsoDate): string => String(Date.parse(date) / SECOND_MS);
  const query = {
    type: Object.values(SERIES).join(","),
    period1: secondsAt(addMonths(day, -MONTHS_ASKED)),
    period2: secondsAt(day),
  };
  const reply = await session({ path: PATH, symbol, query });
  const { result } = replySchema.parse(reply).timeseries;
  return (Object.keys(SERIES) as Line[]).flatMap((line) => {
    const rows = seriesSchema.parse(result.find((series) => SERIES[line] in series)?.[SERIES[line]]);
    return rows
      .filter((row) => row !== null)
      .map(({ asOfDate: end, currencyCode: currency, reportedValue: { raw } }) => {
        return { line, end, currency, value: line === "capitalSpending" ? Math.abs(raw) : raw };
      });
  });
}

/** Years from before a change of reporting currency are left out. */
export function readStatement(figures: Figure[], lines: Line[]): Statement<Line> | undefined {
  const wanted = figures.filter(({ line }) => lines.includes(line));
  const currency = wanted.toSorted((a, b) => newestFirst(a.end, b.end))[0]?.currency;
  const years = new Map<IsoDate, Partial<Record<Line, number>>>();
  for (const figure of wanted) {
    if (figure.currency === currency) years.set(figure.end, { ...years.get(figure.end), [figure.line]: figure.value });
  }
  return statementOf<Line>(
    currency,
    [...years].map(([end, values]) => ({ end, ...values })),
  );
}
