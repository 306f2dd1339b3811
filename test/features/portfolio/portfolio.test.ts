import { describe, expect, it } from "vitest";
import { openWorld } from "../../support/akinator.js";

async function openDesk() {
  const { akinator, yahoo } = await openWorld({ model: false });
  const run = (text = "", more = {}) => akinator.ask(text, { command: "portfolio", ...more });
  const load = (text, words = "") =>
    run(words, { file: { name: "trades.csv", content: Buffer.from(text).toString("base64") } });
  const held = async () =>
    Object.fromEntries((await run()).portfolio.positions.map(({ symbol, shares }) => [symbol, shares]));
  async function exported() {
    let csv = "";
    await run("export", { onEvent: (event) => (csv = event.report?.files?.[0].content ?? csv) });
    return csv;
  }
  return { akinator, yahoo, run, load, held, exported, closeOf: (symbol, date?) => yahoo.bar(symbol, date).close };
}

describe("typed trades", () => {
  it("take the day's close as traded, marked as assumed, and follow a later split", async () => {
    const { run, closeOf } = await openDesk();
    expect((await run("buy 3 NVDA on 2024-03-01")).text).toMatch(/at \$[\d,.]+ \(assumed\) on 1 Mar 2024/);
    const { portfolio, text } = await run();
    expect(portfolio.positions).toMatchObject([{ symbol: "NVDA", shares: 30, weight: 1 }]);
    expect(portfolio.cost).toBeCloseTo(30 * closeOf("NVDA", "2024-03-01"), 2);
    expect(portfolio.value).toBeCloseTo(30 * closeOf("NVDA"), 2);
    expect(text).toMatch(/Own +SPY\nTime-weighted.*\nMoney-weighted.*Dividends.*Volatility.*Beta.*Worst fall/s);
  });

  it("are not saved if the price is far off, unless it is confirmed", async () => {
    const { run, held } = await openDesk();
    expect((await run("buy 10 KO at 5 on 2024-03-01")).text).toMatch(/Nothing was saved.*traded between/s);
    expect(await held()).toEqual({});
    await run("buy 10 KO at 5 on 2024-03-01 anyway");
    expect(await held()).toEqual({ KO: 10 });
  });

  it("cannot sell what is not held, nor what a later sale needs, even two at once", async () => {
    const { run, held } = await openDesk();
    await run("buy 10 KO on 2024-03-01");
    expect((await run("sell 1 KO on 2024-02-01")).text).toMatch(/with none held then/);
    const sales = await Promise.all([run("sell 6 KO on 2024-06-03"), run("sell 6 KO on 2024-06-03")]);
    expect(sales.map(({ status }) => status).sort()).toEqual(["failed", "ok"]);
    expect((await run("sell 5 KO on 2024-04-01")).text).toMatch(/6 KO would be sold on 3 Jun 2024, with only 5/);
    await run("sell all KO");
    expect(await held()).toEqual({});
  });

  it("are read as pence where the price is a hundred times the close in pounds", async () => {
    const { run, closeOf } = await openDesk();
    const pence = Math.round(closeOf("HSBA.L"));
    expect((await run(`buy 100 HSBA.L at ${pence} fee 5`)).portfolio).toMatchObject({
      currency: "GBP",
      cost: expect.closeTo(pence + 5),
    });
    expect((await run("in dollars")).portfolio.currency).toBe("USD");
  });

  it("are cleared only when that is confirmed, and come back with undo", async () => {
    const { run, held } = await openDesk();
    await run("buy 2 KO");
    expect((await run("clear")).text).toContain("portfolio clear confirm");
    expect(await held()).toEqual({ KO: 2 });
    await run("clear confirm");
    expect(await held()).toEqual({});
    await run("undo");
    expect(await held()).toEqual({ KO: 2 });
  });

  it("stand for their instruments in other commands", async () => {
    const { akinator, run } = await openDesk();
    await run("buy 2 KO and 50 MSFT");
    expect((await akinator.ask("news on my portfolio")).understood.symbols).toEqual(["MSFT", "KO"]);
    expect((await akinator.ask("news on our holdings")).text).toMatch(/club's portfolio is empty/);
  });
});

describe("holdings told in plain words", () => {
  it("are valued with no invented return, and are not saved", async () => {
    const { akinator, held, closeOf } = await openDesk();
    const { portfolio } = await akinator.ask("I bought 12 Tesla at 310 and 2 KO at 50 on 2024-03-01, how am I doing?");
    expect(portfolio.value).toBeCloseTo(12 * closeOf("TSLA") + 2 * closeOf("KO"), 2);
    const undated = await akinator.ask("I own 12 Tesla");
    expect(Object.keys(undated.portfolio).sort()).toEqual(["currency", "positions", "value"]);
    expect(await held()).toEqual({});
  });

  it("are warned of a price from before a split", async () => {
    const { akinator } = await openDesk();
    expect((await akinator.ask("I bought 10 NVDA at 2900")).text).toMatch(/It split on 10 Jun 2024/);
  });
});

describe("an import", () => {
  const csv = (...rows) => ["Date,Action,Symbol,ISIN,Quantity,Price,Currency", ...rows].join("\n");

  it("keeps identical fills, and adds only what a later file has that is new", async () => {
    const { load, held } = await openDesk();
    const fill = "2024-03-01,Buy,KO,,2,,";
    expect((await load(csv(fill, fill))).imported).toMatchObject({ added: 2, duplicates: 0 });
    expect((await load(csv(fill, fill))).imported).toMatchObject({ added: 0, duplicates: 2 });
    expect((await load(csv(fill, fill, fill))).imported).toMatchObject({ added: 1, duplicates: 2 });
    expect(await held()).toEqual({ KO: 6 });
  });

  it("finds listings by ISIN and by brokers' tickers, and joins them to typed trades", async () => {
    const { load, run, held, closeOf } = await openDesk();
    const day = "2024-03-01";
    await load(
      csv(
        `${day},Buy,,US5949181045,3,${closeOf("MSFT", day)},USD`,
        `${day},Buy,HSBA,,100,${closeOf("HSBA.L", day)},GBX`,
        `${day},Buy,BRK.B,,1,,`,
        `${day},Buy,KO.US,,5,,`,
        `${day},Buy,BTC,,0.5,${closeOf("BTC-USD", day)},USD`,
      ),
    );
    await run("sell 1 MSFT");
    expect(await held()).toEqual({ MSFT: 2, "HSBA.L": 100, "BRK-B": 1, KO: 5, "BTC-USD": 0.5 });
  });

  it("does not value a foreign ticker as the American firm that shares it", async () => {
    const { load } = await openDesk();
    const { portfolio, gaps } = await load(csv("2024-03-01,Buy,KO,,10,3.20,EUR"));
    expect(portfolio.positions).toEqual([{ symbol: "KO", shares: 10, cost: 32 }]);
    expect(gaps.join()).toMatch(/leave out KO/);
  });

  it("says that a history is partial", async () => {
    const { load } = await openDesk();
    expect((await load(csv("2024-03-01,Sell,KO,,10,,", "2024-04-01,Buy,KO,,4,,"))).text).toMatch(
      /history is partial: more of KO/,
    );
  });

  it("replaces a holding with that of a later table of positions", async () => {
    const { load, held } = await openDesk();
    await load("Symbol,Shares\nKO,10");
    await load("Symbol,Shares\nKO,12");
    expect(await held()).toEqual({ KO: 12 });
  });

  it("asks which way dates go, and takes the answer with the file", async () => {
    const { load, exported } = await openDesk();
    const file = csv("03/04/2024,Buy,KO,,1,,");
    expect(await load(file)).toMatchObject({
      status: "failed",
      text: expect.stringMatching(/trades\.csv, line 2.*day first/),
    });
    await load(file, "day first");
    expect(await exported()).toContain("2024-04-03,Buy,KO");
  });

  it("of an export gives the same portfolio", async () => {
    const [first, second] = [await openDesk(), await openDesk()];
    for (const text of [
      "buy 10 AAPL on 2020-03-02 fee 5",
      "sell 15 AAPL on 2022-03-01",
      "buy 100 7203.T on 2023-05-10",
      "own 4 KO",
      "add 2 KO at 50",
    ]) {
      expect((await first.run(text)).text).toContain("Recorded");
    }
    await second.load(await first.exported());
    expect((await second.run()).portfolio).toEqual((await first.run()).portfolio);
  });
});
