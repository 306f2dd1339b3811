import type { Feature } from "../feature.js";

export const watch: Feature<never> = { commands: [] };
