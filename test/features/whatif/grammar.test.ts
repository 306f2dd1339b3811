import { describe, expect, it } from "vitest";
import { commands, converse, planOf } from "../../understand/conversation.js";

describe("a what-if", () => {
  it("holds what was asked and nothing else", async () => {
    expect(await planOf("what if I had put $4,000 in Nike 2 years ago? @everyone <@123> @bob")).toStrictEqual({
      kind: "whatif",
      symbols: ["NKE"],
      notes: [],
      amount: 4000,
      currency: "USD",
      start: "2022-12-31",
      dividends: true,
      assumed: [],
    });
  });

  it("marks a default as assumed until it is stated", async () => {
    expect(await planOf("/whatif nike")).toMatchObject({
      amount: 10_000,
      start: "2019-12-31",
      assumed: ["amount", "start"],
    });
    expect(await planOf("/whatif nike", "what about ford")).toMatchObject({ assumed: ["amount", "start"] });
    expect(await planOf("/whatif nike", "make it 5k")).toMatchObject({ amount: 5000, assumed: ["start"] });
  });

  it.each([
    ["$5k up front then $100 a month in spy since 2016", { firstDeposit: 5000, amount: 100, every: "month" }],
    ["10k 60/40 spy gld since 2010 rebalanced quarterly", { weights: [0.6, 0.4], rebalance: "quarter" }],
    ["$50 a week in 60/40 spy gld since 2010, annual rebalancing", { every: "week", rebalance: "year" }],
    ["1k in ko since 2010 without dividends", { dividends: false }],
    ["1k in ko since 2010, price only", { dividends: false }],
    ["1k in nvda since 2020 benchmarked against qqq", { symbols: ["NVDA"], benchmark: "QQQ" }],
    ["1k in the market since 2010", { symbols: ["SPY"] }],
    ["/whatif how did tesla do in 2022", { start: "2022-01-01", end: "2022-12-31" }],
    ["1k in ko from march to june 2020", { start: "2020-03-01", end: "2020-06-30" }],
    ["/whatif 1k in $ZZTOP on 2020-01-02", { symbols: ["ZZTOP"] }],
  ])("reads %s", async (text, expected) => {
    expect(await planOf(text)).toMatchObject({ kind: "whatif", ...expected });
  });

  it.each([
    ["1k in FB in 2015", "FB is now META."],
    ["1k in brk.b in 2015", "Read BRK.B as BRK-B."],
    ["1k in netflx in 2015", 'Read "netflx" as Netflix.'],
    ["1k in gold in 2015", "Gold is read as GLD, a fund that holds the metal."],
    ["$1k in ko on 05/06/2020", "Read 5/6/2020 as 6 May 2020."],
    ["€1k in ko on 05/06/2020", "Read 5/6/2020 as 5 Jun 2020."],
    ["1k in ko since july", "No year was given, so I took 1 Jul 2024."],
    ["1k in nvidia at the ipo", "Took the first close on record, 22 Jan 1999, not the offer price."],
  ])("says how it read %s", async (text, note) => {
    expect((await planOf(text)).notes).toEqual([note]);
  });

  it("reports a currency only when one was named", async () => {
    expect(await commands.understood(await planOf("5k in toyota in 2020"))).toStrictEqual({
      symbols: ["7203.T"],
      amount: 5000,
      start: "2020-01-01",
    });
  });

  it("runs to today when the sale is in the present year", async () => {
    const { plan } = await converse(["1k in ko in 2020, sold in 2024"], { today: "2024-06-14" });
    expect(plan.end).toBe("2024-06-14");
  });
});

describe("an edit", () => {
  const MIX = "10k 60/40 spy and gld since 2010, rebalanced yearly";

  it.each([
    ["compare that to qqq", { symbols: ["SPY", "GLD"], weights: [0.6, 0.4], benchmark: "QQQ" }],
    ["add 50% bitcoin", { symbols: ["SPY", "GLD", "BTC-USD"], weights: [0.3, 0.2, 0.5] }],
    ["replace spy with qqq", { symbols: ["QQQ", "GLD"], weights: [0.6, 0.4] }],
    ["ignore dividends", { dividends: false, rebalance: "year" }],
    ["add 100 a month", { firstDeposit: 10_000, amount: 100, every: "month" }],
    ["5k instead of 10k", { amount: 5000 }],
  ])("keeps the rest of the question after %s", async (text, expected) => {
    expect(await planOf(MIX, text)).toMatchObject({ start: "2010-01-01", ...expected });
  });

  it("can turn rebalancing off", async () => {
    expect(await planOf(MIX, "no rebalancing")).not.toHaveProperty("rebalance");
  });

  it("lends nothing to a question that stands alone", async () => {
    const plan = await planOf("£50 a week in ko from 2010 to 2020, price only", "3k in nike in 2015");
    expect(plan).toStrictEqual(await planOf("3k in nike in 2015"));
  });
});

describe("a question back", () => {
  it.each([
    ["$0 in ko in 2015", /above zero/, "500", { amount: 500, start: "2015-01-01" }],
    ["-500 in ko in 2015", /above zero/, "500", { amount: 500 }],
    ["999 trillion in ko in 2015", /more than any market/, "1m", { amount: 1e6 }],
    ["1k in ko on 31 feb 2020", /not in the calendar/, "28 feb 2020", { amount: 1000, start: "2020-02-28" }],
    ["1k in ko in 2022, sold in 2019", /comes before/, "2023", { start: "2022-01-01", end: "2023-12-31" }],
    ["1k in ko in 2022, sold in 2019", /comes before/, "2015", { start: "2015-01-01", end: "2019-12-31" }],
    ["1k in 70% ko and 50% spy", /120%/, "50/50", { weights: [0.5, 0.5] }],
    ["$5 a day in btc since 2020", /weekly, monthly/, "weekly", { amount: 5, every: "week" }],
    ["/whatif 1k in ko in 2030", /still ahead/, "2020", { start: "2020-01-01" }],
    ["1k in ko at the ipo", /first trading day/, "1990", { start: "1990-01-01", symbols: ["KO"] }],
    [
      "1k in aapl msft nvda tsla amzn googl meta nflx amd intc ko since 2020",
      /up to 10/,
      "ko and amd",
      { symbols: ["KO", "AMD"], amount: 1000 },
    ],
  ])("is asked about %s, and the reply completes it", async (text, question, reply, expected) => {
    expect(await planOf(text)).toMatchObject({ kind: "clarify", question: expect.stringMatching(question) });
    expect(await planOf(text, reply)).toMatchObject({ kind: "whatif", ...expected });
  });
});

it("buys the S&P 500 through its fund, unless the index's own symbol is typed or the fund is too young", async () => {
  expect((await planOf("5k in the s&p 500 since 2012")).symbols).toEqual(["SPY"]);
  expect((await planOf("5k in ^GSPC since 2012")).symbols).toEqual(["^GSPC"]);
  expect((await planOf("5k in the s&p 500 since 1985")).symbols).toEqual(["^GSPC"]);
});
