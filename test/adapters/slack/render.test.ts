import fc from "fast-check";
import { expect, it } from "vitest";
import { render } from "../../../adapters/slack/render.js";
import { tableBlock } from "../../../src/domain/table.js";
import { checkBlocks, mentionsIn, pieces, visibleText } from "../../stand-ins/slack/blocks.js";
import { hostileMessage } from "../chat/hostile-messages.js";

it("lays a card out as headline, body, notes and buttons", () => {
  const blocks = [
    { type: "headline", text: "S&P <5000" },
    { type: "figures", figures: [{ label: "Peak", value: "$19,091" }] },
    { type: "note", text: "Read as: SHOP.TO" },
  ];
  const message = { blocks, accent: "good", buttons: [{ label: "Memo", id: "memo:me:a1" }] };
  const rendered = render(message, "U1");
  expect(rendered.blocks.map(({ type }) => type)).toEqual(["header", "rich_text", "context", "actions"]);
  expect(visibleText(rendered, String)).toBe("🟢 S&P <5000\nPeak $19,091\nRead as: SHOP.TO");
  expect(rendered.text).toBe("S&amp;P &lt;5000");
});

it("sets a table in a fixed-width block", () => {
  const { blocks } = render({ blocks: [tableBlock({ columns: ["", "Day"], rows: [["AAPL", "+1.2%"]] })] }, "U1");
  expect(blocks[0].elements).toEqual([
    { type: "rich_text_preformatted", elements: [{ type: "text", text: "        Day\nAAPL  +1.2%" }] },
  ]);
});

it("shows 5,000 characters of details whole", () => {
  const items = Array.from({ length: 100 }, (_, i) => `Fact ${i} `.padEnd(50, "x"));
  const shown = visibleText(render({ blocks: [{ type: "list", items }] }, "U1"), String);
  expect(shown).toBe(items.join("\n"));
});

it("keeps the headline and notes of a message with too many blocks", () => {
  const filler = Array(80).fill({ type: "text", text: "More" });
  const blocks = [{ type: "headline", text: "Tesla" }, ...filler, { type: "note", text: "Not advice." }];
  const rendered = render({ blocks }, "U1");
  expect(checkBlocks(rendered.blocks)).toEqual([]);
  expect(visibleText(rendered, String)).toMatch(/^Tesla\nMore.*Not advice\.$/s);
});

it("makes any message fit, with no ping and no text that Slack would read as markup", () => {
  fc.assert(
    fc.property(hostileMessage, (message) => {
      const rendered = render(message, "U1");
      expect(checkBlocks(rendered.blocks)).toEqual([]);
      expect(rendered.text).toMatch(/^[^<>]{1,4000}$/);
      expect(mentionsIn(rendered)).toEqual([]);
      expect(pieces(rendered).map(({ kind }) => kind)).not.toContain("mrkdwn");
    }),
  );
});
