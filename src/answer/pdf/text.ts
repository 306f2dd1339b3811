import { createCanvas } from "@napi-rs/canvas";
import type { Span, Text } from "../../domain/blocks.js";
import { formatInstant } from "../../domain/format.js";
import { INK } from "../chart/theme.js";
import { loadFont } from "../fonts.js";
import type { Page, Strip } from "./pages.js";

const LINE_HEIGHT = 1.42;
const LINK_COLOUR = "#1d4ed8";

const BEYOND_INTER =
  /[^\p{Script=Latin}\p{Script=Greek}\p{Script=Cyrillic}\p{Script=Common}]|[\u2190-\uffff](?<!\u2212)/u;
/** Emoji, which no font here has, and control characters, which could reorder the text around them. */
const UNPRINTABLE = /[\u{10000}-\u{10ffff}](?<=\p{Emoji})|[\ufe0f\p{Cc}\p{Bidi_Control}]/gu;

export interface Style {
  size: number;
  colour?: string;
  bold?: boolean;
  alignRight?: boolean;
}

/** Text of one font and colour. */
interface Run {
  text: string;
  font: string;
  url?: string;
  width: number;
}

const ruler = createCanvas(1, 1).getContext("2d");
const graphemes = new Intl.Segmenter();

/** Wraps text to `width`, one strip for each line. */
export function linesOf(text: Text, style: Style, width: number): Strip[] {
  const lines: Run[][] = [];
  let used = Number.POSITIVE_INFINITY;
  for (const word of wordsOf(text, style).flatMap((each) => (each.width > width ? lettersOf(each) : each))) {
    if (used + word.width > width && word.text !== " ") {
      lines.push([]);
      used = 0;
    }
    const line = lines.at(-1) ?? [];
    const last = line.at(-1);
    // Words are drawn together where they can be, because right-to-left text is ordered within one call.
    if (last && last.font === word.font && last.url === word.url) {
      last.text += word.text;
      last.width += word.width;
    } else line.push({ ...word });
    used += word.width;
  }
  return lines.map((runs) => ({
    height: style.size * LINE_HEIGHT,
    draw: (page, left, top) =>
      drawLine(page, runs, style, style.alignRight ? left + width - totalWidth(runs) : left, top),
  }));
}

/** On one line. */
export function widthOf(text: Text, style: Style): number {
  return totalWidth(wordsOf(text, style));
}

function totalWidth(runs: Run[]): number {
  return runs.reduce((sum, { width }) => sum + width, 0);
}

function drawLine(page: Page, runs: Run[], { size, colour = INK }: Style, left: number, top: number): void {
  let x = left;
  for (const { text, font, url, width } of runs) {
    useFont(page, font);
    page.fillStyle = url ? LINK_COLOUR : colour;
    page.fillText(text, x, top + size);
    if (url) page.annotateLinkUrl(x, top, x + width, top + size * LINE_HEIGHT, url);
    x += width;
  }
}

function wordsOf(text: Text, style: Style): Run[] {
  return [text].flat().flatMap((span) => {
    const { words, bold = style.bold, url } = readSpan(span);
    const printable = words.replace(/\s+/g, " ").replace(UNPRINTABLE, "");
    const font = fontFor(printable, style.size, bold);
    return (printable.match(/ |[^ ]+/g) ?? []).map((word) => measured({ text: word, font, url }));
  });
}

/** For a word that is wider than its line, as a whole sentence of Chinese or Japanese may be. */
function lettersOf(word: Run): Run[] {
  return [...graphemes.segment(word.text)].map(({ segment }) => measured({ ...word, text: segment }));
}

function readSpan(span: Span): { words: string; bold?: boolean; url?: string } {
  if (typeof span === "string") return { words: span };
  if ("bold" in span) return { words: span.bold, bold: true };
  if ("code" in span) return { words: span.code };
  if ("time" in span) return { words: `at ${formatInstant(span.time)}` };
  return {
    words: span.link,
    url: /^https?:\/\//.test(span.url) && URL.canParse(span.url) ? new URL(span.url).href : undefined,
  };
}

/** The fonts for other scripts take a fifth of a second to load, so they wait until some text needs them. */
function fontFor(text: string, size: number, bold?: boolean): string {
  const main = bold ? "Inter" : "InterRegular";
  const families = BEYOND_INTER.test(text) ? ([main, "NotoDevanagari", "Unifont"] as const) : ([main] as const);
  for (const family of families) loadFont(family);
  return `${size}px ${families.join(", ")}`;
}

function measured(word: Omit<Run, "width">): Run {
  useFont(ruler, word.font);
  return { ...word, width: ruler.measureText(word.text).width };
}

/** Inter's alternative glyphs have no character of their own, so a copied figure would lose its minus sign. */
function useFont(context: Page, font: string): void {
  context.font = font;
  context.fontFeatureSettings = '"calt" 0';
}
