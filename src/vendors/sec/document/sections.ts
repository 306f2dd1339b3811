import type { FilingSection } from "../../../domain/filings.js";
import { linesOf, type TextLine } from "./text.js";

const ANNUAL_ITEMS: Record<string, string> = {
  "1": "Business",
  "1A": "Risk factors",
  "1B": "Unresolved staff comments",
  "1C": "Cybersecurity",
  "2": "Properties",
  "3": "Legal proceedings",
  "4": "Mine safety",
  "5": "Market for the shares",
  "6": "Selected financial data",
  "7": "Management's discussion",
  "7A": "Market risk",
  "8": "Financial statements",
  "9": "Changes of accountants",
  "9A": "Controls and procedures",
  "9B": "Other information",
  "9C": "Foreign audit inspections",
  "10": "Directors and officers",
  "11": "Executive pay",
  "12": "Share ownership",
  "13": "Related parties",
  "14": "Auditors' fees",
  "15": "Exhibits and financial statements",
  "16": "Summary",
};

/** Each of a 10-Q's two parts numbers its items from 1, so they are told apart by their headings. */
const QUARTERLY_ITEMS: [item: string, heading: RegExp, title: string][] = [
  ["1", /statements/i, "Financial statements"],
  ["2", /discussion/i, "Management's discussion"],
  ["3", /market risk/i, "Market risk"],
  ["4", /controls/i, "Controls and procedures"],
  ["1", /legal/i, "Legal proceedings"],
  ["1A", /risk/i, "Risk factors"],
  ["2", /sales|purchases|proceeds/i, "Share sales and buybacks"],
  ["3", /defaults/i, "Defaults"],
  ["4", /mine|reserved/i, "Mine safety"],
  ["5", /other/i, "Other information"],
  ["6", /exhibits/i, "Exhibits"],
];

/** "Item 1A. Risk Factors" or "PART I, ITEMS 1 AND 2: BUSINESS", but not a sentence that starts "Item 7 of this report". */
const HEADING =
  /^(?:(?:PART|Part) I+V?\W*)?(?:ITEMS?|Items?) ?(\d{1,2}[A-Ca-c]?)(?: (?:and|AND) \d)?(?:$|\s*[.:–—-]|\s+(?=[A-Z]))(.*)/;
const MAX_HEADING_LENGTH = 200;
/** Where the items hold less of the text than this, they are an index to a report that is laid out otherwise. */
const LEAST_SHARE_IN_ITEMS = 0.5;
/** A short line that comes this often is a page's header or footer. */
const RUNNING_LINE = { times: 8, length: 100 };
/** A row with fewer words than this is figures, which make no sense away from their table. */
const LEAST_WORDS_IN_ROW = 12;

/** A heading, and the lines up to the next one. */
interface Run extends Omit<FilingSection, "paragraphs"> {
  lines: string[];
}

/** The prose of a 10-K or 10-Q, by item. A report that is not laid out in items is one section. */
export function splitFiling(html: string, form: string): FilingSection[] {
  const lines = linesOf(html);
  const isFurniture = furnitureTest(lines);
  const runs: Run[] = [{ title: "Full report", lines: [] }];
  for (const [index, line] of lines.entries()) {
    const heading = headingOf(line.text, lines[index + 1]?.text ?? "", form);
    const current = runs.at(-1);
    // Some reports repeat the item's heading at the top of each page.
    if (heading && heading.title !== current?.title) runs.push({ ...heading, lines: [] });
    else if (!heading && !isFurniture(line)) current?.lines.push(line.text);
  }

  const items = sectionsAmong(runs);
  const everything = runs.flatMap((run) => run.lines);
  const isInItems = lengthOf(items.flatMap((run) => run.lines)) >= LEAST_SHARE_IN_ITEMS * lengthOf(everything);
  return (isInItems ? items : [{ title: "Full report", lines: everything }])
    .map(({ lines: text, ...heading }) => ({ ...heading, paragraphs: rejoined(text) }))
    .filter(({ paragraphs }) => paragraphs.length > 0);
}

/**
 * Each item is also a line of the contents, so its longest run is the section itself. What comes before the first item's
 * section is the contents and the preface, which would otherwise pass for the last item.
 */
function sectionsAmong(runs: Run[]): Run[] {
  const longestOf = (title: string | undefined, among: Run[]): Run | undefined =>
    among.filter((run) => run.title === title).sort((a, b) => lengthOf(b.lines) - lengthOf(a.lines))[0];
  const headed = runs.filter(({ item }) => item);
  const first = longestOf(headed[0]?.title, headed);
  const body = first ? headed.slice(headed.indexOf(first)) : [];
  return [...new Set(body.map(({ title }) => title))].flatMap((title) => longestOf(title, body) ?? []);
}

function headingOf(text: string, nextText: string, form: string): Omit<FilingSection, "paragraphs"> | undefined {
  const [, number, words] = (text.length <= MAX_HEADING_LENGTH && HEADING.exec(text)) || [];
  const item = number?.toUpperCase();
  if (!item || !form.startsWith("10-")) return undefined;
  const wording = words?.trim() || nextText.slice(0, MAX_HEADING_LENGTH);
  const title = form.startsWith("10-Q")
    ? QUARTERLY_ITEMS.find(([each, heading]) => each === item && heading.test(wording))?.[2]
    : ANNUAL_ITEMS[item];
  return title ? { item, title } : undefined;
}

/** Makes a test for what is not prose: page numbers, running headers and footers, and rows of figures. */
function furnitureTest(lines: TextLine[]): (line: TextLine) => boolean {
  const shapeOf = (text: string): string => text.replace(/\d+/g, "0");
  const counts = new Map<string, number>();
  for (const { text } of lines.filter((line) => line.text.length <= RUNNING_LINE.length)) {
    counts.set(shapeOf(text), (counts.get(shapeOf(text)) ?? 0) + 1);
  }
  return ({ text, inTable }) => {
    const words = text.match(/\p{L}{2,}/gu)?.length ?? 0;
    if (words < (inTable ? LEAST_WORDS_IN_ROW : 1) || /^(table of contents|part i+v?)$/i.test(text)) return true;
    return (counts.get(shapeOf(text)) ?? 0) >= RUNNING_LINE.times;
  };
}

/** Mends the paragraphs that a page break cut in the middle of a sentence. */
function rejoined(lines: string[]): string[] {
  const paragraphs: string[] = [];
  for (const line of lines) {
    const previous = paragraphs.at(-1) ?? "";
    const isCut = previous.length > MAX_HEADING_LENGTH / 2 && !/[.:;?!)”"]$/.test(previous) && /^\p{Ll}{2}/u.test(line);
    paragraphs.push(isCut ? `${paragraphs.pop()} ${line}` : line);
  }
  return paragraphs;
}

function lengthOf(lines: string[]): number {
  return lines.reduce((sum, line) => sum + line.length, 0);
}
