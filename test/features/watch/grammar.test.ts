import { describe, expect, it } from "vitest";
import { commands, converse, planOf } from "../../understand/conversation.js";

const level = (price, side, more) => ({ type: "level", price, ...(side && { side }), ...more });
const move = (size, direction) => ({ type: "move", size, ...(direction && { direction }) });
const HIGH = { type: "extreme", end: "high" };
const LOW = { type: "extreme", end: "low" };
const EARNINGS = { type: "earnings" };

describe("alerts", () => {
  it.each([
    ["/alert NVDA below 150", ["NVDA", level(150, "below")]],
    ["/alert KO > $72.50", ["KO", level(72.5, "above", { currency: "USD" })]],
    ["/alert btc 100k", ["BTC-USD", level(100_000)]],
    ["/alert DOGE-USD under 0.125", ["DOGE-USD", level(0.125, "below")]],
    ["/alert SPY above 2020", ["SPY", level(2020, "above")]],
    ["/alert HSBA.L below 750p", ["HSBA.L", level(750, "below", { currency: "GBp" })]],
    ["/alert NOW above 1,200", ["NOW", level(1200, "above")]],
    ["/alert NVDA BELOW 100", ["NVDA", level(100, "below")]],
    ["/alert TSLA moves 5%", ["TSLA", move(0.05)]],
    ["/alert TSLA 2.5%", ["TSLA", move(0.025)]],
    ["/alert AAPL 52-week high", ["AAPL", HIGH]],
    ["/alert 52w low on apple", ["AAPL", LOW]],
    ["/alert CRM earnings", ["CRM", EARNINGS]],
    ["/alert NVDA below 100 or above 150", ["NVDA", level(100, "below")], ["NVDA", level(150, "above")]],
    ["/alert NVDA below 100 and KO earnings", ["NVDA", level(100, "below")], ["KO", EARNINGS]],
    ["/alert AAPL MSFT earnings", ["AAPL", EARNINGS], ["MSFT", EARNINGS]],
    ["alert me if nvidia drops below 100", ["NVDA", level(100, "below")]],
    ["ping me when bitcoin hits $120k", ["BTC-USD", level(120_000, undefined, { currency: "USD" })]],
    ["tell me when tesla falls to 200", ["TSLA", level(200, "below")]],
    ["can you let me know if Apple goes over 250 dollars?", ["AAPL", level(250, "above", { currency: "USD" })]],
    ["notify me if TSLA drops more than 5% in a day", ["TSLA", move(0.05, "down")]],
    ["warn me if SPY falls 10% from here", ["SPY", { type: "distance", change: -0.1 }]],
    ["lmk when msft makes a new 52 week high or low", ["MSFT", HIGH], ["MSFT", LOW]],
    ["remind me the day before Salesforce reports earnings", ["CRM", EARNINGS]],
    ["set a price alert for amazon at 180", ["AMZN", level(180)]],
  ])("reads %j, and writes it so that it reads back", async (text, ...expected) => {
    const asked = expected.map(([symbol, condition]) => ({ symbol, condition }));
    const plan = await planOf(text);
    expect([plan.action, plan.asked]).toEqual(["set", asked]);
    expect((await planOf(`/${await commands.write(plan)}`)).asked).toEqual(asked);
  });

  it.each([
    ["/alert", { action: "list" }],
    ["what alerts do I have?", { action: "list" }],
    ["/alert remove 2", { action: "remove", ids: [2], symbols: [] }],
    ["/alert remove 1, 3 and 5-7", { action: "remove", ids: [1, 3, 5, 6, 7] }],
    ["cancel my tesla alerts", { action: "remove", ids: [], symbols: ["TSLA"] }],
    ["delete alert #4", { action: "remove", ids: [4] }],
    ["/alert cancel 2", { action: "remove", ids: [2] }],
    ["stop alerting me about tesla", { action: "remove", symbols: ["TSLA"] }],
    ["/alert remove all", { action: "remove", ids: [], symbols: [] }],
    ["/alert remove", { kind: "clarify" }],
    ["/alert remove 200", { kind: "declined" }],
    ["/alert NVDA RSI below 30", { kind: "declined", cause: "unsupported" }],
    ["alert me when apple hits an all-time high", { kind: "declined", cause: "unsupported" }],
    ["/alert NVDA below 100 unless it is Friday", { kind: "declined" }],
  ])("reads %j", async (text, expected) => {
    expect(await planOf(text)).toMatchObject(expected);
  });

  it.each([
    [["/alert NVDA", "below 100"]],
    [["/alert below 100", "nvidia"]],
    [["quote NVDA", "alert me if it drops below 100"]],
  ])("completes %j", async (messages) => {
    expect((await planOf(...messages)).asked).toEqual([{ symbol: "NVDA", condition: level(100, "below") }]);
  });

  it.each([
    "tell me if NVDA is above 100",
    "tell me when Apple reports earnings",
    "is TSLA below 200?",
    "will NVDA hit 200",
  ])("takes %j for a question", async (text) => {
    expect((await planOf(text)).kind).not.toBe("alert");
  });
});

describe("watchlists", () => {
  it.each([
    ["/watch", "show", []],
    ["what's on my watchlist?", "show", []],
    ["/watch add NVDA KO AAPL", "add", ["NVDA", "KO", "AAPL"]],
    ["/watch tesla, nvda", "add", ["TSLA", "NVDA"]],
    ["/watch add NOW ALL ZZZQ", "add", ["NOW", "ALL", "ZZZQ"]],
    ["put coca cola on my watch list", "add", ["KO"]],
    ["keep an eye on bitcoin for me", "add", ["BTC-USD"]],
    ["take Apple off my watchlist", "remove", ["AAPL"]],
    ["stop watching TSLA", "remove", ["TSLA"]],
    ["/watch clear", "clear", []],
  ])("reads %j, and writes it so that it reads back", async (text, action, symbols) => {
    const plan = await planOf(text);
    expect(plan).toMatchObject({ kind: "watch", action, symbols });
    expect(plan.club).toBeUndefined();
    expect(await planOf(`/${await commands.write(plan)}`)).toMatchObject({ action, symbols });
  });

  it("knows the club's list by its option or its name", async () => {
    expect((await converse(["/watch add KO"], { options: { club: true } })).plan).toMatchObject({ club: true });
    expect(await planOf("add KO to the club's watchlist")).toMatchObject({ action: "add", club: true });
    expect(await planOf("our watchlist")).toMatchObject({ action: "show", club: true });
  });

  it("takes “it” from the thread, and removes the thread's own subject when told to", async () => {
    expect(await planOf("quote TSLA", "add it to my watchlist")).toMatchObject({ action: "add", symbols: ["TSLA"] });
    expect(await planOf("quote TSLA", "/watch remove TSLA")).toMatchObject({ action: "remove", symbols: ["TSLA"] });
  });

  it.each(["watch out for tesla", "is an apple watch worth it", "what should I watch tonight"])(
    "leaves %j alone",
    async (text) => {
      expect((await planOf(text)).kind).not.toBe("watch");
    },
  );
});

describe("a follow-up", () => {
  it.each([
    [["alert me when eth goes over 3000", "make it 3200"], "alert ETH-USD above 3200"],
    [["10k in apple in 2018", "/alert NVDA below 100", "make it 90"], "alert NVDA below 90"],
    [["/alert NVDA below 100", "change it to 95"], "alert NVDA below 95"],
    [["/alert TSLA drops 5%", "make that 3%"], "alert TSLA falls 3%"],
    [["/alert CRM earnings", "same for apple"], "alert AAPL earnings"],
    [["/alert NVDA below 100", "same for tesla at 200"], "alert TSLA hits 200"],
    [["/alert NVDA below 100", "same for tesla", "below 200"], "alert TSLA below 200"],
    [["10k in apple in 2018", "add KO to my watchlist", "also add nvidia"], "watch add NVDA"],
    [["add KO to the club's watchlist", "and tesla"], "watch add TSLA --club"],
    [["/watch add AAPL KO", "actually remove ko"], "watch remove KO"],
    [["/watch remove KO", "tesla too"], "watch remove TSLA"],
    [["/watch remove KO", "add tesla"], "watch add TSLA"],
  ])("reads %j", async (messages, command) => {
    expect(await commands.write(await planOf(...messages))).toBe(command);
  });

  it.each([
    [["/watch add KO", "what about tesla?"]],
    [["/watch add KO", "tesla"]],
    [["/watch add KO", "10k in apple in 2018", "also add nvidia"]],
    [["10k in apple in 2018", "/alert NVDA below 100", "make it 5k in tesla"]],
  ])("changes nothing that is stored for %j", async (messages) => {
    expect(["watch", "alert"]).not.toContain((await planOf(...messages)).kind);
  });
});
