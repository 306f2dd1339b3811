import type { WhatIfRules } from "../../../domain/what-if-rules.js";
import { phrase } from "../../../understand/text/sentence.js";
import type { Words } from "../../../understand/words.js";
import type { WhatIfPlan } from "../plan.js";
import {
  takeCashRate,
  takeGoal,
  takeSales,
  takeTax,
  takeTradeCost,
  takeWithdrawal,
  takeYearlyFee,
} from "./cash-flows.js";
import { type Clause, dropAll } from "./clause.js";
import { withholdConditions } from "./conditions.js";
import { takeDip, takeStop } from "./falls.js";
import { SELL } from "./own-words.js";
import { takePace } from "./pace.js";
import { takeNewValue, takeRemovals } from "./rule-edits.js";
import { takeRuleRhythm } from "./rule-rhythm.js";
import { takeAverages, takeRsi } from "./signals.js";
import { findUnsupported } from "./unsupported.js";

/** All that a message says of rules. */
export interface StatedRules {
  changes: WhatIfRules;
  currencies: string[];
  notes: string[];
  unsupported?: string;
  question?: string;
  asksLuck: boolean;
  asksPace: boolean;
  /** It has a clause, or a question, about some rule. */
  isPresent: boolean;
  /** It speaks of trading by a rule, and so does not merely ask about an indicator. */
  isTrading: boolean;
  /** A new trading rule takes the place of the one before, and is not added to it. */
  replaces: boolean;
}

export const NO_RULES: StatedRules = {
  changes: {},
  currencies: [],
  notes: [],
  asksLuck: false,
  asksPace: false,
  isPresent: false,
  isTrading: false,
  replaces: false,
};

export const ONE_RULE = "I can run one rule at a time: a stop, dips, an average, a crossover or the RSI.";

/** The order matters: each reader sees only what those before it have left. */
const READERS = [
  ...[takeRemovals, takeSales, takeStop, takeDip, takeTradeCost, takeCashRate],
  ...[takeYearlyFee, takeWithdrawal, takeTax, takeGoal, takeAverages, takeRsi],
];

const TRADING = phrase(
  `${SELL}|buy|buying|bought|hold|holding|STOP|TRAILING|WITHDRAW|strategy|rule|system|trade|traded|trading|BUY-AND-HOLD`,
);
const REPLACING = phrase("instead|rather|switch|swap|replace|change|try|use|(?:what|how) about|make it");
const LUCK = phrase(
  "(?:(?:was|is) (?:it|that|this)|(?:was|were|did) (?:i|we))(?: just| only| all)?(?: get)? (?:lucky?|a fluke)(?: or (?:skill|does it (?:really )?work))?|luck (?:test|check)",
);
const AROUND_A_RULE = phrase(`
  (?:after )?CLAUSE|after (?:- )?tax|include|including|costs?|effect|impact|keep|factor|factoring|tighter|looser|wider|he|she|his|her
  |strategy|rule|system|using|used|use|test|apply|applying|follow|followed|following|assuming|adding|add|worked|work|worse
  |(?:just |simply )?(?:BUY-AND-HOLD|holding(?= ?$| \\?))`);

export function takeRules(words: Words, earlier: Partial<WhatIfPlan>): StatedRules {
  const [speaksOfTrading, replaces] = [words.has(TRADING), words.has(REPLACING)];
  const asksLuck = words.has(LUCK);
  dropAll(words, LUCK);
  const clauses: Clause[] = [findUnsupported, ...READERS].flatMap((read) => read(words, earlier) ?? []);
  if (clauses.length === 0) clauses.push(...[takeNewValue(words, earlier) ?? []].flat());
  const changes: WhatIfRules = Object.assign({}, ...clauses.map(({ rules }) => rules));
  const pace = takePace(words, earlier);
  const hasRule = !!{ ...earlier, ...changes }.rule && (!!changes.rule || words.find("ASSET").length === 0);
  clauses.push(...[pace ?? (hasRule ? takeRuleRhythm(words) : undefined) ?? []].flat());
  if (clauses.some((clause) => clause !== pace)) {
    withholdConditions(words, earlier.start !== undefined && !words.has(phrase("ASSET")));
    dropAll(words, AROUND_A_RULE);
  }
  // With no rule to compare it with, it only says what every what-if does.
  words.claim(phrase("BUY-AND-HOLD"), () => "held");

  const hasTwoRules = clauses.filter(({ rules }) => rules?.rule).length > 1;
  return {
    changes,
    currencies: clauses.flatMap(({ currency }) => currency ?? []),
    notes: clauses.flatMap(({ note }) => note ?? []),
    unsupported: clauses.find(({ unsupported }) => unsupported)?.unsupported ?? (hasTwoRules ? ONE_RULE : undefined),
    question: clauses.find(({ question }) => question)?.question,
    asksLuck,
    asksPace: pace !== undefined,
    isPresent: clauses.length > 0 || asksLuck,
    isTrading: speaksOfTrading && (changes.rule ?? changes.withdrawal) !== undefined,
    replaces: replaces || clauses.some(({ rules }) => rules && "rule" in rules && !rules.rule),
  };
}

/** The parts of the what-if before, with the message's changes. A charge of zero is no charge. */
export function withChanges(earlier: WhatIfRules, changes: WhatIfRules): WhatIfRules {
  const { withdrawal, sales, yearlyFee, taxRate, tradeCost, cashRate, goal, rule } = { ...earlier, ...changes };
  const isFree = !tradeCost || Object.values(tradeCost).includes(0);
  const charges = { yearlyFee: yearlyFee || undefined, taxRate: taxRate || undefined, cashRate: cashRate || undefined };
  return { withdrawal, sales, ...charges, tradeCost: isFree ? undefined : tradeCost, goal, rule };
}
