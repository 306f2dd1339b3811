import { describe, expect, it } from "vitest";
import { commands, converse, planOf } from "../../understand/conversation.js";

const trade = (side, shares, symbol, more?) => ({ side, shares, symbol, ...more });
const record = (...trades) => ({ type: "record", trades });
const told = (...trades) => ({ type: "told", trades });

describe("the portfolio grammar", () => {
  it.for([
    ["/portfolio", { type: "show" }],
    [
      "/portfolio buy 10 AAPL at 180.5 on 2024-03-01 fee 5",
      record(trade("buy", 10, "AAPL", { price: 180.5, date: "2024-03-01", fee: 5 })),
    ],
    [
      "/portfolio bought 2000 shares of coca cola yesterday with a $5 commission",
      record(trade("buy", 2000, "KO", { date: "2024-12-30", fee: 5, feeCurrency: "USD" })),
    ],
    ["/portfolio sell MSFT 0.125", record(trade("sell", 0.125, "MSFT"))],
    ["/portfolio sell all my KO shares", record(trade("sell", "all", "KO"))],
    ["/portfolio buy 100 HSBA.L @ 873p", record(trade("buy", 100, "HSBA.L", { price: 873, currency: "GBX" }))],
    ["/portfolio buy 4 KO for 240 in total", record(trade("buy", 4, "KO", { price: 60 }))],
    [
      "/portfolio buy 1 KO and 2 TSLA on 1 March 2024",
      record(trade("buy", 1, "KO", { date: "2024-03-01" }), trade("buy", 2, "TSLA", { date: "2024-03-01" })),
    ],
    ["/portfolio undo", { type: "undo" }],
    ["/portfolio clear", { type: "clear" }],
    ["/portfolio share", { type: "show", shared: true }],
    ["export my portfolio", { type: "export" }],
    ["how risky is my portfolio?", { type: "show", focus: "risk" }],
    ["what's our biggest position", { type: "show", focus: "concentration" }],
    ["how did my portfolio do in 2023", { type: "show", period: { start: "2023-01-01", end: "2023-12-31" } }],
    ["I bought 12 Tesla at 310, how am I doing?", told(trade("add", 12, "TSLA", { price: 310 }))],
    ["we own 40 AAPL and 25 MSFT", told(trade("own", 40, "AAPL"), trade("own", 25, "MSFT"))],
    ["add 3 KO at 60 to my portfolio", told(trade("add", 3, "KO", { price: 60 }))],
  ])("reads %s, and reads its own wording of it", async ([text, action]) => {
    const { plan, unanswered } = await converse([text]);
    expect([plan.action, unanswered]).toEqual([action, undefined]);
    expect(await planOf(`/${await commands.write(plan)}`)).toEqual(plan);
  });

  it.for([
    ["/portfolio buy AAPL", /How many/],
    ["/portfolio buy -5 shares of AAPL", /above zero/],
    ["/portfolio buy $500 of AAPL", /How many/],
    ["/portfolio buy 10 AAPL in 2021", /which day/],
    ["/portfolio buy 10 AAPL on 2031-03-03", /still ahead/],
    ["/portfolio buy 10 AAPL for 2000", /one share, or of all 10/],
  ])("asks back about %s", async ([text, question]) => {
    expect(await planOf(text)).toMatchObject({ kind: "clarify", question: expect.stringMatching(question) });
  });

  it.for([
    "/portfolio buy 10 AAPL at 180 at 190",
    "/portfolio buy 10 AAPL if it falls",
    "I bought 10 shares of Apple in 2020, what is it worth now",
    "I have 2 questions about Tesla",
    "what is a portfolio",
    "what is in Bob's portfolio?",
    "buy 10 AAPL",
  ])("leaves %s alone", async (text) => {
    expect((await planOf(text)).kind).not.toBe("portfolio");
  });

  it("keeps a member's own portfolio behind a button where others can see", async () => {
    const inChannel = async (text) => (await converse([text], { isDirect: false })).plan.kind;
    expect(await inChannel("how am I doing?")).toBe("confirm");
    for (const text of ["how are we doing?", "share my portfolio", "I own 3 KO"])
      expect(await inChannel(text)).toBe("portfolio");
  });
});
