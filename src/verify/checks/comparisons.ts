import type { Fact } from "../../domain/ledger.js";
import type { Metric } from "../../domain/metrics.js";
import { ownerBefore, symbolOf } from "../claims/claimed-owner.js";
import { boundsAt, isPlain, isSubjectWord, periodsIn, periodsOf, wordsOf } from "../claims/clause.js";
import { RETURNS } from "../tokens/metric-words.js";
import type { Token } from "../tokens/tokens.js";
import { type Direction, isHedge, moveOf, wordList } from "../tokens/words.js";
import { isSameSpan, monthsOf } from "./periods.js";
import { type Assertion, factsMeant, isChange, type Sentence, unlessNegated } from "./sentence.js";

/** Words that compare what is before them with what is after, and what they compare where no metric is named. */
const COMPARERS: [pattern: RegExp, direction: Direction, implied: Metric[]][] = [
  [/^(?:beat(?:s|en|ing)?|outp(?:erform|ac)\w+|ahead|better)$/, 1, RETURNS],
  [/^(?:trail(?:s|ed)|lag(?:s|ged|ging)|underperform\w+|behind|worse)$/, -1, RETURNS],
  [/^(?:larger|bigger)$/, 1, ["marketCap"]],
  [/^smaller$/, -1, ["marketCap"]],
  [/^(?:dearer|pricier|richer|premium)$/, 1, ["pe"]],
  [/^(?:cheaper|discount)$/, -1, ["pe"]],
  [/^riskier$/, 1, ["volatility"]],
  [/^(?:steadier|calmer|safer)$/, -1, ["volatility"]],
  [/^(?:above|exceed(?:s|ed|ing)?|tops|topped|higher|greater|more|faster|stronger|wider|deeper)$/, 1, []],
  [/^(?:below|beneath|under|lower|less|fewer|slower|weaker|thinner|narrower|milder|shallower)$/, -1, []],
];
const QUALITIES: Record<string, Metric[]> = {
  volatile: ["volatility"],
  risky: ["volatility"],
  expensive: ["pe"],
  profitable: ["netMargin"],
  valuable: ["marketCap"],
};
const PRICE_LEVEL = /^(?:sma|bollinger|high|low|allTimeHigh|priceTarget)/;
const isYardstick = wordList("average history norm usual typical most others rest");

const metricsOf = (tokens: Token[]): Metric[] | undefined => tokens.findLast((token) => token.kind === "term")?.metrics;

/** Where the thing compared with begins: straight after "above", or after the "than" that follows "higher". */
function pivotOf(tokens: Token[], index: number): number | undefined {
  const word = tokens[index]?.text ?? "";
  const link = /^(?:ahead|premium|discount)$/.test(word) ? /^(?:of|to)$/ : /^than$/;
  if (!/er$|^(?:more|less|worse|ahead|premium|discount)$/.test(word) || word === "under") return index;
  const reach = link.test("than") ? boundsAt(tokens, index)[1] : index + 2;
  const pivot = tokens.findIndex(({ text }, at) => at > index && at < reach && link.test(text));
  return pivot < 0 ? undefined : pivot;
}

/** Each thing compared with: there are two in "above its 50-day and 200-day averages". */
function objectsAfter(tokens: Token[], pivot: number): Token[][] {
  const rest = tokens.slice(pivot + 1);
  const belongs = (token: Token, at: number): boolean =>
    token.kind === "word"
      ? isPlain(token) || isYardstick(token.text) || token.text === "price"
      : token.kind !== "break" || (token.text === "(" && rest[at + 1]?.kind === "figure");
  const end = rest.findIndex((token, at) => !belongs(token, at) || token.text === "by");
  const object = end < 0 ? rest : rest.slice(0, end);
  const [next] = rest[end]?.text === "and" ? objectsAfter(tokens, pivot + 1 + end) : [];
  const isListed =
    next && metricsOf(next)?.[0]?.startsWith("sma") && !next.some(({ text }) => /^(?:is|are)$/.test(text));
  return isListed ? [object, next] : [object];
}

/** The nearest clause before the comparison that has a subject: "its P/E is 38.9, well above…". */
function subjectBefore(tokens: Token[], pivot: number): Token[] {
  const [start] = boundsAt(tokens, pivot);
  const clause = tokens.slice(start, pivot);
  const hasSubject = clause.some((token) => token.kind === "term" || (isSubjectWord(token) && token.text !== "it"));
  const isAside = tokens[start - 1]?.text === "(" || tokens[start - 1]?.text === ")";
  return (hasSubject && !isAside) || start === 0 ? clause : [...subjectBefore(tokens, start - 1), ...clause];
}

function compare(
  sentence: Sentence,
  index: number,
  pivot: number,
  object: Token[],
  implied: Metric[],
): Fact[][] | undefined {
  const { tokens, traced } = sentence;
  const subject = subjectBefore(tokens, pivot);
  const owner = ownerBefore(tokens, index);
  const rival = object.find(({ kind }) => kind === "name" || kind === "stranger");
  const objectFact = object
    .map((token) => traced.get(token))
    .find((fact) => fact && (!rival || fact.symbol === symbolOf(rival)));
  const objectMetrics = objectFact ? [objectFact.metric] : metricsOf(object);
  const isOnlyTime = !rival && !objectMetrics;
  if (isOnlyTime && !object.some(({ kind, text }) => kind === "period" || isYardstick(text))) return undefined;

  const level = objectMetrics?.find((metric) => PRICE_LEVEL.test(metric));
  const named = metricsOf(subject);
  const isPrice = level !== undefined && !metricsOf(subject.slice(0, 3))?.[0]?.startsWith("sma");
  const hasMove = subject.some((token) => token.kind === "word" && token !== tokens[index] && moveOf(token.text));
  const grows = subject.some(({ text }) => /^gr[eo]w/.test(text));
  const unnamed: Metric[] = grows ? ["revenueGrowth"] : hasMove ? RETURNS : rival ? implied : [];
  const subjectFact = isPrice
    ? undefined
    : subject.map((token) => traced.get(token)).findLast((fact) => fact && !fact.metric.startsWith("vs"));
  const metrics: Metric[] = isPrice ? ["price"] : subjectFact ? [subjectFact.metric] : (named ?? unnamed);
  if (metrics.length === 0 || (!named && !subjectFact && !subject.some(isSubjectWord))) return undefined;

  const periods = periodsOf(isOnlyTime || periodsIn(subject).length > 0 ? subject : object, tokens);
  const meant = subjectFact
    ? [subjectFact]
    : factsMeant({ metrics, owner, periods: isPrice ? [] : periods }, sentence, index);
  // "Revenue" is a sum in "revenue is higher", and a rate in "revenue grew faster".
  const preferred = meant.filter((fact) => isChange(fact) === hasMove);
  const objectPeriods = periodsIn(object).length > 0 || subjectFact ? periodsIn(object) : periods;
  return (preferred.length > 0 ? preferred : meant).flatMap((one) => {
    const mention = {
      metrics: objectMetrics ?? [one.metric],
      owner: rival ? symbolOf(rival) : one.symbol,
      periods: isPrice ? [] : objectPeriods,
    };
    const isLike = (other: Fact): boolean =>
      other !== one &&
      other.unit === one.unit &&
      (objectFact !== undefined ||
        isPrice ||
        isSameSpan(monthsOf(other) ?? 12, monthsOf(one) ?? 12) ||
        (isOnlyTime && isChange(one)));
    return (objectFact ? [objectFact] : factsMeant(mention, sentence, index))
      .filter(isLike)
      .map((other) => [one, other]);
  });
}

/** Claims that one thing is greater than another: "above its signal line", "beat the market", "cheaper than Intel". */
export function readComparisons(sentence: Sentence): Assertion[] {
  const { tokens } = sentence;
  return tokens.flatMap((token, index) => {
    const [, said, usual = []] = COMPARERS.find(([pattern]) => token.kind === "word" && pattern.test(token.text)) ?? [];
    const pivot = said && pivotOf(tokens, index);
    // "More than 25%" only rounds a figure.
    if (!said || pivot === undefined || tokens.slice(pivot + 1).find(({ text }) => !isHedge(text))?.kind === "figure")
      return [];
    // The greater of two falls is the lower number.
    const isOfFall = subjectBefore(tokens, pivot).some(
      (one) => one !== token && wordsOf(one).some((word) => moveOf(word) === -1),
    );
    const isOfSize = /^(?:more|less|larger|bigger|smaller|greater|deeper|milder|shallower|faster|slower)$/.test(
      token.text,
    );
    const direction = unlessNegated(isOfFall && isOfSize ? (-said as Direction) : said, tokens, index);
    return objectsAfter(tokens, pivot).flatMap((object) => {
      const pairs = compare(sentence, index, pivot, object, QUALITIES[tokens[index + 1]?.text ?? ""] ?? usual);
      const gaps = pairs?.map(([one, other]) => (one?.value ?? 0) - (other?.value ?? 0));
      return pairs && gaps ? { index, direction, gaps, facts: pairs.flat() } : [];
    });
  });
}
