import { MAX_TEXT_LENGTH } from "../../domain/request.js";

const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', nbsp: " ", "#39": "'" };

const HANDLE = /(?<![\w<])@([a-z][\w.-]*)/gi;

/** The names that were typed after an `@`, which `plainText` leaves out. */
export function handlesIn(message: string): string[] {
  return [...message.matchAll(HANDLE)].flatMap(([, name]) => name ?? []);
}

/** What the person typed, without the pings, link syntax, emoji codes and emphasis that chat platforms add. */
export function plainText(message: string): string {
  return message
    .normalize("NFKC")
    .slice(0, MAX_TEXT_LENGTH)
    .replace(/<(?:[@#!]|a?:)[^<>]{1,80}>/g, " ")
    .replace(/<https?:[^<>|]{1,300}\|([^<>]{1,200})>/g, "$1")
    .replace(/\[([^[\]]{1,100})\]\(https?:[^()\s]{1,300}\)/g, "$1")
    .replace(/<?https?:\/\/([^\s<>]+)>?/g, (_, address: string) => bareHost(address))
    .replace(/&(amp|lt|gt|quot|nbsp|#39);/g, (_, name: string) => ENTITIES[name] ?? "")
    .replace(HANDLE, " ")
    .replace(/:(?:[a-z][\w+-]{0,40}|[+-]1|100):/g, " ")
    .replace(/-{1,2}>/g, "→")
    .replace(/\b([A-Z]{3,8}): (?=[A-Z\d]{1,6}\b)/g, "$1:")
    .replace(/[‘’ʼ]/g, "'")
    .replace(/[“”„]/g, '"')
    .replace(/[‐-―−]/g, "-")
    .replace(/[*`\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069]/g, "")
    .replace(/[_~|\s\p{Cc}]+/gu, " ")
    .trim();
}

/** Slack turns `SAP.DE` into a link, so a bare host is kept. A link to a page is no part of the question. */
function bareHost(address: string): string {
  const [host = "", path] = address.split("/");
  return path ? " " : host.replace(/^www\./, "");
}
