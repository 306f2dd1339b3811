import { describe, expect, it, onTestFinished } from "vitest";
import { formatChange, formatPercent } from "../../../src/domain/format.js";
import { startSerpApi } from "../../stand-ins/serpapi.js";
import { openWorld } from "../../support/akinator.js";

async function open({ headlines, ...options } = {}) {
  const serpapi = headlines && (await startSerpApi({ headlines }));
  if (serpapi) onTestFinished(serpapi.stop);
  const settings = serpapi ? { ...serpapi.env, AKINATOR_VENDORS: "news=serpapi" } : {};
  const world = await openWorld({ model: false, settings, ...options });
  const change = (symbol, from = "2026-06-22", to = "2026-06-23") =>
    world.yahoo.bar(symbol, to).close / world.yahoo.bar(symbol, from).close - 1;
  return { ...world, change, ask: (text) => world.akinator.ask(text) };
}

const valueOfFact = ({ facts }, symbol, metric) =>
  facts.find((fact) => fact.symbol === symbol && fact.metric === metric)?.value;
const cardOf = ({ text }) => text.split("Read as:")[0];

describe("for an instrument", () => {
  it("gives its move beside the market's, then dated, linked headlines", async () => {
    const { ask, change } = await open();
    const answer = await ask("news KO");
    expect(answer).toMatchObject({ kind: "news", status: "ok" });
    expect(["KO", "SPY"].map((symbol) => valueOfFact(answer, symbol, "dayChange"))).toEqual([
      change("KO"),
      change("SPY"),
    ]);
    expect(answer.text.split("\n")[0]).toContain(`${formatPercent(Math.abs(change("KO")))} on 23 Jun 2026`);
    expect(answer.text).toContain(
      "[Coca-Cola beats forecasts as profit jumps](https://news.example.com/ko/0) (Market Wire, 23 Jun 2026)",
    );
  });

  it("says first when it did not move the way that the asker thinks", async () => {
    const { ask, change } = await open();
    const [wrong, right] = change("KO") > 0 ? ["down", "up"] : ["up", "down"];
    expect((await ask(`why is KO ${wrong}`)).text).toMatch(/^## Coca-Cola did not (fall|rise): it/);
    expect((await ask(`why is KO ${right}`)).text).toMatch(/^## Coca-Cola (fell|rose)/);
  });

  it("offers no older headline as the cause of a move", async () => {
    const { ask } = await open({ headlines: [{ title: "Coca-Cola recalls a drink", daysAgo: 9 }] });
    expect(cardOf(await ask("why did KO move"))).toMatch(
      /no headline from then, so I cannot say why.*Earlier headlines.*recalls/s,
    );
  });

  it("measures a past period from the close before it, and shows no later headline", async () => {
    const { ask, change } = await open();
    const answer = await ask("news KO from 2026-06-15 to 2026-06-19");
    expect(valueOfFact(answer, "KO", "priceReturn")).toBe(change("KO", "2026-06-12", "2026-06-19"));
    expect(valueOfFact(answer, "SPY", "priceReturn")).toBe(change("SPY", "2026-06-12", "2026-06-19"));
    expect(answer.text).toContain("20 Jun 2026");
    expect(answer.text).not.toMatch(/2[1-3] Jun 2026/);
  });

  it("does not set a coin's weekend beside the market's Friday", async () => {
    const { ask } = await open({ today: "2026-06-21" });
    expect(cardOf(await ask("news bitcoin"))).not.toContain("S&P 500");
  });

  it("tells no news from news that could not be checked", async () => {
    const quiet = await open({ headlines: [] });
    expect(await quiet.ask("news KO")).toMatchObject({ status: "ok", text: expect.stringContaining("No news found.") });
    const { ask, yahoo } = await open();
    yahoo.failNext("server-error", 1, "search");
    expect(await ask("news KO")).toMatchObject({
      status: "partial",
      text: expect.stringContaining("could not be checked"),
    });
  });

  it("leads with the largest move of several, and names one that has no price", async () => {
    const { ask, change } = await open();
    const [largest] = ["AAPL", "KO", "TSLA"].sort((a, b) => Math.abs(change(b)) - Math.abs(change(a)));
    const { text } = await ask("news AAPL, KO, TSLA and $ZZZZ");
    expect(text.split("\n")[0]).toContain(formatPercent(Math.abs(change(largest))));
    expect(text).toMatch(/⚠.*no prices for ZZZZ/);
    const [lowest, highest] = [Math.min, Math.max].map((pick) =>
      formatPercent(Math.abs(pick(change("KO"), change("TSLA")))),
    );
    expect((await ask("why are KO and TSLA down")).text.split("\n")[0]).toContain(lowest);
    expect((await ask("why are KO and TSLA up")).text.split("\n")[0]).toContain(highest);
  });
});

describe("for the market", () => {
  const MARKETS = ["^GSPC", "^IXIC", "^DJI", "^VIX", "GC=F", "BTC-USD"];

  it("gives the indexes at their own levels, the VIX, gold, bitcoin and the movers, from one batch of quotes", async () => {
    const { ask, yahoo, change } = await open();
    const answer = await ask("news");
    expect(MARKETS.map((symbol) => valueOfFact(answer, symbol, "price"))).toEqual(
      MARKETS.map((symbol) => yahoo.bar(symbol).close),
    );
    expect(cardOf(answer)).toMatch(
      new RegExp(
        `S&P 500 +[\\d,.]+ +\\${formatChange(change("^GSPC"))}.*Top gainers.*Top losers.*The stock market`.replace(
          "\\−",
          "−",
        ),
        "s",
      ),
    );
    expect(yahoo.calls.filter(({ route }) => route === "chart")).toEqual([]);
  });

  it("measures the week from the Friday before it", async () => {
    const { ask, change } = await open();
    expect(valueOfFact(await ask("how did the market do this week"), "^GSPC", "priceReturn")).toBe(
      change("^GSPC", "2026-06-19"),
    );
  });

  it("falls back on price histories when quotes are refused, and fails plainly when all is", async () => {
    const { ask, yahoo, change } = await open();
    yahoo.failNext("rate-limit", 1, "quote");
    expect(valueOfFact(await ask("news"), "^GSPC", "dayChange")).toBe(change("^GSPC"));
    const down = await open();
    down.yahoo.failNext("rate-limit", Number.POSITIVE_INFINITY);
    expect(await down.ask("news")).toMatchObject({ status: "failed", text: expect.stringContaining("rate limit") });
  });

  it("lists the movers alone, and says whether the market is open", async () => {
    const { ask } = await open();
    const losers = await ask("biggest losers today");
    const changes = losers.facts.filter(({ metric }) => metric === "dayChange").map(({ value }) => value);
    expect(losers.text.split("\n")[0]).toContain(`fell ${formatPercent(-Math.min(...changes))}`);
    expect((await ask("is the market open")).text).toMatch(/^## The US stock market is closed now/);
  });

  it("keeps only the headlines that are on a topic", async () => {
    const { ask } = await open({
      headlines: [{ title: "Interest rate cut expected" }, { title: "Ten shares to watch" }],
    });
    const { text } = await ask("news about interest rates");
    expect([text.includes("rate cut"), text.includes("Ten shares")]).toEqual([true, false]);
  });
});
