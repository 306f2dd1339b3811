import { once } from "node:events";
import type { REST } from "@discordjs/rest";
import { Client, Events, Options, Status } from "discord.js";
import { isChatInputApplicationCommandInteraction } from "discord-api-types/utils/v10";
import {
  type APIInteraction,
  GatewayCloseCodes,
  GatewayDispatchEvents,
  type GatewayDispatchPayload,
  GatewayIntentBits,
  type GatewayMessageCreateDispatchData,
  InteractionType,
  Routes,
} from "discord-api-types/v10";
import { PlatformUnavailable } from "../../src/domain/surface.js";
import { type ChatCore, type Config, type Connection, messageOf } from "../../src/index.js";
import { ArrivalOrder } from "../chat/arrival-order.js";
import { withFile } from "../chat/attachments.js";
import { onceReachable, unreachable } from "../chat/outages.js";
import {
  type Application,
  createRest,
  fetchApplication,
  fileHost,
  inviteLink,
  MESSAGE_CONTENT_FIX,
  mayReadMessages,
  persistently,
  restOptions,
  tokenOf,
} from "./api.js";
import { slashCommand } from "./command.js";
import { sentFileOf } from "./envelope.js";
import { clickRequest, commandRequest } from "./interaction-requests.js";
import { defer, suggest } from "./interactions.js";
import { messageRequest } from "./message-requests.js";
import { createServerFinder, type FindServer } from "./servers.js";

export async function connectDiscord(config: Config, core: ChatCore): Promise<Connection> {
  const rest = createRest(config);
  const listener = new DiscordListener(config, core, rest);
  const application = await onceReachable(async () => {
    const found = await fetchApplication(rest);
    // Registered first, so that the commands exist by the time that the connection is ready.
    await registerCommands(rest, found, core);
    await listener.logIn(mayReadMessages(found));
    return found;
  }, core.log);
  core.log.info({}, `Connected to Discord as ${application.name}. Invite it with ${inviteLink(application)}`);
  return listener;
}

async function registerCommands(rest: REST, application: Application, { log }: ChatCore): Promise<void> {
  try {
    await persistently(() =>
      rest.put(Routes.applicationCommands(application.id), { body: [slashCommand(application)] }),
    );
  } catch (error) {
    if (error instanceof PlatformUnavailable) throw unreachable(error, "Discord", "DISCORD_API_URL");
    log.error({ error: messageOf(error) }, "Discord did not take the commands; any from an earlier start still work");
  }
}

/**
 * Reads raw gateway events, which carry all that a request needs. So it can do without the Guilds intent, and with it
 * the caches of servers, channels and threads, which would grow by a thread for each answer.
 */
class DiscordListener implements Connection {
  readonly #order: ArrivalOrder;
  readonly #findServer: FindServer;
  #client: Client | undefined;

  constructor(
    private readonly config: Config,
    private readonly core: ChatCore,
    private readonly rest: REST,
  ) {
    this.#order = new ArrivalOrder(core);
    this.#findServer = createServerFinder(rest, core.log);
  }

  async logIn(withMessageContent: boolean): Promise<void> {
    const { log } = this.core;
    if (!withMessageContent) log.warn({}, MESSAGE_CONTENT_FIX);
    const { GuildMessages, DirectMessages, MessageContent } = GatewayIntentBits;
    const client = new Client({
      intents: GuildMessages | DirectMessages | (withMessageContent ? MessageContent : 0),
      shards: "auto",
      rest: restOptions(this.config),
      makeCache: Options.cacheWithLimits({ GuildMemberManager: 0, MessageManager: 0, UserManager: 0 }),
    });
    this.#client = client;
    client.on(Events.Raw, (event: GatewayDispatchPayload) => this.#receive(event, client).catch(this.#report));
    client.on(Events.Error, this.#report).on(Events.ShardError, this.#report);
    client.on(Events.ShardReconnecting, (shard) => log.debug({ shard }, "Reconnecting to Discord"));
    try {
      await Promise.all([once(client, Events.ClientReady), client.login(tokenOf(this.config))]);
    } catch (error) {
      await client.destroy();
      throw unreachable(new PlatformUnavailable(messageOf(error), Date.now()), "Discord", "DISCORD_API_URL");
    }

    // discord.js reconnects by itself; this event means that it has given up.
    client.on(Events.ShardDisconnect, ({ code }, shard) => {
      if (code !== GatewayCloseCodes.DisallowedIntents) {
        log.error({ shard, code }, "Discord closed the connection for good. Check DISCORD_TOKEN, then restart");
      } else if (this.#client === client) {
        void client.destroy().catch(this.#report);
        onceReachable(() => this.logIn(false), log).catch(this.#report);
      }
    });
  }

  isReady(): boolean {
    return this.#client?.isReady() === true && this.#client.ws.shards.every(({ status }) => status === Status.Ready);
  }

  async close(): Promise<void> {
    await this.#client?.destroy();
    await this.#order.drained();
  }

  async #receive(event: GatewayDispatchPayload, client: Client): Promise<void> {
    forgetChannels(client);
    if (event.t === GatewayDispatchEvents.InteractionCreate) return this.#interact(event.d);
    const isNew = event.t === GatewayDispatchEvents.MessageCreate;
    // An update is also sent when a link's preview loads or a message is pinned.
    const isEdit = event.t === GatewayDispatchEvents.MessageUpdate && event.d.edited_timestamp;
    if ((isNew || isEdit) && client.user) this.#hear(event.d, client.user.id);
  }

  #hear(message: GatewayMessageCreateDispatchData, botId: string): void {
    const preparing = messageRequest(message, botId, this.#findServer).then(
      (request) => request && withFile(request, message.attachments.map(sentFileOf), fileHost(this.config), this.core),
    );
    this.#order.add(message.channel_id, preparing);
  }

  async #interact(interaction: APIInteraction): Promise<void> {
    const { type } = interaction;
    if (type === InteractionType.ApplicationCommandAutocomplete) return suggest(this.rest, interaction, this.core);
    const isCommand =
      type === InteractionType.ApplicationCommand && isChatInputApplicationCommandInteraction(interaction);
    if (!isCommand && type !== InteractionType.MessageComponent) return;
    const request = isCommand ? commandRequest(interaction) : clickRequest(interaction);
    const attachments = isCommand ? Object.values(interaction.data.resolved?.attachments ?? {}) : [];
    const preparing = withFile(request, attachments.map(sentFileOf), fileHost(this.config), this.core);
    this.#order.add(request.route.channelId, preparing, () => defer(this.rest, interaction, request));
  }

  readonly #report = (error: unknown): void => this.core.log.warn({ error: messageOf(error) }, "Discord error");
}

/** discord.js caches the channel of each interaction. Its limits do not apply to channels, and its sweepers miss these. */
function forgetChannels({ channels, guilds }: Client): void {
  for (const channel of channels.cache.values()) {
    if (!channel.isDMBased()) guilds.cache.get(channel.guildId)?.channels.cache.clear();
  }
  channels.cache.clear();
}
