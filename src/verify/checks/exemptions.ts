import { findFact } from "../../domain/ledger.js";
import { METRICS, type Metric } from "../../domain/metrics.js";
import type { Claim } from "../claims/claims.js";
import { isPlain } from "../claims/clause.js";
import { moveOf } from "../tokens/words.js";
import { fitsSize } from "./precision.js";
import { isHypothetical, type Sentence } from "./sentence.js";

/** Conventional levels, which are not claims about the data: "an RSI below 70". */
const THRESHOLDS: Partial<Record<Metric, number[]>> = {
  sharpe: [0, 1, 2],
  beta: [1],
  vix: [15, 20, 30],
  rsi14: [20, 30, 50, 70, 80],
  macd: [0],
  debtToEquity: [1],
  currentRatio: [1],
  peg: [1, 2],
  inflation: [0.02],
  newsScore: [50],
};
const MAX_MERE_COUNT = 12;
const LEVEL_WORDS = /\b(?:threshold|level|line|mark|zone|territory|target|goal|overbought|oversold|midpoint)\b/;
const ASSERTED = /\b(?:is|sits|stands|remains)(?: well| now| still)? (?:above|below|over|under)(?: the)? #/;
const APPROACHED = /\b(?:towards?|nearing|approach\w*|cross\w*|between|past|short of) (?:the )?#/;
const MEASURED = /\b(?:rsi|beta|ratio|vix|macd|peg|inflation|score) (?:is at|is|of|at|reads|hit|reached) (?:the )?#/;
const PLAN_WORDS =
  /\b(?:entry|enter\w*|stop|stops|target\w*|size|sized|sizing|position|allocat\w+|weight\w*|portfolio|buy\w*|sell\w*|add\w*|accumulat\w+|trim\w*|exit\w*|profits?|limit\w*)\b/;

/** A small number that counts things no fact counts: "two risks", "one of the largest". */
export function isMereCount({ token, lead, tail, metrics, tokens, index, bound }: Claim): boolean {
  if (!token.figure.isBare || token.figure.size > MAX_MERE_COUNT) return false;
  const next = tokens[index + 1];
  if (/^(?:times\b|x\b|×|out of |\/)/.test(next?.text ?? "")) return false;
  const counted = tail[0]?.kind === "term" ? tail[0].metrics : [];
  if (counted.some((metric) => METRICS[metric].unit === "count") && next?.text !== "sales") return false;
  if (token.text === "one" && !bound) return true;

  const sinceTerm = lead.slice(lead.findLastIndex(({ kind }) => kind === "term") + 1);
  const isTied = sinceTerm.every((one) => isPlain(one) || moveOf(one.text));
  const isMeasured = metrics.some((metric) => METRICS[metric].unit === "number" || METRICS[metric].unit === "count");
  if (isTied && isMeasured) return false;
  return /^\D/.test(token.text) || next?.text === ")" || (next?.kind !== "break" && /^\p{L}/u.test(next?.text ?? ""));
}

/** "Doubling a position would double the risk" measures nothing. */
export function isSupposed({ token, tokens, index }: Claim): boolean {
  const hasObject = /^(?:an?|the|your)$/.test(tokens[index + 1]?.text ?? "");
  return token.figure.unit === "multiple" && hasObject && isHypothetical(tokens, index);
}

/** A conventional level, such as 70 for the RSI. "The RSI is above 70" is still held to the RSI. */
export function isThreshold(claim: Claim, { ledger, subject }: Sentence): boolean {
  const { token, tokens, start, bound, lead } = claim;
  const named = tokens.flatMap((one) => (one.kind === "term" ? one.metrics : []));
  const metric = named.find((one) => THRESHOLDS[one]?.includes(token.figure.size));
  if (!metric || token.figure.unit !== (METRICS[metric].unit === "fraction" ? "percent" : "plain")) return false;
  const nearest = lead.findLast((one) => one.kind === "term");
  if (nearest?.kind === "term" && !nearest.metrics.includes(metric)) return false;

  const clause = claim.outline.split(" , ").at(-1) ?? "";
  const opener = tokens[start - 1]?.text;
  const fact =
    findFact(ledger, metric, claim.owner ?? subject) ??
    ledger.facts.find((one) => one.metric === metric && !one.symbol);
  const isAsserted = (ASSERTED.test(clause) || opener === "with") && opener !== "if" && opener !== "when";
  if (isAsserted && bound && fact) return (fact.value - token.figure.size) * bound > 0;

  const endsSpan = opener === "and" && tokens[start - 3]?.text === "between";
  return (
    bound !== undefined || endsSpan || APPROACHED.test(clause) || (LEVEL_WORDS.test(clause) && !MEASURED.test(clause))
  );
}

/** A level or size of the trade plan, named as one. */
export function isOpinion({ token, lead, tail, tokens, start }: Claim, opinions: number[]): boolean {
  const { figure } = token;
  const fits = (value: number): boolean =>
    (figure.unit === "percent" ? value <= 1 : figure.unit === "money" || figure.unit === "plain") &&
    fitsSize(figure, value);
  if (!opinions.some(fits)) return false;
  const near = lead.length > 0 ? lead : tokens.slice(Math.max(0, start - 4), start);
  const after = tokens.filter((one) => one.start > token.start).slice(0, Math.max(2, tail.length));
  return PLAN_WORDS.test([...near, ...after].map(({ text }) => text).join(" "));
}
