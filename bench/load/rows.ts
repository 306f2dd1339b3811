import { figure, type Row } from "../rig/report.js";
import type { Side } from "./asking.js";
import { type Faults, tally } from "./tally.js";

/** `title` heads the table's first column. */
export function row(title: string, what: string, measured: number, most?: number): Row {
  const cells = { [title]: what, Measured: figure(measured), Target: most === undefined ? "" : figure(most) };
  return { cells, met: most === undefined ? undefined : measured <= most };
}

/** What is wrong with the messages now on screen. The first cases of each kind go to stderr. */
export function faultRows(title: string, sides: Side[]): Row[] {
  const tallies = sides.map((side) => tally(side, side.chat.messages({ fromBot: true })));
  const casesOf = (fault: keyof Faults): string[] => tallies.flatMap((faults) => faults[fault]);
  const found = {
    "Lost, or answered only in part": casesOf("lost"),
    Doubled: casesOf("doubled"),
    "Follow-ups out of order": casesOf("outOfOrder"),
    "Platform rules broken": sides.flatMap(({ chat }) => chat.violations.map(({ detail }) => detail)),
  };
  return Object.entries(found).map(([what, cases]) => {
    if (cases.length > 0) console.error(`${what}: ${cases.slice(0, 20).join("; ")}`);
    return row(title, what, cases.length, 0);
  });
}
