import { expandNames } from "../../../domain/metrics/row.js";
import { METRICS, type Metric } from "../../../domain/metrics.js";
import { isOfEconomy } from "../../../research/catalogue/index.js";
import { phrase } from "../../../understand/text/sentence.js";
import type { Words } from "../../../understand/words.js";
import { HAPPEN_ON_A_DAY, isAttribute, isFromAccounts, isList, isReturn, metricsOf, partsOf } from "../items.js";
import type { ShowPlan } from "../plan.js";
import { ANNUALISED } from "./figures-asked.js";

/** Phrases as the catalogue lists its names. The longest is tried first. */
function anyOf(phrases: string): RegExp {
  const sorted = expandNames(phrases).sort((a, b) => b.length - a.length);
  return phrase(sorted.join("|"));
}

const REQUESTS = anyOf(`
  display, fetch, find, pull, grab, print, provide, retrieve, extract, obtain, identify, determine, calculate, compute,
  work out, report, state, say, list, send, post, summarize, summarise, summary, overview, breakdown, snapshot, confirm,
  remind me, anyone, somebody, someone, help, able, possible, looking for, interested in, like to, trying to, table, tabulate,
  export, download, csv, spreadsheet, matrix, again, for {my|our|a|an|the} {assignment|homework|project|report|essay|paper|meeting|presentation|model|thesis}`);
const ABOUT_A_FIGURE = anyOf(`
  much, many, figure, figures, number, numbers, amount, amounts, value, values, level, levels, reading, data, stats, info,
  information, details, metric, metrics, latest, newest, recent, most recent, most recently, recently,
  lately, available, up to date, overall, actual, exact, precise, official, present, presently, nowadays, atm, look, looks, looking,
  stand, stands, stood, sit, sits, sitting, come in, came in, comes in, got, gotten, where, lot of, lots of, terms, as,
  respectively, respective, specifically, right, all, whole, basically, like, still`);
const ABOUT_AN_OWNER = anyOf(`
  company, companies, companys, firm, firms, business, stock, stocks, common, shares, ticker, fund, etf, trust, index, coin, inc, corp,
  corporation, incorporated, co, ltd, plc, group, both, each, two, three, four, one, ones, following, compare, compares, compared,
  comparing, comparison, comp, comps, versus, against, between, side by side, stack up, stacks up, than, among, out of, relative to, next to`);
/** These need their place: "by" could start a step, and "large" could be a condition. */
const IN_THEIR_PLACE = phrase(String.raw`
  by(?= ITEM| ASSET| the company| how| what|$| \?)|(?<=how )(?:[a-z]+ly|well|hard|fast|high|low|good|bad|big|large|small|strong|deep|far)`);

const OF_ACCOUNTS = anyOf(`
  total, totals, totaled, totalled, consolidated, gaap, reported, reports, reporting, disclose, disclosed, stated, listed, shown, filed,
  generate, generates, generated, generating, posted, record, recorded, book, booked, recognize, recognized, recognise, recognised,
  make, makes, made, making, earn, earns, earned, turn, turned, produce, produces, produced, achieve, achieved, deliver, delivered,
  {bring|brings|brought|take|took|pull|pulled|rake|raked} in, spend, spends, spent, spending, incur, incurred, pay, pays, paid, put into,
  invest, invests, invested, allocate, allocated, hold, holds, held, carry, carries, carried, carrying, keep, keeps, owe, owes, owed,
  outstanding, line item, money, fiscal, year end, year - end, millions, billions, thousands, on hand, {lying|sitting} around, profile,
  on {its|the|their} books, according, based, using, use, used, filing, filings, sec, financial statements, accounts, rich,
  attributable to {|common} {shareholders|stockholders}, {return|returned} to shareholders`);
const AROUND_A_LINE = phrase(`
  (?:per|from|through|via)(?= (?:the |its |their )?(?:latest )?(?:ITEM|PERIOD|PAST|filing))|(?<=ITEM )(?:expenses?|balance|position)`);
/** "Cash ratio" is not cash. */
const OF_RATIOS = anyOf("ratio, ratios, rate, rates, percent, percentage, pct, %");
const OF_DATED = anyOf("when, day, date, session");
const OF_PRICES = anyOf(`
  trade, trades, traded, trading, hit, reach, reached, set, close, closed, closing, {a|per} share, share, worth, cost,
  total, last, calendar, far, went, go, going for, intraday, historical, realized, realised, investors, shareholders,
  indicator, deliver, delivered, generate, generated, posted, made, make, suffer, suffered, experience, experienced, recorded, saw, seen`);
const OF_LEVELS = anyOf("above, below, over, under, near, close, off, from, away, down");
const OF_DIVIDENDS = anyOf(
  "pay, pays, paid, paying, out, offer, offers, gives, declare, declared, distribute, distributed, total, {a|per} share",
);
const OF_PRESENT = anyOf(`
  trade, trades, trading, employ, employs, employed, work, works, working, people, full time, full - time, worldwide, globally, total, pay, pays,
  charge, charges, offer, analyst, analysts, wall street, street, worth, valued, sold, bought`);
const OF_ANALYSTS = anyOf(
  "average, mean, range, {last|latest} {report|time}, buy, hold, sell, set, see, think, upside",
);
const OF_ATTRIBUTES = anyOf(`
  who, when, which, name, belong, belongs, operate, operates, part, main, biggest, top, key, trade, trades, traded, next, upcoming, go, goes,
  will, day, date, kind, type, line, classified, country, city, most, exposed, scheduled, expected`);
const OF_LISTS = anyOf(
  "when, last, times, which, biggest, largest, main, most, exposed, weight, weights, weighted, invested, happen, happened",
);
const OF_ECONOMY = anyOf("united states, usa, america, american, headline, running, national");

/** "Is its P/E above 30?" is answered by the figure itself. */
const YES_OR_NO = phrase(
  String.raw`(?<=^(?:is|are|does) .*)(?:above|below|over|under|(?:more|less|higher|lower) than) (?:SUM|PERCENT|[\d.]+)(?= \?|$)|(?<=^(?:is|are|was|were|does|did) .*)(?:positive|negative)`,
);

/** Takes the words that only dress the question. Which those are depends on the figures: "spend" says nothing of R&D, but would of a price. */
export function takeFiller(words: Words, { items, symbols, periods, change, rank }: ShowPlan): void {
  const metrics = metricsOf(items);
  const hasSource = (...sources: string[]): boolean =>
    metrics.some((metric) => sources.includes(METRICS[metric].source));
  const isLevel = (metric: Metric): boolean => /^(?:sma|vs|bollinger|allTimeHigh)|52w$/.test(metric);
  const vocabularies = [
    REQUESTS,
    ABOUT_A_FIGURE,
    ABOUT_AN_OWNER,
    IN_THEIR_PLACE,
    ...(metrics.some(isFromAccounts) ? [OF_ACCOUNTS, AROUND_A_LINE] : []),
    hasSource("prices") && OF_PRICES,
    hasSource("prices") && !items.some((item) => item === "totalReturn" || item === "priceReturn") && ANNUALISED,
    (change || metrics.every((metric) => ["fraction", "number"].includes(METRICS[metric].unit))) && OF_RATIOS,
    (rank || metrics.some((metric) => HAPPEN_ON_A_DAY.has(metric) || metric === "maxDrawdown")) && OF_DATED,
    metrics.some(isLevel) && OF_LEVELS,
    metrics.some((metric) => metric.startsWith("dividend")) && OF_DIVIDENDS,
    hasSource("company", "fund", "analysts", "insiders") && OF_PRESENT,
    hasSource("analysts") && OF_ANALYSTS,
    partsOf(items).some(isAttribute) && OF_ATTRIBUTES,
    metrics.some(isList) && OF_LISTS,
    metrics.some(isOfEconomy) && OF_ECONOMY,
    metrics.length === 1 && periods.length <= 1 && !items.some(isReturn) && YES_OR_NO,
  ];
  for (const vocabulary of vocabularies) if (vocabulary) words.take(vocabulary);
  // Nothing is converted, so a currency is read only if it is sure to be the figures' own.
  const areAmerican = symbols.every((symbol) => !/[.=]/.test(symbol));
  for (const currency of words.find("CURRENCY")) if (currency.currency === "USD" && areAmerican) words.use(currency);
  if (hasSource("prices")) words.use(words.find("SHARES").find(({ count }) => count === 1));
}
