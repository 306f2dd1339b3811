import { onTestFinished, vi } from "vitest";
import * as z from "zod";
import { readConfig } from "../../src/config.js";
import { createModelGateway } from "../../src/models/index.js";
import { startModels } from "../stand-ins/models.js";
import { recordingLog } from "../support/log.js";
import { temporaryStore } from "../support/store.js";

export const LARGE = "openai/gpt-oss-120b";
export const SMALL = "openai/gpt-oss-20b";

export const question = {
  tier: "deep",
  name: "reading",
  schema: z.object({ lean: z.enum(["up", "down"]), text: z.string(), target: z.number().nullable() }),
  replyTokens: 400,
  messages: [
    { role: "system", content: "Read the facts." },
    { role: "user", content: "Sales rose." },
  ],
};

export const tools = [
  { name: "news", description: "Finds news", schema: z.object({ query: z.string() }) },
  { name: "submit", description: "Answers", schema: question.schema },
];

export async function gatewayFor(settings, store) {
  const [log, spent] = [recordingLog(), []];
  const parts = { config: readConfig(settings), store: store ?? (await temporaryStore()), log };
  const gateway = createModelGateway({ ...parts, onUsage: (...usage) => spent.push(usage) });
  return { ...parts, gateway, spent, ask: (changes) => gateway.generate({ ...question, ...changes }) };
}

/** A gateway on Groq's stand-in. */
export async function rig(options, settings, store) {
  const models = await startModels(options);
  onTestFinished(() => models.stop());
  const asked = () => models.calls.map((call) => call.model);
  return { models, asked, ...(await gatewayFor({ ...models.env, ...models.openaiEnv, ...settings }, store)) };
}

export const sizeOf = (call) => call.promptTokens + call.maxTokens;

/** Stops the clock for the gateway and the stand-in alike, until the test moves it. */
export function stopClock() {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => vi.useRealTimers());
  return Date.now();
}
