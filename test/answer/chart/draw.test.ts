import { createCanvas, loadImage } from "@napi-rs/canvas";
import { describe, expect, it } from "vitest";
import { drawChart, warmChartRenderer } from "../../../src/answer/chart/index.js";
import * as theme from "../../../src/answer/chart/theme.js";
import type { Chart, ChartLine } from "../../../src/domain/chart.js";

const dates = ["2023-01-02", "2024-01-02", "2025-01-02"];
const holding: ChartLine = { label: "Acme", role: "subject", dates, values: [100, 80, 170] };
const chart: Chart = { title: "$100 in Acme", subtitle: "Two years", currency: "USD", lines: [holding] };

/** The colours in the lower two thirds of the image, which the title and legend never reach. */
async function plotColours(png: Uint8Array) {
  const context = createCanvas(theme.WIDTH, theme.HEIGHT).getContext("2d");
  context.drawImage(await loadImage(Buffer.from(png)), 0, 0);
  const { data } = context.getImageData(0, theme.HEIGHT / 3, theme.WIDTH, (2 * theme.HEIGHT) / 3);
  const pixels = new Set(new Uint32Array(Buffer.from(data).swap32().buffer));
  return [...pixels].map((rgba) => `#${rgba.toString(16).padStart(8, "0")}`.replace(/ff$/, ""));
}

describe("drawChart", () => {
  it("draws each kind of line in its own colour, on an opaque background", async () => {
    const lines: ChartLine[] = [
      holding,
      { label: "Market", role: "benchmark", dates: ["2023-01-03", "2024-12-31"], values: [100, 130] },
      { label: "Paid in", role: "paid-in", dates, values: [100, 110, 110] },
    ];
    const colours = await plotColours(await drawChart({ ...chart, lines }));
    const strokes = [theme.SUBJECT_COLOURS[0], theme.BENCHMARK_COLOUR, theme.PAID_IN_COLOUR];
    expect(colours).toEqual(expect.arrayContaining([theme.BACKGROUND, ...strokes]));
    expect(colours.filter((colour) => colour.length > 7)).toEqual([]);
  });

  it("tells ten subjects apart", async () => {
    const lines = theme.SUBJECT_COLOURS.map((_, i) => ({ ...holding, label: `S${i}`, values: [100, 100 + 9 * i, 90] }));
    const colours = await plotColours(await drawChart({ ...chart, title: "A long title ".repeat(30), lines }));
    expect(colours).toEqual(expect.arrayContaining(theme.SUBJECT_COLOURS));
  });

  it("shows every band of a fan", async () => {
    const bands = [0.95, 0.5, 0.8].map((coverage) => ({
      coverage,
      low: [170, 170 - 100 * coverage],
      high: [170, 170 + 100 * coverage],
    }));
    const png = await drawChart({ ...chart, fan: { dates: ["2025-01-02", "2026-01-02"], bands } });
    expect(await plotColours(png)).toEqual(expect.arrayContaining([...theme.BAND_COLOURS, theme.BAND_INK, theme.INK]));
  });

  it("draws each series of bars, past a missing figure and below zero", async () => {
    const series = [
      { label: "Revenue", values: [5e9, null, 7e9] },
      { label: "Profit", values: [-1e9, 1e9, 2e9] },
    ];
    const png = await drawChart({ ...chart, lines: [], bars: { categories: ["FY22", "FY23", "FY24"], series } });
    expect(await plotColours(png)).toEqual(expect.arrayContaining(theme.SUBJECT_COLOURS.slice(0, 2)));
  });

  it("marks a trade between two points of its line, and none outside it", async () => {
    const marks: Chart["marks"] = [
      { date: "2023-06-01", side: "buy" },
      { date: "2026-01-01", side: "sell" },
    ];
    const colours = await plotColours(await drawChart({ ...chart, marks }));
    expect(colours).toContain(theme.MARK_COLOURS.buy);
    expect(colours).not.toContain(theme.MARK_COLOURS.sell);
  });

  it.each([
    ["one point", { dates: ["2025-01-02"], values: [5] }],
    ["a flat line", { values: [5, 5, 5] }],
    ["a line with a hole", { values: [5, Number.NaN, 6] }],
    ["a million-fold rise", { values: [1, 500, 1e6] }],
  ])("shows %s", async (_, changes) => {
    const png = await drawChart({ ...chart, lines: [{ ...holding, ...changes }] });
    expect(await plotColours(png)).toContain(theme.SUBJECT_COLOURS[0]);
  });

  it("gives charts asked for at once the images that they get alone", async () => {
    await warmChartRenderer();
    const charts = [chart, { ...chart, title: "Another" }, { ...chart, lines: [holding, holding] }];
    const together = await Promise.all(charts.map(drawChart));
    for (const [i, one] of [...charts.entries()].reverse()) {
      expect(Buffer.compare(await drawChart(one), together[i])).toBe(0);
    }
    expect(Buffer.compare(together[0], together[1])).not.toBe(0);
  });

  it("lets other work run between charts", async () => {
    const order: string[] = [];
    const note = (name: string) => () => {
      order.push(name);
      setImmediate(() => order.push("other work"));
    };
    await Promise.all([drawChart(chart).then(note("first")), drawChart(chart).then(note("second"))]);
    expect(order).toEqual(["first", "other work", "second"]);
  });

  it("refuses an empty chart, and still draws the next", async () => {
    const [empty, next] = [drawChart({ ...chart, lines: [] }), drawChart(chart)];
    await expect(empty).rejects.toThrow("A chart needs at least one point.");
    expect(await plotColours(await next)).toContain(theme.SUBJECT_COLOURS[0]);
  });
});
