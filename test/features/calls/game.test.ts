import { describe, expect, it } from "vitest";
import { exportRecord } from "../../../src/record/export.js";
import { openDesk } from "../../runtime/chat/open-desk.js";
import { eventually } from "../../support/deployments.js";
import { temporaryStore } from "../../support/store.js";

const [MADE_ON, ENTRY, MIDWAY, EXIT, LATER] = ["2025-02-21", "2025-02-24", "2025-03-10", "2025-03-25", "2025-04-15"];
const channelOf = (id) => ({ platform: "discord", id, address: {} });
const plain = ({ card }) => card.text.replaceAll(/[\\*]/g, "");

/** The same store and chat on a later day. */
async function moveOn(desk, today) {
  await desk.stop(20_000);
  await desk.akinator.close();
  const settings = { AKINATOR_DATA_DIR: desk.settings.AKINATOR_DATA_DIR };
  return openDesk({ today, model: false, settings, exchanges: desk.exchanges });
}

/** The bot is bullish on KO. Alice agrees and Bob does not, and Bob is bullish on Tesla. */
async function openGame() {
  const desk = await openDesk({ today: MADE_ON, model: { pick: ["bullish"] } });
  const verdict = await desk.ask("KO", { command: "predict", channel: channelOf("ideas") });
  const presses = [
    await desk.press(verdict.button("Agree")),
    await desk.press(verdict.button("Disagree"), { user: "bob" }),
  ];
  await desk.ask("TSLA up", { command: "call", user: "bob", channel: channelOf("bets") });
  return { desk, verdict, presses };
}

const showRecord = async (desk, text = "", fields = {}) =>
  plain(await desk.ask(text, { command: "record", ...fields }));

describe("the calls game", () => {
  it("tallies Agree and Disagree, and counts nobody twice", async () => {
    const { desk, verdict, presses } = await openGame();
    presses.push(await desk.press(verdict.button("Agree"), { user: "bob" }));
    const tallies = presses.map((press) => /Agree \d · Disagree \d/.exec(plain(press))?.[0]);
    expect(tallies).toEqual(["Agree 1 · Disagree 0", "Agree 1 · Disagree 1", "Agree 1 · Disagree 1"]);
    expect(plain(await desk.ask("KO up", { command: "call", user: "cy" }))).toContain("2 bullish, 1 bearish");
    expect(await showRecord(desk)).toMatch(/KO bullish, (alice and cy|cy and alice), 21 Feb/);
  });

  it("shows open calls' running return and due date, members' apart from the bot's, or one caller's alone", async () => {
    const { desk: first } = await openGame();
    expect(await showRecord(first)).toContain("TSLA bullish, bob, 21 Feb 2025: due about 25 Mar 2025");
    const desk = await moveOn(first, MIDWAY);
    const change = (symbol) => {
      const percent = 100 * (desk.yahoo.bar(symbol, MIDWAY).adjClose / desk.yahoo.bar(symbol, ENTRY).adjClose - 1);
      return `${percent < 0 ? "[−-]" : "\\+"}${Math.abs(percent).toFixed(1)}%`;
    };
    const all = await showRecord(desk);
    expect(all).toMatch(
      new RegExp(
        `TSLA bullish, bob.*${change("TSLA")} against SPY's ${change("SPY")}, winning so far, due about 25 Mar`,
      ),
    );
    expect(all).toMatch(/KO bullish, alice.*winning so far.*\n- KO bearish, bob.*losing so far/);
    expect(all).toMatch(/Members' open calls \(3\).*Akinator's open calls \(1\)\s+- KO bullish, Akinator's outlook/s);

    const callersIn = (text) => Array.from(text.matchAll(/ish, (\w+)/g), ([, name]) => name);
    expect(callersIn(await showRecord(desk, "@bob", { mentions: [{ id: "bob", name: "bob" }] }))).toEqual([
      "bob",
      "bob",
    ]);
    expect(callersIn(await showRecord(desk, "Bob KO"))).toEqual(["bob"]);
    expect(callersIn(await showRecord(desk, "mine"))).toEqual(["alice"]);
    expect(callersIn(await showRecord(desk, "bot"))).toEqual(["Akinator"]);
    expect(await showRecord(desk, "nvida")).toContain("Track record: NVDA");
    expect(await showRecord(desk, "priya")).toContain("There are no calls by priya yet");
  });

  it("announces each scored call once, where it was made, and notifies only its member", async () => {
    const scoring = await moveOn((await openGame()).desk, LATER);
    await showRecord(scoring);
    await eventually(() => expect(scoring.posts).toHaveLength(2));
    const byChannel = Object.fromEntries(scoring.posts.map((post) => [post.channel.id, post]));
    expect(byChannel.bets).toMatchObject({
      mention: "bob",
      text: expect.stringMatching(/bob's bullish call on TSLA was (right|wrong).*SPY/s),
    });
    expect(byChannel.ideas).toMatchObject({ mention: undefined, text: expect.stringContaining("outlook") });

    const next = await moveOn(scoring, "2025-04-16");
    expect(await showRecord(next)).toMatch(/of 1 call\. Allowing for luck, that is \d+ to \d+ right calls in 100/);
    expect([next.posts, await next.metric('queue_depth{lane="post"}')]).toEqual([[], 0]);
  });

  it("keeps no name of a forgotten member in other people's stored records", async () => {
    const desk = await openDesk({ model: false });
    const zed = { id: "U9", name: "Zedediah" };
    for (const symbol of "AAPL MSFT NVDA TSLA AMZN GOOGL META KO JNJ CRM SPY".split(" ")) {
      await desk.ask(`${symbol} up`, { command: "call", user: zed });
    }
    const record = await desk.ask("", { command: "record", conversation: "dm" });
    expect((await desk.press(record.button("Details"))).card.text).toContain(zed.name);
    await desk.ask("", { command: "forget", user: zed });
    expect(await desk.stored()).not.toContain(zed.name);
  });

  it("exports a workspace's record as CSV, and names the workspaces when it is unclear which", async () => {
    const { desk: first } = await openGame();
    await first.ask("KO up", { command: "call", workspace: "discord:other", user: { id: "x", name: "=SUM(A1)" } });
    const desk = await moveOn(first, LATER);
    await showRecord(desk);
    const store = await temporaryStore(desk.settings);
    const lines = (await exportRecord(store, "discord:club")).trim().split("\r\n");
    expect(lines).toHaveLength(5);
    const tesla = lines.find((line) => line.includes("TSLA")).split(",");
    expect(tesla.slice(0, 9)).toEqual([
      MADE_ON,
      "bob",
      "member:bob",
      "TSLA",
      "bullish",
      "scored",
      "false",
      ENTRY,
      EXIT,
    ]);
    expect(Number(tesla[9])).toBeCloseTo(
      desk.yahoo.bar("TSLA", EXIT).adjClose / desk.yahoo.bar("TSLA", ENTRY).adjClose - 1,
      5,
    );
    expect(await exportRecord(store, "discord:other")).toContain("'=SUM(A1)");
    for (const unclear of [undefined, "slack:T1"]) {
      await expect(exportRecord(store, unclear)).rejects.toThrow("Name discord:club or discord:other.");
    }
  });
});
