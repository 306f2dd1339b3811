import type { Fact } from "../../domain/ledger.js";
import { metricInfo } from "../../domain/metrics.js";
import type { Token } from "../tokens/tokens.js";

/** Words that show a sentence to be about a family of metrics. A metric in no family fits any sentence. */
const TOPICS: [metrics: RegExp, words: RegExp][] = [
  [/CashFlow$/, /cash|fund|spend|invest|buyback|payout|dividend/],
  [/Margin$/, /margin|profit|pricing|efficien|cost|keep|cushion|quality/],
  [/[rR]evenue/, /revenue|sales|grow|demand|scale|size|expect|stall|shr[aiu]nk|quarter/],
  [/Income|^eps|Eps$/, /profit|earn|income|beat|miss|estimat|expect|result|grow|loss|quarter/],
  [/[dD]ebt|^cash|Assets$|^equity/, /debt|leverag|borrow|cash|balance|equity|asset|liquid|financ/],
  [
    /^(?:pe|forwardPe|p[sb]|peg|evToEbitda|marketCap)$/,
    /valu|multiple|cheap|expensive|dear|rich|price|pay|premium|size|scale|large|big|worth/,
  ],
];
const OF_PRICES =
  /stock|share|price|trad|market|index|trend|momentum|rall|return|risk|volatil|swing|average|high|low|perform|beat|lag|trail|f[ae]ll|r[io]s[ei]|gain|los[est]|calm|ride|chart|technical|bull|bear|stretch|over|support|mov|slid|drop|stop|target|entry|rate|yield|nerv|fear/;

function isRelevant({ metric }: Fact, tokens: Token[], words: string): boolean {
  if (tokens.some((token) => token.kind === "term" && token.metrics.includes(metric))) return true;
  const [, topic] = TOPICS.find(([metrics]) => metrics.test(metric)) ?? [];
  const pattern = topic ?? (metricInfo(metric).source === "prices" ? OF_PRICES : undefined);
  return pattern === undefined || new RegExp(`\\b(?:${pattern.source})`).test(words);
}

/** Small models cite at random. "The brand is strong (price $245)" would pass an opinion off as evidence, so it is not written. */
export function withoutStrayCitations(tokens: Token[]): Token[] {
  const words = tokens.map(({ text }) => text).join(" ");
  return tokens.map((token, index) => {
    const isStray =
      token.kind === "reference" && index > 0 && !token.facts.some((fact) => isRelevant(fact, tokens, words));
    return isStray ? { ...token, facts: [] } : token;
  });
}
