import { expect, onTestFinished } from "vitest";
import { platformsIn } from "../../adapters/cli/platforms.js";
import { startPlatform } from "../adapters/chat/open-chat.js";
import { PROSE } from "../runtime/scenes.js";
import { openWorld } from "../support/akinator.js";
import { eventually } from "../support/deployments.js";

/** A platform's stand-in, with a way to wait for the bot's message that has some words. */
export async function startChat(name) {
  const chat = await startPlatform(name);
  onTestFinished(() => expect([...chat.violations, ...chat.warnings, ...chat.unknownRoutes]).toEqual([]));
  const replies = (filter) => chat.messages({ fromBot: true, ...filter });
  const sees = (words, filter) => chat.waitFor(() => replies(filter).find(({ text }) => text.match(words)), 20_000);
  return { ...chat, replies, sees };
}

/** The real client of one platform and the real core, in this process. */
export async function openBot(name, { settings = {}, model = {}, ...rest } = {}) {
  const chat = await startChat(name);
  const world = await openWorld({ model: { prose: PROSE, ...model }, settings: { ...chat.env, ...settings }, ...rest });
  const { config, log } = world.akinator;
  const [platform] = platformsIn(config);
  const surfaces = { [name]: await platform.surfaces(config, log) };
  const service = await world.akinator.startService({ surfaces, listens: true, works: true });
  const connection = await platform.connect(config, service);
  onTestFinished(async () => {
    await connection.close();
    await service.stop(5000);
  });
  const idle = () => eventually(async () => expect(await service.metrics()).not.toMatch(/queue_depth\{.*\} [^0]/));
  return { ...world, chat, service, idle };
}
