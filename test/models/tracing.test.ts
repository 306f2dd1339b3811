import { awaitAllCallbacks } from "@langchain/core/callbacks/promises";
import { expect, it, onTestFinished, vi } from "vitest";
import { startScripted } from "../stand-ins/models/scripted.js";
import { rig } from "./rig.js";

it("sends LangSmith nothing until tracing is on, and then each call without its key", async () => {
  const { url, requests } = await startScripted(() => ({ body: {} }));
  const { ask, models } = await rig();
  const askAbout = (content) => ask({ messages: [{ role: "user", content }] }).then(awaitAllCallbacks);
  onTestFinished(() => vi.unstubAllEnvs());
  for (const name of ["LANGSMITH", "LANGCHAIN"]) {
    vi.stubEnv(`${name}_TRACING`, undefined).stubEnv(`${name}_TRACING_V2`, undefined);
  }
  vi.stubEnv("LANGSMITH_ENDPOINT", url).stubEnv("LANGSMITH_API_KEY", "trace-key");
  await askAbout("An untraced question");
  expect(requests).toEqual([]);

  vi.stubEnv("LANGSMITH_TRACING", "true");
  await askAbout("A traced question");
  const received = () => requests.map(({ text }) => text).join();
  await expect.poll(received, { timeout: 15_000 }).toContain("A traced question");
  expect(requests.at(-1).headers["x-api-key"]).toBe("trace-key");
  expect(received()).not.toContain("An untraced question");
  expect(received()).not.toContain(models.env.GROQ_API_KEY);
});
