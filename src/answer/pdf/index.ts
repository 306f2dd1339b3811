import { setImmediate } from "node:timers/promises";
import { loadImage } from "@napi-rs/canvas";
import type { Report } from "../../domain/answer.js";
import type { Block, Text } from "../../domain/blocks.js";
import type { Chart } from "../../domain/chart.js";
import { clip, formatCount, formatInstant } from "../../domain/format.js";
import type { Ledger } from "../../domain/ledger.js";
import { drawChart } from "../chart/index.js";
import { HEIGHT, MUTED_INK, WIDTH } from "../chart/theme.js";
import { factLines, gapList, headlineList, listOf } from "../evidence.js";
import { DISCLAIMER } from "../footer.js";
import { BLOCK_GAP, heading, paragraph, SMALL_PRINT, stripsOf } from "./blocks.js";
import { keptWithNext, printPages, type Strip, space, TEXT_WIDTH } from "./pages.js";
import { tableOf } from "./table.js";

const TITLE = "Research memo";
const MAX_QUESTION_LENGTH = 500;
const CHART_WIDTH = 360;

export interface MemoEntry {
  question: string;
  report: Pick<Report, "card" | "chart" | "details" | "thread" | "ledger">;
}

/** One PDF of a thread's answers, in the order given, each with its chart, details, gaps and sourced figures. */
export async function writePdfMemo(entries: readonly MemoEntry[]): Promise<Uint8Array> {
  const written = `${formatCount(entries.length, "answer")}, gathered ${formatInstant(Date.now())}.`;
  const strips = [...heading(TITLE, 22), ...paragraph(written, SMALL_PRINT)];
  for (const [nth, entry] of entries.entries()) {
    strips.push(...(await sectionOf(entry, nth + 1)));
    await setImmediate();
  }
  return printPages(TITLE, strips, (page, pages) => paragraph(`Page ${page} of ${pages} · ${DISCLAIMER}`, SMALL_PRINT));
}

async function sectionOf({ question, report }: MemoEntry, number: number): Promise<Strip[]> {
  const { card, chart, details = [], thread = [], ledger } = report;
  const asked = paragraph([{ bold: `Question ${number}: ` }, clip(question, MAX_QUESTION_LENGTH)], {
    size: 10,
    colour: MUTED_INK,
  });
  const evidence = [...headlineList(ledger.headlines), ...unsaidGaps(ledger, [...card, ...details])];
  const figures = factLines(ledger.facts);
  const blocks = withoutRepeats([...card, ...withoutItems(details, figures), ...thread.flat(), ...evidence]);
  const isOnCard = (block: Block): boolean => card.includes(block);
  return [
    space(22),
    ...keptWithNext([divider(), ...asked, space(BLOCK_GAP)]),
    ...blocks.filter(isOnCard).flatMap(stripsOf),
    ...(chart ? [await pictureOf(chart), space(BLOCK_GAP)] : []),
    ...blocks.filter((block) => !isOnCard(block)).flatMap(stripsOf),
    ...factTable(figures),
  ];
}

/** Details often repeat part of the card, and list the headlines themselves. */
function withoutRepeats(blocks: Block[]): Block[] {
  const keys = blocks.map((block) => JSON.stringify(block));
  return blocks.filter((_, nth) => keys.indexOf(keys[nth] ?? "") === nth);
}

/** Details often list the figures, which the memo prints last. */
function withoutItems(blocks: Block[], unwanted: Text[]): Block[] {
  const keys = new Set(unwanted.map((item) => JSON.stringify(item)));
  return blocks.flatMap((block) => {
    if (block.type !== "list" || block.table) return block;
    return listOf(
      block.title,
      block.items.filter((item) => !keys.has(JSON.stringify(item))),
    );
  });
}

function unsaidGaps(ledger: Ledger, shown: Block[]): Block[] {
  const said = JSON.stringify(shown);
  return gapList({
    ...ledger,
    gaps: ledger.gaps.filter(({ text }) => !said.includes(JSON.stringify(text).slice(1, -1))),
  });
}

function divider(): Strip {
  return {
    height: 10,
    draw: (page, left, top) => {
      page.fillStyle = MUTED_INK;
      page.fillRect(left, top, TEXT_WIDTH, 0.8);
    },
  };
}

async function pictureOf(chart: Chart): Promise<Strip> {
  const image = await loadImage(await drawChart(chart));
  const height = (CHART_WIDTH * HEIGHT) / WIDTH;
  return {
    height,
    draw: (page, left, top) => page.drawImage(image, left + (TEXT_WIDTH - CHART_WIDTH) / 2, top, CHART_WIDTH, height),
  };
}

/** A row for each source and period, since a row for each figure runs to pages. */
function factTable(rows: Text[]): Strip[] {
  if (rows.length === 0) return [];
  return [
    ...heading("Figures and their sources"),
    ...tableOf(
      [""],
      rows.map((row) => [row]),
    ),
  ];
}
