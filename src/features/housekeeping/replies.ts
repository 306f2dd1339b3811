import { listOf } from "../../answer/evidence.js";
import { DISCLAIMER } from "../../answer/footer.js";
import { plainReport } from "../../answer/plain-reports.js";
import type { Report } from "../../domain/answer.js";
import type { Block, Text } from "../../domain/blocks.js";
import type { CommandSpec } from "../../domain/command.js";
import { capitalised, formatList } from "../../domain/format.js";
import type { Run } from "../../workflow/run.js";
import type { ForgetPlan, HelpPlan, ResetPlan } from "./plan.js";

/** What people ask most, in the words they use. */
export const COMMON_QUESTIONS = [
  "what if I had put $1,000 in Apple 5 years ago?",
  "should I buy Nvidia?",
  "how did the market do this week?",
  "Microsoft revenue last 3 years",
  "we own 40 AAPL and 25 MSFT, how are we doing?",
  "tell me if Tesla drops below 200",
];

/** One phone screen. Every command's example is in the details. */
export function help(plan: HelpPlan, { commands: { specs }, request }: Run): Report {
  const topic = specs.find(({ name }) => name === plan.topic);
  if (topic) return plainReport(plan, helpOn(topic));
  const card: Block[] = [
    { type: "headline", text: "Ask about investing in your own words" },
    { type: "list", items: COMMON_QUESTIONS },
    { type: "text", text: "Then carry on: “what about nvidia”, “make it 5k”, “bull vs bear”." },
    { type: "text", title: "Commands", text: specs.map(({ name }) => name).join(" · ") },
    {
      type: "note",
      text: `${request.channel ? "Add “private” to a command and only you see the answer. " : ""}${DISCLAIMER}`,
    },
  ];
  const items = specs.map(({ example, description, options }): Text => {
    const flags = options.map(({ flag }) => flag).join(", ");
    return [{ code: example }, ` – ${description}${flags && ` (options: ${flags})`}`];
  });
  return { ...plainReport(plan, card), actions: ["details"], details: [{ type: "list", items }] };
}

function helpOn({ name, description, text, options, file, example }: CommandSpec): Block[] {
  const items: Text[] = [
    ...(text ? [[{ bold: capitalised(text.name) }, `: ${text.description}`]] : []),
    ...options.map(({ flag, description }) => [{ code: `--${flag}` }, `: ${description}`]),
    ...(file ? [[{ bold: "File" }, `: ${file.description}`]] : []),
  ];
  return [
    { type: "headline", text: `The ${name} command` },
    { type: "text", text: [`${description}. For example: `, { code: example }] },
    ...listOf(undefined, items),
    { type: "note", text: "“help” lists every command." },
  ];
}

export async function reset(plan: ResetPlan, { thread, step }: Run): Promise<Report> {
  await step("reset", () => thread.reset().then(() => true));
  return plainReport(
    plan,
    thread.turns.length > 0
      ? "I have forgotten this conversation."
      : "There was nothing to forget here. Use reset inside the thread or DM that you mean.",
  );
}

export async function forget(plan: ForgetPlan, run: Run): Promise<Report> {
  const deleted = formatList(["your questions", "their answers", ...(await run.forgetAsker())]);
  return plainReport(
    plan,
    `I have deleted ${deleted} from what I store for this workspace. Messages already posted stay in the chat.`,
  );
}
