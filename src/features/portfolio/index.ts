import type { Feature } from "../feature.js";

export const portfolio: Feature<never> = { commands: [] };
