import { setTimeout as sleep } from "node:timers/promises";
import { App, SocketModeReceiver } from "@slack/bolt";
import { WebClient } from "@slack/web-api";
import { LRUCache } from "lru-cache";
import { type ChatCore, type Config, type Connection, type Log, messageOf } from "../../src/index.js";
import { ArrivalOrder } from "../chat/arrival-order.js";
import { clientOptions, sdkLogger } from "./api.js";
import { clickRequest, commandRequest, messageRequest, type SlackRequest } from "./requests.js";
import { type Identity, tryAppToken, tryBotToken } from "./tokens.js";

type Socket = SocketModeReceiver["client"];

const LONGEST_RECONNECT_WAIT_MS = 30_000;
const NAME_LOOKUP_TIMEOUT_MS = 1000;

export async function connectSlack(config: Config, core: ChatCore): Promise<Connection> {
  const { log } = core;
  const [bot] = await Promise.all([tryBotToken(config), tryAppToken(config)]);
  const receiver = new SocketModeReceiver({
    appToken: config.SLACK_APP_TOKEN ?? "",
    logger: sdkLogger(log),
    installerOptions: { clientOptions: clientOptions(config, log) },
  });
  const app = new App({
    receiver,
    token: config.SLACK_BOT_TOKEN,
    botId: bot.bot_id,
    botUserId: bot.user_id,
    tokenVerificationEnabled: false,
    convoStore: false,
    logger: sdkLogger(log),
    clientOptions: clientOptions(config, log),
  });
  const order = new ArrivalOrder(core);
  listen(app, bot, order, createNamer(config, log));
  app.error(async (error) => log.warn({ error: messageOf(error) }, "Slack error"));

  const socket = receiver.client;
  const closing = new AbortController();
  await app.start();
  keepReconnecting(socket, closing.signal, log);
  log.info({}, `Connected to Slack in ${bot.team}`);
  return {
    isReady: () => !closing.signal.aborted && socket.websocket?.isActive() === true,
    async close() {
      closing.abort();
      await app.stop();
      await order.drained();
    },
  };
}

function listen(app: App, bot: Identity, order: ArrivalOrder, withName: Namer): void {
  const add = (request: SlackRequest, acknowledged: Promise<void>): void =>
    order.add(
      request.route.channel,
      acknowledged.then(() => request),
    );
  // Any name, so that a workspace can rename the command in its manifest.
  app.command(/./, async ({ body, ack }) => add(commandRequest(body, bot), ack()));
  app.action(/./, async ({ body, ack }) => add(clickRequest(body, bot), ack()));
  // Bolt has acknowledged an event before its listener runs.
  app.event(/^(message|app_mention)$/, async ({ event }) => {
    const request = messageRequest(event, bot);
    if (request) order.add(request.route.channel, withName(request));
  });
}

type Namer = (request: SlackRequest) => Promise<SlackRequest>;

/** A message names its author only by id, and the leaderboard shows names. */
function createNamer(config: Config, log: Log): Namer {
  const options = { ...clientOptions(config, log), timeout: NAME_LOOKUP_TIMEOUT_MS };
  const client = new WebClient(config.SLACK_BOT_TOKEN, options);
  const names = new LRUCache<string, string>({
    max: 2000,
    ttl: 3_600_000,
    fetchMethod: async (user) => (await client.users.info({ user })).user?.name,
  });
  return async (request) => {
    const { id } = request.user;
    const name = await names.fetch(id).catch((error: unknown) => {
      log.debug({ error: messageOf(error) }, "Slack gave no name for a member");
    });
    return { ...request, user: { id, name: name || id } };
  };
}

/** The SDK reconnects by calling `start`, and leaves a failure unhandled, which would end the process. */
function keepReconnecting(socket: Socket, signal: AbortSignal, log: Log): void {
  const start = socket.start.bind(socket);
  socket.start = async () => {
    for (let waitMs = 1000; !signal.aborted; waitMs = Math.min(2 * waitMs, LONGEST_RECONNECT_WAIT_MS)) {
      try {
        return await start();
      } catch (error) {
        if (signal.aborted) break;
        log.warn(
          { error: messageOf(error), waitMs },
          "Could not reconnect to Slack. If it lasts, check SLACK_APP_TOKEN",
        );
        await sleep(waitMs, undefined, { ref: false });
      }
    }
    return { ok: false };
  };
}
