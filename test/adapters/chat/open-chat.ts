import { expect, onTestFinished, vi } from "vitest";
import { connectDiscord } from "../../../adapters/discord/listener.js";
import { createDiscordPoster } from "../../../adapters/discord/poster.js";
import { createDiscordSurfaces } from "../../../adapters/discord/surface.js";
import { connectSlack } from "../../../adapters/slack/listener.js";
import manifest from "../../../adapters/slack/manifest.json" with { type: "json" };
import { createSlackPoster } from "../../../adapters/slack/poster.js";
import { createSlackSurfaces } from "../../../adapters/slack/surface.js";
import { readConfig } from "../../../src/config.js";
import { startDiscord } from "../../stand-ins/discord/index.js";
import { startSlack } from "../../stand-ins/slack/index.js";
import { recordingLog } from "../../support/log.js";

const PLATFORMS = {
  discord: {
    start: startDiscord,
    connect: connectDiscord,
    createSurfaces: createDiscordSurfaces,
    createPoster: createDiscordPoster,
  },
  slack: {
    start: (options) => startSlack({ manifest, fileProcessingMs: 0, ...options }),
    connect: connectSlack,
    createSurfaces: createSlackSurfaces,
    createPoster: createSlackPoster,
  },
};

export const until = (probe) => vi.waitUntil(probe, { timeout: 15_000, interval: 5 });

export const saying = (text, more = {}) => ({ blocks: [{ type: "text", text }], ...more });
export const WORKING = saying("Working on it", { passing: true });
export const FIGURES = { blocks: [{ type: "headline", text: "$10,000 would be $14,872" }] };
export const CHARTED = { ...FIGURES, chart: { png: Uint8Array.of(137, 80, 78, 71), description: "The holding" } };
export const FINAL = {
  blocks: [...FIGURES.blocks, { type: "prose", paragraphs: ["Patience paid."] }],
  buttons: [
    { label: "Memo", id: "memo:me:a1" },
    { label: "Outlook", id: "predict:all:a1" },
  ],
};

const receiptsIn = (saved) => ({
  get: (key) => JSON.parse(saved.get(key) ?? "null") ?? undefined,
  save: async (key, value) => void saved.set(key, JSON.stringify(value)),
});

export async function startPlatform(name, options = {}) {
  const platform = await PLATFORMS[name].start(options);
  onTestFinished(() => platform.stop());
  return platform;
}

/** The real adapter between a stand-in and a core that only records. The test fails if a platform rule is broken. */
export async function openChat(name, { before, core, ...options } = {}) {
  const platform = await startPlatform(name, options);
  before?.(platform);
  const config = readConfig(platform.env);
  const log = recordingLog();
  const requests = [];
  const connection = await PLATFORMS[name].connect(config, {
    log,
    async submit(request, acknowledge) {
      const route = (await acknowledge?.()) ?? request.route;
      requests.push(JSON.parse(JSON.stringify({ ...request, route })));
    },
    isOwnThread: async () => true,
    suggest: (typed) => (typed === "tesl" ? [{ symbol: "TSLA", name: "Tesla, Inc.", type: "equity" }] : []),
    ...core,
  });
  onTestFinished(async () => {
    await connection.close();
    expect([...platform.violations, ...platform.warnings, ...platform.unknownRoutes]).toEqual([]);
  });
  const surfaces = PLATFORMS[name].createSurfaces(config, log);

  /** Rebuilds the surface for every call, as separate workers would. */
  function surfaceOf(request, saved = new Map()) {
    const receipts = receiptsIn(saved);
    const rebuilt =
      (method) =>
      (...args) =>
        surfaces(request, receipts)[method](...args);
    return Object.fromEntries(
      ["acknowledge", "showCard", "openThread", "showReply", "conversation"].map((m) => [m, rebuilt(m)]),
    );
  }

  /** The request that a user's action gives, and its surface. */
  async function receive(action) {
    const seen = requests.length;
    const sent = await action();
    const request = await until(() => requests[seen]);
    // Slack sends a mention twice.
    if (name === "slack" && sent.text?.includes("@bot")) await until(() => requests[seen + 1]);
    return { sent, request, ...surfaceOf(request) };
  }

  return {
    ...platform,
    log,
    requests,
    connection,
    config,
    surfaceOf,
    post: (post, saved = new Map()) => PLATFORMS[name].createPoster(config, log)(post, receiptsIn(saved)),
    command: (line = "ask tesla", where = {}) => receive(() => platform.slash(`/akinator ${line}`, where)),
    tell: (text, where) => receive(() => platform.say(text, where)),
    press: (label, where) => receive(() => platform.click(label, where)),
    /** Those with words. On Slack, a file is a message of its own. */
    replies: (filter) => platform.messages({ fromBot: true, ...filter }).filter(({ text, pending }) => text || pending),
    /** The bot's files, once there are at least `count`. */
    files: (count = 1) =>
      until(() => {
        const shown = platform.messages({ fromBot: true });
        const files = shown.flatMap(({ files, ...message }) => files.map((file) => ({ ...message, ...file })));
        return files.length >= count && files;
      }),
  };
}

/** Drives a surface as the core does for one answer. Resolves with the conversation's id. */
export async function answer(surface) {
  const conversation = await surface.acknowledge(WORKING);
  await surface.showCard(WORKING);
  await surface.showCard(FIGURES);
  await surface.openThread("Tesla");
  await surface.showCard(CHARTED);
  await surface.showCard(FINAL);
  return conversation;
}
