import type { Headline, Ledger } from "../domain/ledger.js";
import { OUTSIDER } from "./claims/claimed-owner.js";
import { type Claim, readClaims } from "./claims/claims.js";
import { fitsSize } from "./claims/precision.js";
import { normalise } from "./text/plain-text.js";
import { tokenise } from "./tokens/tokens.js";

const MAX_TITLE_LENGTH = 300;
const ATTRIBUTION =
  /\b(?:headlines?|according to|reportedly|(?:news|press|media) (?:reports?|of|that|says?|coverage)|(?:an?|one) (?:recent )?(?:report|article|story)|reports (?:say|suggest|of|that|indicate|claim))\b/i;

const claimsByHeadline = new WeakMap<Headline, Claim[]>();

function claimsIn(headline: Headline, ledger: Ledger): Claim[] {
  const claims =
    claimsByHeadline.get(headline) ??
    readClaims(tokenise(normalise(headline.title.slice(0, MAX_TITLE_LENGTH)), ledger));
  claimsByHeadline.set(headline, claims);
  return claims;
}

/** The headlines that a sentence credits in words: all of them after "a headline says", or else those of a publisher. */
export function attributedHeadlines(sentence: string, { headlines }: Ledger): Headline[] {
  const named = headlines.filter(({ publisher }) => publisher.length > 2 && sentence.includes(publisher));
  return named.length > 0 || !ATTRIBUTION.test(sentence) ? named : headlines;
}

function repeats(claim: Claim, source: Claim, headline: Headline): boolean {
  const [said, printed] = [claim.token.figure, source.token.figure];
  const sameCurrency = said.currencies?.some((currency) => printed.currencies?.includes(currency)) ?? true;
  if (said.unit !== printed.unit || !sameCurrency || !fitsSize(said, printed.size, { isHedged: claim.isHedged }))
    return false;
  if ((said.sign ?? claim.direction ?? 0) * (printed.sign ?? source.direction ?? 0) < 0) return false;

  const isNamed = claim.owner === undefined || claim.owner === OUTSIDER || claim.owner === headline.symbol;
  if (!isNamed && !source.tokens.some((token) => token.kind === "name" && token.symbol === claim.owner)) return false;
  // "Revenue is $500 billion" does not repeat "to spend $500 billion".
  const term = claim.lead.findLast((token) => token.kind === "term");
  if (term?.kind !== "term" || !term.metrics.some((metric) => claim.metrics.includes(metric))) return true;
  const isPaperWord = /^(?:news|analysts?|coverage|sentiment|invest\w+)$/.test(term.text);
  return isPaperWord || term.metrics.some((metric) => source.metrics.includes(metric));
}

/** The headline, among those credited, whose own figure a claim repeats. */
export function traceToHeadline(claim: Claim, credited: Headline[], ledger: Ledger): Headline | undefined {
  return credited.find((headline) => claimsIn(headline, ledger).some((source) => repeats(claim, source, headline)));
}
