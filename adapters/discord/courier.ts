import { createHash } from "node:crypto";
import type { REST } from "@discordjs/rest";
import { MessageFlags, RESTJSONErrorCodes, Routes } from "discord-api-types/v10";
import * as z from "zod";
import type { ChatMessage, Receipts } from "../../src/index.js";
import { fingerprint } from "../chat/fallback.js";
import { filesOf, withoutFiles } from "../chat/layout.js";
import { isRefusal, persistently } from "./api.js";
import { type Rendered, type RenderOptions, render } from "./render.js";
import type { Route } from "./route.js";

export const postedSchema = z.object({
  channelId: z.string(),
  messageId: z.string(),
  /** Made with the interaction's token, which can edit it whatever the channel's permissions. */
  byToken: z.boolean().optional(),
  /** In the asker's DM, because it could not be shown where they asked. */
  isMoved: z.boolean().optional(),
  hasChart: z.boolean().optional(),
  fileNames: z.array(z.string()).optional(),
  noEmbeds: z.boolean().optional(),
});

export type Posted = z.infer<typeof postedSchema>;
type Interaction = NonNullable<Route["interaction"]>;
type Restriction = Pick<RenderOptions, "noFiles" | "noEmbeds">;

const MAX_NONCE_LENGTH = 25;
/** An id holds the milliseconds since this instant, above its lowest 22 bits. */
const DISCORD_EPOCH_MS = 1_420_070_400_000;
/** How far Discord's clock may be behind ours. */
const CLOCK_SKEW_MS = 5000;

const identified = z.object({ id: z.string() });
const wordsSchema = z.object({
  content: z.string().default(""),
  embeds: z.array(z.object({ title: z.string().optional(), description: z.string().optional() })).default([]),
  message_reference: z.object({ message_id: z.string().optional() }).optional(),
});
const writtenSchema = identified.extend(wordsSchema.shape);
const historySchema = z.array(writtenSchema.extend({ author: z.object({ bot: z.boolean().optional() }) }));
/** A post whose outcome is not known. */
const postingSchema = z.object({ nonce: z.string(), sentAtMs: z.number(), words: z.string() });

/** Single writes to Discord. Each retries a brief outage, and does without what a channel forbids. */
export class Courier {
  constructor(
    private readonly rest: REST,
    /** The one member whom a message may notify. */
    private readonly memberId: string,
    private readonly receipts: Receipts,
  ) {}

  /**
   * Posts once for each `key`. Discord drops a repeat of a nonce for a few minutes only, so after an outage or a
   * crash the channel is read for the earlier attempt.
   */
  async post(channelId: string, message: ChatMessage, key: string, replyTo?: string): Promise<Posted> {
    const nonce = createHash("sha256").update(`${channelId}/${key}`).digest("base64url").slice(0, MAX_NONCE_LENGTH);
    const earlier = postingSchema.safeParse(this.receipts.get("posting")).data;
    const orphan = earlier?.nonce === nonce ? await this.#find(channelId, earlier) : undefined;
    if (orphan) return this.edit({ channelId, messageId: orphan }, message);
    const posted = await this.#create(channelId, message, nonce, replyTo);
    // Discord may have answered with the earlier attempt, which can be a placeholder.
    return earlier?.nonce === nonce ? this.edit(posted, message) : posted;
  }

  async directChannel(userId: string): Promise<string> {
    const body = { recipient_id: userId };
    return identified.parse(await persistently(() => this.rest.post(Routes.userChannels(), { body }))).id;
  }

  followUp(interaction: Interaction, channelId: string, message: ChatMessage, ephemeral: boolean): Promise<Posted> {
    return this.#write(message, { channelId, byToken: true }, ({ body, files }) =>
      persistently(() =>
        this.rest.post(Routes.webhook(interaction.applicationId, interaction.token), {
          body: { ...body, ...(ephemeral && { flags: MessageFlags.Ephemeral }) },
          files,
          auth: false,
        }),
      ),
    );
  }

  editByToken({ applicationId, token }: Interaction, posted: Posted, message: ChatMessage): Promise<Posted> {
    const route = Routes.webhookMessage(applicationId, token, posted.messageId);
    return this.#write(message, posted, (rendered) =>
      persistently(() => this.rest.patch(route, { ...rendered, auth: false })),
    );
  }

  async edit(posted: Posted, message: ChatMessage): Promise<Posted> {
    const { channelId, messageId } = posted;
    const edit = (): Promise<Posted> =>
      this.#write(message, { ...posted, byToken: false }, (rendered) =>
        persistently(() => this.rest.patch(Routes.channelMessage(channelId, messageId), rendered)),
      );
    try {
      return await edit();
    } catch (error) {
      if (!isRefusal(error, RESTJSONErrorCodes.InvalidActionOnArchivedThread)) throw error;
      await persistently(() => this.rest.patch(Routes.channel(channelId), { body: { archived: false } }));
      return edit();
    }
  }

  /** The thread takes the id of its message. */
  async openThread({ channelId, messageId }: Posted, name: string): Promise<void> {
    try {
      const body = { name, auto_archive_duration: 1440 };
      await persistently(() => this.rest.post(Routes.threads(channelId, messageId), { body }));
    } catch (error) {
      if (!isRefusal(error, RESTJSONErrorCodes.ThreadAlreadyCreatedForMessage)) throw error;
    }
  }

  async #create(channelId: string, message: ChatMessage, nonce: string, replyTo?: string): Promise<Posted> {
    const reference = replyTo && { message_reference: { message_id: replyTo, fail_if_not_exists: false } };
    try {
      return await this.#write(message, { channelId }, async ({ body, files }) => {
        const post = { body: { ...body, ...reference, nonce, enforce_nonce: true }, files };
        // All placeholders read alike, so one that replies to nothing could be mistaken for another request's.
        const words = message.passing && !replyTo ? "" : wordsOf(post.body);
        await this.receipts.save("posting", { nonce, sentAtMs: Date.now(), words });
        return persistently(() => this.rest.post(Routes.channelMessages(channelId), post));
      });
    } catch (error) {
      const cannotReply = isRefusal(error, RESTJSONErrorCodes.CannotReplyWithoutPermissionToReadMessageHistory);
      if (replyTo && cannotReply) return this.#create(channelId, message, nonce);
      throw error;
    }
  }

  /** Discord leaves nonces out of history, so the words are compared. Without Read Message History, it lists nothing. */
  async #find(channelId: string, { sentAtMs, words }: z.infer<typeof postingSchema>): Promise<string | undefined> {
    const after = BigInt(sentAtMs - CLOCK_SKEW_MS - DISCORD_EPOCH_MS) << 22n;
    const query = new URLSearchParams({ after: String(after), limit: "100" });
    const history = await persistently(() => this.rest.get(Routes.channelMessages(channelId), { query }));
    return historySchema.parse(history).find((message) => message.author.bot && wordsOf(message) === words)?.id;
  }

  /** Discord does not say which permission is missing, so this gives up files, then embeds, then both. */
  async #write(
    original: ChatMessage,
    target: Omit<Posted, "messageId"> & { messageId?: string },
    send: (rendered: Rendered) => Promise<unknown>,
  ): Promise<Posted> {
    const keepChart = Boolean(target.hasChart && !original.chart);
    const kept = keepChart ? (target.fileNames ?? []) : [];
    const files = filesOf(original).filter(({ name }) => !kept.includes(name));
    const message = { ...withoutFiles(original), files };
    let { noEmbeds } = target;
    let refusal: unknown;
    for (const restriction of restrictionsFor(message)) {
      if (noEmbeds && !restriction.noEmbeds) continue;
      const rendered = render(message, { askerId: this.memberId, keepChart, ...restriction });
      try {
        const written = writtenSchema.parse(await send(rendered));
        // Without Embed Links, an edit succeeds and loses its embeds.
        if (target.messageId && rendered.body.embeds?.length && written.embeds.length === 0) {
          noEmbeds = true;
          continue;
        }
        const uploaded = restriction.noFiles ? [] : files.map(({ name }) => name);
        const hasChart = Boolean(target.hasChart || (message.chart && !restriction.noFiles));
        const fileNames = [...kept, ...uploaded];
        return { ...target, messageId: written.id, hasChart, fileNames, noEmbeds: restriction.noEmbeds };
      } catch (error) {
        const { MissingPermissions, RequestEntityTooLarge, CannotSendAnEmptyMessage } = RESTJSONErrorCodes;
        if (!isRefusal(error, MissingPermissions, RequestEntityTooLarge, CannotSendAnEmptyMessage)) throw error;
        refusal = error;
      }
    }
    throw refusal;
  }
}

function restrictionsFor(message: ChatMessage): Restriction[] {
  if (!message.chart && filesOf(message).length === 0) return [{}, { noEmbeds: true }];
  return [{}, { noFiles: true }, { noEmbeds: true }, { noFiles: true, noEmbeds: true }];
}

function wordsOf(message: unknown): string {
  return fingerprint(wordsSchema.parse(message));
}
