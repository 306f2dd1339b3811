import { describe, expect, it } from "vitest";
import { openWorld } from "../../support/akinator.js";
import { INVENTED, markOf, newsSettings, priceFileSettings, ramble, run, script, sizeOf } from "../scripts.js";

const predict = (world, text = "AAPL", options = {}) => run(world, "predict", text, options);
const callsOnRecord = async (world) => (await run(world, "record", "")).record.calls;

describe("a plain outlook", () => {
  it("shows its figures before the model is asked, then the model's stance and traced reasons", async () => {
    const world = await openWorld({ model: { pick: ["bearish"] } });
    let callsAtFigures = -1;
    script(world.models, ramble);
    const onEvent = ({ type }) => {
      if (type === "figures") callsAtFigures = world.models.calls.length;
    };
    const { text, prediction, verification, status } = await world.akinator.ask("predict AAPL", { onEvent });

    expect([callsAtFigures, status, prediction.stance]).toEqual([0, "ok", "bearish"]);
    expect(text).toContain("Apple: bearish for the next month, against the S&P 500");
    expect(text).toContain("P/E is 28.5");
    expect(text).not.toMatch(/\[F\d/);
    expect(verification.traced).toBeGreaterThan(0);
    expect(verification.removed).toBe(0);
    expect(new Set(prediction.ranges.map(({ tradingDays }) => tradingDays))).toEqual(new Set([21, 63, 252]));
  });

  it("takes one call of at most 3,000 prompt tokens, even for four firms with long headlines", async () => {
    const story = (subject, i) => `${subject} story ${"abcdefghijkl"[i]}: ${"a long and winding account ".repeat(8)}`;
    const settings = await newsSettings((subject) => Array.from({ length: 12 }, (_, i) => story(subject, i)));
    const world = await openWorld({ settings });
    await predict(world);
    await predict(world, "AAPL vs MSFT vs NVDA vs TSLA");

    expect(world.models.calls).toHaveLength(2);
    for (const call of world.models.calls) {
      expect(call.text).toContain("winding");
      expect(call.promptTokens).toBeLessThanOrEqual(3000);
    }
  });

  it("drops an invented figure, says so, and loses confidence for it", async () => {
    const world = await openWorld({ settings: { AKINATOR_ANSWER_TTL_S: "0" } });
    const honest = await predict(world);
    script(world.models, () => `Demand is steady. ${INVENTED}`);
    const { text, memo, card, prediction } = await predict(world);

    expect(text + memo).not.toContain("731");
    expect(card).toMatch(/Demand is steady.*4 claims removed/s);
    expect(prediction.confidence).toBeLessThan(honest.prediction.confidence);
  });

  it("gives the memo its question, model, confidence, news, sources and dated figures", async () => {
    const { memo } = await predict(await openWorld());
    for (const part of ["Question: AAPL", "gpt-oss-120b", "Why that confidence", "/100", "explained", "Sources:"])
      expect(memo).toContain(part);
    expect(memo).toMatch(/\| AAPL \| Net margin \| 22\.0% \| year to 2025-12-31 \| 2025-12-31 \| \[.*Yahoo Finance\]/);
  });
});

describe("what the analyst reads", () => {
  it("has the exchange, the business, the latest quarter, estimates, the earnings date and the market", async () => {
    const world = await openWorld();
    await predict(world);
    const parts = [
      /AAPL, Nasdaq/,
      /Company profile/,
      /Quarter to .*Revenue/,
      /Expected EPS/,
      /will report earnings on/,
      /\(SPY\):\n.*1-year return/,
    ];
    for (const part of parts) expect(world.models.calls[0].text).toMatch(part);
  });

  it("has the thread and its what-if, which the analyst can refer to, and no other thread's", async () => {
    const world = await openWorld();
    const { whatIf } = await run(world, "whatif", "$7,300 in MSFT on 2020-01-02", {}, { conversation: "one" });
    script(world.models, ({ text }) => `It has rewarded patience ${/\[F\d+\](?= Final value)/.exec(text)?.[0] ?? ""}.`);
    const same = await run(world, "predict", "MSFT", {}, { conversation: "one" });
    await run(world, "predict", "MSFT", {}, { conversation: "two" });
    const [heard, fresh] = world.models.calls.slice(-2);

    expect(heard.text).toContain("Member: $7,300 in MSFT");
    expect(same.card).toContain(
      `final value $${Math.round(whatIf.results[0].finalValue).toLocaleString("en-US")}, what-if from`,
    );
    expect(fresh.text).not.toMatch(/7,300|Final value/);
  });
});

describe("the horizon", () => {
  it.each([
    ["AAPL", "for the next month", "1 month", "2026-07-23"],
    ["AAPL by 2031-06-23", "to 23 Jun 2031", "to 23 Jun 2031", "2031-06-23"],
  ])("of %j is the same in the prompt, the lean, the range and the chart", async (text, words, range, end) => {
    const world = await openWorld();
    const { card, report } = await predict(world, text);

    expect(world.models.calls[0].text).toContain(`Judge it ${words}`);
    expect(card).toMatch(new RegExp(`bullish ${words}.*80% range, ${range}`, "s"));
    expect(report.chart.fan.dates.at(-1)).toBe(end);
    expect(card.includes("still scores it after 21 trading days")).toBe(text !== "AAPL");
  });

  it("of a savings plan is charted in money, to its end", async () => {
    const { report } = await predict(await openWorld({ model: false }), "$500 a month in SPY by 2040-06-23");
    const paidIn = report.chart.lines.find(({ role }) => role === "paid-in");
    expect([paidIn.dates.at(-1), paidIn.values.at(-1)]).toEqual(["2040-06-23", 84_000]);
  });
});

describe("when the model lets it down", () => {
  it.each([
    ["only invented figures", () => INVENTED, undefined, "could not be traced"],
    ["a stance with no reasons", () => "", () => ({ reasons: [] }), "wrote nothing usable"],
  ])("asks once more after %s, then falls back on rules and records no call", async (_, say, change, gap) => {
    const world = await openWorld();
    script(world.models, say, change);
    const { status, card } = await predict(world);

    expect([status, world.models.calls.length]).toEqual(["partial", 2]);
    expect(card).toContain("Rule-based reading of AAPL");
    expect(card).toContain(gap);
    expect(await callsOnRecord(world)).toEqual([]);
  });

  it("uses a second reply that can be traced", async () => {
    const world = await openWorld();
    script(world.models, ({ index }) => (index === 0 ? INVENTED : "Demand is steady."));
    expect(await predict(world)).toMatchObject({ status: "ok", card: expect.stringContaining("Demand is steady") });
  });

  it("takes the main risk from the data when the model's cannot be shown", async () => {
    const world = await openWorld();
    script(world.models, ramble, () => ({ risk: INVENTED }));
    expect((await predict(world)).card).toMatch(/Main risk.*worst fall in the past year/s);
  });

  it("is whole and labelled as rule-based with no model, and partial with a broken one", async () => {
    const [without, broken] = [await openWorld({ model: false }), await openWorld()];
    broken.models.failNext("unauthorized", { times: 9 });
    const answers = [await predict(without), await predict(broken)];
    expect(answers.map(({ status }) => status)).toEqual(["ok", "partial"]);
    for (const { card } of answers) expect(card).toContain("Rule-based reading");
  });
});

describe("news", () => {
  it("says that none was found only when a search really found none", async () => {
    const world = await openWorld({ model: false, settings: await newsSettings(["Acme climbs"]) });
    world.yahoo.rewrite((body) => body.news?.splice(0));
    expect((await predict(world, "KO")).card).toContain("no news found");

    const down = await openWorld();
    down.yahoo.failNext("server-error", Infinity, "search");
    const { text, memo, status, prediction } = await predict(down, "KO");
    expect([status, prediction.sentiment.score]).toEqual(["partial", null]);
    expect(text).toContain("the news could not be checked");
    expect(text + memo).not.toMatch(/no news found/i);
    expect(down.models.calls[0].text).toContain("no data on KO's news");
  });

  it("warns of a stance against the news, on any of the firms compared", async () => {
    const world = await openWorld();
    script(world.models, ramble, () => ({ otherStances: { MSFT: "bearish" } }));
    expect((await predict(world, "AAPL vs MSFT")).prediction.warnings).toEqual([
      { type: "contradiction", text: "The lean on Microsoft is bearish, but the news is bullish." },
    ]);
  });

  it("names the earnings date as a gap when its vendor fails", async () => {
    const world = await openWorld({ model: false });
    world.yahoo.failNext("server-error", Infinity, "quoteSummary");
    expect((await predict(world, "CRM")).gaps.join()).toContain("CRM earnings date");
  });
});

describe("awkward subjects", () => {
  it("takes no stance, gives no range and asks no model on stale prices", async () => {
    const world = await openWorld({ settings: { AKINATOR_TODAY: "2026-09-01" } });
    const { prediction, card } = await predict(world);
    expect(prediction).toMatchObject({ stance: null, ranges: [], warnings: [{ type: "stale" }] });
    expect(card).toContain("Apple: no lean");
    expect(world.models.calls).toEqual([]);
  });

  it("does not hold one firm's stale prices against another", async () => {
    const world = await openWorld({ settings: priceFileSettings("MSFT", "2024-01-01", "2025-06-02") });
    const [alone, compared] = [await predict(world), await predict(world, "AAPL vs MSFT")];
    expect(compared.card).toContain("Microsoft: no lean");
    expect(compared.card).toMatch(/\n +AAPL +MSFT\nPrice +\$[\d.]+ +\$[\d.]+\n/);
    expect(compared.prediction.confidence).toBe(alone.prediction.confidence);
    expect((await callsOnRecord(world)).map(({ symbol }) => symbol)).toEqual(["AAPL"]);
  });

  it("says why a new listing has no range", async () => {
    const { card, prediction } = await predict(await openWorld({ today: "2012-05-25", model: false }), "META");
    expect(prediction.ranges).toEqual([]);
    expect(card).toContain("META has too few split-adjusted prices for a range");
    expect(card).not.toMatch(/NaN|undefined/);
  });

  it("answers about the market when nothing is named, and does not measure it against itself", async () => {
    const { card } = await run(await openWorld(), "predict", "what if the Fed cuts rates");
    expect(card).toContain("The S&P 500: bullish for the next month\n");
  });

  it("traces an index's level, which has no currency, and still saves in dollars", async () => {
    const world = await openWorld();
    script(world.models, ramble);
    const { card, verification } = await run(world, "ask", "if I put 500 a month in ^GSPC until 2040");
    expect(card).toMatch(/The Price is \d,\d{3}\.\d\d\./);
    expect(card).toMatch(/\$87,500 paid in could become.*This assumes growth/);
    expect(verification.removed).toBe(0);
  });

  it("counts a coin's month in calendar days, and offers it no SWOT", async () => {
    const { prediction, report } = await predict(await openWorld(), "BTC-USD");
    expect(prediction.ranges.map(({ tradingDays }) => tradingDays)).toEqual(expect.arrayContaining([21, 30, 365]));
    expect(report.actions).not.toContain("swot");
  });

  it("goes on without an unknown symbol, and is then partial", async () => {
    const { status, card } = await predict(await openWorld(), "AAPL vs $ZZQX");
    expect(status).toBe("partial");
    expect(card).toMatch(/Apple: bullish.*no prices for ZZQX/s);
  });
});

describe("as of a past day", () => {
  it("gives the model the same prompt whatever the day of asking, and keeps the call off the count", async () => {
    const prompts = [];
    for (const today of ["2023-11-15", "2026-06-23"]) {
      const world = await openWorld({ today, years: 16 });
      const { facts, card } = await predict(world, "META", { asOf: "2023-03-10" });
      expect(facts.filter(({ asOf }) => asOf > "2023-03-10")).toEqual([]);
      expect(card).toContain("may itself know what happened next");
      expect(await callsOnRecord(world)).toMatchObject([{ backdated: true, madeOn: "2023-03-10" }]);
      // Yahoo keeps only its newest four years of accounts, so a later day may have fewer of them.
      prompts.push(
        world.models.calls[0].text.replace(/^(Fiscal|Quarter|12 months|There is no data).*\n|\[F\d+\]/gm, ""),
      );
    }
    expect(prompts[0]).toBe(prompts[1]);
    expect(prompts[0]).not.toMatch(/P\/E|\[H1\] \d/);
  });
});

describe("the panel", () => {
  it("has ten styles that answer one another before the analyst speaks, in two calls even beside a question", async () => {
    const world = await openWorld({ model: { toolRounds: 2 } });
    script(world.models, (call) => `My view is ${markOf(call)}.`);
    const { prediction, card } = await predict(world, "how would a recession hit Apple's margins?", { panel: true });

    expect(new Set(prediction.panel.filter(({ view }) => view).map(({ persona }) => persona)).size).toBe(10);
    expect(card).toContain("10 bullish · 0 neutral · 0 bearish");
    expect(world.models.calls).toHaveLength(2);
    expect(world.models.calls[1].text).toContain(
      `Growth investor (bullish): My view is ${markOf(world.models.calls[0])}`,
    );
    expect(prediction.panel[1]).toMatchObject({ persona: "Growth investor", answers: "Value investor" });
    expect(Math.max(...world.models.calls.map(sizeOf))).toBeLessThanOrEqual(8000);
  });

  it("stands when the analyst fails, and is owned up to when it fails itself", async () => {
    const world = await openWorld();
    const isPanel = ({ text }) => text.includes("round table");
    world.models.failNext("bad_json", { times: 2, when: (call) => !isPanel(call) });
    expect((await predict(world, "AAPL", { panel: true })).prediction.panel).toHaveLength(10);
    world.models.failNext("bad_json", { times: 2, when: isPanel });
    expect((await predict(world, "KO", { panel: true })).card).toContain("No model could give the panel");
  });
});
