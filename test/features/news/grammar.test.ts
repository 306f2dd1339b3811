import { expect, it } from "vitest";
import { write } from "../../../src/features/news/grammar.js";
import { planOf } from "../../understand/conversation.js";

const THIS_WEEK = { first: "2024-12-30", last: "2024-12-31" };

it.each([
  [["/news"], { symbols: [] }],
  [["/quote KO", "/news"], { symbols: [] }],
  [["/news NVDA"], { symbols: ["NVDA"] }],
  [["any recent news about Coca-Cola?"], { symbols: ["KO"] }],
  [["what's going on with meta"], { symbols: ["META"] }],
  [["/quote KO", "any headlines?"], { symbols: ["KO"] }],
  [["/quote KO", "why did it drop?"], { symbols: ["KO"], why: "down" }],
  [["why's amazon up so much"], { symbols: ["AMZN"], why: "up" }],
  [["tesla is down 8% today, what happened?"], { symbols: ["TSLA"], why: "down" }],
  [
    ["what caused the drop in nvidia yesterday"],
    { symbols: ["NVDA"], why: "down", days: { first: "2024-12-30", last: "2024-12-30" } },
  ],
  [["/quote KO", "why are stocks falling"], { symbols: [], why: "down" }],
  [["how did wall street do this week"], { symbols: [], days: THIS_WEEK }],
  [["what happened to the market in march 2020"], { symbols: [], days: { first: "2020-03-01", last: "2020-03-31" } }],
  [["/news KO this week", "and pepsi?"], { symbols: ["PEP"], days: THIS_WEEK }],
  [["/news KO this week", "what about today"], { symbols: ["KO"] }],
  [["who are today's biggest movers"], { symbols: [], movers: ["gainers", "losers"] }],
  [["worst stocks today"], { symbols: [], movers: ["losers"] }],
  [["did apple announce anything"], { symbols: ["AAPL"] }],
  [
    ["$1000 in tesla in 2020", "why did it drop in 2022"],
    { symbols: ["TSLA"], why: "down", days: { first: "2022-01-01", last: "2022-12-31" } },
  ],
  [["most active stocks"], { symbols: [], movers: ["active"] }],
  [["is the market open?"], { symbols: [], hours: true }],
  [["/quote KO", "any news about interest rates"], { symbols: [], topic: "interest rates" }],
])("reads %j, and writes it as a command that reads the same", async (messages, parts) => {
  const plan = await planOf(...messages);
  expect(plan).toEqual({ kind: "news", notes: [], ...parts });
  expect(await planOf(write(plan))).toEqual(plan);
});

it.each([
  [["$1000 in tesla in 2020", "why did it drop?"]],
  [["/predict AAPL", "is that good news?"]],
  [["/predict AAPL", "why is the news score so low"]],
  [["why is apple's revenue down"]],
  [["what will happen to apple"]],
  [["how did the market do in 2020"]],
  [["top gainers in 2021"]],
  [["is the market open tomorrow"]],
])("does not answer %j", async (messages) => {
  expect((await planOf(...messages)).kind).not.toBe("news");
});
