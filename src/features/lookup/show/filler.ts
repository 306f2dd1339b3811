import { METRICS } from "../../../domain/metrics.js";
import { isOfEconomy } from "../../../research/catalogue/index.js";
import { phrase } from "../../../understand/text/sentence.js";
import type { Words } from "../../../understand/words.js";
import { isFromAccounts, isList, metricsOf, partsOf } from "../items.js";
import type { ShowPlan } from "../plan.js";

/** Words that can stand round any figure and change none. */
const ANY_FIGURE = phrase(`
  much|many|figures?|numbers?|amounts?|values?|levels?|readings?|data|stats|info|information|details|ratios?|rates?
  |latest|(?:most )?recent|recently|overall|actual|exact|present|table|list|display|fetch|find|pull|grab|print|provide
  |calculate|compute|work out|report|state|say|looks?|looking|stands?|stood|sits?|sitting|come in|came in|remind me|anyone
  |company|companies|firm|business|stocks?|shares?(?! of)|fund|etf|index|inc|corp|corporation|both|each|all|as|common|matrix|(?:a )?lot of|terms|comps?|for (?:my|our|an?|the) (?:[a-z]+ )?(?:assignment|homework|project|report|essay|paper|meeting|presentation|model)|by(?= ITEM| ASSET| how| what|$| \\?)|(?<=how )(?:[a-z]+ly|well|hard|fast|high|low|good|bad|big|large|strong)
  |compare[ds]?|comparison|versus|against|between|side by side|stack up|than|among|out of|two|three|ones?|respectively|as a (?:percent|percentage|%)
  |(?:in )?(?:percent|percentage|%)(?! of)(?: terms)?|(?:as |to |in |into )?(?:an? )?(?:csv|spreadsheet)|export|download`);
const OF_ACCOUNTS = phrase(`
  total|consolidated|gaap|reported|reports|generat(?:e|es|ed)|post(?:ed)?|record(?:ed)?|book(?:ed)?|make|makes|made|earn|earns|earned
  |spen(?:d|ds|t|ding)|pay|pays|paid|holds?|held|carry|carries|produced?|achieved?|brought in|bring in|money|fiscal|year (?:- )?end
  |(?:millions|billions|thousands)|on hand|on (?:its|the) books|according|based|using|use|per(?= (?:the|its))|from(?= (?:the |its )?(?:ITEM|PERIOD|PAST))|shown|attributable to(?: common)? (?:share|stock)holders`);
const OF_PRICES = phrase(`
  trad(?:e|es|ed|ing)|hit|reach(?:ed)?|set|closed?|closing|(?:a|per) share|worth|cost|annuali[sz]ed|total|where|when|last|day|date|session|calendar|far|went|go|deep|bad|big`);
const OF_LEVELS = phrase("above|below|over|under|near|close|off|from|away|relative|still");
const OF_DIVIDENDS = phrase("pay|pays|paid|paying|out|offer|total|(?:a|per) share");
const OF_PRESENT = phrase(
  "trad(?:e|es|ing)|employs?|works?|working|people|full (?:- )?time|total|pays?|charges?|analysts?|wall street|big|large|worth",
);
const OF_ATTRIBUTES = phrase(
  "who|where|when|which|name|belong|operates?|part|main|biggest|listed|trades?|traded|next|go|goes|will|day|date|kind|type|classified",
);
const OF_ECONOMY = phrase("united states|usa?|america|american|u \\. s|headline|running");
const OF_LISTS = phrase("when|last|times|which|biggest|largest|main|exposed|weights?|invested");

/** Takes the words that only dress the question. Which those are depends on the figures: "spend" says nothing of R&D, but would of a price. */
export function takeFiller(words: Words, { items, symbols }: ShowPlan): void {
  const metrics = metricsOf(items);
  const sources = new Set(metrics.map((metric) => METRICS[metric].source));
  const has = (pattern: RegExp): boolean => metrics.some((metric) => pattern.test(metric));
  const vocabularies = [
    ANY_FIGURE,
    metrics.some(isOfEconomy) && OF_ECONOMY,
    metrics.some(isFromAccounts) && OF_ACCOUNTS,
    sources.has("prices") && OF_PRICES,
    has(/^(?:sma|vs|bollinger|allTimeHigh)|52w$/) && OF_LEVELS,
    has(/^dividend/) && OF_DIVIDENDS,
    (sources.has("company") || sources.has("fund") || sources.has("analysts")) && OF_PRESENT,
    partsOf(items).length > metrics.length && OF_ATTRIBUTES,
    metrics.some(isList) && OF_LISTS,
  ];
  for (const vocabulary of vocabularies) if (vocabulary) words.take(vocabulary);
  // Nothing is converted, so a currency is read only if it is sure to be the figures' own.
  const areAmerican = symbols.every((symbol) => !/[.=]/.test(symbol));
  for (const currency of words.find("CURRENCY")) if (currency.currency === "USD" && areAmerican) words.use(currency);
  if (sources.has("prices")) words.use(words.find("SHARES").find(({ count }) => count === 1));
}
