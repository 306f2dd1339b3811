import type { Config } from "../config.js";
import { SECOND_MS } from "../domain/dates.js";
import { ConfigError } from "../domain/errors.js";
import type { Tier } from "../domain/model.js";
import { type Profile, profileOf } from "./profiles.js";
import { PROVIDERS, type Provider } from "./providers.js";

export interface Model {
  /** `provider:model`. */
  id: string;
  /** As the provider knows it. */
  name: string;
  provider: Provider;
  apiKey: string;
  baseUrl: string;
  profile: Profile;
  /** For one request, once it has been sent. */
  timeoutMs: number;
  /** The list to edit when this model must be replaced. */
  setting: ListSetting;
}

export type Tiers = Record<Tier, Model[]>;

type ListSetting = "AKINATOR_MODEL_DEEP" | "AKINATOR_MODEL_QUICK";

const HOSTED_TIMEOUT_S = 30;
const LOCAL_TIMEOUT_S = 300;

const LARGE = "groq:openai/gpt-oss-120b";
const SMALL = "groq:openai/gpt-oss-20b";

/** The models of each tier in the order to try them, or nothing when none is configured. */
export function readTiers(config: Config): Tiers | undefined {
  const read = (setting: ListSetting, ids = config[setting]): Model[] | undefined => {
    if (ids?.length === 0) throw new ConfigError(`${setting} names no model. Give one, such as ${LARGE}, or unset it.`);
    return ids && [...new Set(ids)].map((id) => readModel(id, setting, config));
  };
  const [deep, quick] = [read("AKINATOR_MODEL_DEEP"), read("AKINATOR_MODEL_QUICK")];
  const listed = deep ?? quick;
  if (listed) return { deep: listed, quick: quick ?? listed };
  if (!config.GROQ_API_KEY) return undefined;
  return {
    deep: [LARGE, SMALL].map((id) => readModel(id, "AKINATOR_MODEL_DEEP", config)),
    quick: [SMALL, LARGE].map((id) => readModel(id, "AKINATOR_MODEL_QUICK", config)),
  };
}

/** Advice for an operator who set a provider up but named none of its models. Only Groq has defaults. */
export function namingAdvice(config: Config): string | undefined {
  for (const [name, { keySetting, urlSetting }] of PROVIDERS) {
    const setting = keySetting ?? urlSetting;
    if (config[setting]) return `${setting} is set, but no model is named. Set AKINATOR_MODEL_DEEP=${name}:<model>.`;
  }
  return undefined;
}

function readModel(id: string, setting: ListSetting, config: Config): Model {
  // Only the first colon divides: Ollama's and OpenRouter's model names have their own.
  const [, prefix, name] = /^([^:\s]+):(\S+)$/.exec(id) ?? [];
  if (!prefix || !name) throw new ConfigError(`${setting} has "${id}". Write provider:model, such as ${LARGE}.`);
  const provider = PROVIDERS.get(prefix);
  if (!provider) {
    const known = [...PROVIDERS.keys()].join(", ");
    throw new ConfigError(`${setting} names the unknown provider "${prefix}". Use one of ${known}.`);
  }
  // A client with no key would send whichever one it finds in the environment.
  const apiKey = provider.keySetting ? config[provider.keySetting] : "none";
  if (!apiKey)
    throw new ConfigError(`${setting} lists ${id}, which needs ${provider.keySetting}. Set it, or drop the model.`);
  const timeoutS = config.AKINATOR_MODEL_TIMEOUT_S ?? (provider.isLocal ? LOCAL_TIMEOUT_S : HOSTED_TIMEOUT_S);
  return {
    id,
    name,
    provider,
    apiKey,
    baseUrl: config[provider.urlSetting] ?? provider.defaultUrl,
    profile: profileOf(provider.profiles, name),
    timeoutMs: timeoutS * SECOND_MS,
    setting,
  };
}
