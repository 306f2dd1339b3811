import type { Config } from "../config.js";
import type { Client } from "./clients/client.js";
import { ANTHROPIC, GOOGLE, GROQ, OLLAMA, OPENAI, OPENROUTER, type ProfileTable, XAI } from "./profiles.js";

export interface Provider {
  label: string;
  /** Absent where the provider needs no key. */
  keySetting?: keyof Config & `${string}_API_KEY`;
  urlSetting: keyof Config & `${string}_BASE_URL`;
  defaultUrl: string;
  load(): Promise<Client>;
  profiles: ProfileTable;
  /** Runs on the operator's own hardware, so it is slow and serves one request at a time. */
  isLocal?: true;
  /** How `doctor` lists the models, which costs no tokens. */
  catalogue: {
    path: string;
    headers(key: string): Record<string, string>;
    /** Where to try the key, if the list is public. */
    keyPath?: string;
    /** The provider also answers to names that it does not list. */
    hasAliases?: true;
  };
}

const bearer = (key: string): Record<string, string> => ({ authorization: `Bearer ${key}` });

const OPENAI_STYLE = {
  load: () => import("./clients/openai.js"),
  catalogue: { path: "/models", headers: bearer },
} satisfies Partial<Provider>;

export const PROVIDERS: ReadonlyMap<string, Provider> = new Map(
  Object.entries<Provider>({
    groq: {
      label: "Groq",
      keySetting: "GROQ_API_KEY",
      urlSetting: "GROQ_BASE_URL",
      defaultUrl: "https://api.groq.com",
      load: () => import("./clients/groq.js"),
      profiles: GROQ,
      catalogue: { path: "/openai/v1/models", headers: bearer },
    },
    openai: {
      ...OPENAI_STYLE,
      label: "OpenAI",
      keySetting: "OPENAI_API_KEY",
      urlSetting: "OPENAI_BASE_URL",
      defaultUrl: "https://api.openai.com/v1",
      profiles: OPENAI,
    },
    anthropic: {
      label: "Anthropic",
      keySetting: "ANTHROPIC_API_KEY",
      urlSetting: "ANTHROPIC_BASE_URL",
      defaultUrl: "https://api.anthropic.com",
      load: () => import("./clients/anthropic.js"),
      profiles: ANTHROPIC,
      catalogue: {
        path: "/v1/models?limit=1000",
        headers: (key) => ({ ...bearer(key), "anthropic-version": "2026-10-21" }),
        hasAliases: true,
      },
    },
    google: {
      label: "Google",
      keySetting: "GOOGLE_API_KEY",
      urlSetting: "GOOGLE_BASE_URL",
      defaultUrl: "https://generativelanguage.googleapis.com",
      load: () => import("./clients/google.js"),
      profiles: GOOGLE,
      catalogue: { path: "/v1beta/models?pageSize=1000", headers: (key) => ({ "x-goog-api-key": key }) },
    },
    ollama: {
      ...OPENAI_STYLE,
      label: "Ollama",
      urlSetting: "OLLAMA_BASE_URL",
      defaultUrl: "http://localhost:11434/v1",
      profiles: OLLAMA,
      isLocal: true,
    },
    openrouter: {
      ...OPENAI_STYLE,
      label: "OpenRouter",
      keySetting: "OPENROUTER_API_KEY",
      urlSetting: "OPENROUTER_BASE_URL",
      defaultUrl: "https://openrouter.ai/api/v1",
      profiles: OPENROUTER,
      catalogue: { ...OPENAI_STYLE.catalogue, keyPath: "/key", hasAliases: true },
    },
    xai: {
      ...OPENAI_STYLE,
      label: "xAI",
      keySetting: "XAI_API_KEY",
      urlSetting: "XAI_BASE_URL",
      defaultUrl: "https://api.x.ai/v1",
      profiles: XAI,
      catalogue: { ...OPENAI_STYLE.catalogue, hasAliases: true },
    },
  }),
);
