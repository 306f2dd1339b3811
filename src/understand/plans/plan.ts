import type { CallPlan, ClarifyPlan, DebatePlan, ExplainPlan, Plan, SwotPlan } from "../../domain/plan.js";
import { viewOf } from "../intent/commands.js";
import { termsAsked } from "../intent/definitions.js";
import type { Intent } from "../intent/intent.js";
import { asOfIn, futureAsOf } from "./as-of.js";
import { asQuestion, clarify, compact, type Draft, earlier, MOST_SYMBOLS } from "./draft.js";
import { planOutlook } from "./outlook.js";
import { chooseSymbols } from "./symbols.js";
import { planWhatIf } from "./whatif.js";

const MOST_ROUNDS = 3;
const LONGEST_FOCUS = 200;

/** Builds the plan for a kind of answer, or the one question that stands in its way. */
export function planFor(kind: Intent["kind"], draft: Draft): Plan {
  switch (kind) {
    case "whatif":
      return planWhatIf(draft);
    case "predict":
      return planOutlook(draft);
    case "quote":
      return planQuote(draft);
    case "swot":
      return withOneSymbol(draft, "Which company should the SWOT be about?", { kind, ...focusOf(draft) });
    case "debate":
      return planDebate(draft);
    case "call":
      return planCall(draft);
    case "record": {
      const { symbols, notes, change } = chooseSymbols(draft);
      return draft.unmatched
        ? clarify(draft.unmatched)
        : { kind, symbols: change === "kept" ? [] : symbols.slice(0, 1), notes };
    }
    case "explain":
      return planExplanation(draft);
    case "followup":
      return {
        kind,
        symbols: draft.context.subject?.symbols ?? [],
        notes: [],
        question: asQuestion(draft.reading.text),
      };
    default:
      return { kind, symbols: [], notes: [] };
  }
}

function planQuote(draft: Draft): Plan {
  const { symbols, notes } = chooseSymbols(draft);
  if (draft.unmatched || symbols.length === 0)
    return clarify(draft.unmatched ?? "Which stock, fund or coin do you mean?", { kind: "quote" });
  if (symbols.length > MOST_SYMBOLS)
    return clarify(`I can take up to ${MOST_SYMBOLS} at once. Which should I keep?`, { kind: "quote" });
  return { kind: "quote", symbols, notes };
}

type Terms<P> = Omit<P, "symbols" | "notes">;

function withOneSymbol<T extends Terms<SwotPlan> | Terms<DebatePlan> | { kind: "call"; view?: CallPlan["view"] }>(
  draft: Draft,
  question: string,
  terms: T,
): (T & Pick<Plan, "symbols" | "notes">) | ClarifyPlan {
  const { symbols, notes, change } = chooseSymbols(draft);
  const symbol = change === "added" || change === "compared" ? symbols.at(-1) : symbols[0];
  if (draft.unmatched || !symbol) return clarify(draft.unmatched ?? question, terms);
  const oneAtATime = symbols.length > 1 ? [`This takes one at a time, so it is about ${symbol}.`] : [];
  return compact({ ...terms, symbols: [symbol], notes: [...notes, ...oneAtATime] });
}

function focusOf({ reading, options, context, edits }: Draft): Pick<SwotPlan, "focus"> {
  const typed = /\bfocus(?:ed|ing)?(?: on|:) (.+)/i.exec(reading.text)?.[1]?.slice(0, LONGEST_FOCUS);
  return { focus: options.focus || typed || (edits ? earlier("swot", context)?.focus : undefined) };
}

function planDebate(draft: Draft): Plan {
  const { reading, options } = draft;
  const base = draft.edits ? earlier("debate", draft.context) : undefined;
  const typedRounds = /\b([1-9]) rounds?\b/.exec(reading.sentence.shape)?.[1];
  const rounds = options.rounds ?? (typedRounds ? Math.min(MOST_ROUNDS, Number(typedRounds)) : (base?.rounds ?? 1));
  const asOf = asOfIn(draft, base?.asOf);
  const plan = withOneSymbol(draft, "Which stock, fund or coin should they debate?", {
    kind: "debate" as const,
    rounds,
    asOf,
  });
  return plan.kind === "debate" && asOf && asOf > reading.today ? futureAsOf(plan, asOf) : plan;
}

function planCall(draft: Draft): Plan {
  const pending = draft.context.asked?.pending;
  const view = viewOf(draft.reading) ?? (pending?.kind === "call" ? pending.view : undefined);
  const plan = withOneSymbol(draft, "Which stock, fund or coin is your call on?", { kind: "call" as const, view });
  if (plan.kind === "clarify") return plan;
  return view ? { ...plan, view } : clarify(`Do you think ${plan.symbols[0]} goes up or down?`, plan);
}

function planExplanation({ reading }: Draft): ExplainPlan | ClarifyPlan {
  if (/^(?:explain|define)?[ ?]{0,9}$/.test(reading.sentence.shape)) return clarify("Which term should I explain?");
  const terms = termsAsked(reading).map(({ name }) => name);
  return { kind: "explain", symbols: [], notes: [], question: asQuestion(reading.text), terms };
}
