import type { ChatCore, Config, Connection, Diagnosis, Log, Platform, SurfaceFactory } from "../../src/index.js";

interface ChatPlatform {
  name: Platform;
  token: keyof Config;
  surfaces(config: Config, log: Log): Promise<SurfaceFactory>;
  connect(config: Config, core: ChatCore): Promise<Connection>;
  check(config: Config): Promise<Diagnosis[]>;
}

/** Each part loads only when it is used: a worker never loads a gateway client. */
const PLATFORMS: ChatPlatform[] = [
  {
    name: "discord",
    token: "DISCORD_TOKEN",
    surfaces: async (config, log) => (await import("../discord/surface.js")).createDiscordSurfaces(config, log),
    connect: async (config, core) => (await import("../discord/listener.js")).connectDiscord(config, core),
    check: async (config) => (await import("../discord/doctor.js")).checkDiscord(config),
  },
  {
    name: "slack",
    token: "SLACK_BOT_TOKEN",
    surfaces: async (config, log) => (await import("../slack/surface.js")).createSlackSurfaces(config, log),
    connect: async (config, core) => (await import("../slack/listener.js")).connectSlack(config, core),
    check: async (config) => (await import("../slack/doctor.js")).checkSlack(config),
  },
];

export function platformsIn(config: Config): ChatPlatform[] {
  return PLATFORMS.filter(({ token }) => config[token]);
}
