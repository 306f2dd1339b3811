import { createRequire } from "node:module";
import { GlobalFonts } from "@napi-rs/canvas";

const require = createRequire(import.meta.url);

/** Inter has the Latin, Greek and Cyrillic alphabets. Unifont is plainer, and has every other living script. */
const FONT_PATHS = {
  Inter: () => require.resolve("#assets/fonts/Inter_600SemiBold.ttf"),
  InterRegular: () => require.resolve("#assets/fonts/Inter_400Regular.ttf"),
  NotoDevanagari: () =>
    require.resolve("@fontsource/noto-sans-devanagari/files/noto-sans-devanagari-devanagari-400-normal.woff2"),
  Unifont: () => require.resolve("@fontsource/unifont/files/unifont-latin-400-normal.woff2"),
};

export type FontFamily = keyof typeof FONT_PATHS;

const loaded = new Set<FontFamily>();

/** Makes a family known to every canvas. The fonts come with the package, because a container has none. */
export function loadFont(family: FontFamily): void {
  if (loaded.has(family)) return;
  const path = FONT_PATHS[family]();
  if (!GlobalFonts.registerFromPath(path, family)) throw new Error(`The font at ${path} cannot be read.`);
  loaded.add(family);
}
