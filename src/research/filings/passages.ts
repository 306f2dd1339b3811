import type { FilingSection } from "../../domain/filings.js";

/** About four lines on a phone, and 100 tokens in a prompt. */
const MAX_PASSAGE_LENGTH = 450;
/** A shorter one is a heading or a fragment. */
const MIN_PASSAGE_LENGTH = 60;

/** After a full stop, but not an initial's or an abbreviation's, as in "U.S." or "Inc.". */
const SENTENCE_BREAK =
  /(?<=[.?!][”")]?)(?<!\b(?:[A-Z]|Inc|Corp|Co|Ltd|No|Nos|Mr|Ms|Dr|St|vs?|al|e\.g|i\.e)\.) (?=[A-Z“"(•])/;

export interface SectionPassage {
  section: FilingSection;
  /** The last heading above it. */
  heading: string;
  text: string;
  opensParagraph: boolean;
}

/** Cuts a section into runs of whole sentences, none of which crosses a paragraph. */
export function passagesOf(section: FilingSection): SectionPassage[] {
  const passages: SectionPassage[] = [];
  let heading = "";
  for (const paragraph of section.paragraphs) {
    if (isHeading(paragraph)) {
      heading = paragraph;
      continue;
    }
    const texts = runsOf(
      paragraph
        .replace(/^[•●▪◦·]\s*/, "")
        .split(SENTENCE_BREAK)
        .flatMap(inParts),
    );
    passages.push(...texts.map((text, index) => ({ section, heading, text, opensParagraph: index === 0 })));
  }
  return passages.filter(({ text }) => text.length >= MIN_PASSAGE_LENGTH);
}

function isHeading(paragraph: string): boolean {
  return paragraph.length < 2 * MIN_PASSAGE_LENGTH && !/[.;:,]$|^•/.test(paragraph);
}

/** A sentence that is too long alone is cut between words, with an ellipsis on each side of the cut. */
function inParts(sentence: string): string[] {
  if (sentence.length <= MAX_PASSAGE_LENGTH) return [sentence];
  const length = Math.ceil(sentence.length / Math.ceil(sentence.length / (MAX_PASSAGE_LENGTH - 40))) + 30;
  const parts = sentence.match(new RegExp(`\\S.{0,${length}}(?= |$)`, "g")) ?? [];
  return parts.map((part, index) => `${index > 0 ? "…" : ""}${part}${index < parts.length - 1 ? "…" : ""}`);
}

function runsOf(sentences: string[]): string[] {
  const runs: string[] = [];
  for (const sentence of sentences) {
    const last = runs.at(-1);
    const fits = last !== undefined && !last.endsWith("…") && last.length + sentence.length < MAX_PASSAGE_LENGTH;
    runs.push(fits ? `${runs.pop()} ${sentence}` : sentence);
  }
  return runs;
}
