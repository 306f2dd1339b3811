import * as z from "zod";
import { type Config, type Environment, readConfig } from "../../config.js";
import type { Diagnosis } from "../../domain/diagnosis.js";
import { ModelFailed, RateLimited } from "../../domain/errors.js";
import type { Log } from "../../domain/log.js";
import type { Store } from "../../domain/store.js";
import { createModelGateway } from "../../models/index.js";
import { readTiers } from "../../models/tiers.js";
import { wireAkinator } from "../akinator.js";
import { secondsSince, tryQuestions } from "./questions.js";

const TOOL_REQUEST = {
  replyTokens: 60,
  messages: [{ role: "user" as const, content: "Look up the price of Apple, whose ticker is AAPL." }],
  tools: [{ name: "price", description: "The price of a ticker", schema: z.object({ symbol: z.string() }) }],
};

/** Tries each model alone, so that no fallback hides its fault, and in turn, since local ones share a machine. */
export async function tryModels(settings: Environment, store: Store, log: Log): Promise<Diagnosis[]> {
  const listed = Object.values(readTiers(readConfig(settings)) ?? {}).flat();
  const diagnoses: Diagnosis[] = [];
  for (const id of new Set(listed.map((model) => model.id))) {
    const alone = { ...settings, AKINATOR_MODEL_DEEP: id, AKINATOR_MODEL_QUICK: id };
    const akinator = await wireAkinator(alone);
    const answers = await tryQuestions(akinator, id).finally(() => akinator.close());
    const toolCall = await tryToolCall(readConfig(alone), store, log);
    const canAnswer = answers.every(({ outcome }) => outcome !== "failed");
    // A model that cannot call tools still answers, by schema.
    const allowed = toolCall.outcome === "failed" && canAnswer;
    diagnoses.push(...answers, {
      subject: `Live tool call on ${id}`,
      outcome: allowed ? "warning" : toolCall.outcome,
      detail: allowed ? `${toolCall.detail} It will answer without looking things up.` : toolCall.detail,
    });
  }
  return diagnoses;
}

async function tryToolCall(config: Config, store: Store, quiet: Log): Promise<Omit<Diagnosis, "subject">> {
  // The gateway gives the provider's own words only to the log, and a bug report needs them.
  let providerSaid: unknown;
  const keep: Log["warn"] = ({ detail }) => {
    providerSaid = detail ?? providerSaid;
  };
  const log = { debug: keep, info: keep, warn: keep, error: keep, child: () => quiet };
  const gateway = createModelGateway({ config, store, log, onUsage: () => {} });
  const startMs = performance.now();
  try {
    await gateway?.chooseTool({ ...TOOL_REQUEST, tier: "deep" });
    return { outcome: "ok", detail: `It called the tool after ${secondsSince(startMs)}.` };
  } catch (error) {
    if (error instanceof RateLimited) return { outcome: "warning", detail: "It is out of quota. Try again later." };
    if (!(error instanceof ModelFailed)) throw error;
    return {
      outcome: "failed",
      detail: providerSaid ? `${error.message} The provider said: ${providerSaid}` : error.message,
    };
  }
}
