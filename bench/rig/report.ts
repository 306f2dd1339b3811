import { cpus, loadavg, totalmem } from "node:os";

export interface Row {
  cells: Record<string, string>;
  /** Absent for a figure that has no target. */
  met?: boolean;
}

/** Sections that follow one another with the same columns share a table. */
export type Sections = Record<string, () => Promise<Row[]>>;

export function figure(value: number, unit = ""): string {
  const digits = Math.abs(value) < 20 ? 1 : 0;
  return `${value.toLocaleString("en-GB", { maximumFractionDigits: digits })} ${unit}`.trim();
}

/** Runs the sections named, or all of them, and prints Markdown. The exit code is 1 if a target was missed. */
export async function report(sections: Sections, names: string[]): Promise<void> {
  const unknown = names.filter((name) => !Object.hasOwn(sections, name));
  if (unknown.length > 0) {
    console.error(`There is no section ${unknown.join(" or ")}. Choose from: ${Object.keys(sections).join(", ")}.`);
    process.exit(2);
  }
  // An exit, unlike a signal, lets the benchmark end the processes that it started.
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(130));

  console.log(describeMachine());
  let lastHeader = "";
  for (const [name, measure] of Object.entries(sections)) {
    if (names.length > 0 && !names.includes(name)) continue;
    for (const { cells, met } of await measure()) {
      const row = "Target" in cells ? { ...cells, Result: met === undefined ? "" : met ? "met" : "**missed**" } : cells;
      const header = `\n${line(Object.keys(row))}\n${line(Object.keys(row).map(() => "---"))}`;
      if (header !== lastHeader) console.log(header);
      lastHeader = header;
      console.log(line(Object.values(row)));
      if (met === false) process.exitCode = 1;
    }
  }
}

const line = (cells: string[]): string => `| ${cells.join(" | ")} |`;

function describeMachine(): string {
  const machine = `${cpus().length} × ${cpus()[0]?.model}, ${figure(totalmem() / 2 ** 30, "GB")}`;
  return `Node ${process.version} on ${process.platform}, ${machine}; load average ${figure(loadavg()[0] ?? 0)} at the start.`;
}
