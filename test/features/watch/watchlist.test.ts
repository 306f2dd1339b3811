import { expect, it } from "vitest";
import { formatChange } from "../../../src/domain/format.js";
import { MAX_WATCHED, Watchlists } from "../../../src/holdings/watchlists.js";
import { openWorld } from "../../support/akinator.js";
import { temporaryStore } from "../../support/store.js";

it("keeps what has a price, shows each day's move, and is apart from the club's until forget", async () => {
  const { akinator, yahoo } = await openWorld({ model: false });
  const watch = (text, options) => akinator.ask(text, { command: "watch", options });
  await watch("add NVDA KO apple");
  const added = await watch("add nvda tesla ZZZQ");
  expect(added.text).toMatch(/Added TSLA\. Already on it: NVDA\..*no price for ZZZQ/s);
  const { watchlist, text, kind } = await watch("remove AAPL");
  expect([kind, watchlist]).toEqual(["watchlist", ["NVDA", "KO", "TSLA"]]);
  expect(text).toContain(formatChange(yahoo.bar("KO").close / yahoo.bar("KO", "2026-06-22").close - 1));
  expect((await watch("add MSFT", { club: true })).watchlist).toEqual(["MSFT"]);

  expect((await akinator.ask("", { command: "forget" })).text).toContain("your watchlist");
  expect([(await watch("")).watchlist, (await watch("", { club: true })).watchlist]).toEqual([[], ["MSFT"]]);
});

it("shows only what was added to a long list", async () => {
  const { akinator } = await openWorld({ model: false });
  const watch = (text) => akinator.ask(text, { command: "watch" });
  const first = await watch("add AAPL MSFT NVDA AMZN GOOGL META JNJ CRM SPY TSLA");
  expect(first.text).toMatch(/^## Your watchlist\s+Added 10 symbols\.\s+```.*TSLA/s);
  const { text, watchlist } = await watch("add KO");
  expect([watchlist.length, text.match(/^[A-Z]+(?= +\$)/gm)]).toEqual([11, ["KO"]]);
  expect(text).toContain("“watch” shows all 11.");
});

it("calls an outage an outage, and adds nothing during one", async () => {
  const { akinator, yahoo } = await openWorld({ model: false });
  yahoo.failNext("rate-limit", Infinity);
  const answer = await akinator.ask("add NVDA", { command: "watch" });
  expect(answer).toMatchObject({
    status: "failed",
    watchlist: [],
    text: expect.stringContaining("could not get a price"),
  });
});

it("adds none of a batch that would pass the limit", async () => {
  const lists = new Watchlists(await temporaryStore());
  const owner = { workspace: "w", memberId: "ann" };
  await lists.add(
    owner,
    Array.from({ length: MAX_WATCHED - 1 }, (_, i) => `S${i}`),
  );
  expect(await lists.add(owner, ["KO", "PEP"])).toEqual({ added: [], isFull: true });
  expect(await lists.add(owner, ["S0", "KO"])).toEqual({ added: ["KO"], isFull: false });
});

it("adds the known names beside an unknown one in lower case, and shows a currency pair as a rate", async () => {
  const { akinator } = await openWorld({ model: false, years: 1 });
  const { text } = await akinator.ask("add nvda EURUSD=X tesla zzzq", { command: "watch" });
  expect(text).toMatch(/Added NVDA, EURUSD=X and TSLA\..*no price for ZZZQ.*EURUSD=X +\d\.\d{4} /s);
  expect((await akinator.ask("add aapl, msft and zzzq to my watchlist")).text).toContain("Added AAPL and MSFT.");
});
