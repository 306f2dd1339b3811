import type { Understood } from "../../domain/answer.js";
import { type ClarifyPlan, compact } from "../../domain/plan.js";
import { clarify, type Reading, takeEditWords } from "../../understand/grammar.js";
import type { Message } from "../../understand/message.js";
import { faultInSum } from "../../understand/money.js";
import { phrase } from "../../understand/text/sentence.js";
import type { Words } from "../../understand/words.js";
import type { CalcPlan } from "./plan.js";
import { takeSums } from "./sums.js";
import { claimBareSums, claimCalcWords, takeRate, takeYears } from "./terms.js";

export { write } from "./write.js";

type Stated = Partial<CalcPlan>;

const MOST_YEARS = 200;
const HIGHEST_RATE = 10;

const COULD_BE_A_SUM =
  /\d|double|triple|compound|start|beginning|end\b|one|two|three|four|five|six|seven|eight|nine|ten|twenty|thirty|million|ly\b/i;
const ASKS: Record<Exclude<CalcPlan["find"], "futureValue" | "payment">, RegExp> = {
  years: phrase(
    "how (?:long|soon|fast|quickly)|how many (?:years|months)|when (?:will|would|do|does|can)|(?:years|time) (?:needed|to|until)",
  ),
  rate: phrase(`
    cagr|(?:what (?:is |was )?(?:the |my )?(?:(?:EVERY|annual|annuali[sz]ed|average|compound|required|implied|interest|growth) ){0,3}(?:rate|return|growth|yield|interest)
    |(?:EVERY|annual|annuali[sz]ed|required|implied) (?:growth )?(?:rate|return)|growth rate|rate of return)`),
  presentValue: phrase(
    "PRESENT-VALUE|DISCOUNT|worth (?:today|now)(?<=(?:SPAN|FUTURE).*)|worth (?:today|now)(?=.* (?:in SPAN|FUTURE))",
  ),
};
const UNKNOWNS = ["rate", "years", "presentValue", "payment"] as const;
const PAID_AT = phrase(`
  (?:(?:paid|payments?|deposits?) )?(?:at|on) the (?:(start|beginning)|end)(?: of(?= EVERY)| of (?:the|each|every) (?:period|week|month|quarter|year))?|annuity (due)|in (advance)`);
const RATE_IS_ASSUMED = phrase(
  "(?:at|assuming|assume|earning|earns|returns|returning|grows|growing|averages|averaging|with)(?: an?)? PERCENT",
);
const ASKS_WHAT_IS_NEEDED = phrase(
  "(?:how much|what)(?: [^ ]+){0,3} (?:i|we) (?:need|have to|must)|how much (?:should|must) (?:i|we)",
);
const INCREASE = /\b(?:more(?! like)|another|extra|add|plus)\b/i;
const PAST_HOLDING = phrase("PAST|IPO|(?:had|would have) (?:put|invested|bought)");

/** The words that any calculation may hold without changing it. */
const VOCABULARY = phrase(`
  calc|calculate|compute|find|determine|work out|if|assum(?:e|ing)|say|suppose|invest(?:ed|ing|ment|s)?|put(?:ting)?|away|set aside|aside|expected|rich|back(?= SPAN)|sav(?:e|ed|ing|ings)
  |deposit(?:s|ed|ing)?|contribut(?:e|ing|ions?)|add(?:ed|ing)?|plus|sip|payments?|lump(?: sum)?|initial(?:ly)?|principal|up ?front
  |start(?:ing)?|leave|left|keep|sits?|bank|account|cd|fd|portfolio|balance|money|cash|amount|total|final|already|another|more|extra
  |FUTURE-VALUE|value|worth|much|will|grow(?:s|n|th|ing)?|grew|went|goes|go|rose|becomes?|became|turn(?:s|ed)?|into|end(?:s)? up|ending|gets?|makes?|(?<=(?:it|rate|return) )takes?
  |reach(?:es)?|hits?|goal|target|needs?|needed|required|should|must|accumulate|due|paid|received|receive|until|by|over|after|from|between|time
  |earn(?:s|ed|ing)?|pay(?:s|ing)(?= PERCENT)|returns?|returning|averag(?:e|es|ing)|yield(?:s|ing)?|interest|rate|annual|annuali[sz]ed
  |compound(?:ed|ing|s)?|retire(?:ment)?(?! at)|up`);

export function read(message: Message): Reading<CalcPlan> | undefined {
  if (!message.isNamed && !COULD_BE_A_SUM.test(message.text)) return undefined;
  const words = message.words(claimCalcWords);
  claimBareSums(words);
  const said = takeStated(words, message);
  const earlier = message.earlier("calc");
  const isWhole = standsAlone(said, words);
  const edits = !isWhole && earlier !== undefined && isEdit(said, words);
  if (!isWhole && !edits && !message.isNamed) return undefined;

  const notes = [...(said.notes ?? []), ...takeInstrument(words)];
  const stated = edits
    ? laidOver(earlier, withIncrease(earlier, said, message), words)
    : { ...said, find: said.find ?? unknownIn(said) };
  if (!stated) return undefined;
  words.take(VOCABULARY);
  const plan: CalcPlan = compact({ ...stated, kind: "calc", find: stated.find ?? "futureValue", symbols: [], notes });
  return { plan: questionAbout(plan, words) ?? plan, words, edits };
}

function takeStated(words: Words, { today }: Message): Stated {
  const { rate, compounding } = takeRate(words);
  const timing = words.take(PAID_AT);
  const { years, note } = takeYears(words, today);
  const asksRate = rate === undefined && words.take(ASKS.rate) !== undefined;
  const asksYears = years === undefined && words.take(ASKS.years) !== undefined;
  const isDiscounted = !asksRate && !asksYears && words.take(ASKS.presentValue) !== undefined;
  const sums = takeSums(words, isDiscounted);
  if (timing) for (const echo of words.find("EVERY")) if (sums.every && echo.period === sums.every) words.use(echo);
  const [rhythm] = words.find("EVERY").filter(({ token, period }) => period && !words.isRead(token));
  const asksPayment =
    rhythm && !asksRate && !asksYears && !isDiscounted && sums.goal !== undefined && sums.payment === undefined;
  const asks = { rate: asksRate, years: asksYears, presentValue: isDiscounted, payment: asksPayment };
  const isNewRhythm = rhythm && Object.keys(sums).length === 0;
  return compact({
    find: UNKNOWNS.find((unknown) => asks[unknown]),
    ...sums,
    ...((asksPayment || isNewRhythm) && { every: words.use(rhythm).period }),
    paidAtStart: timing?.groups.some(Boolean) || undefined,
    rate,
    years,
    compounding,
    currency: words.find("SUM").find(({ currency }) => currency)?.currency ?? words.useFirst("CURRENCY")?.currency,
    notes: note ? [note] : undefined,
  });
}

/** Whether the message is a whole calculation, with no need of a command's name or of an earlier one. */
function standsAlone({ find, amount, payment, goal, rate, years }: Stated, words: Words): boolean {
  const hasMoney = (amount ?? payment ?? goal) !== undefined;
  if (words.has(phrase("ASSET")) && (words.has(PAST_HOLDING) || !words.has(RATE_IS_ASSUMED))) return false;
  // "How much do I need to get 2000 a month?" is about drawing an income.
  if (goal === undefined && words.has(ASKS_WHAT_IS_NEEDED)) return false;
  if (find === "rate") return years !== undefined && goal !== undefined && (amount ?? payment) !== undefined;
  return rate !== undefined && hasMoney && (find === "years" ? goal !== undefined : years !== undefined);
}

function isEdit(said: Stated, words: Words): boolean {
  const hasValue = Object.keys(said).length > 0 || words.has(PAID_AT);
  return (
    hasValue &&
    !words.has(phrase("ASSET|PAST")) &&
    (takeEditWords(words) || said.find !== undefined || words.has(phrase("if")))
  );
}

/** With a goal and nothing paid in, the question is what to pay in now. */
function unknownIn({ amount, payment, goal, rate, years }: Stated): CalcPlan["find"] {
  if (goal === undefined) return "futureValue";
  if ((amount ?? payment) === undefined) return "presentValue";
  return rate === undefined && years !== undefined ? "rate" : "years";
}

/** "2% more", "another 100 a month" and "5 more years" add to the earlier figure, and do not replace it. */
function withIncrease(earlier: Stated, said: Stated, { text }: Message): Stated | undefined {
  if (!INCREASE.test(text)) return said;
  const parts = (["payment", "rate", "years"] as const).filter((part) => said[part] && earlier[part]);
  const [part] = parts;
  if (!part) return said;
  const hasOtherFigure = [said.amount, said.payment, said.goal, said.rate, said.years].filter(Boolean).length > 1;
  // Beside a first regular payment, "add" is about that payment.
  if (said.payment && !earlier.payment && /\b(?:add|plus)\b/i.test(text)) return said;
  if (hasOtherFigure || (part === "payment" && said.every !== earlier.every)) return undefined;
  return { ...said, [part]: Number(((said[part] ?? 0) + (earlier[part] ?? 0)).toPrecision(12)) };
}

/** Undefined where it is not plain which of the earlier figures a new sum replaces. */
function laidOver(earlier: Stated, said: Stated | undefined, words: Words): Stated | undefined {
  if (!said) return undefined;
  const { amount, ...others } = said;
  const isYetToPay = earlier.payment !== undefined || earlier.find === "payment";
  if (said.every && !said.payment && !said.find && !isYetToPay) return undefined;
  const isUnnamed =
    amount !== undefined && !words.has(phrase("start(?:ing)?|initial(?:ly)?|up ?front|have|already|lump"));
  if (words.has(phrase("(?:add|plus|another|more) SUM(?! EVERY)")) && earlier.amount !== undefined) return undefined;
  const candidates = (["amount", "payment", "goal"] as const).filter((part) => earlier[part] !== undefined);
  if (isUnnamed && candidates.length > 1) return undefined;
  const stated: Stated = { ...earlier, ...others, ...compact({ [(isUnnamed && candidates[0]) || "amount"]: amount }) };
  if (words.has(PAID_AT)) stated.paidAtStart = said.paidAtStart;

  // Giving the figure that was to be found asks what it leads to.
  const wasUnknown = {
    payment: said.payment,
    years: said.years,
    rate: said.rate,
    presentValue: stated.amount,
    futureValue: said.goal,
  };
  if (said.find) return { ...stated, [said.find]: undefined };
  if (wasUnknown[earlier.find ?? "futureValue"] === undefined) return stated;
  return earlier.find === "futureValue" ? undefined : { ...stated, find: "futureValue", goal: undefined };
}

/** "10k in SPY at 7%" is worked out at 7%, whatever the fund has earned. */
function takeInstrument(words: Words): string[] {
  const [only, second] = words.find("ASSET");
  if (!only || second || only.unknown || !words.has(RATE_IS_ASSUMED)) return [];
  return [`This uses your rate, and not the record of ${words.use(only).symbol}.`];
}

function questionAbout(plan: CalcPlan, words: Words): ClarifyPlan | undefined {
  const { find, amount, payment, goal, rate, years } = plan;
  const ask = (question: string, cleared: Stated = {}): ClarifyPlan => clarify(question, { ...plan, ...cleared });
  const sums = [amount, payment, goal].filter((sum) => sum !== undefined);
  const noSums = { amount: undefined, payment: undefined, goal: undefined };
  const [sumFault] = sums.flatMap((sum) => (sum === 0 && sums.length > 1 ? [] : (faultInSum(sum) ?? [])));
  const currencies = new Set(words.find("SUM").flatMap(({ currency }) => currency ?? []));
  if (sumFault) return ask(sumFault, noSums);
  if (currencies.size > 1) return ask("I can use one currency at a time. Which sums should I use?", noSums);
  if (sums.length === 0) return ask("What sum should I work with? For example: 1000 at 7% for 10 years.");
  if (find === "rate" || find === "years") {
    if (goal === undefined) return ask("What sum should it reach? For example: to reach 50,000.");
    if (sums.length === 1) return ask("What is paid in? For example: starting with 1000, or 200 a month.");
  }
  if (find !== "rate" && rate === undefined) return ask("At what yearly rate?");
  if (rate !== undefined && !(rate > -1 && rate <= HIGHEST_RATE)) {
    return ask("The rate has to be above −100% and at most 1,000% a year. What should it be?", { rate: undefined });
  }
  if (find !== "years" && years === undefined) return ask("For how many years?");
  if (years !== undefined && !(years > 0 && years <= MOST_YEARS)) {
    return ask(`The time has to be above zero and at most ${MOST_YEARS} years. How long should it be?`, {
      years: undefined,
    });
  }
  return find === "years" && years !== undefined
    ? ask("That gives every figure. Which one should I work out?", { goal: undefined, find: "futureValue" })
    : undefined;
}

export function understood({ amount, payment, currency, every }: Partial<CalcPlan>): Omit<Understood, "symbols"> {
  return compact({ amount: payment ?? amount, currency, every });
}
