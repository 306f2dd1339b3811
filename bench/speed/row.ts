import { figure, type Row } from "../rig/report.js";

/** A figure that may be no more than its target. */
export function speedRow(work: string, measured: number, target: number, unit: string, floor = ""): Row {
  const cells = { Work: work, Measured: figure(measured, unit), Floor: floor, Target: figure(target, unit) };
  return { cells, met: measured <= target };
}
