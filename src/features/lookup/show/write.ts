import type { Understood } from "../../../domain/answer.js";
import { compact } from "../../../domain/plan.js";
import { daysOf, writePeriod } from "../../../understand/asked-periods.js";
import { commandOf } from "../../../understand/grammar.js";
import { writeSymbol } from "../../../understand/instruments.js";
import { isFromAccounts, metricsOf, writeItem } from "../items.js";
import type { ShowPlan } from "../plan.js";

export function write({ symbols, items, periods, by, against, rank, change, limit }: ShowPlan): string {
  const isFiscal = metricsOf(items).some(isFromAccounts);
  return commandOf(
    "show",
    ...symbols.filter((symbol) => symbol !== against).map(writeSymbol),
    limit !== undefined && `top ${limit}`,
    change && "change in",
    items.map(writeItem).join(items.length > 2 ? ", " : " and "),
    against && `against ${writeSymbol(against)}`,
    periods.map((period) => writePeriod(period, isFiscal)).join(" and "),
    by && `by ${by}`,
    rank && `ranked ${rank} first`,
  );
}

export function understood({ periods = [] }: Partial<ShowPlan>): Omit<Understood, "symbols"> {
  const [only] = periods.length === 1 ? periods : [];
  return only ? compact(daysOf(only)) : {};
}
