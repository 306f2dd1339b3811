import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { MINUTE_MS } from "../../src/domain/dates.js";
import about from "../fixtures/format-1/about.json" with { type: "json" };
import { skip } from "../runtime/time.js";
import { temporaryFolder } from "../support/store.js";
import { openBot } from "./open-bot.js";

/** The bot on a copy of the fixture, two minutes after it was written, so that nothing in it has expired. */
async function upgrade(more = {}) {
  const folder = temporaryFolder();
  const file = gunzipSync(readFileSync(new URL("../fixtures/format-1/store.mdb.gz", import.meta.url)));
  writeFileSync(join(folder, "store.mdb"), file);
  writeFileSync(join(folder, "store.format"), "1\n");
  skip(about.writtenAtMs + 2 * MINUTE_MS - Date.now());
  const bot = await openBot("slack", { model: { pick: ["SELL"] }, settings: { AKINATOR_DATA_DIR: folder }, ...more });
  await bot.idle();
  return bot;
}

// Every later release must pass this with the same fixture: migrate the data, and never write the fixture again.
describe("a store written in format 1", () => {
  it("finishes its waiting debate from the journal, without asking the four analysts again", async () => {
    const { chat, models, akinator } = await upgrade();
    await chat.sees(/Microsoft.*\bSELL\b|\bSELL\b.*Microsoft/s);
    const resumed = models.calls.length;
    await akinator.ask("MSFT", { command: "debate" });
    expect(models.calls.length - resumed).toBe(resumed + 4);
  });

  it("carries on its conversation, and opens the memo of its archived answer", async () => {
    const { chat, service } = await upgrade();
    await chat.say("make it 5k", { dm: true });
    await chat.sees("5,000 in Tesla", { channel: chat.ids.dm });

    const { team, alice, dm } = chat.ids;
    const asker = { platform: "slack", workspace: `slack:${team}`, user: { id: alice, name: "alice" } };
    const press = { command: "ask", text: "", options: {}, button: about.memoButton, private: true, overheard: false };
    await service.submit({ id: "slack-press", ...asker, ...press, route: { channel: dm, direct: true } });
    const memo = await chat.waitFor((all) =>
      all.flatMap(({ files }) => files).find(({ name }) => name.endsWith(".md")),
    );
    expect(String(memo.bytes)).toContain("2,000 in Tesla");
  });

  it("shows its scored call, scores its open one when it is due, and forgets the member who made it", async () => {
    const { chat } = await upgrade({ today: "2026-08-03" });
    await chat.slash("/akinator record");
    const { text } = await chat.sees("Track record");
    expect(text).toMatch(/KO.* bullish, Akinator's debate, 2 Mar 2026: .*(right|wrong)/);
    expect(text).toMatch(/NVDA.* bearish, alice, 23 Jun 2026: .*(right|wrong)/);
    await chat.slash("/akinator forget");
    await chat.sees(/deleted.*1 call/);
  });

  it("recalls its lessons in a new debate", async () => {
    const { chat, models, idle } = await upgrade();
    const earlier = models.calls.length;
    await chat.slash("/akinator debate KO");
    await chat.sees("Coca-Cola");
    await idle();
    expect(
      models.calls.slice(earlier).filter(({ text }) => text.includes("Wait for the dust to settle.")),
    ).toHaveLength(1);
  });
});
