import type { Feature } from "../feature.js";

export const filing: Feature<never> = { commands: [] };
