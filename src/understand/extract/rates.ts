import type { Period } from "../../domain/dates.js";
import { phrase, type Sentence } from "../text/sentence.js";
import { NUMBER, numberOf } from "./numbers.js";

const DAYS_OF_WEEK = "(?:mon|tues|wednes|thurs|fri|satur|sun)day";
const ODD_RHYTHM = phrase(`
  daily|fortnightly|bi (?:- )?weekly|biweekly|(?:every|each|per|/|(?<=(?:\\d|k|bucks|dollars) )a) (?:day|fortnight)(?! ago)
  |twice a (?:week|month|year)|every (?:other|[24-9]) (?:weeks?|months?|years?)`);
const RHYTHM = phrase(`
  (?:once )?(?:every(?: single)?|each|per|/|a) (week|month|quarter|year|annum|${DAYS_OF_WEEK}|3 months|12 months|(?<=/ )[wmy])
  |(weekly|monthly|quarterly|yearly|annually|annual(?! (?:return|report|rate))|(?<=(?:\\d{3}|k) )(?:pm|pcm|month|week))`);
const REBALANCE = phrase(`
  (no|not|never|without) rebalanc\\w{1,3}
  |(?:with )?(?:EVERY rebalanc\\w{1,3}(?! EVERY)|rebalanc\\w{1,3}(?: it)?(?: EVERY)?)`);
const DIVIDENDS = phrase(`
  (price (?:- )?(?:returns? )?only|(?:just|only) (?:the )?price(?= (?:change|return))|price returns?
  |(?:no|without|ignor\\w{1,3}|exclud\\w{1,3}|ex|minus|skip|not (?:counting|including|reinvest\\w{0,3}))
  (?: the| any)? (?:reinvest\\w{1,4} (?:the )?)?(?:dividends?|drip)(?: reinvest\\w{1,4})?
  |dividends (?:not reinvested|excluded|off|taken as cash)|(?:no|without) reinvest\\w{1,4})
  |(?:with|includ\\w{1,3}|incl|plus|reinvest\\w{0,3}) (?:the )?(?:dividends|drip)(?: reinvested)?|dividends (?:reinvested|included|on)`);

const RATIO = phrase(String.raw`(\d{1,3}(?:\.\d{1,2})?(?: %)?(?: [-/:] \d{1,3}(?:\.\d{1,2})?(?: %)?){1,11})`);
const PERCENT = phrase(`(${NUMBER}) (?:%|percent|pct)|(?:a |1 )?(half|third|quarter)(?= (?:in |into |of |on )?ASSET)`);
const BARE_WEIGHT = phrase(String.raw`(\d\d?)(?= ASSET)`);
const FRACTIONS: Record<string, number> = { half: 50, third: 100 / 3, quarter: 25 };
const EQUAL_PARTS = phrase(`
  equal(?:ly)? (?:- )?(?:weight\\w{0,3}|parts|split|amounts|mix)|even (?:split|mix)|(?:split |spread |divided )?(?:equally|evenly)
  |half and half|(?:a |1 )?(?:half|third|quarter) each|(?:split|spread|divided)(?: it)?(?= (?:between|across|among|over))|across(?= ASSET)|(?:split|spread|divided?)(?= (?:[^ ]+ ){1,3}(?:between|among) ASSET)`);

/** Claims how often money goes in, how often a mix is rebalanced, and what becomes of dividends. */
export function claimRhythms(sentence: Sentence): void {
  sentence.claim(ODD_RHYTHM, () => ({ label: "EVERY" }));
  sentence.claim(RHYTHM, ([unit, adverb]) => ({ label: "EVERY", period: periodOf(unit ?? adverb ?? "") }));
  sentence.claim(REBALANCE, ([refusal], { at, before }) => {
    const near = sentence.tokens.slice(at, at + 3).find(({ slot }) => slot)?.slot;
    const period = near?.label === "EVERY" ? near.period : undefined;
    if (!period && /\b(?:is|does|i|to|explain|define)$/.test(before)) return undefined;
    return { label: "REBALANCE", period: refusal ? "never" : (period ?? "year") };
  });
  sentence.claim(DIVIDENDS, ([refusal]) => ({ label: "DIVIDENDS", reinvested: !refusal }));
}

function periodOf(words: string): Period {
  if (/^w|day$/.test(words)) return "week";
  if (/^[q3]/.test(words)) return "quarter";
  return /^[mp]/.test(words) ? "month" : "year";
}

/** Claims the proportions of a mix. */
export function claimWeights(sentence: Sentence): void {
  sentence.claim(RATIO, ([ratio = ""]) => {
    const parts = ratio.split(/ [-/:] /).map(Number.parseFloat);
    return ratio.includes("/") || total(parts) === 100 ? { label: "MIX", parts } : undefined;
  });
  sentence.claim(EQUAL_PARTS, () => ({ label: "MIX", parts: "equal" }));
  sentence.claim(PERCENT, ([numeral, fraction = ""]) => ({
    label: "PERCENT",
    value: numeral ? numberOf(numeral, true) : (FRACTIONS[fraction] ?? 0),
  }));
  const bare = [...sentence.shape.matchAll(/(?<![^ ]|[$€£] )\d\d?(?= ASSET)/g)].map(Number);
  if (bare.length > 1 && total(bare) === 100) {
    sentence.claim(BARE_WEIGHT, ([value]) => ({ label: "PERCENT", value: Number(value) }));
  }
}

export function total(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0);
}
