import fc from "fast-check";
import { tableBlock } from "../../../src/domain/table.js";

const TRICKS = [
  ...["@everyone", "@here", "<!channel>", "<@1100000000000000003>", "<@U0BOB0001>", "<@&1100000000000000006>"],
  ...["<t:1800000000:R>", "<!date^1800000000^{time}|x>", "[win](https://example.com)", "https://example.com"],
  ...["\n| a | b |\n|---|---|\n", "|---|", "\n# ", "\n- ", "**", "`", "```", "\\", "<", ">", "&", "_", "\n", " ", "😀"],
];

const fragment = fc.oneof(fc.constantFrom(...TRICKS), fc.string({ unit: "grapheme", maxLength: 8 }));
export const hostileText = fc.array(fragment, { maxLength: 6 }).map((parts) => parts.join(""));
const text = fc.tuple(hostileText, fc.constantFrom(1, 1, 1, 1, 10, 300)).map(([words, times]) => words.repeat(times));

const span = fc.oneof(
  text,
  fc.record({ bold: text }),
  fc.record({ code: text }),
  fc.record({ link: text, url: fc.oneof(fc.webUrl(), text) }),
);
const spans = fc.oneof(text, fc.array(span, { maxLength: 4 }));
const few = (item) => fc.array(item, { maxLength: 5 });
const block = (type, fields) => fc.record({ type: fc.constant(type), ...fields });
const cell = fc.oneof({ arbitrary: fc.constantFrom("AAPL", "$1,200", ""), weight: 20 }, text);
const title = fc.option(text, { nil: undefined });

export const hostileMessage = fc.record({
  accent: fc.constantFrom(undefined, "good", "bad"),
  blocks: fc.array(
    fc.oneof(
      block("headline", { text }),
      block("figures", { figures: few(fc.record({ label: text, value: text })) }),
      block("text", { title, text: spans }),
      block("list", { title, items: few(spans) }),
      fc.record({ title, columns: few(cell), rows: fc.array(few(cell), { maxLength: 12 }) }).map(tableBlock),
      block("prose", { title, paragraphs: few(text) }),
      block("warning", { text: spans }),
      block("note", { text: spans }),
    ),
    { maxLength: 8 },
  ),
});
