/** A setting is wrong. The message names it and says what to do. */
export class ConfigError extends Error {
  override readonly name = "ConfigError";
}

/** A command, option or text cannot be accepted. The message is written for the person who sent it. */
export class UsageError extends Error {
  override readonly name = "UsageError";
}

/** The caller has asked too many questions, and may ask again at `untilMs`. */
export class LimitReached extends Error {
  override readonly name = "LimitReached";
  constructor(
    message: string,
    readonly untilMs: number,
  ) {
    super(message);
  }
}

/** Every model of a tier is out of quota. The same request is expected to succeed at `resumeAtMs`. */
export class RateLimited extends Error {
  override readonly name = "RateLimited";
  constructor(readonly resumeAtMs: number) {
    super(`Rate limited until ${new Date(resumeAtMs).toISOString()}`);
  }
}

/** No model gave a usable reply, and waiting would not help. The message is safe to show: it quotes no provider. */
export class ModelFailed extends Error {
  override readonly name = "ModelFailed";
}

/** The store or the queue cannot be reached just now. */
export class StoreUnavailable extends Error {
  override readonly name = "StoreUnavailable";
}

/** Stored data has a newer format than this release reads. It has been left untouched. */
export class NewerFormat extends Error {
  override readonly name = "NewerFormat";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
