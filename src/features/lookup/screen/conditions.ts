import { metricInfo, nounOf } from "../../../domain/metrics.js";
import { QUOTED_FIGURES, type QuotedMetric } from "../../../research/catalogue/quotes.js";
import { numberOf } from "../../../understand/extract/numbers.js";
import { phrase, type Sentence } from "../../../understand/text/sentence.js";
import type { SlotOf } from "../../../understand/text/slots.js";
import type { Words } from "../../../understand/words.js";
import { claimNames } from "../names.js";
import type { Condition, Item } from "../plan.js";

declare module "../../../understand/text/slots.js" {
  interface Slots {
    /** "Over 2%", "between 10 and 20". `mark` is the per cent sign or the scale that came with the number. */
    BOUND: { tests: { test: Condition["test"]; number: number; mark?: string }[] };
  }
}

/** How close to its high or low a price is "near" it. */
const NEAR = 0.05;

const TESTS: Record<Condition["test"], string> = {
  "at least": "at least|> =|minimum(?: of)?|min|no less than",
  "at most": "at most|< =|maximum(?: of)?|max|no more than|up to",
  over: "over|above|>|(?:more|greater|higher|bigger|larger) than|exceeding|exceeds|north of",
  under: "under|below|<|(?:less|lower|smaller|cheaper) than|beneath",
};
const SCALES: Record<string, number> = { k: 1e3, m: 1e6, b: 1e9, t: 1e12 };
const AMOUNT = String.raw`(- )?(?:\$ )?([\d.,]*\d)(?: (%|percent|x|times|k|m|mn|mil|million|b|bn|billion|t|tn|trillion))?(?: dollars)?`;
const BETWEEN = phrase(`(?:between|from) ${AMOUNT} (?:and|to|-) ${AMOUNT}`);
const BOUND = phrase(
  `(?:${Object.values(TESTS)
    .map((words) => `(${words})`)
    .join("|")}) ${AMOUNT}`,
);
const OR_MORE = phrase(`${AMOUNT} (?:or (more|higher|above|better)|or (less|lower|below)|(\\+))`);
const TOP = phrase(String.raw`top (\d\d?)|(\d\d?)(?= (?:[a-z]+est|most|stocks|companies))`);
const YIELDING = phrase("yielding|yielders");

/** The figure of a quote that a name stands for in a screen. */
const IN_A_SCREEN: Partial<Record<Item, QuotedMetric>> = {
  dividendPerShare: "dividendYield",
  high52w: "vsHigh52w",
  low52w: "vsLow52w",
  sma50: "vsSma50",
  sma200: "vsSma200",
};

export function quotedMetricOf(item: Item): QuotedMetric | undefined {
  return IN_A_SCREEN[item] ?? (Object.keys(QUOTED_FIGURES) as QuotedMetric[]).find((metric) => metric === item);
}

type Test = SlotOf<"BOUND">["tests"][number];

function testOf(test: Test["test"], [minus, numeral = "", mark]: (string | undefined)[]): Test {
  return { test, number: (minus ? -1 : 1) * numberOf(numeral, true), mark };
}

export function claimConditions(sentence: Sentence): void {
  sentence.claim(YIELDING, () => "yield");
  claimNames(sentence);
  sentence.claim(BETWEEN, (parts) => {
    const upper = testOf("at most", parts.slice(3));
    const lower = testOf("at least", parts);
    return { label: "BOUND", tests: [{ ...lower, mark: lower.mark ?? upper.mark }, upper] };
  });
  sentence.claim(BOUND, (parts) => {
    const test = (Object.keys(TESTS) as Test["test"][]).find((_, at) => parts[at]);
    return test && { label: "BOUND", tests: [testOf(test, parts.slice(4))] };
  });
  sentence.claim(OR_MORE, (parts) => ({ label: "BOUND", tests: [testOf(parts[4] ? "at most" : "at least", parts)] }));
  sentence.claim(TOP, ([top, bare]) => ({ label: "TOP", count: Number(top ?? bare) }));
}

/** Takes each figure with its bound. `question` is set if a bound could mean two things. */
export function takeConditions(words: Words): { conditions: Condition[]; question?: string } {
  const conditions: Condition[] = [];
  let question: string | undefined;
  const add = (metric: QuotedMetric, tests: Test[]): void => {
    for (const each of tests) {
      const value = thresholdOf(metric, each);
      if (value === undefined)
        question ??= `Please give the ${nounOf(metric)} with its unit, such as ${exampleFor(metric)}.`;
      else conditions.push({ metric, test: each.test, value });
    }
  };
  const items = words.find("ITEM");
  for (const bound of words.find("BOUND")) {
    const isFigureBefore = /ITEM(?: (?:is|of|are|that is|ratio|:))?(?: BOUND(?: and| but)?)?$/.test(bound.before);
    const isFigureAfter =
      /^(?:in )?ITEM(?! (?:of )?BOUND)/.test(bound.after) && !/ITEM(?: is| of)?$/.test(bound.before);
    const name = isFigureAfter
      ? items.find(({ at }) => at > bound.at)
      : isFigureBefore
        ? items.findLast(({ at }) => at < bound.at)
        : undefined;
    const isPrice = !name && bound.token.raw.includes("$") && bound.tests.every(({ mark }) => !mark);
    const metric = name ? quotedMetricOf(name.item) : isPrice ? "price" : undefined;
    // "52-week high over 100" is about a level, which a quote's distance from it cannot test.
    if (!metric || (name && name.item !== metric && metric !== "dividendYield")) continue;
    words.use(name);
    add(metric, words.use(bound).tests);
  }
  for (const name of items.filter(({ token, item }) => !words.isRead(token) && IN_A_SCREEN[item])) {
    const condition = levelCondition(IN_A_SCREEN[name.item], name.before);
    if (!condition) continue;
    words.use(name);
    words.take(LEVEL_WORDS);
    conditions.push(condition);
  }
  return { conditions, question };
}

const LEVEL_WORDS = phrase("(?:above|over|below|under|near|close to)(?=(?: the| their| its| an?)? ITEM)");

/** "Above its 200-day average", "near a 52-week low", "that pay a dividend". */
function levelCondition(metric: QuotedMetric | undefined, before: string): Condition | undefined {
  const word =
    before
      .replace(/(?: to)?(?: the| their| its| an?)?$/, "")
      .split(" ")
      .at(-1) ?? "";
  const isNear = word === "near" || word === "close";
  if (metric === "dividendYield") return /^pay/.test(word) ? { metric, test: "over", value: 0 } : undefined;
  if (metric === "vsHigh52w") return isNear ? { metric, test: "at least", value: -NEAR } : undefined;
  if (metric === "vsLow52w") return isNear ? { metric, test: "at most", value: NEAR } : undefined;
  if (!metric || !/^(?:above|over|below|under)$/.test(word)) return undefined;
  return { metric, test: word === "above" || word === "over" ? "over" : "under", value: 0 };
}

/** A bare 0.03 could be 3% or 0.03%, and a bare market cap of 100 could be millions or billions. */
function thresholdOf(metric: QuotedMetric, { number, mark = "" }: Test): number | undefined {
  const { unit, shown } = metricInfo(metric);
  const isPercent = mark === "%" || mark === "percent";
  if (unit === "fraction")
    return isPercent || (!mark && (number === 0 || Math.abs(number) >= 1))
      ? Number((number / 100).toPrecision(12))
      : undefined;
  const scale = mark === "times" ? 1 : (SCALES[mark.charAt(0)] ?? 1);
  return isPercent || (shown === "large" && unit === "money" && number * scale < 1e6) ? undefined : number * scale;
}

function exampleFor(metric: QuotedMetric): string {
  const { unit, shown } = metricInfo(metric);
  return unit === "fraction" ? "3%" : shown === "large" ? "100 billion" : "20";
}
