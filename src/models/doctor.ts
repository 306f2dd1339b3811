import * as z from "zod";
import type { Config } from "../config.js";
import { SECOND_MS } from "../domain/dates.js";
import type { Diagnosis } from "../domain/diagnosis.js";
import { ConfigError } from "../domain/errors.js";
import { classify } from "./failure.js";
import { type Model, namingAdvice, readTiers, type Tiers } from "./tiers.js";

const TIMEOUT_MS = 10 * SECOND_MS;

const catalogue = z.union([
  // Ollama gives null before any model has been pulled.
  z
    .object({ data: z.array(z.object({ id: z.string() })).nullable() })
    .transform(({ data }) => data?.map(({ id }) => id) ?? []),
  z
    .object({ models: z.array(z.object({ name: z.string() })) })
    .transform(({ models }) => models.map(({ name }) => name)),
]);

/** Tries each provider's key and looks up each listed model, spending no tokens. */
export async function checkModels(config: Config): Promise<Diagnosis[]> {
  let tiers: Tiers | undefined;
  try {
    tiers = readTiers(config);
  } catch (error) {
    if (!(error instanceof ConfigError)) throw error;
    return [{ subject: "Models", outcome: "failed", detail: error.message }];
  }
  if (!tiers) {
    const detail = namingAdvice(config) ?? "None is set, so readings are rule-based. Set GROQ_API_KEY to add one.";
    return [{ subject: "Models", outcome: "warning", detail }];
  }
  const models = [...tiers.deep, ...tiers.quick];
  const oneEach = new Map(models.map((model) => [model.provider, model]));
  const checks = [...oneEach.values()].map(async (sample): Promise<Diagnosis[]> => {
    const { label } = sample.provider;
    const listing = await listModels(sample);
    if (!Array.isArray(listing)) return [{ subject: label, ...listing }];
    const own = models.filter(({ provider }) => provider === sample.provider);
    const detail = `${sample.provider.keySetting ?? sample.provider.urlSetting} works.`;
    const ids = [...new Set(own.map(({ id }) => id))];
    return [{ subject: label, outcome: "ok", detail }, ...ids.map((id) => checkModel(id, own, listing))];
  });
  return (await Promise.all(checks)).flat();
}

function checkModel(id: string, models: Model[], listing: string[]): Diagnosis {
  const entries = models.filter((model) => model.id === id);
  const subject = `Model ${id}`;
  const bare = (name: string): string => name.replace(/^models\/|:latest$/g, "");
  const missing = entries.find(({ name }) => !listing.map(bare).includes(bare(name)));
  if (!missing) return { subject, outcome: "ok", detail: "It is available." };
  const { label, catalogue } = missing.provider;
  const settings = [...new Set(entries.map(({ setting }) => setting))].join(" and ");
  const offered =
    listing.length > 0
      ? ` It lists ${listing.slice(0, 8).map(bare).join(", ")}${listing.length > 8 ? " and more" : ""}.`
      : "";
  return catalogue.hasAliases
    ? { subject, outcome: "warning", detail: `${label} does not list it. Unless it is an alias, change ${settings}.` }
    : { subject, outcome: "failed", detail: `${label} does not offer it. Name another in ${settings}.${offered}` };
}

async function listModels({ provider, baseUrl, apiKey }: Model): Promise<string[] | Omit<Diagnosis, "subject">> {
  const { label, keySetting, urlSetting } = provider;
  const { path, keyPath, headers } = provider.catalogue;
  const get = (route: string): Promise<Response> =>
    fetch(baseUrl + route, { headers: headers(apiKey), signal: AbortSignal.timeout(TIMEOUT_MS) });
  const failed = (detail: string): Omit<Diagnosis, "subject"> => ({ outcome: "failed", detail });
  try {
    const keyCheck = keyPath ? await get(keyPath) : undefined;
    const response = keyCheck?.status === 401 ? keyCheck : await get(path);
    if (response.ok) {
      const names = catalogue.safeParse(await response.json().catch(() => undefined));
      return names.data ?? failed(`The reply is not a list of models. Check ${urlSetting}.`);
    }
    const { status } = response;
    const { kind } = classify({ status, headers: response.headers, body: await response.text() });
    if (kind === "badKey" || status === 403)
      return failed(`${label} refused the key. Check ${keySetting ?? urlSetting}.`);
    if (kind === "rateLimited") return { outcome: "warning", detail: `${label} is rate limiting. Try again shortly.` };
    return failed(`${label} answered HTTP ${status}. Check ${urlSetting}, or try again later.`);
  } catch {
    return failed(`${label} could not be reached. Check the network and ${urlSetting}.`);
  }
}
