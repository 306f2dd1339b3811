import type { IsoDate } from "../../../domain/dates.js";
import { formatDate } from "../../../domain/format.js";
import type { ClarifyPlan } from "../../../domain/plan.js";
import { clarify } from "../../../understand/grammar.js";
import { MOST_SYMBOLS, TOO_MANY_SYMBOLS } from "../../../understand/instruments.js";
import type { WhatIfPlan } from "../plan.js";
import { faultInRules } from "./combinations.js";
import { type StatedRules, withChanges } from "./rules.js";

/** A plan before anything has been assumed. */
export type Stated = Omit<WhatIfPlan, "start" | "assumed"> & { start?: IsoDate };

export function questionAboutRules(
  stated: Stated,
  base: Partial<WhatIfPlan>,
  rules: StatedRules,
  today: IsoDate,
): ClarifyPlan | undefined {
  const fault = rules.question ? { question: rules.question } : faultInRules(stated, today);
  if (fault) return clarify(fault.question, { ...stated, ...withChanges(base, fault.keep ?? {}) });
  const { withdrawal, amount, shares } = stated;
  const lacksPot = withdrawal && "amount" in withdrawal && amount === undefined && shares === undefined;
  return lacksPot ? clarify("How much was invested at the start?", stated) : undefined;
}

export function questionAbout(stated: Stated, fault: string | undefined, today: IsoDate): ClarifyPlan | undefined {
  const { symbols, start, end } = stated;
  if (symbols.length > MOST_SYMBOLS) return clarify(TOO_MANY_SYMBOLS, { ...stated, symbols: [], weights: undefined });
  if (fault) return clarify(fault, stated);
  if (symbols.length === 0) return clarify("Which stock, fund or coin should that go into?", stated);
  if (start && start > today) {
    const question = "A what-if looks back, and that date is still ahead. Which past date should I start from?";
    return clarify(question, { ...stated, start: undefined, end: undefined });
  }
  if (!start || !end || end >= start) return undefined;
  const order = `The sale (${formatDate(end)}) comes before the purchase (${formatDate(start)}).`;
  return clarify(`${order} Which dates did you mean?`, stated);
}
