import { setImmediate } from "node:timers/promises";
import { PDFDocument, type SKRSContext2D } from "@napi-rs/canvas";

export type Page = SKRSContext2D;

/** A4, in points. */
const PAGE = { width: 595, height: 842 };
const MARGIN = 54;
export const TEXT_WIDTH = PAGE.width - 2 * MARGIN;

/** A slice across the page that is never split: a line of text, a table's row or a chart. */
export interface Strip {
  height: number;
  /** Absent for empty space, which is left out at the top of a page. */
  draw?(page: Page, left: number, top: number): void;
  keepWithNext?: boolean;
  /** Drawn first if the strip opens a page: its table's heads. */
  heading?: Strip;
}

export function space(height: number): Strip {
  return { height };
}

export function keptWithNext(strips: Strip[]): Strip[] {
  return strips.map((strip) => ({ ...strip, keepWithNext: true }));
}

/** Other work runs between pages. */
export async function printPages(
  title: string,
  strips: Strip[],
  footerOf: (page: number, pages: number) => Strip[],
): Promise<Uint8Array> {
  const document = new PDFDocument({ title, creator: "Akinator" });
  const pages = paginate(strips);
  for (const [nth, onPage] of pages.entries()) {
    // A page is the same class as a canvas's context, but is declared without its images and font features.
    const page = document.beginPage(PAGE.width, PAGE.height) as Page;
    drawStrips(page, onPage, MARGIN, MARGIN);
    drawStrips(page, footerOf(nth + 1, pages.length), MARGIN, PAGE.height - 0.75 * MARGIN);
    document.endPage();
    await setImmediate();
  }
  return document.close();
}

export function drawStrips(page: Page, strips: Strip[], left: number, top: number): void {
  let y = top;
  for (const { draw, height } of strips) {
    draw?.(page, left, y);
    y += height;
  }
}

export function heightOf(strips: Strip[]): number {
  return strips.reduce((sum, { height }) => sum + height, 0);
}

export function paginate(strips: Strip[]): Strip[][] {
  const room = PAGE.height - 2 * MARGIN;
  const pages: Strip[][] = [];
  let page: Strip[] = [];
  for (const strip of strips) {
    if (heightOf(page) + strip.height > room) {
      const lastLoose = page.findLastIndex(({ keepWithNext }) => !keepWithNext);
      const carried = lastLoose < 0 ? [] : page.splice(lastLoose + 1);
      pages.push(page);
      page = carried.length === 0 && strip.heading ? [strip.heading] : carried;
    }
    if (page.length > 0 || strip.draw) page.push(strip);
  }
  return page.length > 0 ? [...pages, page] : pages;
}
