import { toMarkdown } from "../../answer/markdown.js";
import type { Block } from "../../domain/blocks.js";

/** As Markdown. Well within one of Discord's embeds, which is the smallest message that a platform has. */
const PAGE_LENGTH = 3500;

/** Splits blocks into messages, between a table's rows or a list's items, so that every entry arrives whole. */
export function pagesOf(blocks: Block[]): Block[][] {
  const pages: Block[][] = [];
  let page: Block[] = [];
  const fits = (block: Block): boolean => toMarkdown([...page, block]).length <= PAGE_LENGTH;
  const waiting = [...blocks];
  for (let block = waiting.shift(); block; block = waiting.shift()) {
    const count = entriesIn(block);
    let kept = count;
    while (kept > 0 && !fits(slice(block, 0, kept))) kept--;
    if (kept === 0 && page.length === 0) kept = 1;
    if (kept > 0) page.push(slice(block, 0, kept));
    if (kept === count) continue;
    waiting.unshift(slice(block, kept, count));
    pages.push(page);
    page = [];
  }
  return [...pages, page];
}

function entriesIn(block: Block): number {
  return block.type === "list" ? block.items.length : 1;
}

function slice(block: Block, from: number, to: number): Block {
  if (block.type !== "list") return block;
  const title = from > 0 && block.title ? block.title.replace(/(, continued)?$/, ", continued") : block.title;
  const table = block.table && { ...block.table, rows: block.table.rows.slice(from, to) };
  return { ...block, title, items: block.items.slice(from, to), table };
}
