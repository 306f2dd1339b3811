import { stemmer } from "stemmer";

/** Words that name a part of a report. `usual` is what that part is read for, when nothing more is asked. */
const SECTIONS = [
  {
    words: /\b(?:risk factors?|risks?|dangers?|threats?)\b/i,
    title: /risk/i,
    usual: "competition competitive demand supply suppliers regulation economic customers",
  },
  {
    words: /\b(?:legal(?: proceedings| issues| troubles?)?|lawsuits?|litigation|sued|court cases?)\b/i,
    title: /legal/i,
    usual: "lawsuit complaint court investigation proceedings",
  },
  {
    words: /\b(?:md ?& ?a|management'?s? discussion(?: and analysis)?)\b/i,
    title: /discussion/i,
    usual: "sales revenue increased decreased compared primarily",
  },
  {
    words: /\b(?:business(?: description| model| overview)?|overview)\b/i,
    title: /business/i,
    usual: "company designs serve sells offers products services customers segments",
    opensWithSummary: true,
  },
];

/** Words that a reader and a filing use for the same thing. */
const SYNONYMS = [
  "employees staff workers workforce headcount personnel",
  "competition competitors compete competitive rivals",
  "china chinese",
  "buybacks repurchases",
  "cybersecurity cyber cyberattacks hacking",
  "suppliers supply",
  "tariffs duties",
  "regulation regulatory regulators",
  "chips semiconductors",
  "currency currencies fx",
  "layoffs severance",
].map((group) => group.split(" ").map(stemmer));

const STOP_WORDS = new Set(
  "a about an and any are as at be by for from how in is it its of on or our that the their to we what with".split(" "),
);

export interface Topic {
  /** Each word that is looked for, with the stems that count as it. */
  words: { typed: string; stems: string[] }[];
  /** Matches the titles of the sections to prefer. */
  section?: RegExp;
  /** Only a section was named, so its words are examples and none is required. */
  isGeneral: boolean;
  /** That section is best read from its start. */
  opensWithSummary?: boolean;
}

/** The words of a text. "AI" and "R&D" are each one word, however they are spelt. */
export function wordsIn(text: string): string[] {
  return (
    text
      .replace(/artificial intelligence/gi, "AI")
      .replace(/research and development|\bR&D\b/gi, "RnD")
      .replace(/['’]s\b/g, "")
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

export function stemOf(word: string): string | undefined {
  const lower = word.toLowerCase();
  return STOP_WORDS.has(lower) || lower.length < 2 ? undefined : stemmer(lower);
}

export function readTopic(text: string): Topic {
  const section = SECTIONS.find(({ words }) => words.test(text));
  const asked = searchedWords(section ? text.replace(new RegExp(section.words, "gi"), " ") : text);
  const isGeneral = asked.length === 0;
  return {
    words: isGeneral ? searchedWords(section?.usual ?? "") : asked,
    section: section?.title,
    isGeneral,
    opensWithSummary: section?.opensWithSummary,
  };
}

function searchedWords(text: string): Topic["words"] {
  const byStem = new Map<string, Topic["words"][number]>();
  for (const typed of wordsIn(text)) {
    const stem = stemOf(typed);
    const stems = stem ? (SYNONYMS.find((group) => group.includes(stem)) ?? [stem]) : [];
    if (stems[0]) byStem.set(stems[0], { typed, stems });
  }
  return [...byStem.values()];
}
