import type { IsoDate } from "../../domain/dates.js";

import type { ClarifyPlan, PredictPlan } from "../../domain/plan.js";
import { shift } from "../extract/relative-dates.js";
import { isMarketTalk } from "../intent/evidence.js";
import { looseWords, type Reading } from "../reading.js";
import { isPlainWord } from "../text/vocabulary.js";
import { asOfIn, futureAsOf } from "./as-of.js";
import { asQuestion, clarify, compact, type Draft, earlier, MOST_SYMBOLS } from "./draft.js";
import { faultInSum, isRecurring, sumsIn } from "./stake.js";
import { chooseSymbols } from "./symbols.js";

const REFERS_BACK =
  /\b(?:it|its|they|them|their|that|this)\b(?! (?:a |an |the |too )?(?:good |bad |right )?(?:time|late))/;

export function planOutlook(draft: Draft): PredictPlan | ClarifyPlan {
  const { reading, options, context } = draft;
  const { shape } = reading.sentence;
  const base = (draft.edits ? earlier("predict", context) : undefined) ?? {};
  const choice = chooseSymbols(draft);
  const savings = savingsOf(reading, base.savings);
  const isAboutMarket = choice.change === "kept" && isMarketTalk(shape) && !REFERS_BACK.test(shape) && !draft.edits;
  const asOf = asOfIn(draft, base.asOf);
  const plan: PredictPlan = compact({
    kind: "predict",
    symbols: isAboutMarket ? [] : choice.symbols,
    notes: choice.notes,
    until: untilOf(reading, asOf ?? reading.today) ?? base.until,
    savings,
    question: questionOf(draft, base.question),
    panel: options.panel ?? (/\bpanel\b/.test(shape) || (base.panel ?? false)),
    asOf,
  });

  const fault = savings && faultInSum(savings.amount);
  if (draft.unmatched) return clarify(draft.unmatched, { ...plan, symbols: [] });
  if (fault) return clarify(fault, { ...plan, savings: undefined });
  if (asOf && asOf > reading.today) return futureAsOf(plan, asOf);
  if (plan.symbols.length > MOST_SYMBOLS)
    return clarify(`I can take up to ${MOST_SYMBOLS} at once. Which should I keep?`, { ...plan, symbols: [] });
  const canBeMarket =
    isAboutMarket || plan.question || (savings && (plan.until || savings.every)) || context.subject?.kind === "predict";
  return plan.symbols.length > 0 || canBeMarket ? plan : clarify("Which stock, fund or coin do you mean?", plan);
}

function untilOf({ timeline: { until, span } }: Reading, from: IsoDate): IsoDate | undefined {
  const day = until ?? (span && shift(from, span, 1));
  return day && day > from ? day : undefined;
}

/** Money to be put in. A price that is hoped for, or money that went in long ago, is not. */
function savingsOf({ sentence, timeline }: Reading, base: PredictPlan["savings"]): PredictPlan["savings"] {
  const sums =
    /\b(?:PAST|IPO)\b/.test(sentence.shape) && !timeline.asOf
      ? []
      : sumsIn(sentence).filter(
          ({ before }) => !/\b(?:to|worth|be|past|break|cross|up|down|lost)$/.test(before) || base,
        );
  const sum = sums.find(isRecurring) ?? sums[0];
  const amount = sum?.value ?? base?.amount;
  if (amount === undefined) return undefined;
  const currency = sentence.find("CURRENCY")[0]?.currency ?? sum?.currency ?? base?.currency;
  return compact({ amount, currency, every: sentence.find("EVERY")[0]?.period ?? base?.every });
}

function questionOf({ reading, edits, context }: Draft, before: string | undefined): string | undefined {
  const { sentence, text } = reading;
  const namesPrice = sentence.find("SUM").length > 0 && !savingsOf(reading, undefined) && !edits;
  const asksMore =
    namesPrice ||
    /\bPERCENT\b/.test(sentence.shape) ||
    looseWords(reading).some((word) => !isPlainWord(word) && !/^(?:markets?|stocks)$/.test(word));
  if (!before) return asksMore ? asQuestion(text) : undefined;
  return context.asked ? before : asQuestion(`${before} And now: ${text}`);
}
