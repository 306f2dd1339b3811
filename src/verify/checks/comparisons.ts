import type { Fact } from "../../domain/ledger.js";
import type { Metric } from "../../domain/metrics.js";
import { ownerBefore, symbolOf } from "../claims/claimed-owner.js";
import { boundsAt, isPlain, isSubjectWord, periodsIn, periodsOf, wordsOf } from "../claims/clause.js";
import { isLevel, RETURNS } from "../tokens/metric-words.js";
import type { Period } from "../tokens/periods.js";
import type { Token } from "../tokens/tokens.js";
import { type Direction, isHedge, moveOf, wordList } from "../tokens/words.js";
import { isSameSpan, monthsOf } from "./periods.js";
import { type Assertion, factsMeant, isChange, type Sentence, unlessNegated } from "./sentence.js";

/** Words that compare what is before them with what is after, and what they compare where no metric is named. */
const COMPARERS: [pattern: RegExp, direction: Direction, implied: Metric[]][] = [
  [/^(?:beat(?:s|en|ing)?|out(?!l[io]|si|st[a]nd|flow|age|come|put)\w{3,}|ahead|better|stronger)$/, 1, RETURNS],
  [/^(?:trail(?:s|ed)|lag(?:s|ged|ging)|underperform\w+|behind|worse|weaker)$/, -1, RETURNS],
  [/^(?:larger|bigger)$/, 1, ["marketCap"]],
  [/^smaller$/, -1, ["marketCap"]],
  [/^(?:dearer|pricier|richer|premium)$/, 1, ["pe"]],
  [/^(?:cheaper|discount)$/, -1, ["pe"]],
  [/^riskier$/, 1, ["volatility"]],
  [/^(?:steadier|calmer|safer)$/, -1, ["volatility"]],
  [
    /^(?:above|(?:exceed|surpass|oversho|overt[ao])\w*|tops|topped|leads|higher|greater|more|faster|wider|deeper)$/,
    1,
    [],
  ],
  [/^(?:below|beneath|under|short|lower|less|fewer|slower|thinner|narrower|milder|shallower)$/, -1, []],
];
const QUALITIES: Record<string, Metric[]> = {
  volatile: ["volatility"],
  risky: ["volatility"],
  expensive: ["pe"],
  profitable: ["netMargin"],
  valuable: ["marketCap"],
};
/** Two things match if they differ by less than this share of the greater. */
const ALIKE = 0.15;
const MATCH = /^(?:match(?:es|ed|ing)|in line with|(?:kept|keeps|keeping) (?:pace|up) with|on a par with|as \w+ as)\b/;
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
  const named = metricsOf(words) ?? (words.some(({ text }) => text === "price") ? ["price"] : undefined);
  const side: Side = { fact, metrics: fact ? [fact.metric] : named, owner, periods: periodsIn(words) };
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
  if (object.metrics?.some(isLevel)) {
    const opening = metricsOf(words.slice(0, 3))?.filter((metric) => metric.startsWith("sma"));
    const metrics: Metric[] = opening?.length ? opening : ["price", "finalValue"];
    return factsMeant({ metrics, owner, periods: [] }, sentence, index);
  }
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
  const isOfPrice = one.metric === "price" || one.metric === "finalValue" || isLevel(one.metric);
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

/** The word that compares, where its object starts, and what is compared if no metric is named. No direction is a match. */
interface Link {
  said?: Direction;
  pivot: number;
  implied: Metric[];
}

function linkAt({ tokens, text, traced }: Sentence, token: Token, index: number): Link | undefined {
  const quality = QUALITIES[tokens[index + 1]?.text ?? ""];
  const [match] = MATCH.exec(text.slice(token.start)) ?? [];
  if (match && (quality || !match.startsWith("as")))
    return { pivot: index + match.split(" ").length - 1, implied: quality ?? RETURNS };
  // "Twice that of the market" and "three times the market's". The size is checked as a figure.
  const isRatio =
    token.kind === "figure" && (/^(?:twice|double|triple)$/.test(token.text) || tokens[index + 1]?.text === "times");
  if (isRatio && !traced.has(token)) return { said: token.figure.size > 1 ? 1 : -1, pivot: index, implied: [] };

  const [, said, usual = []] = COMPARERS.find(([pattern]) => token.kind === "word" && pattern.test(token.text)) ?? [];
  const pivot = said && pivotOf(tokens, index);
  if (!said || pivot === undefined) return undefined;
  // "More than 25%" only rounds a figure, and "under four years" a span.
  const next = tokens.slice(pivot + 1).find(({ text: word }) => !isHedge(word));
  const isSpan = next?.kind === "period" && /s$/.test(next.text) && !/^(?:the|last|past|pr)/.test(next.text);
  if (next?.kind === "figure" || isSpan) return undefined;
  return { said, pivot, implied: quality ?? usual };
}

/** In "26% higher than a year ago" the figure is a change, and was checked with its direction and period. */
function isSizedChange({ tokens, traced }: Sentence, index: number, { owner, metrics }: Side): boolean {
  const before = tokens[index - 1];
  const size = before && traced.get(before);
  return size !== undefined && isChange(size) && !owner && (!metrics || size.metric === "epsSurprise");
}

/** Claims that one thing is greater than another, or matches it: "above its signal line", "beat the market". */
export function readComparisons(sentence: Sentence): Assertion[] {
  const { tokens } = sentence;
  return tokens.flatMap((token, index) => {
    const link = linkAt(sentence, token, index);
    if (!link) return [];
    const { said, pivot, implied } = link;
    const subject = subjectBefore(tokens, said ? pivot : index);
    const direction = unlessNegated(said ? directionOf(said, token, subject) : 1, tokens, index);
    const gapOf = ({ value: one }: Fact, { value: other }: Fact): number =>
      said ? one - other : ALIKE * Math.max(Math.abs(one), Math.abs(other)) - Math.abs(one - other);
    return objectsAfter(tokens, pivot).flatMap((words) => {
      const object = readObject(words, sentence);
      const own = object && subjectFacts(subject, object, implied, sentence, index);
      if (!object || !own || isSizedChange(sentence, index, object)) return [];
      const pairs = own.flatMap((one) =>
        objectFacts(one, object, sentence, index).map((other) => [one, other] as const),
      );
      if (token.kind === "figure" && pairs.length === 0) return [];
      return { index, direction, gaps: pairs.map(([one, other]) => gapOf(one, other)), facts: pairs.flat() };
    });
  });
}
