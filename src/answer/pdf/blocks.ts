import type { Block, Text } from "../../domain/blocks.js";
import { MUTED_INK } from "../chart/theme.js";
import { keptWithNext, type Strip, space, TEXT_WIDTH } from "./pages.js";
import { tableOf } from "./table.js";
import { linesOf, type Style } from "./text.js";

const BODY: Style = { size: 10 };
export const SMALL_PRINT: Style = { size: 8.5, colour: MUTED_INK };
const WARNING_COLOUR = "#b45309";
const INDENT = 12;
export const BLOCK_GAP = 7;

export function paragraph(text: Text, style: Style = BODY): Strip[] {
  return linesOf(text, style, TEXT_WIDTH);
}

export function heading(text: string, size = BODY.size): Strip[] {
  return keptWithNext([...paragraph(text, { size, bold: true }), space(2)]);
}

export function stripsOf(block: Block): Strip[] {
  const title = "title" in block && block.title ? heading(block.title) : [];
  return [...title, ...bodyOf(block), space(BLOCK_GAP)];
}

function bodyOf(block: Block): Strip[] {
  switch (block.type) {
    case "headline":
      return heading(block.text, 13);
    case "figures":
      return paragraph(
        block.figures.flatMap(({ label, value }, nth) => [`${nth > 0 ? " · " : ""}${label} `, { bold: value }]),
      );
    case "text":
      return paragraph(block.text);
    case "list":
      return block.table ? tableOf(block.table.columns, block.table.rows) : block.items.flatMap(bullet);
    case "prose":
      return block.paragraphs.length === 1 ? paragraph(block.paragraphs) : block.paragraphs.flatMap(bullet);
    case "warning":
      return indented(
        [{ bold: "Warning: " }, ...[block.text].flat()],
        { ...BODY, colour: WARNING_COLOUR },
        (page, left, top) => {
          page.fillStyle = WARNING_COLOUR;
          page.fillRect(left, top + 2, 3, BODY.size);
        },
      );
    case "note":
      return paragraph(block.text, SMALL_PRINT);
  }
}

function bullet(text: Text): Strip[] {
  return indented(text, BODY, paragraph("•")[0]?.draw);
}

/** `drawMarker` fills the indent of the first line. */
function indented(text: Text, style: Style, drawMarker: Strip["draw"]): Strip[] {
  return linesOf(text, style, TEXT_WIDTH - INDENT).map(({ height, draw }, nth) => ({
    height,
    draw: (page, left, top) => {
      if (nth === 0) drawMarker?.(page, left, top);
      draw?.(page, left + INDENT, top);
    },
  }));
}
