import { createRequire } from "node:module";
import { GlobalFonts } from "@napi-rs/canvas";

const FONT_FILES = {
  Inter: "#assets/fonts/Inter_600SemiBold.ttf",
};

const loaded = new Set<string>();

/** Makes a family known to every canvas. The fonts come with the package, because a container has none. */
export function loadFont(family: keyof typeof FONT_FILES): void {
  if (loaded.has(family)) return;
  const path = createRequire(import.meta.url).resolve(FONT_FILES[family]);
  if (!GlobalFonts.registerFromPath(path, family)) throw new Error(`The font at ${path} cannot be read.`);
  loaded.add(family);
}
