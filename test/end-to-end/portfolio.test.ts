import { describe, expect, it } from "vitest";
import { openBot } from "./open-bot.js";

const FILE = {
  name: "trades.csv",
  content: "Date,Action,Symbol,Quantity\n2024-03-01,Buy,KO,37\n2024-05-01,Gift,JNJ,2\n",
};

async function openClub(name) {
  const { chat, idle } = await openBot(name, { settings: { AKINATOR_USER_LIMIT: "0" } });
  /** Does something, and gives the bot's next message that has the words. */
  async function reply(act, words) {
    const earlier = new Set(chat.replies().map(({ id }) => id));
    await act();
    const message = await chat.waitFor(() =>
      chat.replies().find(({ id, text }) => !earlier.has(id) && text.match(words)),
    );
    await idle();
    return chat.replies().find(({ id }) => id === message.id) ?? message;
  }
  const type = (text, words, where?) => reply(() => chat.slash(`/akinator ${text}`, where), words);
  const press = (label, message, words, user = "alice") => reply(() => chat.click(label, { message, user }), words);
  const say = (text, words, where?) => reply(() => chat.say(`@bot ${text}`, where), words);
  const seenByOthers = () =>
    chat.replies().filter(({ onlyFor, channel }) => onlyFor !== "alice" && channel !== chat.ids.dm);
  return { chat, type, press, say, seenByOthers };
}

describe.each(["discord", "slack"])("a portfolio on %s", (name) => {
  it("previews an upload in private, and saves it only on Confirm", async () => {
    const { type, say, press, seenByOthers } = await openClub(name);
    const upload = name === "discord" ? type : say;
    const preview = await upload("portfolio", /Nothing is saved yet/, { files: [FILE] });
    expect(preview.text).toMatch(/KO +37.*Line 3: JNJ/s);
    await type("portfolio", /is empty/);

    const saved = await press("Confirm", preview, /imported 1 record/);
    await press("Confirm", preview, /already been done/);
    await press("Undo", saved, /undid/);
    await type("portfolio", /is empty/);
    expect(seenByOthers().filter(({ text }) => /KO/.test(text))).toEqual([]);
  });

  it("saves told holdings by the teller's button, and shows them to others only when shared", async () => {
    const { type, say, press, seenByOthers } = await openClub(name);
    const told = await say("I own 37 KO", /37 KO are worth/);
    await press(/^Save/, told, /person who asked/, "bob");
    await press(/^Save/, told, /Recorded/);
    await type("portfolio buy 3 JNJ", /Recorded/);
    await type("portfolio", /is empty/, { user: "bob" });
    expect(seenByOthers().filter(({ text }) => /JNJ/.test(text))).toEqual([]);
    expect((await type("portfolio share", /alice's portfolio is worth/i)).onlyFor).toBeFalsy();
  });

  it("asks before clearing, and can take that back", async () => {
    const { type, press } = await openClub(name);
    await type("portfolio buy 37 KO", /Recorded/);
    const question = await type("portfolio clear", /Clear your portfolio/);
    await type("portfolio", /KO +37/);
    const cleared = await press("Clear it", question, /You cleared/);
    await type("portfolio", /is empty/);
    await press("Undo", cleared, /undid/);
    await type("portfolio", /KO +37/);
  });

  it("lets only admins, and members that they name, change the club's, and says who did", async () => {
    const { type, say, press } = await openClub(name);
    const bob = { user: "bob" };
    const bought = await type("portfolio club buy 37 KO", /Changed by alice/i);
    await type("portfolio club sell 7 KO", /Only admins/, bob);
    await press("Undo", bought, /Only admins/, "bob");
    await say("portfolio allow @bob", /Only an admin/, bob);

    await say("portfolio allow @bob", /changed by admins and bob/i);
    await type("portfolio club sell 7 KO", /Changed by bob/i, bob);
    await press("Undo", bought, /7 KO would be sold/);
    await type("portfolio club history", /bob: sold 7 KO.*alice: bought 37 KO/is, bob);

    await say("portfolio revoke @bob", /removed bob/i);
    await type("portfolio club undo", /Only admins/, bob);
    await type("portfolio club", /KO +30/, bob);
  });
});
