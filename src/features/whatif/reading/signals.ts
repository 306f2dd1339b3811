import type { TradingRule } from "../../../domain/what-if-rules.js";
import type { Side } from "../../../finance/what-if/rules.js";
import { phrase } from "../../../understand/text/sentence.js";
import type { Words } from "../../../understand/words.js";
import { type Clause, type ClauseReader, dropAll, setAside } from "./clause.js";

const GOLDEN_CROSS_DAYS = [50, 200];
const USUAL_LEVELS = { buyBelow: 30, sellAbove: 70 };

const BUYS =
  /^(?:buy|buys|buying|bought|rebuy|hold|holding|held|own|owning|invested|stay|staying|long|enter|entering)$/;
const SELLS = /^(?:sell|sells|selling|sold|exit|exits|exiting|exited|out|cash|flat)$/;
const ABOVE = /^(?:above|over|>|GOLDEN-CROSS|overbought)$/;
const BELOW = /^(?:below|under|beneath|<|DEATH-CROSS|oversold)$/;

/** The words that join a signal's parts and add nothing to it. A denial is not among them. */
const JOINING = phrase(`
  (?<=ASSET.* in the )market|when|whenever|while|once|as long as|as soon as|only|back|again|re -|go|going|move|moving|switch|switching|getting
  |(?<=(?:it|price|RSI|AVERAGE|ASSET|close|that|fast|one) )(?:is|was)|(?:closing )?price|close[sd]?|trad(?:e|es|ed|ing)
  |cross(?:es|ed|ing)?|drops?|dropped|falls?|fell|dip|goes|went|rises?|rose|climbs?|moves|gets|breaks?|stays|hits|reaches|tops
  |CROSSOVER|filter|timing|signals?|trend(?: following)?|line|levels?|based|otherwise|moving averages?|s?ma`);
const OTHERWISE_OUT = phrase(`
  (?:(?:otherwise|else)(?: ,)? (?:(?:go|going|sit|sitting|stay|staying|hold|holding) )?(?:(?:in|to) )?(?:cash|sell|selling|out))
  |(?:(?:go|going|sit|sitting|stay|staying|hold|holding) )?(?:(?:in|to) )?(?:cash|flat|sell|selling|out) (?:otherwise|the rest of the time|(?:when|if) (?:it (?:is|does) )?not)`);
const AS_A_RULE = phrase(`
  only|strategy|rule|system|filter|timing|CROSSOVER|cross|GOLDEN-CROSS|instead|backtest\\w{0,3}|trad(?:e|ed|ing)
  |(?:with|using|use|try|add|about|make it)(?: an?| the| its)? (?:AVERAGE|RSI|LEVEL)`);

/** A place where the words say which way a signal points, with the verb that goes with it. */
interface Trigger {
  at: number;
  direction?: "above" | "below";
  verb?: { at: number; side: Side };
}

/** A verb goes with the trigger after it, as in "sell below", unless the first has none before it: "if below, sell". */
function pairWithVerbs(words: Words, triggers: Omit<Trigger, "verb">[]): Trigger[] {
  const verbs = words.tokens.flatMap(({ word }, at) =>
    BUYS.test(word) || SELLS.test(word) ? { at, side: BUYS.test(word) ? ("buy" as const) : ("sell" as const) } : [],
  );
  const between = (from = -1, to = Number.POSITIVE_INFINITY): typeof verbs =>
    verbs.filter(({ at }) => at > from && at < to);
  const verbsFollow =
    triggers.every(({ at }, nth) => between(at, triggers[nth + 1]?.at).length > 0) &&
    between(-1, triggers[0]?.at).length === 0;
  return triggers.map((trigger, nth) => ({
    ...trigger,
    verb: verbsFollow
      ? between(trigger.at, triggers[nth + 1]?.at)[0]
      : between(triggers[nth - 1]?.at, trigger.at).at(-1),
  }));
}

function directionOf(word = ""): Trigger["direction"] {
  return ABOVE.test(word) ? "above" : BELOW.test(word) ? "below" : undefined;
}

function setClauseAside(words: Words, triggers: Trigger[], own: RegExp): void {
  const places = new Set(triggers.flatMap(({ at, verb }) => [at, verb?.at]));
  setAside(words, (at) => places.has(at));
  words.claim(phrase("(?:holding|hold|stay|staying|sit|sitting)(?= (?:in )?CLAUSE)"), () => ({ label: "ASIDE" }));
  words.claim(own, () => "CLAUSE");
  dropAll(words, JOINING);
}

const AVERAGE_WORDS = phrase("AVERAGE|GOLDEN-CROSS|DEATH-CROSS|(?:moving average|s?ma) (?:CROSSOVER|cross)");
const BOTH_CROSSES = phrase("(?:golden|GOLDEN-CROSS) (?:and|/) DEATH-CROSS");
/** "Bought at the golden cross in 2020" names a day, and no rule. */
const ONE_OCCASION = phrase(
  "(?:(?:at|on|after) the (?:GOLDEN|DEATH)-CROSS|(?:fell|dropped|went|crossed|rose|hit|broke)(?: [^ ]+){0,2} (?:AVERAGE|LEVEL)) (?:in|on|of) PAST",
);

export const takeAverages: ClauseReader = (words, { rule: earlier }) => {
  if (!words.has(AVERAGE_WORDS) || words.has(ONE_OCCASION)) return undefined;
  words.claim(BOTH_CROSSES, () => "GOLDEN-CROSS");
  dropAll(words, OTHERWISE_OUT);
  const directions = words.tokens.flatMap(({ word }, at) => {
    const isOverTime = word === "over" && !/^(?:the |its )?(?:AVERAGE|it)\b/.test(words.place(at).after);
    const direction = isOverTime ? undefined : directionOf(word);
    return direction ? { at, direction } : [];
  });
  const triggers = pairWithVerbs(words, directions);
  const isRule = words.has(AS_A_RULE) || triggers.some(({ verb }) => verb) || words.has(phrase("SUM|SHARES"));
  if (!isRule && earlier?.kind !== "average" && earlier?.kind !== "crossover") return undefined;

  const stated = [...new Set(words.find("AVERAGE").flatMap(({ days }) => days))];
  const [first, second, third] = stated.length > 0 ? stated : GOLDEN_CROSS_DAYS;
  // "Above the 50-day and the 200-day" compares the price with each, and not one with the other.
  const comparesPrice =
    second !== undefined &&
    (triggers[0]?.at ?? Number.POSITIVE_INFINITY) < (words.find("AVERAGE")[0]?.at ?? 0) &&
    !words.has(phrase("GOLDEN-CROSS|DEATH-CROSS"));
  if (first === undefined || third !== undefined || comparesPrice)
    return { unsupported: "I can follow one moving average, or a crossover of two." };
  // "The 200-day is below the 50-day" says what "the 50-day is above the 200-day" does.
  const isSlowFirst = second !== undefined && first > second && words.find("AVERAGE").length > 1;
  const isBackwards = triggers.some(
    ({ direction, verb }) => ((verb?.side ?? "buy") === "buy") !== ((direction === "above") !== isSlowFirst),
  );
  if (isBackwards)
    return { unsupported: "I can hold while above a moving average and sell below it, but not the other way round." };

  setClauseAside(words, triggers, AVERAGE_WORDS);
  const rule: TradingRule =
    second === undefined
      ? { kind: "average", days: first }
      : { kind: "crossover", fastDays: Math.min(first, second), slowDays: Math.max(first, second) };
  const isExitOnly = triggers.length > 0 && triggers.every(({ verb }) => verb?.side === "sell");
  if (stated.length === 0) return { rules: { rule }, note: "The averages are the usual 50 and 200 days." };
  return { rules: { rule }, note: isExitOnly ? "It buys back whenever the signal turns." : undefined };
};

const RSI_WORDS = phrase("RSI|LEVEL|oversold|overbought");

export const takeRsi: ClauseReader = (words, { rule: earlier }): Clause | undefined => {
  if (!words.has(phrase("RSI|LEVEL")) || words.has(ONE_OCCASION)) return undefined;
  const levels = words.find("LEVEL");
  const both = levels.find(({ values }) => values.length === 2)?.values.toSorted((a, b) => a - b);
  const places = words.tokens.flatMap(({ word }, at) => {
    const isWordLevel = levels.length === 0 && /^over(?:sold|bought)$/.test(word);
    if (both || (word !== "LEVEL" && !isWordLevel)) return [];
    const [lead] = words
      .place(at)
      .before.replace(/(?: (?:an?|RSI|of|=))+$/, "")
      .split(" ")
      .slice(-1);
    return { at, direction: directionOf(isWordLevel ? word : lead) };
  });
  const triggers = pairWithVerbs(words, places);
  const earlierLevels = earlier?.kind === "rsi" ? earlier : undefined;
  if (!words.has(AS_A_RULE) && !both && !triggers.some(({ verb }) => verb)) return undefined;

  const sideOf = ({ verb, direction }: Trigger): Side | undefined =>
    verb?.side ?? (direction && (direction === "below" ? "buy" : "sell"));
  const sides = triggers.map(sideOf);
  if (sides.includes(undefined) || new Set(sides).size < sides.length) return undefined;
  if (triggers.some((trigger) => trigger.direction === (sideOf(trigger) === "buy" ? "above" : "below"))) {
    return { unsupported: "I can buy below one RSI level and sell above another, but not the other way round." };
  }
  const levelTo = (side: Side): number | undefined =>
    levels.find(({ at }) => at === triggers[sides.indexOf(side)]?.at)?.values[0];
  const [
    buyBelow = levelTo("buy") ?? earlierLevels?.buyBelow,
    sellAbove = levelTo("sell") ?? earlierLevels?.sellAbove,
  ] = both ?? [];
  dropAll(words, phrase("below|under|beneath|above|over(?= RSI| LEVEL)"));
  setClauseAside(words, triggers, RSI_WORDS);
  const rule = {
    kind: "rsi",
    buyBelow: buyBelow ?? USUAL_LEVELS.buyBelow,
    sellAbove: sellAbove ?? USUAL_LEVELS.sellAbove,
  } as const;
  const isAssumed = buyBelow === undefined || sellAbove === undefined;
  return { rules: { rule }, note: isAssumed ? "A level that was not given is the usual 30 or 70." : undefined };
};
