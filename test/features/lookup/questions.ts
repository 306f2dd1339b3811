import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { converse } from "../../understand/conversation.js";

export const TODAY = "2025-02-21";

export function questionsIn(file: string) {
  return readFileSync(new URL(file, import.meta.url), "utf8")
    .split("\n")
    .filter((line) => line.includes(" => ") && !line.startsWith("#"))
    .map((line) => {
      const [thread, right] = line.split(" => ");
      return { line, messages: thread.split(" >> "), commands: right === "-" ? [] : right.split(" | ") };
    });
}

const essenceOf = ({ notes, symbols, items, ...plan }) => ({
  ...plan,
  symbols: symbols.toSorted(),
  items: items?.toSorted(),
});

/** `right`; `honest` if it declines, asks back or names what it left out; otherwise `wrong`. */
export async function judge({ messages, commands }) {
  const { plan, unanswered } = await converse(messages, { today: TODAY });
  const isLookup = plan.kind === "show" || plan.kind === "screen";
  if (commands.length === 0) return { plan, verdict: isLookup && !unanswered ? "wrong" : "right" };
  for (const command of commands) {
    const expected = await converse([`/${command}`], { today: TODAY });
    if (isLookup && !expected.unanswered && isDeepStrictEqual(essenceOf(plan), essenceOf(expected.plan)))
      return { plan, verdict: "right" };
  }
  const isHonest = unanswered !== undefined || ["declined", "clarify", "followup"].includes(plan.kind);
  return { plan, verdict: isHonest ? "honest" : "wrong" };
}
