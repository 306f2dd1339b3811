import { metricInfo, nounOf } from "../../../domain/metrics.js";
import { QUOTED_FIGURES, type QuotedMetric } from "../../../research/catalogue/quotes.js";
import { numberOf } from "../../../understand/extract/numbers.js";
import { type Found, phrase, type Sentence } from "../../../understand/text/sentence.js";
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
  "at least": "at least|> =|minimum(?: of)?|min|no (?:less|lower) than",
  "at most": "at most|< =|maximum(?: of)?|max|no (?:more|higher|greater) than|up to",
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
const WITHIN = phrase(`within ${AMOUNT}`);
const TOP = phrase(String.raw`top (\d\d?)|(\d\d?)(?= (?:[a-z]+est|most|stocks|companies))`);
const PAST_YEARS_MOVE = phrase(
  "(?:perform(?:ers?|ing|ance)|returns?)(?: stocks| companies)? (?:over|in|of) the (?:past|last) (?:year|12 months)",
);
const WORTH = phrase("(?:worth|valued at)(?=.* (?:billion|trillion|bn|b|t|tn))");
const MOVED = /\b(up|down)(?: by)?$/;
const AWAY_FROM = /^(below|under|off|from|of|above|over)(?: the| their| its)? ITEM/;
const ITS_HIGH = phrase("(?<=(?:from|off|below|above|near) (?:their|its) )(high|low)s?");
const IN_THE_DOW = phrase("(?:in|of|from) the ASSET");
const YIELDING = phrase("yielding|yielders|paying(?= (?:over|above|more than|at least) [\\d.]+ %)");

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
  sentence.claim(WORTH, () => ({ label: "ITEM", item: "marketCap" }));
  sentence.claim(PAST_YEARS_MOVE, () => ({ label: "ITEM", item: "priceReturn1y" }));
  sentence.claim(ITS_HIGH, ([end]) => ({ label: "ITEM", item: end === "high" ? "high52w" : "low52w" }));
  sentence.claim(IN_THE_DOW, (_, { at }) =>
    /^dow/i.test(sentence.typed(at + 2, 1)) ? { label: "GROUP", group: "dow" } : undefined,
  );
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
  sentence.claim(WITHIN, (parts) => ({ label: "BOUND", tests: [testOf("at most", parts)] }));
  sentence.claim(TOP, ([top, bare]) => ({ label: "TOP", count: Number(top ?? bare) }));
}

/** Takes each figure with its bound. `question` is set if a bound could mean two things. */
export function takeConditions(
  words: Words,
  earlier: Condition[] = [],
): { conditions: Condition[]; question?: string } {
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
    const tested = whatIsTested(bound, items, earlier);
    if (!tested) continue;
    words.use(bound);
    words.use(tested.name);
    words.take(tested.name ? AROUND_A_LEVEL : AROUND_A_MOVE);
    add(tested.metric, tested.isFall ? bound.tests.map(mirrored) : bound.tests);
  }
  const [only, ...others] = earlier;
  const figure = words.find("PERCENT")[0];
  if (only && others.length === 0 && figure && items.length === 0)
    add(only.metric, [{ test: only.test, number: words.use(figure).value, mark: "%" }]);
  for (const name of items.filter(({ token, item }) => !words.isRead(token) && IN_A_SCREEN[item])) {
    const condition = levelCondition(IN_A_SCREEN[name.item], name.before);
    if (!condition) continue;
    words.use(name);
    words.take(LEVEL_WORDS);
    conditions.push(condition);
  }
  return { conditions, question };
}

const AROUND_A_LEVEL = phrase(
  "down(?= BOUND (?:from|off))|(?<=BOUND )(?:below|under|off|from|of|above|over)(?=(?: the| their| its)? ITEM)",
);
const AROUND_A_MOVE = phrase("(?:up|down)(?: by)?(?= BOUND)|(?<=BOUND )on the day");
const MIRRORED = { over: "under", under: "over", "at least": "at most", "at most": "at least" } as const;

/** "Down more than 3%" is a change of under −3%. */
const mirrored = (each: Test): Test => ({ ...each, test: MIRRORED[each.test], number: -each.number });

/** The figure that a bound is on: the one named before or after it, or the one that its words imply. */
function whatIsTested(
  { before, after, at, token, tests }: Found<"BOUND">,
  names: Found<"ITEM">[],
  earlier: Condition[],
): { metric: QuotedMetric; name?: Found<"ITEM">; isFall?: boolean } | undefined {
  const next = names.find((name) => name.at > at);
  const [, side] = AWAY_FROM.exec(after) ?? [];
  const level = side && next && IN_A_SCREEN[next.item];
  if (level && level !== "dividendYield") {
    return { metric: level, name: next, isFall: level === "vsHigh52w" || side === "below" || side === "under" };
  }
  // The catalogue's own names include "off its 52-week high" and "above its 52-week low".
  const distance =
    next?.at === at + 1 && /^(?:below|off|from|above)/i.test(next.token.raw) ? quotedMetricOf(next.item) : undefined;
  if (distance) return { metric: distance, name: next, isFall: distance === "vsHigh52w" };
  const [, direction] = MOVED.exec(before) ?? [];
  if (direction)
    return /^(?:today|on the day)/.test(after) ? { metric: "dayChange", isFall: direction === "down" } : undefined;

  const followsName = /ITEM(?: (?:is|of|are|that is|ratio|:))?(?: BOUND(?: and| but)?)?$/.test(before);
  const leadsName = /^(?:in )?ITEM(?! (?:of )?BOUND)/.test(after) && !/ITEM(?: is| of)?$/.test(before);
  const name = leadsName ? next : followsName ? names.findLast((each) => each.at < at) : undefined;
  if (name) {
    // "52-week high over 100" is about a level, which a quote's distance from it cannot test.
    const metric = quotedMetricOf(name.item);
    return metric && (metric === name.item || metric === "dividendYield") ? { metric, name } : undefined;
  }
  if (token.raw.includes("$") && tests.every(({ mark }) => !mark)) return { metric: "price" };
  const [only, ...others] = earlier;
  return only && others.length === 0 && names.length === 0 ? { metric: only.metric } : undefined;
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
