import { describe, expect, it } from "vitest";
import { DAY_MS } from "../../src/domain/dates.js";
import { Conversations } from "../../src/runtime/conversations.js";
import { openWorld } from "../support/akinator.js";
import { temporaryStore } from "../support/store.js";
import { TESLA } from "./scenes.js";
import { skip } from "./time.js";

describe("a conversation", () => {
  it("keeps its last ten messages, once each however often they are written", async () => {
    const conversations = new Conversations(await temporaryStore());
    const place = { workspace: "club", conversation: "thread" };
    for (const n of [1, 2, 3, 4, 5, 6, 6]) {
      const request = { ...place, id: `r${n}`, user: { id: "alice" }, text: `q${n}` };
      await conversations.addQuestion(request, { plan: { kind: "quote", symbols: [], notes: [] }, isSubject: true });
      await conversations.addReply(request, `a${n}`);
      await conversations.addReply(request, `a${n}`);
    }
    const { messages } = await conversations.load(place);
    expect(messages.map(({ text }) => text).join(" ")).toBe("q2 a2 q3 a3 q4 a4 q5 a5 q6 a6");
    expect((await conversations.load({ ...place, workspace: "other" })).messages).toEqual([]);
  });

  it("keeps the latest subject when an earlier question's job is run again", async () => {
    const conversations = new Conversations(await temporaryStore());
    const place = { workspace: "club", conversation: "thread" };
    for (const symbol of ["KO", "AAPL", "KO"]) {
      const request = { ...place, id: symbol, user: { id: "alice" }, text: symbol };
      await conversations.addQuestion(request, {
        plan: { kind: "quote", symbols: [symbol], notes: [] },
        isSubject: true,
      });
    }
    const { subject, messages } = await conversations.load(place);
    expect([subject.plan.symbols, messages.map(({ text }) => text)]).toEqual([["AAPL"], ["KO", "AAPL"]]);
  });

  it("ends with reset, or after 30 idle days", async () => {
    const { akinator } = await openWorld({ model: false });
    const subjectOf = async (conversation) => (await akinator.ask("make it 5k", { conversation })).understood.symbols;
    for (const conversation of ["reset", "active", "idle"]) await akinator.ask(TESLA, { conversation });
    await akinator.ask("", { command: "reset", conversation: "reset" });
    expect(await subjectOf("reset")).toEqual([]);
    skip(20 * DAY_MS);
    expect(await subjectOf("active")).toEqual(["TSLA"]);
    skip(20 * DAY_MS);
    expect([await subjectOf("active"), await subjectOf("idle")]).toEqual([["TSLA"], []]);
  });
});
