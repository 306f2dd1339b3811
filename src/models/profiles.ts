export type Effort = "none" | "low";

/** What a model takes: assumed from its provider's table, then corrected by its refusals. */
export interface Profile {
  /** The most that one request may hold, prompt and output together. */
  requestTokens: number;
  /** The most output that one request may declare. */
  outputTokens: number;
  /** Added to the output budget, out of which the model pays for its reasoning. */
  reasoningTokens: number;
  /** The least that the model allows. `default` sends no setting. */
  effort: Effort | "default";
  /** Where a request with tools needs another. */
  effortWithTools?: Effort | "default";
  /** Without strict JSON schemas, the model answers by calling a tool. */
  schemas: boolean;
  /** False where the server only enforces the schema, so the prompt must show its fields and their descriptions. */
  seesSchema: boolean;
  tools: boolean;
  forcedTools: boolean;
  temperature: boolean;
}

/** What a model may refuse. */
export type Feature = "schemas" | "tools" | "forcedTools" | "temperature" | "effort";

/** Every row whose pattern matches the model's name applies, in order. */
export type ProfileTable = readonly [name: RegExp, changes: Partial<Profile>][];

/** Unused output costs nothing on a paid plan, so a model that may reason gets plenty. */
const AMPLE_REASONING_TOKENS = 4000;

const DEFAULT_PROFILE: Profile = {
  requestTokens: 32_000,
  outputTokens: 16_000,
  reasoningTokens: AMPLE_REASONING_TOKENS,
  effort: "default",
  schemas: true,
  seesSchema: true,
  tools: true,
  forcedTools: true,
  temperature: true,
};

const ANY = /./;

/** The free tier allows 8,000 tokens a minute, and charges for the output that is declared. */
export const GROQ: ProfileTable = [
  [ANY, { requestTokens: 8000, reasoningTokens: 0, schemas: false }],
  [/^openai\/gpt-oss/, { reasoningTokens: 700, effort: "low", schemas: true }],
  [/^qwen\/qwen3/, { effort: "none" }],
];

export const OPENAI: ProfileTable = [
  [/^gpt-[34]/, { reasoningTokens: 0 }],
  [/gpt-oss/, { effort: "low" }],
  [/^(o\d|gpt-[5-9])/, { temperature: false, effort: "low", effortWithTools: "default" }],
  [/^gpt-(5\.[6-9]|[6-9])/, { effortWithTools: "none" }],
  [/^gpt-[5-9].*-chat/, { effort: "default", effortWithTools: "default" }],
  // It refuses tools unless the effort is `none`, and refuses that effort.
  [/^gpt-6-astra/, { tools: false }],
];

export const ANTHROPIC: ProfileTable = [
  // From version 5, Claude thinks unless told otherwise, and cannot be forced to call a tool while it does.
  [ANY, { temperature: false, effort: "low", forcedTools: false }],
  [/^claude-(3|\w+-4)/, { reasoningTokens: 0, effort: "default", forcedTools: true }],
  [/^claude-(3|haiku-4|sonnet-4|opus-4-[0-6])/, { temperature: true }],
  [/^claude-(3|\w+-4-([01]\b|\d{8}))/, { schemas: false }],
];

export const GOOGLE: ProfileTable = [
  [ANY, { schemas: false }],
  [/gemini-([3-9]|.*-latest)/, { temperature: false, effort: "low" }],
  [/gemini-2\.5/, { temperature: true, effort: "none", reasoningTokens: 0 }],
  [/gemini-2\.5-pro/, { effort: "low", reasoningTokens: AMPLE_REASONING_TOKENS }],
];

/** A local model writes a few tokens a second, so it is told not to think. gpt-oss always does. */
export const OLLAMA: ProfileTable = [
  [ANY, { requestTokens: 8000, reasoningTokens: 0, effort: "none", seesSchema: false }],
  [/gpt-oss/, { reasoningTokens: 700, effort: "low" }],
];

/** OpenRouter drops a setting that a model does not take. */
export const OPENROUTER: ProfileTable = [[ANY, { effort: "low" }]];

/** Earlier Grok models reason too, but refuse the setting. */
export const XAI: ProfileTable = [[/^grok-(3-mini|4\.[3-9]|[5-9])/, { effort: "low" }]];

export function profileOf(table: ProfileTable, model: string): Profile {
  const rows = table.filter(([name]) => name.test(model));
  return Object.assign({}, DEFAULT_PROFILE, ...rows.map(([, changes]) => changes));
}

export function without(profile: Profile, feature: Feature): Profile {
  return feature === "effort"
    ? { ...profile, effort: "default", effortWithTools: "default" }
    : { ...profile, [feature]: false };
}
