import { App, type Context } from "@slack/bolt";
import type { ChatCore, Config, Connection } from "../../src/index.js";
import { ArrivalOrder } from "../chat/arrival-order.js";
import { withFile } from "../chat/attachments.js";
import { onceReachable } from "../chat/outages.js";
import { clientOptions, fileHost, sdkLogger } from "./api.js";
import { Directory } from "./directory.js";
import { SocketReceiver } from "./receiver.js";
import {
  clickRequest,
  commandRequest,
  type Installation,
  messageRequest,
  type SlackFile,
  type SlackRequest,
} from "./requests.js";
import { type Identity, tryAppToken, tryBotToken } from "./tokens.js";

export async function connectSlack(config: Config, core: ChatCore): Promise<Connection> {
  const { log } = core;
  const [bot] = await onceReachable(() => Promise.all([tryBotToken(config), tryAppToken(config)]), log);
  const receiver = new SocketReceiver(config, log);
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
  const directory = new Directory(config, log);

  const prepare = async (request: SlackRequest, files: SlackFile[]): Promise<SlackRequest | undefined> => {
    const sent = await Promise.all(files.map((file) => directory.describe(file)));
    return withFile(await directory.withMembers(request), sent, fileHost(config), core);
  };
  /** Resolves when it is time to acknowledge, which the receiver then does. */
  const take = (request: SlackRequest, files: SlackFile[] = []): Promise<void> =>
    new Promise((resolve) => order.add(request.route.channel, prepare(request, files), async () => resolve()));

  // Any name, so that a workspace can rename the command in its manifest.
  app.command(/./, ({ body, context }) => take(commandRequest(body, installationOf(context, bot))));
  app.action(/./, ({ body, context }) => take(clickRequest(body, installationOf(context, bot))));
  app.event(/^(message|app_mention)$/, async ({ event, context }) => {
    const heard = messageRequest(event, installationOf(context, bot));
    if (heard) await take(heard.request, heard.files);
  });

  await app.start();
  log.info({}, `Connected to Slack in ${bot.team}`);
  return {
    isReady: () => receiver.isConnected(),
    async close() {
      await app.stop();
      await order.drained();
    },
  };
}

/**
 * One socket carries the events of every workspace that installs the app, and their data must stay apart. The
 * workspaces of an Enterprise Grid share channels, so they count as the bot's own.
 */
function installationOf({ teamId, enterpriseId }: Context, bot: Identity): Installation {
  const isSameGrid = Boolean(enterpriseId) && enterpriseId === bot.enterprise_id;
  return { teamId: isSameGrid || !teamId ? bot.team_id : teamId, botUserId: bot.user_id };
}
