import type { Message } from "./stand-ins.js";

export const SYMBOLS = ["AAPL", "MSFT", "NVDA", "TSLA", "AMZN", "GOOGL", "META", "KO", "JNJ", "CRM"];
export const KINDS = ["whatif", "quote", "predict", "swot", "debate"] as const;
export type Kind = (typeof KINDS)[number];

export interface Question {
  kind: Kind;
  symbol: string;
  text: string;
  /** What its answer's card will be about, as `subjectOf` reads it. */
  subject: string;
}

/** Of every twenty questions: nine what-ifs, four quotes, four outlooks, two SWOTs and a debate. */
const MIX: Kind[] = [
  ...(["whatif", "predict", "whatif", "quote", "swot", "whatif", "predict", "whatif", "quote", "whatif"] as const),
  ...(["debate", "whatif", "predict", "quote", "whatif", "swot", "whatif", "predict", "quote", "whatif"] as const),
];

export const symbolAt = (n: number): string => SYMBOLS[n % SYMBOLS.length] ?? "";
export const dollars = (amount: number): string => `$${amount.toLocaleString("en-US")}`;
export const amountAt = (n: number): number => 10_003 + 10 * n;

/** No two what-ifs have the same amount. */
export function questionOf(kind: Kind, n: number, symbol = symbolAt(n)): Question {
  if (kind !== "whatif") return { kind, symbol, text: symbol, subject: `${kind} ${symbol}` };
  const amount = dollars(amountAt(n));
  return { kind, symbol, text: `${amount} in ${symbol} on 2021-06-23`, subject: `${amount} ${symbol}` };
}

export function mixedQuestion(n: number): Question {
  return questionOf(MIX[n % MIX.length] ?? "whatif", n, symbolAt(n + Math.floor(n / MIX.length)));
}

export const slashCommand = ({ kind, text }: Question): string => `/akinator ${kind} ${text}`;

const HEADLINES: [Kind, RegExp][] = [
  ["swot", /SWOT: /],
  ["debate", /: (BUY|OVERWEIGHT|HOLD|UNDERWEIGHT|SELL)\b/],
  ["predict", /: (bullish|neutral|bearish) /],
  ["quote", /on the day\)$/],
];

/** What a card is about, or nothing for any other message. */
export function subjectOf({ text }: Pick<Message, "text">): string | undefined {
  const [headline = ""] = text.split("\n", 1);
  const symbol = /Read as: [^(]*\(([A-Z]+),/.exec(text)?.[1];
  const what = /(\$[\d,]+) in /.exec(headline)?.[1] ?? HEADLINES.find(([, pattern]) => pattern.test(headline))?.[0];
  return symbol && what && `${what} ${symbol}`;
}

/** A card that has no step still to come, and has the model's part unless it is a quote, which needs none. */
export function isFinished(card: Message): boolean {
  const isWhole = card.text.includes("Commentary by a model") || subjectOf(card)?.startsWith("quote") === true;
  return isWhole && !/…(\nAsked by \w+)?$/.test(card.text);
}
