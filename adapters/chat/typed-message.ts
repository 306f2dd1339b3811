import { MINUTE_MS } from "../../src/domain/dates.js";
import type { Member, Utterance } from "../../src/domain/request.js";
import { isPersonal, parseCommandLine } from "../../src/internal.js";

/** An edit that adds a mention counts for this long, well within the time that the core remembers what it answered. */
export const EDIT_WINDOW_MS = 15 * MINUTE_MS;

const MEMBER_TOKEN = /<@!?(\w+)>/g;

/** Reads a message, given without the bot's mention. A mention and nothing else asks for help. */
export function readTypedMessage(text: string, hasFile: boolean): ReturnType<typeof parseCommandLine> {
  const line = parseCommandLine(text.replace(/^[\s,:]+/, ""));
  return line.text || hasFile ? line : { ...line, command: "help", options: {} };
}

/** Whether an answer must be kept from others though the asker did not say so. A file holds someone's trades. */
export function needsPrivacy(utterance: Utterance, hasFile = false): boolean {
  return isPersonal(utterance) || (hasFile && !utterance.options.club);
}

/** The ids in a text's `<@id>` tokens, which both platforms use, in order. */
export function mentionedIds(text: string): string[] {
  return [...new Set(Array.from(text.matchAll(MEMBER_TOKEN), ([, id = ""]) => id))];
}

/** Writes each token as `@name`. It comes after the options are read, so that no name can be taken for one. */
export function withNames(text: string, known: Member[]): { text: string; mentions?: Member[] } {
  const memberOf = (id: string): Member | undefined => known.find((member) => member.id === id);
  const mentions = mentionedIds(text).flatMap((id) => memberOf(id) ?? []);
  return {
    text: text.replace(MEMBER_TOKEN, (_, id: string) => `@${memberOf(id)?.name ?? "someone"}`),
    ...(mentions.length > 0 && { mentions }),
  };
}
