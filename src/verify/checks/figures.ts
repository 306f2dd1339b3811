import { stemmer } from "stemmer";
import { type Fact, findFact } from "../../domain/ledger.js";
import { type Metric, metricInfo, namesOf } from "../../domain/metrics.js";
import { OUTSIDER } from "../claims/claimed-owner.js";
import type { Claim } from "../claims/claims.js";
import { NEEDS } from "../tokens/metric-words.js";
import { isFiller, isHolder } from "../tokens/words.js";
import { allowsPeriod, fitsPeriod, isForward, monthsOf } from "./periods.js";
import { fitsSize, fitsUnit } from "./precision.js";
import type { Sentence } from "./sentence.js";

/** The same money goes into every instrument that a what-if compares. */
const SHARED: Metric[] = ["invested", "contribution"];

function fitsValue(claim: Claim, fact: Fact): boolean {
  const { figure, fact: referred } = claim.token;
  if (referred) return referred === fact;
  if (!fitsUnit(figure, fact.metric) || figure.currencies?.includes(fact.currency ?? "USD") === false) return false;
  return fitsSize(figure, figure.unit === "multiple" ? 1 + fact.value : Math.abs(fact.value), claim);
}

function fitsDirection({ token, direction, isNegative, isMove }: Claim, { metric, value }: Fact): boolean {
  const { sign, unit } = token.figure;
  if (unit === "multiple" || value === 0) return true;
  const actual = Math.sign(value);
  if (sign !== undefined && sign !== actual) return false;
  if (metricInfo(metric).signed) {
    const stated = isNegative ? -1 : (direction ?? sign);
    return stated === undefined ? actual > 0 || metric === "maxDrawdown" : stated === actual;
  }
  if (metric === "inflation" && isMove) return direction === actual;
  // A level is not a move: volatility of 24% did not rise by 24%.
  if (isMove && !(isNegative && metric === "netIncome")) return false;
  if (metric === "netCash") return actual > 0;
  return actual < 0 ? isNegative || sign === -1 : !isNegative;
}

function fitsOwner({ owner, lead, tokens, index }: Claim, fact: Fact, { ledger, subject }: Sentence): boolean {
  if (fact.symbol === undefined) {
    const term = lead.findLastIndex(({ kind }) => kind === "term");
    return owner !== OUTSIDER || !lead.slice(Math.max(0, term - 2)).some(({ kind }) => kind === "stranger");
  }
  const isShared = SHARED.includes(fact.metric) && ledger.instruments.some(({ symbol }) => symbol === owner);
  // In "15.6% versus 14.2%" the second figure may be any other instrument's.
  const isRivals =
    /^(?:vs|versus|against)$/.test(tokens[index - 1]?.text ?? "") && !tokens.some(({ kind }) => kind === "name");
  return isShared || isRivals || (owner ?? subject) === fact.symbol;
}

/** Today's P/E is not what it "was last year". "Up from $383 billion" is an earlier figure, and a span beside it is that of the move. */
function fitsTime({ periods, outline }: Claim, fact: Fact, { ledger }: Sentence): boolean {
  const isOfThePast = /\b(?:was|stood at) #/.test(outline) && periods.some(({ months }) => months);
  if (isOfThePast && monthsOf(fact) === undefined && metricInfo(fact.metric).source === "company") return false;
  const isEndOfMove = /\b(?:from|to)(?: \w+)? #/.test(outline) && !metricInfo(fact.metric).signed;
  const own = isEndOfMove ? periods.filter(({ months = 0, isStart }) => months <= 12 && !isStart) : periods;
  return /\bfrom(?: \w+)? #/.test(outline) ? allowsPeriod(own, fact, ledger) : fitsPeriod(own, fact, ledger);
}

/** The fact that bears a figure out in every respect that the words give. */
export function traceFigure(claim: Claim, sentence: Sentence): Fact | undefined {
  return sentence.ledger.facts.find((fact) => claim.metrics.includes(fact.metric) && fitsAll(claim, fact, sentence));
}

function fitsAll(claim: Claim, fact: Fact, sentence: Sentence): boolean {
  return (
    fitsValue(claim, fact) &&
    (NEEDS[fact.metric]?.test(claim.outline) ?? true) &&
    (!claim.isForecast || isForward(fact) || fact.metric === "epsSurprise") &&
    fitsOwner(claim, fact, sentence) &&
    fitsDirection(claim, fact) &&
    fitsTime(claim, fact, sentence)
  );
}

/** Whether the words already point to a measure that the ledger has, so that the figure can be no other's. */
export function pointsToFact({ metrics, token }: Claim, { ledger }: Sentence): boolean {
  return ledger.facts.some(({ metric }) => metrics.includes(metric) && fitsUnit(token.figure, metric));
}

const stemsOf = (texts: string[]): string[] =>
  texts
    .flatMap((text) => text.match(/[a-z/]{3,}/g) ?? [])
    .flatMap((word) => (isFiller(word) || isHolder(word) ? [] : stemmer(word)));

/**
 * The fact behind a figure whose metric is not named beside it, if the sentence has two words of that metric's names, or
 * one and three exact digits: "analysts see it reaching $266.48". Code then adds the label.
 */
export function traceLoosely(claim: Claim, sentence: Sentence): Fact | undefined {
  const { token, tokens, lead, tail, isNamed } = claim;
  if (pointsToFact(claim, sentence)) return undefined;
  const said = new Set(stemsOf(tokens.map(({ text }) => text)));
  const beside = isNamed ? stemsOf([...lead, ...tail].flatMap(({ kind, text }) => (kind === "term" ? text : []))) : [];
  const isExact = token.figure.size / token.figure.step >= 100 && !claim.isHedged && !claim.bound;
  return sentence.ledger.facts.find((fact) => {
    if (!fitsAll(claim, fact, sentence)) return false;
    const own = new Set(stemsOf(namesOf(fact.metric)));
    const shared = [...own].filter((stem) => said.has(stem)).length;
    return shared >= (isExact && !isNamed ? 1 : 2) && beside.every((stem) => own.has(stem));
  });
}

/** The fact that the writer refers to for a figure. The words need not confirm it, but must not contradict it. */
export function traceReferred(claim: Claim, cited: Fact[], sentence: Sentence): Fact | undefined {
  const { token, owner, isNamed, metrics, periods } = claim;
  const { ledger } = sentence;
  return (token.fact ? [token.fact] : cited).find((fact) => {
    const namesAnother =
      isNamed && !metrics.includes(fact.metric) && metrics.some((metric) => findFact(ledger, metric));
    const isAnothers = owner !== undefined && owner !== OUTSIDER && !fitsOwner(claim, fact, sentence);
    const agrees = fitsValue(claim, fact) && fitsDirection(claim, fact) && allowsPeriod(periods, fact, ledger);
    return agrees && !namesAnother && !isAnothers;
  });
}
