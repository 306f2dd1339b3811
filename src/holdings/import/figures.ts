import Big from "big.js";
import { currenciesMeant } from "../../tables/currencies.js";
import { mapInTurns } from "../../tables/in-turns.js";
import { type DecimalMark, markShownBy, readDecimal, twoReadingsOf, unitOf } from "../../tables/numbers.js";
import { quoted, type Row, TableError, textAt } from "../../tables/table.js";
import type { Role } from "./column-names.js";
import { RowError } from "./reading.js";
import { type Section, textOfRole } from "./sections.js";

const FIGURE_ROLES: Role[] = [
  "quantity",
  "volume",
  "price",
  "averageCost",
  "totalCost",
  "marketValue",
  "amount",
  "debit",
  "credit",
  "fee",
];
const CURRENCY_WORD = /currency|ccy|valuutta|valuta|wahrung|devise|divisa/;
/** More than any real count or sum, and small enough for exact arithmetic to stay quick. */
const LARGEST = 1e15;
const SAMPLED_ROWS = 50;

/** Reads a section's numbers. Files mix decimal marks, so a number speaks for itself, then its column, then the file. */
export class Figures {
  private readonly currencyColumns = new Map<number, number[]>();
  private otherMarks?: Set<DecimalMark>;

  private constructor(
    private readonly section: Section,
    private readonly separator: string | undefined,
    private readonly marks: Map<number | "text", Set<DecimalMark>>,
  ) {}

  /** `inText` are the numbers that stand inside descriptions. */
  static async of(section: Section, separator: string | undefined, inText: string[]): Promise<Figures> {
    const marksOf = async (texts: string[]): Promise<Set<DecimalMark>> =>
      marksIn(await mapInTurns([...new Set(texts)], markShownBy));
    const marks = new Map<number | "text", Set<DecimalMark>>([["text", await marksOf(inText)]]);
    for (const column of FIGURE_ROLES.flatMap((role) => section.columns[role] ?? [])) {
      marks.set(column, await marksOf(await mapInTurns(section.rows, (row) => textAt(row, column))));
    }
    return new Figures(section, separator, marks);
  }

  /** Throws a `RowError` for text that is no number, and a `TableError` if nothing in the file says how to read it. */
  read(text: string, place: number | "text", line: number): Big {
    const shown = markShownBy(text) ?? ".";
    const decimal = readDecimal(text, shown === "unsure" ? this.markFor(text, place, line) : shown);
    if (decimal === undefined || Math.abs(Number(decimal)) > LARGEST) {
      throw new RowError(`${quoted(text)} is not a number`);
    }
    return new Big(decimal);
  }

  at(row: Row, column: number | undefined): Big | undefined {
    const text = textAt(row, column);
    return column === undefined || text === "" ? undefined : this.read(text, column, row.line);
  }

  /** The first figure that a row has in the columns of a role, with its currency if that is given for it alone. */
  first(row: Row, role: Role): { value: number; currency?: string } | undefined {
    const column = this.section.columns[role]?.find((each) => textAt(row, each) !== "");
    return column === undefined ? undefined : this.sumAt(row, column);
  }

  sumAt(row: Row, column: number): { value: number; currency?: string } {
    // Some brokers write a price as "@150.25".
    const text = textAt(row, column).replace(/^@\s*/, "");
    const written = [
      unitOf(text),
      this.section.headings[column]?.unit,
      ...this.currencyColumnsOf(column).map((each) => textAt(row, each)),
    ];
    return { value: text ? this.read(text, column, row.line).toNumber() : 0, currency: firstCurrency(written) };
  }

  currencyIn(row: Row, role: Role): string | undefined {
    return firstCurrency([textOfRole(this.section, row, role)]);
  }

  get hasDecimalCommas(): boolean {
    return [...this.marks.values()].some((marks) => marks.has(","));
  }

  private markFor(text: string, place: number | "text", line: number): DecimalMark {
    const inFile = new Set([...this.marks.values()].flatMap((marks) => [...marks]));
    const [mark] =
      [this.marks.get(place), inFile.size > 0 ? inFile : this.marksInOtherColumns()].find(
        (marks) => marks?.size === 1,
      ) ?? [];
    if (mark) return mark;
    if (inFile.size === 0 && this.separator === "," && text.includes(".")) return ".";
    const fix = "Save the numbers with one decimal mark and no thousands separators.";
    throw new TableError(`${twoReadingsOf(text)}, and no other row settles it. ${fix}`, line);
  }

  private marksInOtherColumns(): Set<DecimalMark> {
    this.otherMarks ??= marksIn(
      this.section.rows.slice(0, SAMPLED_ROWS).flatMap(({ cells }) => cells.map(markShownBy)),
    );
    return this.otherMarks;
  }

  /** One headed "Currency (Total)" or "Fee currency", or one beside it that has no name of its own. */
  private currencyColumnsOf(column: number): number[] {
    const known = this.currencyColumns.get(column);
    if (known) return known;
    const names = this.section.headings.map(({ name }) => name);
    const own = names[column] ?? "";
    const named = [...names.keys()].filter(
      (at) =>
        CURRENCY_WORD.test(names[at] ?? "") &&
        own !== "" &&
        [own, own.replace(/amount$/, "")].includes(names[at]?.replace(CURRENCY_WORD, "") || "?"),
    );
    const next = names[column + 1];
    const isRepeated = next !== undefined && names.indexOf(next) !== names.lastIndexOf(next);
    const beside = own === "" ? [column - 1] : next === "" || isRepeated ? [column + 1] : [];
    this.currencyColumns.set(column, [...named, ...beside]);
    return [...named, ...beside];
  }
}

function marksIn(shown: ReturnType<typeof markShownBy>[]): Set<DecimalMark> {
  return new Set(shown.filter((mark) => mark === "." || mark === ","));
}

/** A sign with several meanings, such as `$`, is left to the listing. */
export function firstCurrency(written: (string | undefined)[]): string | undefined {
  return written.map((each) => (each ? currenciesMeant(each) : [])).find((meanings) => meanings.length === 1)?.[0];
}
