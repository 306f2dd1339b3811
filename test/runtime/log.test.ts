import { describe, expect, it } from "vitest";
import { readConfig, SETTING_NAMES } from "../../src/config.js";
import { redactor } from "../../src/runtime/log.js";

describe("redaction", () => {
  it("removes every key and token, also where a URL or JSON has escaped it", () => {
    const names = SETTING_NAMES.filter((name) => /KEY|TOKEN$/.test(name));
    const settings = Object.fromEntries(names.map((name, i) => [name, `hush/"${i}+end`]));
    const redact = redactor(readConfig(settings));
    for (const secret of Object.values(settings)) {
      const line = `${secret} ?key=${encodeURIComponent(secret)} ${JSON.stringify(secret)}`;
      expect(redact(line)).toBe('[redacted] ?key=[redacted] "[redacted]"');
    }
  });

  it("removes a Discord token that was set with its prefix", () => {
    expect(redactor(readConfig({ DISCORD_TOKEN: "Bot abc.def.ghi" }))('"token":"abc.def.ghi"')).toBe(
      '"token":"[redacted]"',
    );
  });

  it("removes the password of Redis or a proxy, as written and as sent", () => {
    const settings = { REDIS_URL: "redis://:p%40ss-word@127.0.0.1", GROQ_BASE_URL: "http://me:100%proxy@127.0.0.1" };
    const redact = redactor(readConfig(settings));
    expect(redact(`${Object.values(settings).join(" ")} AUTH p@ss-word`)).not.toMatch(/ss-word|proxy/);
  });

  it("removes the handles that would let anyone reply as the bot", () => {
    const redact = redactor(readConfig({}));
    expect(redact("PATCH /webhooks/12/aW50ZXJh-x_y/messages/3 failed")).toBe("PATCH /webhooks/12/[redacted] failed");
    expect(redact("https://hooks.slack.com/commands/T1/2/abc")).toBe("https://hooks.slack.com/[redacted]");
  });

  it("leaves ordinary words alone when a key is only a placeholder", () => {
    expect(redactor(readConfig({ OPENAI_API_KEY: "none" }))("none of it")).toBe("none of it");
  });
});
