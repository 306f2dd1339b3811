import { randomUUID } from "node:crypto";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { createInterface } from "node:readline";
import {
  type Akinator,
  createAkinator,
  parseCommandLine,
  type Report,
  StoreUnavailable,
  UsageError,
} from "../../src/index.js";
import { saveHere } from "./files.js";
import { askLive } from "./live-answer.js";
import { printBlocks } from "./terminal.js";

const OPENING = "what if I had invested $10,000 in Apple 5 years ago?";
const SAMPLE_OPENING = "what if I had invested $10,000 in Apple from 13 May 2013 to 11 May 2018?";

/** What sits behind a button in chat is a word here. */
const PARTS = ["details", "terms"] as const;

const say = (text: string): void => printBlocks([{ type: "text", text }]);

/** Opens with an example, then answers line by line until the input ends. */
export async function chat(akinator: Akinator): Promise<void> {
  const conversation = `terminal-${randomUUID()}`;
  let last = await openWithExample(akinator, conversation);
  printBlocks([
    {
      type: "note",
      text: "Carry on (“what about nvidia”, “should I buy it?”), or type details, terms or help. Ctrl+D ends.",
    },
  ]);

  const isTyped = process.stdin.isTTY;
  const lines = createInterface({ input: process.stdin, output: isTyped ? process.stdout : undefined, prompt: "> " });
  const hungUp = new AbortController();
  lines.on("SIGINT", () => {
    hungUp.abort();
    lines.close();
  });
  lines.prompt();
  for await (const line of lines) {
    const typed = line.trim();
    if (/^(exit|quit)$/i.test(typed)) break;
    if (typed && !isTyped) say(`> ${typed}`);
    const part = PARTS.find((name) => name === typed.toLowerCase());
    try {
      if (part)
        printBlocks(last[part]?.length ? last[part] : [{ type: "text", text: `The last answer has no ${part}.` }]);
      else if (typed) {
        const { text, options } = parseCommandLine(typed.replace(/^\/akinator\s+(ask\s+)?/, ""));
        ({ report: last } = await askLive(akinator, text, { options, conversation, signal: hungUp.signal }));
        const unprintable = last.files?.filter(({ encoding }) => encoding) ?? [];
        for (const file of unprintable) say(`Saved ${await saveHere(file)}.`);
      }
    } catch (error) {
      if (hungUp.signal.aborted) break;
      if (!(error instanceof UsageError || error instanceof StoreUnavailable)) throw error;
      say(error.message);
    }
    if (isTyped && !process.stdin.readableEnded) lines.prompt();
  }
}

/** The only answer that may come from the shipped sample, so that a first run shows something even offline. */
async function openWithExample(akinator: Akinator, conversation: string): Promise<Report> {
  say(`> ${OPENING}`);
  const { answer, report } = await askLive(akinator, OPENING, { conversation });
  if (answer.status !== "failed") return report;

  say(`Here is one from sample data instead: Apple's prices from 2013 to 2018, which ship with Akinator.`);
  say(`> ${SAMPLE_OPENING}`);
  const offline = await createAkinator({
    AKINATOR_PRICE_DIR: dirname(createRequire(import.meta.url).resolve("#assets/sample/AAPL.csv")),
    AKINATOR_VENDORS: "prices=files",
    AKINATOR_DATA_DIR: akinator.config.AKINATOR_DATA_DIR,
  });
  try {
    return (await askLive(offline, SAMPLE_OPENING, {})).report;
  } finally {
    await offline.close();
  }
}
