import { formatDate } from "../../../domain/format.js";
import type { ClarifyPlan } from "../../../domain/plan.js";
import type { MarketData } from "../../../domain/vendor.js";
import { clarify } from "../../../understand/grammar.js";
import type { WhatIfPlan } from "../plan.js";

/** Moves a plan's start to the first day on which all of its instruments had a price. */
export async function startAtListing(plan: WhatIfPlan, market: MarketData): Promise<WhatIfPlan | ClarifyPlan> {
  const histories = await Promise.all(plan.symbols.map((symbol) => market.get("prices", { symbol })));
  const firstDays = histories.flatMap((history) => (history.ok ? history.data.dates.slice(0, 1) : []));
  const start = firstDays.toSorted().at(-1);
  const assumed = plan.assumed.filter((each) => each !== "start");
  if (!start || firstDays.length < histories.length) {
    return clarify("I could not get the first trading day just now. Which date should I start from?", {
      ...plan,
      start: undefined,
    });
  }
  if (plan.end && plan.end < start)
    return clarify(`Prices only begin on ${formatDate(start)}. When was the sale?`, {
      ...plan,
      start,
      assumed,
      end: undefined,
    });
  return {
    ...plan,
    start,
    assumed,
    notes: [...plan.notes, `Took the first close on record, ${formatDate(start)}, not the offer price.`],
  };
}
