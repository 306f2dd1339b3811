import type { Block } from "../domain/blocks.js";
import { clip, formatFact, formatInstant, formatList } from "../domain/format.js";
import type { Fact, Ledger } from "../domain/ledger.js";
import { gapList, headlineList, sourceOf } from "./evidence.js";
import { escapeMarkdown, textToMarkdown, toMarkdown } from "./markdown.js";

const MAX_QUESTION_LENGTH = 500;

interface MemoParts {
  title: string;
  /** The models that wrote its opinions. */
  models: readonly string[];
  body: readonly Block[];
  ledger: Ledger;
}

/** A Markdown file that stands alone: the opinion first, then every figure with its source and date. */
export function writeMemo({ title, models, body, ledger }: MemoParts): string {
  const authorship =
    models.length > 0
      ? `Opinions are by ${formatList([...new Set(models)])}. Every figure in them was traced to the table below or to a headline.`
      : "No model was used: the wording is rule-based.";
  const sources = [...new Set(ledger.facts.map(({ source }) => source))];
  return [
    `# ${escapeMarkdown(title)}`,
    `Written ${formatInstant(Date.now())}. ${escapeMarkdown(authorship)}`,
    toMarkdown(body),
    "## Evidence",
    factTable(ledger.facts),
    toMarkdown([...headlineList(ledger.headlines), ...gapList(ledger)]),
    `Sources: ${escapeMarkdown(sources.join("; "))}.`,
    "This memo is for learning and research. It is not personal advice, and past results do not predict future ones.",
  ]
    .filter(Boolean)
    .join("\n\n");
}

/** Added last, because a reused memo must not carry the first asker's words. */
export function withQuestion(memo: string, question: string): string {
  if (!question) return memo;
  return memo.replace("\n\n", () => `\n\nQuestion: ${escapeMarkdown(clip(question, MAX_QUESTION_LENGTH))}\n\n`);
}

function factTable(facts: readonly Fact[]): string {
  const rows = facts.map((fact) =>
    [fact.symbol ?? "Market", fact.label, formatFact(fact), fact.period ?? "", fact.asOf, [sourceOf(fact)]].map(
      textToMarkdown,
    ),
  );
  const header = ["Of", "Figure", "Value", "Period", "As of", "Source"];
  return [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
