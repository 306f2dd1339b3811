import type { Feature } from "../feature.js";

export const calc: Feature<never> = { commands: [] };
