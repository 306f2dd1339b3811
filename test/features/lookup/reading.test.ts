import { describe, expect, it } from "vitest";
import { isOfEconomyAlone, namesOfItem } from "../../../src/features/lookup/items.js";
import { ALL_ITEMS, keyOfName } from "../../../src/features/lookup/names.js";
import { write as writeScreen } from "../../../src/features/lookup/screen/grammar.js";
import { write as writeShow } from "../../../src/features/lookup/show/grammar.js";
import { converse, found, marketWith } from "../../understand/conversation.js";
import { judge, questionsIn, TODAY } from "./questions.js";

const planOf = async (...messages) => (await converse(messages, { today: TODAY })).plan;
const write = (plan) => (plan.kind === "show" ? writeShow(plan) : writeScreen(plan));

describe("the catalogue's names", () => {
  it("each belong to one item", () => {
    const owners = new Map();
    for (const item of ALL_ITEMS) {
      for (const key of namesOfItem(item).map(keyOfName)) owners.set(key, new Set(owners.get(key)).add(item));
    }
    expect([...owners].filter(([, items]) => items.size > 1)).toEqual([]);
  });

  it("are read back as they are written", async () => {
    // These are read as a period and a return, the VIX as an index, and insiders' counts come with their trades.
    const readOtherwise = ["return1m", "return3m", "return1y", "vix", "insiderBuys", "insiderSells"];
    const misread = [];
    for (const item of ALL_ITEMS.filter((each) => !readOtherwise.includes(each))) {
      const command = writeShow({ symbols: isOfEconomyAlone([item]) ? [] : ["AAPL"], items: [item], periods: [] });
      if ((await planOf(`/${command}`)).items?.join() !== item) misread.push(command);
    }
    expect(misread).toEqual([]);
  });
});

it.each([
  ["revenue FY22", [{ kind: "years", first: 2022, last: 2022 }]],
  ["revenue 2021-24", [{ kind: "years", first: 2021, last: 2024 }]],
  ["revenue 3Q24", [{ kind: "quarter", quarter: 3, year: 2024 }]],
  [
    "revenue from Q4 2023 to Q1 2024",
    [
      { kind: "quarter", quarter: 4, year: 2023 },
      { kind: "quarter", quarter: 1, year: 2024 },
    ],
  ],
  ["revenue LTM", [{ kind: "trailingYear" }]],
  ["revenue last 8 quarters", [{ kind: "last", count: 8, unit: "quarter" }]],
  ["return last year", [{ kind: "years", first: 2024, last: 2024 }]],
  ["return over the last year", [{ kind: "last", count: 1, unit: "year" }]],
  ["return this week", [{ kind: "current", unit: "week" }]],
  ["return last week", [{ kind: "previous", unit: "week" }]],
  ["return today", [{ kind: "current", unit: "day" }]],
  ["return since 2020", [{ kind: "calendar", start: "2020-01-01" }]],
  ["return since 3 March 2020", [{ kind: "between", start: "2020-03-03" }]],
  ["return in H2 2023", [{ kind: "calendar", start: "2023-07-01", end: "2023-12-31" }]],
  ["return for the year ended 30 June 2024", [{ kind: "between", start: "2023-06-30", end: "2024-06-30" }]],
  ["close last Friday", [{ kind: "day", date: "2025-02-14" }]],
  ["close on Friday, January 17, 2025", [{ kind: "day", date: "2025-01-17" }]],
])("reads the period of %s, and writes it so that it is read again", async (text, periods) => {
  const plan = await planOf(`/show AAPL ${text}`);
  expect(plan.periods).toEqual(periods);
  expect(await planOf(`/${write(plan)}`)).toEqual(plan);
});

it.each([
  "/show AAPL services revenue",
  "/show AAPL revenue per employee",
  "/show AAPL debt to EBITDA",
  "/show AAPL earnings yield",
  "/show AAPL cash ratio",
  "/show AAPL return FY2023",
  "/show AAPL revenue in euros",
  "/show AAPL revenue before 2020",
  "/show AAPL close every day, all time",
  "/screen tech stocks with P/E under 20",
  "/screen P/E under 10 or yield over 5%",
  "/screen ROE over 20%",
])("declines %s, and does not answer another question", async (text) => {
  expect((await planOf(text)).kind).toBe("declined");
});

it.each([
  "AMZN AWS revenue",
  "apple revenue in the us",
  "how did apple do during covid",
  "which dow stock fell the most in 2022",
  "highest dividend yield in the nasdaq",
  "biggest company in the s&p 500 by revenue",
  "apple pe vs sector",
  "apple revenue growth compared with the industry",
  "apple competitors pe",
  "does apple report on friday",
  "tesla 7 day rsi",
  "tesla weekly rsi",
  "2 year treasury yield",
])("declines %s, where a word makes it another figure than the catalogue's", async (text) => {
  expect((await planOf(text)).kind).toBe("declined");
});

it.each([
  ["how did tesla do in the covid crash", "show TSLA return from 2020-02-19 to 2020-03-23"],
  ["spy price at the covid low", "show SPY price on 2020-03-23"],
  ["btc close on new years eve 2023", "show BTC-USD price on 2023-12-31"],
  ["META total return 1H24", "show META return from Jan 2024 to Jun 2024"],
  ["wheres eth vs last week", "show ETH-USD return last 1 week"],
  ["whats nvdas mkt cap", "show NVDA market cap"],
  ["NVDA inventory QoQ", "show NVDA inventory by quarter"],
  ["what share of its earnings does KO pay out as dividends", "show KO payout ratio"],
  ["biggest companies in spy", "show SPY top holdings"],
  ["AAPL MSFT ZZZQ revenue", "show AAPL MSFT $ZZZQ revenue"],
  ["dow stocks with the highest dividend yield", "screen dow members highest dividend yield"],
  ["stocks down more than 30% from their highs", "screen price against 52 week high under -30%"],
  ["KO price at the start of 2020 and at the end of 2020", "show KO price on 2020-01-01 and on 2020-12-31"],
  ["spy return since 2015, annualized", "show SPY annualised return since 2015"],
  ["msft return 2024 >> annualized since 2015", "show MSFT annualised return since 2015"],
  ["tesla 52 week high >> and the low?", "show TSLA 52 week low"],
  ["apple revenue 2023 >> vs 2022", "show AAPL revenue FY2022 and FY2023"],
  ["apple revenue 2023 >> the year after", "show AAPL revenue FY2024"],
])("reads %s", async (thread, command) => {
  expect(write(await planOf(...thread.split(" >> ")))).toBe(command);
});

it.each([
  ["/screen yield over 0.03", "with its unit"],
  ["/screen market cap over 100", "100 billion"],
  ["/screen", "What should I look for?"],
  ["/show revenue", "Which stock"],
])("asks back about %s", async (text, question) => {
  expect(await planOf(text)).toMatchObject({ kind: "clarify", question: expect.stringContaining(question) });
});

it("names a remark of its own clause as left out, and still answers", async () => {
  const { plan, unanswered } = await converse(["What was Apple's revenue in 2022? Round to two decimal places."]);
  expect([write(plan), unanswered]).toEqual(["show AAPL revenue FY2022", ["Round to two decimal places"]]);
});

it("searches for an unlisted name that owns a figure", async () => {
  const market = marketWith(found([{ symbol: "ZORV", name: "Zorvex Inc.", type: "equity" }]));
  expect((await converse(["what was Zorvex's revenue in 2023"], { market })).plan).toMatchObject({
    symbols: ["ZORV"],
    items: ["revenue"],
  });
});

it("leaves a request for the last answer's file to the conversation", async () => {
  expect(await planOf("/show AAPL revenue last 3 years", "csv")).toMatchObject({ kind: "attachment", part: "csv" });
});

// The grammar was fixed against these, so they guard against regression and measure nothing.
it.each(["questions.txt", "more-questions.txt"])(
  "reads %s with no wrong look-up, and can type each plan again",
  async (file) => {
    const judged = [];
    for (const question of questionsIn(file)) judged.push({ ...question, ...(await judge(question)) });
    const lookups = judged.filter(({ plan }) => plan.kind === "show" || plan.kind === "screen");
    expect(lookups.filter(({ verdict }) => verdict === "wrong").map(({ line }) => line)).toEqual([]);
    expect(judged.filter(({ verdict }) => verdict === "right").length / judged.length).toBeGreaterThan(0.92);
    for (const { plan } of lookups) expect(write(await planOf(`/${write(plan)}`))).toBe(write(plan));
  },
);
