import type { Feature } from "../feature.js";

export const news: Feature<never> = { commands: [] };
