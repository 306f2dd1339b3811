import { describe, expect, it, onTestFinished } from "vitest";
import { platformsIn } from "../../../adapters/cli/platforms.js";
import manifest from "../../../adapters/slack/manifest.json" with { type: "json" };
import { openWorld } from "../../support/akinator.js";
import { startPlatform, until } from "./open-chat.js";

/** The whole product behind one real adapter, as `serve` runs it. */
async function openBot(name, world = {}, chat = undefined) {
  const platform = chat ?? (await startPlatform(name, { manifest }));
  const { akinator, ...services } = await openWorld({
    model: false,
    ...world,
    settings: { ...platform.env, ...world.settings },
  });
  const { config, log } = akinator;
  const [adapter] = platformsIn(config);
  const surfaces = { [name]: await adapter.surfaces(config, log) };
  const posters = { [name]: await adapter.poster(config, log) };
  const service = await akinator.startService({ surfaces, posters, listens: true, works: true });
  const connection = await adapter.connect(config, service);
  let stopping: Promise<void>;
  const stop = () =>
    (stopping ??= connection
      .close()
      .then(() => service.stop(1000))
      .then(() => akinator.close()));
  onTestFinished(async () => {
    await stop();
    expect([...platform.violations, ...platform.warnings, ...platform.unknownRoutes]).toEqual([]);
  });

  /** Does something as a member, and resolves with the first new message that matches. */
  async function after(action, words) {
    const earlier = new Set(platform.messages().map(({ id }) => id));
    await action();
    return platform.waitFor(
      (all) => all.find(({ id, fromBot, text }) => fromBot && !earlier.has(id) && words.test(text)),
      20_000,
    );
  }
  const club = name === "discord" ? "club:true" : "--club";
  const type = (line, words, where) =>
    after(() => platform.slash(`/akinator ${line.replace("--club", club)}`, where), words);
  return { ...services, chat: platform, stop, after, type };
}

describe.each(["discord", "slack"])("%s", (name) => {
  it("posts an alert where it was set, to its owner alone, and not one that was undone", async () => {
    const bot = await openBot(name, { today: "2026-06-22" });
    const { chat } = bot;
    const where = { user: "bob", channel: chat.ids.otherChannel };
    await bot.type("alert TSLA moves 0.1%", /Alert 1/, where);
    await bot.type("alert NVDA moves 0.1%", /Alert 2/, where);
    await bot.after(() => chat.click("Undo", { user: "alice" }), /for the person who asked/);
    await bot.after(() => chat.click("Undo", { user: "bob" }), /Removed alert 2/);
    await bot.stop();

    await openBot(name, { today: "2026-06-23", settings: { AKINATOR_DATA_DIR: bot.settings.AKINATOR_DATA_DIR } }, chat);
    const fired = () => chat.messages({ fromBot: true }).filter(({ pings }) => pings.length > 0);
    await until(() => fired().length > 0);
    expect(fired()).toMatchObject([
      { channel: where.channel, pings: ["bob"], text: expect.stringMatching(/TSLA is (up|down)/) },
    ]);
  });

  it("reports on a followed verdict in the debate's thread", async () => {
    const bot = await openBot(name, { model: {}, today: "2026-06-22" });
    const { chat } = bot;
    await chat.slash(`/akinator debate AAPL`);
    const card = await chat.waitFor(
      (all) => all.find(({ buttons }) => buttons.some(({ label }) => /Follow/.test(label))),
      30_000,
    );
    await bot.after(() => chat.click(/Follow/, { user: "bob" }), /verdict on AAPL.*next results.*debate's thread/s);
    await bot.stop();

    const settings = { AKINATOR_DATA_DIR: bot.settings.AKINATOR_DATA_DIR };
    await openBot(name, { today: "2026-12-15", settings }, chat);
    const report = await until(() => chat.messages({ fromBot: true }).find(({ pings }) => pings.includes("bob")));
    expect(report).toMatchObject({ thread: card.id, text: expect.stringMatching(/^(@bob\s+)?\W*AAPL (earned|is at)/) });
  });

  it("lets anyone see the club's watchlist, and only an admin change it", async () => {
    const { type } = await openBot(name);
    await type("watch add KO --club", /Added KO/);
    await type("watch remove KO --club", /Only an admin/, { user: "bob" });
    await type("watch --club", /KO +\$\d/, { user: "bob" });
  });
});

it("carries a question along a chain of Discord Replies", async () => {
  const { chat, type, after } = await openBot("discord");
  const first = await type("ask $2,000 in Tesla 3 years ago", /\$2,000 in Tesla/);
  const second = await after(() => chat.say("and MSFT?", { replyTo: first }), /\$2,000 in Microsoft/);
  await until(() => chat.threads().length === 2);
  await after(() => chat.say("make it 5k", { replyTo: second }), /\$5,000 in Microsoft/);
});
