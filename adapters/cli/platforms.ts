import type { Poster } from "../../src/domain/surface.js";
import type { ChatCore, Config, Connection, Diagnosis, Log, Platform, SurfaceFactory } from "../../src/index.js";

interface ChatPlatform {
  name: Platform;
  token: keyof Config;
  surfaces(config: Config, log: Log): Promise<SurfaceFactory>;
  poster(config: Config, log: Log): Promise<Poster>;
  connect(config: Config, core: ChatCore): Promise<Connection>;
  check(config: Config): Promise<Diagnosis[]>;
  /** Posts, edits and attaches `png` there. Nothing, if the channel is another platform's. It never rejects. */
  tryChannel(config: Config, channelId: string, png: Uint8Array): Promise<Diagnosis[]>;
}

/** Each part loads only when it is used: a worker never loads a gateway client. */
const PLATFORMS: ChatPlatform[] = [
  {
    name: "discord",
    token: "DISCORD_TOKEN",
    surfaces: async (config, log) => (await import("../discord/surface.js")).createDiscordSurfaces(config, log),
    poster: async (config) => (await import("../discord/poster.js")).createDiscordPoster(config),
    connect: async (config, core) => (await import("../discord/listener.js")).connectDiscord(config, core),
    check: async (config) => (await import("../discord/doctor.js")).checkDiscord(config),
    tryChannel: async (...trial) => (await import("../discord/doctor.js")).tryDiscordChannel(...trial),
  },
  {
    name: "slack",
    token: "SLACK_BOT_TOKEN",
    surfaces: async (config, log) => (await import("../slack/surface.js")).createSlackSurfaces(config, log),
    poster: async (config, log) => (await import("../slack/poster.js")).createSlackPoster(config, log),
    connect: async (config, core) => (await import("../slack/listener.js")).connectSlack(config, core),
    check: async (config) => (await import("../slack/doctor.js")).checkSlack(config),
    tryChannel: async (...trial) => (await import("../slack/doctor.js")).trySlackChannel(...trial),
  },
];

export function platformsIn(config: Config): ChatPlatform[] {
  return PLATFORMS.filter(({ token }) => config[token]);
}
