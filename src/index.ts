import type { Akinator } from "./akinator.js";
import type { Environment } from "./config.js";
import type { Diagnosis } from "./domain/diagnosis.js";
// Each feature adds its plans and its command names to the types below.
import "./features/index.js";
import type { Check } from "./wiring/doctor.js";

export type { Akinator, Service, ServiceOptions } from "./akinator.js";
export type { Config, Environment } from "./config.js";
export type { Answer, Report, RunEvent, Understood, Verification } from "./domain/answer.js";
export { BASKET_DESCRIPTIONS, BASKET_NAMES, type Basket, type BasketName } from "./domain/baskets.js";
export type { Accent, Block, Button, Span, Text } from "./domain/blocks.js";
export type { Chart } from "./domain/chart.js";
export type { CommandSpec, OptionSpec } from "./domain/command.js";
export type { Diagnosis } from "./domain/diagnosis.js";
export { ConfigError, LimitReached, messageOf, NewerFormat, StoreUnavailable, UsageError } from "./domain/errors.js";
export type { Fact, Headline, Tone } from "./domain/ledger.js";
export type { Log } from "./domain/log.js";
export type { ChatRequest, CommandName, CommandOptions, Platform } from "./domain/request.js";
export type * from "./domain/results.js";
// The adapters' needs were published in the first release, so they stay. New ones go in internal.ts.
export type { ChatMessage, Connection, Receipts, Surface, SurfaceFactory } from "./domain/surface.js";
export { forecastRange } from "./finance/ranges.js";
export { scoreHeadline } from "./finance/tone/index.js";
export { COMMANDS, checkUtterance, parseCommandLine, readButton } from "./internal.js";
export type { ChatCore } from "./runtime/chat/chat-core.js";
export type { AskOptions } from "./runtime/inline.js";

// The wiring loads on first use, so that importing this file, as `akinator --help` does, costs next to nothing.

/**
 * Opens the store and wires the parts. `settings` has the names of the environment variables; the default is the
 * process's environment and `.env`. Rejects with a `ConfigError` that names the setting to fix.
 */
export async function createAkinator(settings?: Environment): Promise<Akinator> {
  return (await import("./wiring/akinator.js")).wireAkinator(settings);
}

/** Tries the settings, the store, the models, the vendors and any `further` checks, and names the fix for each fault. */
export async function diagnose(further: Check[] = [], settings?: Environment): Promise<Diagnosis[]> {
  return (await import("./wiring/doctor.js")).runChecks(further, settings);
}
