import type { Feature } from "../feature.js";

export const digest: Feature<never> = { commands: [] };
