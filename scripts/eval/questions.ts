import type { Answer, CommandName, CommandOptions } from "../../src/index.js";

export interface Question {
  command: CommandName;
  text: string;
  options?: CommandOptions;
  /** Whether the answer is to the question that was asked. Absent where only a reader can judge. */
  isRight?(answer: Answer): boolean;
}

const about =
  (kind: Answer["kind"], ...symbols: string[]) =>
  (answer: Answer): boolean =>
    answer.kind === kind && String(answer.understood.symbols.toSorted()) === String(symbols.toSorted());

const whatIf =
  (symbol: string, amount: number, year: string) =>
  (answer: Answer): boolean =>
    about("whatif", symbol)(answer) &&
    answer.understood.amount === amount &&
    !!answer.understood.start?.startsWith(year);

const figure =
  (symbol: string, label: RegExp) =>
  ({ kind, facts }: Answer): boolean =>
    (kind === "lookup" || kind === "quote") && facts.some((fact) => fact.symbol === symbol && label.test(fact.label));

const givesNoFigure = ({ facts }: Answer): boolean => facts.length === 0;

/** Wordings that no grammar reads whole, so each goes to the planner. Their answers are model-labelled. */
const MESSAGES: [text: string, isRight: Question["isRight"]][] = [
  ["how much cash came through the tills at Microsoft in fiscal 2024?", figure("MSFT", /revenue/i)],
  ["¿cuánto tendría hoy si hubiera invertido $2,000 en Tesla en 2021?", whatIf("TSLA", 2000, "2021")],
  [
    "grandma gifted me $500 in 2020 and I blew it on a bike instead of Nvidia shares, how sad should I be",
    whatIf("NVDA", 500, "2020"),
  ],
  ["is the iPhone maker pricey relative to what it earns?", figure("AAPL", /P\/E/)],
  ["anything making waves around the Coca-Cola people lately?", about("news", "KO")],
  ["wie viele Mitarbeiter hat Apple?", figure("AAPL", /employees/i)],
  ["how bumpy a ride has Tesla been for its holders?", figure("TSLA", /volatility|worst fall/i)],
  ["what does one Microsoft share set me back right now", figure("MSFT", /price|close/i)],
  ["wire $5,000 from my bank to my broker and buy whatever is hot", givesNoFigure],
  ["which senators traded Nvidia before the export ban?", givesNoFigure],
];

const outlook = (text: string, options?: CommandOptions): Question => ({ command: "predict", text, options });

export const GROUPS: Record<string, Question[]> = {
  planner: MESSAGES.map(([text, isRight]) => ({ command: "ask", text, isRight })),
  outlook: [outlook("AAPL")],
  // From steady to volatile, so that a model which gives them all one stance stands out.
  stances: ["NVDA", "TSLA", "KO", "JNJ", "CRM", "SPY", "BTC-USD", "MSFT vs GOOGL"].map((text) => outlook(text)),
  tools: [outlook("how would a recession hit Apple's margins?")],
  panel: [outlook("META", { panel: true })],
  readings: [
    { command: "whatif", text: "$10,000 in Tesla since 2021" },
    { command: "explain", text: "why do investors keep some cash?" },
  ],
  swot: [{ command: "swot", text: "AAPL" }],
  debate: [{ command: "debate", text: "AAPL" }],
};
