import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { openWorld } from "../../support/akinator.js";
import { commands } from "../../understand/conversation.js";
import { plan } from "./planning.js";

// Each `reply` is model-written, by a capable model that saw only the planner's prompt. `kind` and `ran` are model-labelled.
const lines = readFileSync(new URL("model-written.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n");

it("runs the commands of replies that a model wrote", async () => {
  const { akinator, models } = await openWorld();
  for (const [i, { after = [], text, reply, kind, ran }] of lines.map((line) => JSON.parse(line)).entries()) {
    const conversation = `thread-${i}`;
    plan(models, reply);
    for (const earlier of after) await akinator.ask(earlier, { conversation });
    const events = [];
    const answer = await akinator.ask(text, { conversation, onEvent: (event) => events.push(event) });
    const { report } = events.at(-1);
    const plans = (report.ran ?? [report.plan]).map((each) => (each.kind === "confirm" ? each.plan : each));
    const written = await Promise.all(plans.map((each) => commands.write(each)));
    expect({ kind: answer.kind, ran: written.filter(Boolean) }, text).toEqual({ kind, ran });
  }
});
