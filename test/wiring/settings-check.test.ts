import { describe, expect, it } from "vitest";
import { readConfig, SETTING_NAMES } from "../../src/config.js";
import { findMisspeltNames, findSurprises } from "../../src/wiring/settings-check.js";

const detailsOf = (diagnoses) => diagnoses.map(({ detail }) => detail).join("\n");

describe("a name that is not a setting", () => {
  it.each([
    ["ALPHA_VANTAGE_API_KEY", "ALPHAVANTAGE_API_KEY"],
    ["AKINATOR_USER_LIMT", "AKINATOR_USER_LIMIT"],
    ["AKINATER_DATA_DIR", "AKINATOR_DATA_DIR"],
    ["DISCORD_TOKN", "DISCORD_TOKEN"],
    ["DISCORD_BOT_TOKEN", "DISCORD_TOKEN"],
    ["SLACK_TOKEN", "SLACK_BOT_TOKEN"],
    ["groq_api_key", "GROQ_API_KEY"],
    ["GROK_API_KEY", "GROQ_API_KEY"],
    ["GEMINI_API_KEY", "GOOGLE_API_KEY"],
    ["SERPAPI_KEY", "SERPAPI_API_KEY"],
    ["SERP_API_KEY", "SERPAPI_API_KEY"],
    ["OPENAI_API_BASE", "OPENAI_BASE_URL"],
    ["REDIS_URI", "REDIS_URL"],
  ])("%s is taken for %s, and its value is not shown", (name, meant) => {
    expect(detailsOf(findMisspeltNames({ [name]: "hush" }))).toBe(
      `${name} is not a setting, so it has no effect. Did you mean ${meant}?`,
    );
  });

  it("is named if it has the prefix, however far from any setting", () => {
    expect(detailsOf(findMisspeltNames({ AKINATOR_COLOUR: "red" }))).toMatch(/^AKINATOR_COLOUR.*settings\.md/);
  });

  it("is left alone if it is another program's, or empty, or the real setting is there", () => {
    const others =
      "PATH HOME GITHUB_TOKEN NPM_TOKEN HF_TOKEN DATABASE_URL REDIS_PORT SECRET_KEY API_KEY LANGSMITH_API_KEY";
    const environment = Object.fromEntries(others.split(" ").map((name) => [name, "x"]));
    expect(findMisspeltNames({ ...environment, DISCORD_TOKN: " ", GEMINI_API_KEY: "x", GOOGLE_API_KEY: "x" })).toEqual(
      [],
    );
    expect(findMisspeltNames(Object.fromEntries(SETTING_NAMES.map((name) => [name, "x"])))).toEqual([]);
  });
});

describe("a valid setting", () => {
  const surprises = (environment) => detailsOf(findSurprises(readConfig(environment), environment));

  it.each([
    [{ LANGSMITH_TRACING: "true" }, "LANGSMITH_API_KEY"],
    [{ AKINATOR_HTTP_HOST: "0.0.0.0" }, "AKINATOR_HTTP_TOKEN"],
    [{ AKINATOR_USER_LIMIT: "0" }, "AKINATOR_DAILY_TOKENS"],
    [{ AKINATOR_TODAY: "2024-05-10" }, "2024-05-10"],
  ])("%j gets a warning that names %s", (environment, name) => {
    expect(surprises(environment)).toContain(name);
  });

  it("gets none with its companion", () => {
    const tracing = { LANGSMITH_TRACING: "true", LANGSMITH_API_KEY: "key" };
    expect(surprises({ ...tracing, AKINATOR_HTTP_HOST: "0.0.0.0", AKINATOR_HTTP_TOKEN: "token" })).toBe("");
  });
});
