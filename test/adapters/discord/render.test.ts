import fc from "fast-check";
import { expect, it } from "vitest";
import { escapeMarkdown } from "../../../adapters/discord/markdown.js";
import { render } from "../../../adapters/discord/render.js";
import { tableBlock } from "../../../src/domain/table.js";
import { hasPipeTable } from "../../stand-ins/chat/plumbing.js";
import { checkMessage } from "../../stand-ins/discord/limits.js";
import { sourceText } from "../../stand-ins/discord/view.js";
import { hostileMessage, hostileText } from "../chat/hostile-messages.js";

const bodyOf = (message, options = {}) => render(message, { askerId: "1", ...options }).body;

it("lays a card out as one embed, with the notes under the chart", () => {
  const figures = [
    { label: "Peak", value: "$19,091" },
    { label: "Worst fall", value: "−53.8%" },
  ];
  const blocks = [
    { type: "headline", text: "$14,872 today" },
    { type: "figures", figures },
    { type: "prose", title: "Why", paragraphs: ["Margins rose.", "Debt fell."] },
    { type: "note", text: "Read as: Tesla." },
  ];
  expect(bodyOf({ blocks, accent: "good" }, { keepChart: true }).embeds).toEqual([
    {
      color: 0x2da44e,
      title: "$14,872 today",
      description: "Peak **$19,091** · Worst fall **−53.8%**\n\n**Why**\n- Margins rose.\n- Debt fell.",
      image: { url: "attachment://chart.png" },
      footer: { text: "Read as: Tesla." },
    },
  ]);
});

it("shows 5,000 characters of details whole", () => {
  const items = Array.from({ length: 100 }, (_, i) => `Fact ${i} `.padEnd(50, "x"));
  const body = bodyOf({ blocks: [{ type: "list", items }] });
  expect(checkMessage(body)).toEqual([]);
  expect(items.filter((item) => !sourceText(body).includes(item))).toEqual([]);
});

it("keeps a long table's rows whole and fenced across two embeds, and says that more did not fit", () => {
  const rows = Array.from({ length: 400 }, (_, i) => [`ROW${i}`, "$1,234.56", "+1.2%"]);
  const body = bodyOf({ blocks: [tableBlock({ columns: ["", "Price", "Day"], rows })] });
  expect(checkMessage(body)).toEqual([]);
  const [first, second] = body.embeds.map(({ description }) => description);
  expect(first).toMatch(/^```\n +Price +Day\n(ROW\d+ +\$1,234.56 {2}\+1.2%\n)+```$/);
  expect(second).toMatch(/^```\n(ROW\d+ +\$1,234.56 {2}\+1.2%\n)+… more rows than fit here\n```$/);
});

it("makes any message fit, with no ping and no table", () => {
  fc.assert(
    fc.property(hostileMessage, fc.boolean(), (message, noEmbeds) => {
      const body = bodyOf(message, { noEmbeds });
      expect(checkMessage(body)).toEqual([]);
      expect(sourceText(body)).not.toBe("");
      expect(hasPipeTable(sourceText(body))).toBe(false);
      expect(body.allowed_mentions).toEqual({ parse: [], users: [] });
    }),
  );
});

it("escapes all markup, and changes nothing that is read", () => {
  fc.assert(
    fc.property(hostileText, (text) => {
      const escaped = escapeMarkdown(text);
      expect(escaped.replace(/\\(.)/gs, "$1")).toBe(text);
      expect(escaped.replace(/\\./gs, "x")).not.toMatch(/[*_~`|<>[\]]|:\/\/|@everyone|@here|^[#-]/m);
    }),
  );
});
