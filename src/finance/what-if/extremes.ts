import type { IsoDate } from "../../domain/dates.js";

export interface Series {
  dates: IsoDate[];
  values: number[];
}

export interface Point {
  date: IsoDate;
  value: number;
}

export interface Fall {
  /** A negative fraction. */
  depth: number;
  from: Point;
  to: Point;
  /** The first day back at the value that it fell from. */
  recovered?: IsoDate;
}

/** The highest value, and the deepest fall from an earlier high if there was any fall. */
export function extremesOf({ dates, values }: Series): { peak: Point; worstFall?: Fall } {
  let [peak, top, bottom, depth] = [0, 0, 0, 0];
  for (let at = 1; at < values.length; at++) {
    const change = (values[at] ?? 0) / (values[peak] ?? 0) - 1;
    if (change > 0) peak = at;
    else if (change < depth) [top, bottom, depth] = [peak, at, change];
  }
  const pointAt = (at: number): Point => ({ date: dates[at] ?? "", value: values[at] ?? 0 });
  if (depth === 0) return { peak: pointAt(peak) };
  const from = pointAt(top);
  const back = values.findIndex((value, at) => at > bottom && value >= from.value);
  return { peak: pointAt(peak), worstFall: { depth, from, to: pointAt(bottom), recovered: dates[back] } };
}
