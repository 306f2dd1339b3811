import type { Feature } from "../feature.js";

export const lookup: Feature<never> = { commands: [] };
