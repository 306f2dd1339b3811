import { describe, expect, it, vi } from "vitest";
import { openWorld } from "../../support/akinator.js";
import { run } from "../scripts.js";

const [MADE_ON, ENTRY, EXIT, LATER] = ["2025-02-21", "2025-02-24", "2025-03-25", "2025-04-15"];

/** The same store on a later day. */
async function moveOn({ akinator, settings: { AKINATOR_DATA_DIR } }, today, model = {}) {
  await akinator.close();
  return openWorld({ today, model, settings: { AKINATOR_DATA_DIR } });
}

describe("the track record", () => {
  it("confirms a member's call with the rule, and lets the first one stand", async () => {
    const world = await openWorld();
    expect((await run(world, "call", "NVDA up")).card).toMatch(
      /You are bullish on Nvidia.*right if NVDA beats SPY over 21 trading days/s,
    );
    expect((await run(world, "call", "NVDA down")).card).toMatch(/Your bullish call.*is still open/);
    expect((await run(world, "record", "")).record.calls).toMatchObject([{ view: "bullish", status: "open" }]);
  });

  it("refuses a call that could never be scored", async () => {
    const world = await openWorld({ settings: { AKINATOR_TODAY: "2026-09-01" } });
    expect((await run(world, "call", "NVDA up")).status).toBe("failed");
    expect((await run(world, "record", "")).card).toContain("There are no calls yet");
  });

  it("scores the bot and a member alike, and leaves backdated calls out of the hit rate", async () => {
    const first = await openWorld({ today: MADE_ON });
    await run(first, "predict", "KO");
    await run(first, "predict", "MSFT", { asOf: "2024-05-10" });
    await run(first, "call", "KO down");

    const world = await moveOn(first, LATER);
    const { record, card, text } = await run(world, "record", "");
    const returnOf = (symbol) => world.yahoo.bar(symbol, EXIT).adjClose / world.yahoo.bar(symbol, ENTRY).adjClose - 1;
    const hasBeaten = returnOf("KO") > returnOf("SPY");
    const [bot, member] = ["Akinator", "Member"].map((name) =>
      record.calls.find(({ by, symbol }) => by === name && symbol === "KO"),
    );

    expect(bot).toMatchObject({ entryDate: ENTRY, exitDate: EXIT, right: hasBeaten });
    expect(bot.return).toBeCloseTo(returnOf("KO"), 5);
    expect(member.right).toBe(!hasBeaten);
    expect(card).toMatch(
      new RegExp(`right on \\*\\*${Number(hasBeaten)} of 1 call.*95% interval.*Always saying bullish`),
    );
    expect(card).toMatch(/Leaderboard.*Akinator \(the bot\)/s);
    expect(card).not.toContain("MSFT");
    expect(text).toMatch(/Backdated, and never counted.*MSFT/s);
  });

  it("says so when a due call cannot be scored for want of prices", async () => {
    const first = await openWorld({ today: MADE_ON });
    await run(first, "call", "KO up");
    const world = await moveOn(first, LATER);
    world.yahoo.failNext("server-error", Infinity);
    const { status, card, record } = await run(world, "record", "");

    expect([status, record.calls[0].status]).toEqual(["partial", "open"]);
    expect(card).toContain("could not get the prices to score KO");
  });
});

it("draws five lessons from a scored HOLD in one quick call, for debates dated after its outcome", async () => {
  const first = await openWorld({ today: MADE_ON, model: { pick: ["HOLD"] } });
  await run(first, "debate", "AAPL");

  const scoring = await moveOn(first, LATER, { prose: "Respect the quorlex pattern." });
  await run(scoring, "record", "");
  await vi.waitFor(() => expect(scoring.models.calls[0]?.status).toBe(200), 10_000);
  const world = await moveOn(scoring, LATER);
  expect(scoring.models.calls.map(({ model }) => model)).toEqual(["openai/gpt-oss-20b"]);

  async function rolesReminded(options) {
    const before = world.models.calls.length;
    await run(world, "debate", "AAPL", options);
    const reminded = world.models.calls.slice(before).filter(({ text }) => text.includes("quorlex"));
    return new Set(reminded.map(({ text }) => /You are the (.+) in an/.exec(text)[1])).size;
  }
  expect((await run(world, "record", "lessons")).card).toMatch(
    /Trader\*\* \\?\(AAPL, 25 Mar 2025\\?\): Respect the quorlex/,
  );
  expect((await run(world, "record", "AAPL")).text).toContain("quorlex");
  expect((await run(world, "record", "lessons KO")).card).toContain("No lessons yet");
  expect(await rolesReminded({})).toBe(5);
  expect(await rolesReminded({ asOf: "2025-03-10" })).toBe(0);
});

it("goes on to the next debate's lessons when one cannot be written", async () => {
  const first = await openWorld({ today: MADE_ON, model: { pick: ["HOLD"] } });
  for (const symbol of ["AAPL", "KO"]) await run(first, "debate", symbol);

  const scoring = await moveOn(first, LATER);
  scoring.models.failNext("bad_json", { times: Infinity, when: ({ text }) => text.includes("AAPL") });
  await run(scoring, "record", "");
  await vi.waitFor(
    () => expect(scoring.models.calls.some(({ text }) => text.includes("Coca-Cola"))).toBe(true),
    10_000,
  );
  expect(scoring.models.calls[0].text).toContain("AAPL");
});
