import type { Fact } from "../../domain/ledger.js";
import type { Metric } from "../../domain/metrics.js";
import { ownerBefore, symbolOf } from "../claims/claimed-owner.js";
import { boundsAt, isPlain, isSubjectWord, periodsIn, periodsOf, wordsOf } from "../claims/clause.js";
import { RETURNS } from "../tokens/metric-words.js";
import type { Period } from "../tokens/periods.js";
import type { Token } from "../tokens/tokens.js";
import { type Direction, isHedge, moveOf, wordList } from "../tokens/words.js";
import { isSameSpan, monthsOf } from "./periods.js";
import { type Assertion, factsMeant, isChange, type Sentence, unlessNegated } from "./sentence.js";

/** Words that compare what is before them with what is after, and what they compare where no metric is named. */
const COMPARERS: [pattern: RegExp, direction: Direction, implied: Metric[]][] = [
  [/^(?:beat(?:s|en|ing)?|outp(?:erform|ac)\w+|ahead|better|stronger)$/, 1, RETURNS],
  [/^(?:trail(?:s|ed)|lag(?:s|ged|ging)|underperform\w+|behind|worse|weaker)$/, -1, RETURNS],
  [/^(?:larger|bigger)$/, 1, ["marketCap"]],
  [/^smaller$/, -1, ["marketCap"]],
  [/^(?:dearer|pricier|richer|premium)$/, 1, ["pe"]],
  [/^(?:cheaper|discount)$/, -1, ["pe"]],
  [/^riskier$/, 1, ["volatility"]],
  [/^(?:steadier|calmer|safer)$/, -1, ["volatility"]],
  [/^(?:above|exceed(?:s|ed|ing)?|tops|topped|leads|higher|greater|more|faster|wider|deeper)$/, 1, []],
  [/^(?:below|beneath|under|short|lower|less|fewer|slower|thinner|narrower|milder|shallower)$/, -1, []],
];
const QUALITIES: Record<string, Metric[]> = {
  volatile: ["volatility"],
  risky: ["volatility"],
  expensive: ["pe"],
  profitable: ["netMargin"],
  valuable: ["marketCap"],
};
const PRICE_LEVEL = /^(?:sma|bollinger|high|low|allTimeHigh|priceTarget)/;
const isOfSize = wordList("more less larger bigger smaller greater deeper milder shallower faster slower");
const isYardstick = wordList("average history norm usual typical most others rest");

const metricsOf = (tokens: Token[]): Metric[] | undefined => tokens.findLast((token) => token.kind === "term")?.metrics;

/** Where the thing compared with begins: straight after "above", or after the "than" that follows "higher". */
function pivotOf(tokens: Token[], index: number): number | undefined {
  const word = tokens[index]?.text ?? "";
  const link = /^(?:ahead|short|premium|discount)$/.test(word) ? /^(?:of|to)$/ : /^than$/;
  if (!/er$|^(?:more|less|worse|ahead|short|premium|discount)$/.test(word) || word === "under") return index;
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

/** One side of a comparison, as far as its words say. */
interface Side {
  /** The fact behind a figure that it gives. */
  fact?: Fact;
  metrics?: Metric[];
  owner?: string;
  periods: Period[];
}

/** Nothing if the words name no yardstick, as in "ahead of the launch". */
function readObject(words: Token[], { traced }: Sentence): Side | undefined {
  const rival = words.find(({ kind }) => kind === "name" || kind === "stranger");
  const owner = rival && symbolOf(rival);
  const fact = words.map((token) => traced.get(token)).find((one) => one && (!owner || one.symbol === owner));
  const side = { fact, metrics: fact ? [fact.metric] : metricsOf(words), owner, periods: periodsIn(words) };
  const isMeasure = owner || side.metrics || side.periods.length > 0 || words.some(({ text }) => isYardstick(text));
  return isMeasure ? side : undefined;
}

/** The facts that the subject could mean, or nothing if it is not something measured. */
function subjectFacts(
  words: Token[],
  object: Side,
  implied: Metric[],
  sentence: Sentence,
  index: number,
): Fact[] | undefined {
  const { tokens, traced } = sentence;
  const owner = ownerBefore(tokens, index);
  const named = metricsOf(words);
  const given = words.map((token) => traced.get(token)).findLast((fact) => fact && !fact.metric.startsWith("vs"));
  if (!named && !given && !words.some(isSubjectWord)) return undefined;
  // Whatever else the sentence names, what is above an average is the price, unless it opens with another average.
  const isOfPrice =
    object.metrics?.some((metric) => PRICE_LEVEL.test(metric)) && !metricsOf(words.slice(0, 3))?.[0]?.startsWith("sma");
  if (isOfPrice) return factsMeant({ metrics: ["price"], owner, periods: [] }, sentence, index);
  if (given) return [given];

  const move = words.find((token) => token.kind === "word" && token !== tokens[index] && moveOf(token.text));
  const moved: Metric[] | undefined = move && (/^gr[eo]w/.test(move.text) ? ["revenueGrowth"] : RETURNS);
  const metrics = named ?? moved ?? (object.owner ? implied : []);
  if (metrics.length === 0) return undefined;
  // In "it beat the market last year" the period is of both sides. In "higher than last year" it is not.
  const sharesPeriod = (object.owner ?? object.metrics) && periodsIn(words).length === 0 && object.periods.length > 0;
  const meant = factsMeant(
    { metrics, owner, periods: sharesPeriod ? object.periods : periodsOf(words, tokens) },
    sentence,
    index,
  );
  // "Revenue" is a sum in "revenue is higher", and a rate in "revenue grew faster".
  const preferred = meant.filter((fact) => isChange(fact) === (move !== undefined));
  return preferred.length > 0 ? preferred : meant;
}

/** The facts that the object could mean, beside one of the subject's. What it leaves unsaid is as for the subject. */
function objectFacts(one: Fact, { fact, metrics, owner, periods }: Side, sentence: Sentence, index: number): Fact[] {
  const isOfPrice = one.metric === "price";
  const mention = {
    metrics: metrics ?? [one.metric],
    owner: owner ?? one.symbol,
    periods: isOfPrice && metrics ? [] : periods,
  };
  const isSameLength = (other: Fact): boolean => isOfPrice || isSameSpan(monthsOf(other) ?? 12, monthsOf(one) ?? 12);
  const meant = fact ? [fact] : factsMeant(mention, sentence, index).filter(isSameLength);
  return meant.filter((other) => other !== one && other.unit === one.unit);
}

/** The greater of two falls is the lower number. */
function directionOf(said: Direction, comparer: Token, subject: Token[]): Direction {
  const isOfFall = subject.some(
    (token) => token !== comparer && wordsOf(token).some((word) => moveOf(word) === -1 || word === "negative"),
  );
  return isOfFall && isOfSize(comparer.text) ? (-said as Direction) : said;
}

/** Claims that one thing is greater than another: "above its signal line", "beat the market", "cheaper than Intel". */
export function readComparisons(sentence: Sentence): Assertion[] {
  const { tokens } = sentence;
  return tokens.flatMap((token, index) => {
    const [, said, usual = []] = COMPARERS.find(([pattern]) => token.kind === "word" && pattern.test(token.text)) ?? [];
    const pivot = said && pivotOf(tokens, index);
    if (!said || pivot === undefined) return [];
    // "More than 25%" only rounds a figure.
    if (tokens.slice(pivot + 1).find(({ text }) => !isHedge(text))?.kind === "figure") return [];

    const subject = subjectBefore(tokens, pivot);
    const direction = unlessNegated(directionOf(said, token, subject), tokens, index);
    const implied = QUALITIES[tokens[index + 1]?.text ?? ""] ?? usual;
    return objectsAfter(tokens, pivot).flatMap((words) => {
      const object = readObject(words, sentence);
      const own = object && subjectFacts(subject, object, implied, sentence, index);
      if (!object || !own) return [];
      const pairs = own.flatMap((one) =>
        objectFacts(one, object, sentence, index).map((other) => [one, other] as const),
      );
      return { index, direction, gaps: pairs.map(([one, other]) => one.value - other.value), facts: pairs.flat() };
    });
  });
}
