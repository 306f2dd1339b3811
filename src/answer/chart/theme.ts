/** A phone shows the image about 350 px wide, so 32 px type reads as 11 px. */
export const WIDTH = 1000;
export const HEIGHT = 720;
export const MARGIN = 32;

/** One weight throughout: a lighter one turns to fuzz when a phone scales the image down. */
export const FONT_FAMILY = "Inter";
export const TITLE_FONT = { family: FONT_FAMILY, size: 44 };
export const TEXT_FONT = { family: FONT_FAMILY, size: 31 };

/** For values written inside the plot, which shrink to the least size to fit. */
export const LABEL_FONT = { family: FONT_FAMILY, size: 29 };
export const LEAST_LABEL_SIZE = 21;

/** Opaque, because one image serves readers on light and dark themes alike. */
export const BACKGROUND = "#ffffff";
export const INK = "#111827";
export const MUTED_INK = "#4b5563";
export const GRID = "#e5e7eb";

/** Most distinct first, also to readers with red-green colour blindness. */
export const SUBJECT_COLOURS = [
  "#1d63ed",
  "#e8710a",
  "#00916e",
  "#c2298a",
  "#111827",
  "#0ea5d9",
  "#b59a00",
  "#7c3aed",
  "#d92626",
  "#7a4a21",
];
export const BENCHMARK_COLOUR = "#7b8494";
export const PAID_IN_COLOUR = "#374151";

export const MARK_COLOURS = { buy: "#00916e", sell: "#d92626" };

/** Tints of the first subject's colour, from the widest band to the narrowest. */
export const BAND_COLOURS = ["#dde8fd", "#b4cdfa", "#7fa9f5"];
/** Dark enough to read, for the values at the bands' ends. */
export const BAND_INK = "#3f6fc4";

export function cssFont({ size, family }: typeof TEXT_FONT): string {
  return `${size}px ${family}`;
}
