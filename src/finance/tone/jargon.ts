const GAP = String.raw`(?: [^\s,;:]+){0,4}?`;
const ESTIMATES = "(?:estimates?|expectations?|forecasts?|views?|consensus|street|guidance)";
const BUY = "(?:strong buy|buy|outperform|overweight|accumulate)";
const SELL = "(?:strong sell|sell|underperform|underweight|reduce)";
const HOLD = "(?:hold|neutral|equal weight|market perform|sector perform|peer perform|in line)";
const RATING = `(?:${BUY}|${SELL}|${HOLD})`;
const RATES = "(?:initiat|start|resum|reinstat|reiterat|maintain|keep|retain|rate[sd]|rating|recommend|call)[a-z]*";

/** Market shorthand that spans several words, and the plain word that the lexicon reads in its place. In order. */
const REWRITES: [pattern: string, plain: string][] = [
  [String.raw`https?://\S+|[$@][a-z][\w.]*`, " "],
  [String.raw`(?<=^|[\s(])\+\d[\d.]* ?%`, " up "],
  [String.raw`(?<=^|[\s(])[-−]\d[\d.]* ?%`, " down "],
  [String.raw`\s[-–—]+\s|\.\s+(?=\D)(?<!\b(?:inc|corp|co|ltd|vs|rs|[a-z])\.\s+)`, " ; "],
  [String.raw`[-‐‑–—\s]+`, " "],
  [String.raw`(?<![a-z])'|'(?![a-z])|["“”]`, ""],

  [String.raw`\b(?:raise[sd]?|lift(?:s|ed)|upped|ups|boost(?:s|ed))${GAP} to ${RATING}\b`, "upgraded"],
  [String.raw`\b(?:cuts?|lower(?:s|ed)|drop(?:s|ped))${GAP} to ${RATING}\b`, "downgraded"],
  [String.raw`\b(?:from|vs\.?) ${RATING}\b`, ""],
  [
    String.raw`(?:\b${RATES}${GAP}(?<! to| best)|^|[;:,]|\b(?:is|still|remains|as) a) ${BUY}\b(?! or| back|,)`,
    "; positive",
  ],
  [
    String.raw`(?:\b${RATES}${GAP}(?<! to)|^|[;:,]|\b(?:is|still|remains|as) a) ${SELL}\b(?! off| side|,)`,
    "; negative",
  ],
  [String.raw`^${BUY}\b(?! or| back| now|,)|\b${BUY} (?:rating|call|signal)`, "positive"],
  [
    String.raw`^(?:${SELL}|avoid|exit|short(?! term))\b(?! off| side| or|,)|\b${SELL} (?:rating|call|signal)`,
    "negative",
  ],

  [
    String.raw`\b(?:top(?:s|ped|ping)?|exceed\w*|surpass\w*|crush\w*|smash\w*|above|ahead of|past)${GAP} ${ESTIMATES}\b`,
    "beats",
  ],
  [String.raw`\b(?:below|under|trail\w*|lag(?:s|ged)?|shy of)${GAP} ${ESTIMATES}\b`, "misses"],
  [String.raw`\bprice (?:target|objective)|\btarget price`, "target"],
];

let rewrites: [RegExp, string][] | undefined;

/** Lower case, without links, cashtags or hyphens, and with ratings and comparisons to estimates put plainly. */
export function plainWords(headline: string): string {
  rewrites ??= REWRITES.map(([pattern, plain]) => [new RegExp(pattern, "g"), plain]);
  const text = headline.toLowerCase().replace(/[‘’]/g, "'");
  return rewrites.reduce((rewritten, [pattern, plain]) => rewritten.replace(pattern, plain).trim(), text);
}
