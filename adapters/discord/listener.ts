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
  InteractionType,
  Routes,
} from "discord-api-types/v10";
import { type ChatCore, type Config, type Connection, messageOf } from "../../src/index.js";
import { ArrivalOrder } from "../chat/arrival-order.js";
import {
  type Application,
  createRest,
  fetchApplication,
  inviteLink,
  MESSAGE_CONTENT_FIX,
  mayReadMessages,
  persistently,
  restOptions,
  tokenOf,
} from "./api.js";
import { slashCommand } from "./command.js";
import { defer, suggest } from "./interactions.js";
import { clickRequest, commandRequest, messageRequest } from "./requests.js";

export async function connectDiscord(config: Config, core: ChatCore): Promise<Connection> {
  const rest = createRest(config);
  const application = await fetchApplication(rest);
  const listener = new DiscordListener(config, core, rest);
  // Registered first, so that the commands exist by the time that the connection is ready.
  await registerCommands(rest, application, core);
  await listener.logIn(mayReadMessages(application));
  core.log.info({}, `Connected to Discord as ${application.name}. Invite it with ${inviteLink(application)}`);
  return listener;
}

async function registerCommands(rest: REST, application: Application, { log }: ChatCore): Promise<void> {
  try {
    await persistently(() =>
      rest.put(Routes.applicationCommands(application.id), { body: [slashCommand(application)] }),
    );
  } catch (error) {
    log.error({ error: messageOf(error) }, "Discord did not take the commands; any from an earlier start still work");
  }
}

/**
 * Reads raw gateway events, which carry all that a request needs. So it can do without the Guilds intent, and with it
 * the caches of servers, channels and threads, which would grow by a thread for each answer.
 */
class DiscordListener implements Connection {
  readonly #order: ArrivalOrder;
  #client: Client | undefined;

  constructor(
    private readonly config: Config,
    private readonly core: ChatCore,
    private readonly rest: REST,
  ) {
    this.#order = new ArrivalOrder(core);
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
    await Promise.all([once(client, Events.ClientReady), client.login(tokenOf(this.config))]);

    // discord.js reconnects by itself; this event means that it has given up.
    client.on(Events.ShardDisconnect, ({ code }, shard) => {
      if (code !== GatewayCloseCodes.DisallowedIntents) {
        log.error({ shard, code }, "Discord closed the connection for good. Check DISCORD_TOKEN, then restart");
      } else if (this.#client === client) {
        void client.destroy().catch(this.#report);
        this.logIn(false).catch(this.#report);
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

  async #receive(event: GatewayDispatchPayload, { user: bot }: Client): Promise<void> {
    if (event.t === GatewayDispatchEvents.InteractionCreate) return this.#interact(event.d);
    if (event.t !== GatewayDispatchEvents.MessageCreate || !bot) return;
    const request = messageRequest(event.d, bot.id);
    if (request) this.#order.add(request.route.channelId, request);
  }

  async #interact(interaction: APIInteraction): Promise<void> {
    const { type } = interaction;
    if (type === InteractionType.ApplicationCommandAutocomplete) return suggest(this.rest, interaction, this.core);
    const isCommand =
      type === InteractionType.ApplicationCommand && isChatInputApplicationCommandInteraction(interaction);
    if (!isCommand && type !== InteractionType.MessageComponent) return;
    const request = isCommand ? commandRequest(interaction) : clickRequest(interaction);
    this.#order.add(request.route.channelId, defer(this.rest, interaction, request));
  }

  readonly #report = (error: unknown): void => this.core.log.warn({ error: messageOf(error) }, "Discord error");
}
