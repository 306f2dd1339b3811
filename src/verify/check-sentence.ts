import type { Fact, Headline, Ledger } from "../domain/ledger.js";
import { aliasOf, readValueAliases } from "./alias-roles.js";
import { headlineAt } from "./aliases.js";
import { settleCitations } from "./citations.js";
import { subjectOf } from "./claims/claimed-owner.js";
import { readClaims } from "./claims/claims.js";
import { isMereCount, isOpinion, isThreshold } from "./exemptions.js";
import { attributedHeadlines, traceToHeadline } from "./headline-claims.js";
import { applyEdits, type Edit, valueEdit } from "./rewrite.js";
import { tokenise } from "./tokens/tokens.js";
import { mainSymbol } from "./tokens/vocabulary.js";
import { isPronoun } from "./tokens/words.js";
import { traceClaim } from "./trace.js";

/** Each figure is read against its whole sentence, so a sentence with more than this fails unread. */
const MAX_FIGURES = 24;

interface Context {
  ledger: Ledger;
  opinions: number[];
  /** What the last sentence that the reader will see was about. */
  previousSubject?: string;
}

interface Verdict {
  /** The number of figures that could not be traced. The rest holds only if there are none. */
  failed: number;
  text: string;
  /** The offset in `text` of each traced figure. */
  tracedAt: number[];
  facts: Fact[];
  headlines: Headline[];
  subject?: string;
}

export function checkSentence(sentence: string, { ledger, opinions, previousSubject }: Context): Verdict {
  const written = tokenise(sentence, ledger);
  const numbers = written.filter(({ kind }) => kind === "figure" || kind === "alias").length;
  if (numbers > MAX_FIGURES) return { failed: numbers, text: "", tracedAt: [], facts: [], headlines: [] };

  const tokens = readValueAliases(written, ledger);
  const follows = tokens.some(({ text }) => isPronoun(text.split(" ")[0]));
  const implied = (follows ? previousSubject : undefined) ?? mainSymbol(ledger);
  const subject = subjectOf(tokens) ?? implied;
  const cited = tokens.flatMap((token) => (token.kind === "alias" ? (headlineAt(aliasOf(token), ledger) ?? []) : []));
  const attributed = attributedHeadlines(sentence, ledger);
  const [facts, repeated, edits]: [Fact[], Headline[], Edit[]] = [[], [], []];
  let failed = 0;

  for (const claim of readClaims(tokens)) {
    const { start, fact: aliased } = claim.token;
    const fact = traceClaim(claim, ledger, implied);
    if (!fact && !aliased && (isMereCount(claim) || isThreshold(claim, ledger, implied) || isOpinion(claim, opinions)))
      continue;
    const headline = fact || aliased ? undefined : traceToHeadline(claim, [...cited, ...attributed], ledger);
    if (fact) facts.push(fact);
    else if (headline) repeated.push(headline);
    else failed++;
    edits.push(
      aliased
        ? valueEdit(claim, aliased, sentence)
        : { start, end: claim.token.end, text: sentence.slice(start, claim.token.end), isFigure: true },
    );
  }

  const uncredited = repeated.filter((headline) => !attributed.includes(headline));
  const citations = settleCitations(tokens, { ledger, subject, shown: facts, uncredited });
  const { text, figuresAt } = applyEdits(sentence, [...edits, ...citations.edits]);
  return {
    failed: failed + citations.failed,
    text: /[\p{L}\d]/u.test(text) ? text : "",
    tracedAt: figuresAt,
    facts: [...facts, ...citations.facts],
    headlines: [...cited, ...repeated],
    subject,
  };
}
