import type { Ledger } from "../domain/ledger.js";
import { METRICS } from "../domain/metrics.js";
import type { Claim } from "./claims.js";
import { isPlain } from "./clause.js";
import { METRIC_WORDS } from "./metric-words.js";
import { fitsSize } from "./precision.js";
import { moveOf } from "./words.js";

const MAX_MERE_COUNT = 12;
const LEVEL_WORDS = /\b(?:threshold|level|line|mark|zone|territory|target|goal|overbought|oversold|midpoint)\b/;
const PLAN_WORDS =
  /\b(?:entry|enter\w*|stop|stops|target\w*|size|sized|sizing|position|allocat\w+|weight\w*|portfolio|buy\w*|sell\w*|add\w*|accumulat\w+|trim\w*|exit\w*|profits?|limit\w*)\b/;

/** A small number that counts things no fact counts: "two risks", "one of the largest". */
export function isMereCount({ token, lead, tail, metrics, tokens, index }: Claim): boolean {
  if (!token.figure.isBare || token.figure.size > MAX_MERE_COUNT) return false;
  const next = tokens[index + 1];
  if (/^(?:times|x|×)\b/.test(next?.text ?? "")) return false;
  const counted = tail[0]?.kind === "term" ? tail[0].metrics : [];
  if (counted.some((metric) => METRICS[metric].unit === "count") && next?.text !== "sales") return false;
  if (token.text === "one") return true;

  const sinceTerm = lead.slice(lead.findLastIndex(({ kind }) => kind === "term") + 1);
  const isTied = sinceTerm.every((one) => isPlain(one) || moveOf(one.text));
  const isMeasured = metrics.some((metric) => METRICS[metric].unit === "number" || METRICS[metric].unit === "count");
  if (isTied && isMeasured) return false;
  return /^\D/.test(token.text) || next?.text === ")" || (next?.kind !== "break" && /^\p{L}/u.test(next?.text ?? ""));
}

/** A conventional level, such as 70 for the RSI. "The RSI is above 70" is still held to the RSI. */
export function isThreshold(claim: Claim, ledger: Ledger, subject: string | undefined): boolean {
  const { token, tokens, start, bound, outline } = claim;
  const named = tokens.flatMap((one) => (one.kind === "term" ? one.metrics : []));
  const metric = named.find((one) => METRIC_WORDS[one].thresholds?.includes(token.figure.size));
  if (!metric || token.fact || token.figure.unit !== (METRICS[metric].unit === "fraction" ? "percent" : "plain"))
    return false;
  if (claim.metrics.length > 0 && !claim.metrics.includes(metric) && claim.lead.some(({ kind }) => kind === "term"))
    return false;

  const clause = outline.split(" , ").at(-1) ?? "";
  const isAsserted =
    /\b(?:is|sits|stands|remains)(?: well| now| still)? (?:above|below|over|under) #/.test(clause) &&
    !/^(?:if|when)$/.test(tokens[start - 1]?.text ?? "");
  const fact = ledger.facts.find(
    (one) => one.metric === metric && (one.symbol ?? subject) === (one.symbol ? (claim.owner ?? subject) : subject),
  );
  if (isAsserted && bound && fact) return (fact.value - token.figure.size) * bound > 0;
  const isMeasurement = /\b(?:rsi|beta|ratio|vix|macd|peg|inflation|score) (?:is at|is|of|at|reads) #/.test(clause);
  return (
    bound !== undefined ||
    /\b(?:towards?|nearing|approach\w*|cross\w*|between|past|short of) (?:the )?#/.test(clause) ||
    (tokens[start - 1]?.text === "and" && tokens[start - 3]?.text === "between") ||
    (LEVEL_WORDS.test(clause) && !isMeasurement)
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
