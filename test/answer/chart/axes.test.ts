import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { barAxis, dateAxis, valueAxis } from "../../../src/answer/chart/axes.js";
import { spreadApart } from "../../../src/answer/chart/end-labels.js";
import { valueLabel } from "../../../src/answer/chart/value-labels.js";
import type { Chart, ChartLine } from "../../../src/domain/chart.js";
import { addDays } from "../../../src/domain/dates.js";

const line: ChartLine = { label: "Acme", role: "subject", dates: ["2024-01-01", "2025-01-01"], values: [1, 2] };
const chartOf = (...lines: Partial<ChartLine>[]): Chart => ({
  title: "",
  subtitle: "",
  currency: "USD",
  lines: lines.map((changes) => ({ ...line, ...changes })),
});
const labels = ({ ticks }: { ticks: { label: string }[] }) => ticks.map(({ label }) => label).join(" | ");

describe("dateAxis", () => {
  it.each([
    ["2024-03-04", "2024-03-04", "3 Mar | 4 Mar | 5 Mar"],
    ["2024-03-04", "2024-03-29", "4 Mar | 11 Mar | 18 Mar | 25 Mar"],
    ["2024-03-04", "2025-03-04", "Apr ’24 | Jul ’24 | Oct ’24 | Jan ’25"],
    ["1985-03-04", "2025-03-04", "1990 | 2000 | 2010 | 2020"],
  ])("labels %s to %s as %s", (from, to, expected) => {
    expect(labels(dateAxis(chartOf({ dates: [from, to] })))).toBe(expected);
  });

  it("spans every line", () => {
    const { min, max } = dateAxis(chartOf({}, { dates: ["2023-05-05", "2024-05-05"] }));
    expect([min, max]).toEqual([Date.parse("2023-05-05"), Date.parse("2025-01-01")]);
  });

  it("has two to five ticks for any span up to a century", () => {
    const spans = fc.oneof(fc.nat(1500), fc.nat(36_500));
    fc.assert(
      fc.property(fc.nat(4000), spans, (start, span) => {
        const from = addDays("1950-01-01", start);
        expect(dateAxis(chartOf({ dates: [from, addDays(from, span)] })).ticks.length).toBeOneOf([2, 3, 4, 5]);
      }),
      { numRuns: 1000 },
    );
  });
});

describe("valueAxis", () => {
  it.each([
    [[9000, 21_000], "$10k | $12k | $14k | $16k | $18k | $20k"],
    [[2700, 3400], "$2,800 | $3,000 | $3,200 | $3,400"],
    [[1, 3], "$1.00 | $1.50 | $2.00 | $2.50 | $3.00"],
    [[1000, 2e7], "$1k | $10k | $100k | $1M | $10M"],
  ])("labels %j as %s", (values, expected) => {
    expect(labels(valueAxis(chartOf({ values })))).toBe(expected);
  });

  it("turns logarithmic for huge growth, but not for money paid in or a fall to zero", () => {
    expect(valueAxis(chartOf({ values: [100, 30_000] })).isLog).toBe(true);
    expect(valueAxis(chartOf({ values: [100, 30_000] }, { role: "paid-in", values: [100, 20_000] })).isLog).toBe(false);
    expect(valueAxis(chartOf({ values: [30_000, 0] })).isLog).toBe(false);
  });

  it("turns logarithmic when one line dwarfs another", () => {
    expect(valueAxis(chartOf({ values: [100, 1500] }, { values: [100, 180] })).isLog).toBe(true);
    expect(valueAxis(chartOf({ values: [100, 1500] }, { values: [100, 900] })).isLog).toBe(false);
  });

  it("writes fractions as percentages, and stands bars on zero", () => {
    expect(labels(barAxis([0.21, 0.25], { unit: "percent" }))).toBe("0% | 5% | 10% | 15% | 20% | 25%");
    expect(labels(barAxis([-2e9, 5e9], { currency: "USD" }))).toBe("−$2B | $0 | $2B | $4B");
  });

  it("holds every value, with a few distinct labels, at any size and when flat", () => {
    const sizes = fc.integer({ min: -600, max: 1200 }).map((power) => 10 ** (power / 100));
    fc.assert(
      fc.property(sizes, fc.constantFrom(1, 1.001, 1.3, 8, 26, 900, 1e7), (low, multiple) => {
        const { min, max, ticks } = valueAxis(chartOf({ values: [low, low * multiple] }));
        expect(min <= low && low * multiple <= max).toBe(true);
        expect(new Set(ticks.map(({ label }) => label)).size).toBe(ticks.length);
        expect(ticks.length).toBeOneOf([2, 3, 4, 5, 6, 7]);
      }),
      { numRuns: 1000 },
    );
  });
});

describe("valueLabel", () => {
  it.each([
    [14_872, "USD", "$14.9k"],
    [999_800, "GBP", "£1M"],
    [7935.2, "EUR", "€7,935"],
    [81.26, "USD", "$81.26"],
    [0.000_012_34, "USD", "$0.0000123"],
    [81.26, undefined, "81.3"],
  ])("writes %f in %s as %s", (value, currency, expected) => {
    expect(valueLabel(value, value, { currency })).toBe(expected);
  });
});

describe("spreadApart", () => {
  const room = { top: 0, bottom: 500, rowHeight: 30 };

  it("leaves a label at its level unless it has a neighbour, and then moves both alike", () => {
    expect(spreadApart([50, 200, 210, 400], room)).toEqual([50, 190, 220, 400]);
  });

  it("keeps any labels apart and inside the plot", () => {
    fc.assert(
      fc.property(fc.array(fc.nat(520), { maxLength: 12 }), (wanted) => {
        const rows = spreadApart(
          wanted.toSorted((a, b) => a - b),
          room,
        );
        expect(rows.every((row, nth) => row >= (rows[nth - 1] ?? -30) + 30 - 1e-9 && row <= 500)).toBe(true);
      }),
    );
  });
});
