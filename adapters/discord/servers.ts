import type { REST } from "@discordjs/rest";
import { PermissionFlagsBits, Routes } from "discord-api-types/v10";
import { LRUCache } from "lru-cache";
import * as z from "zod";
import { MINUTE_MS } from "../../src/domain/dates.js";
import { type Log, messageOf } from "../../src/index.js";
import { persistently } from "./api.js";

const serverSchema = z.object({
  id: z.string(),
  owner_id: z.string(),
  roles: z.array(
    z.object({ id: z.string(), permissions: z.string(), tags: z.object({ bot_id: z.string().optional() }).optional() }),
  ),
});

export type Server = z.infer<typeof serverSchema>;

/** Nothing, if Discord will not say. */
export type FindServer = (id: string) => Promise<Server | undefined>;

/** A message names its author's roles and those that it mentions, but not what they are. */
export function createServerFinder(rest: REST, log: Log): FindServer {
  const servers = new LRUCache<string, Server>({
    max: 500,
    ttl: MINUTE_MS,
    allowStaleOnFetchRejection: true,
    fetchMethod: async (id) => {
      try {
        return serverSchema.parse(await persistently(() => rest.get(Routes.guild(id))));
      } catch (error) {
        log.warn({ error: messageOf(error) }, "Discord did not list a server's roles");
        throw error;
      }
    },
  });
  return (id) => servers.fetch(id);
}

export function managesServer(permissions: string): boolean {
  return (BigInt(permissions) & (PermissionFlagsBits.Administrator | PermissionFlagsBits.ManageGuild)) !== 0n;
}

export function isAdminOf(server: Server, userId: string, roleIds: string[]): boolean {
  // The role that everyone holds has the server's id.
  const held = server.roles.filter(({ id }) => id === server.id || roleIds.includes(id));
  return userId === server.owner_id || held.some(({ permissions }) => managesServer(permissions));
}

/** Discord makes a role with the bot's name, and its mention picker offers both. */
export function roleOfBot(server: Server, botId: string): string | undefined {
  return server.roles.find(({ tags }) => tags?.bot_id === botId)?.id;
}
