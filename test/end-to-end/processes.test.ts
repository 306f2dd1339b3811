import { describe, expect, it } from "vitest";
import { openMachine } from "../adapters/cli/run.js";
import { holdReplies, PROSE, TESLA } from "../runtime/scenes.js";
import { ageLock, eventually } from "../support/deployments.js";
import { hasRedis, startRedis } from "../support/redis.js";
import { startChat } from "./open-bot.js";

const STARTS_PROCESSES = { timeout: 90_000 };

async function deploy(name, more = {}) {
  const [machine, chat] = [await openMachine({ prose: PROSE }), await startChat(name)];
  const settings = {
    ...machine.models.env,
    ...chat.env,
    AKINATOR_HTTP_PORT: "0",
    AKINATOR_LOG_LEVEL: "debug",
    ...more,
  };
  async function start(...args) {
    const running = machine.start(args, settings);
    await running.ready();
    return running;
  }
  return { models: machine.models, env: machine.env, chat, settings, start };
}

describe("the executable as a service", STARTS_PROCESSES, () => {
  it("finishes an answer in the same message after kill -9", async () => {
    const { models, chat, env, start } = await deploy("discord");
    const first = await start();
    const release = holdReplies(models);
    await chat.slash(`/akinator ask ${TESLA}`);
    const { id } = await chat.sees("in Tesla would be");
    await eventually(() => expect(models.calls).toHaveLength(1));
    await first.kill();
    ageLock(env);
    release();
    await start("serve");
    await chat.sees(PROSE);
    expect(chat.replies()).toMatchObject([{ id, files: [{ inline: true }] }]);
  });

  it.skipIf(!hasRedis)("shares jobs through Redis, drains on SIGTERM, and logs no secret or question", async () => {
    const redis = await startRedis("--requirepass", "redis-password");
    const { models, chat, settings, start } = await deploy("slack", {
      REDIS_URL: redis.url.replace("//", "//:redis-password@"),
    });
    const [front, worker] = await Promise.all([start("serve", "--no-worker"), start("worker")]);
    expect(chat.connections()).toHaveLength(1);
    const release = holdReplies(models);
    await chat.slash(`/akinator ask ${TESLA}`);
    await eventually(() => expect(models.calls).toHaveLength(1));
    const exits = Promise.all([front.kill("SIGTERM"), worker.kill("SIGTERM")]);
    await eventually(() => expect(worker.output.stderr).toContain("Stopping"));
    release();
    expect(await exits).toMatchObject([
      { code: 0, stdout: "" },
      { code: 0, stdout: "" },
    ]);
    expect(chat.replies().filter(({ text }) => text)).toMatchObject([{ text: expect.stringContaining(PROSE) }]);

    const log = front.output.stderr + worker.output.stderr;
    const lines = log
      .split("\n")
      .filter((line) => line.startsWith("{"))
      .map((line) => JSON.parse(line));
    expect(lines).toContainEqual(
      expect.objectContaining({ msg: "Answered", requestId: expect.stringMatching(/^slack-/) }),
    );
    const { GROQ_API_KEY, SLACK_BOT_TOKEN, SLACK_APP_TOKEN } = settings;
    for (const secret of [GROQ_API_KEY, SLACK_BOT_TOKEN, SLACK_APP_TOKEN, "redis-password", "had invested"])
      expect(log).not.toContain(secret);
  });
});
