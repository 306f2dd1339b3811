import { createHash } from "node:crypto";
import type { REST } from "@discordjs/rest";
import { MessageFlags, RESTJSONErrorCodes, Routes } from "discord-api-types/v10";
import * as z from "zod";
import type { ChatMessage } from "../../src/index.js";
import { filesOf } from "../chat/layout.js";
import { isRefusal, persistently } from "./api.js";
import { type Rendered, type RenderOptions, render } from "./render.js";
import type { Route } from "./route.js";

export const postedSchema = z.object({
  channelId: z.string(),
  messageId: z.string(),
  /** Made with the interaction's token, which can edit it whatever the channel's permissions. */
  byToken: z.boolean().optional(),
  hasChart: z.boolean().optional(),
});

export type Posted = z.infer<typeof postedSchema>;
type Interaction = NonNullable<Route["interaction"]>;
type Restriction = Pick<RenderOptions, "noFiles" | "noEmbeds">;

const MAX_NONCE_LENGTH = 25;
const identified = z.object({ id: z.string() });

/** Single writes to Discord for one asker. Each rides out outages and does without what a channel forbids. */
export class Courier {
  constructor(
    private readonly rest: REST,
    private readonly askerId: string,
  ) {}

  /** For a few minutes, Discord answers a repeat of the same `key` with the first message. */
  async post(channelId: string, message: ChatMessage, key: string, replyTo?: string): Promise<Posted> {
    const nonce = createHash("sha256").update(key).digest("base64url").slice(0, MAX_NONCE_LENGTH);
    const reference = replyTo && { message_reference: { message_id: replyTo, fail_if_not_exists: false } };
    try {
      return await this.#write(message, { channelId }, ({ body, files }) =>
        this.rest.post(Routes.channelMessages(channelId), {
          body: { ...body, ...reference, nonce, enforce_nonce: true },
          files,
        }),
      );
    } catch (error) {
      const cannotReply = isRefusal(error, RESTJSONErrorCodes.CannotReplyWithoutPermissionToReadMessageHistory);
      if (replyTo && cannotReply) return this.post(channelId, message, key);
      throw error;
    }
  }

  async postDirect(message: ChatMessage, key: string): Promise<Posted> {
    const body = { recipient_id: this.askerId };
    const channel = identified.parse(await persistently(() => this.rest.post(Routes.userChannels(), { body })));
    return this.post(channel.id, message, key);
  }

  followUp(interaction: Interaction, channelId: string, message: ChatMessage, ephemeral: boolean): Promise<Posted> {
    return this.#write(message, { channelId, byToken: true }, ({ body, files }) =>
      this.rest.post(Routes.webhook(interaction.applicationId, interaction.token), {
        body: { ...body, ...(ephemeral && { flags: MessageFlags.Ephemeral }) },
        files,
        auth: false,
      }),
    );
  }

  editByToken({ applicationId, token }: Interaction, posted: Posted, message: ChatMessage): Promise<Posted> {
    return this.#write(message, posted, (rendered) =>
      this.rest.patch(Routes.webhookMessage(applicationId, token, posted.messageId), { ...rendered, auth: false }),
    );
  }

  async edit(posted: Posted, message: ChatMessage): Promise<Posted> {
    const { channelId, messageId } = posted;
    const edit = (): Promise<Posted> =>
      this.#write(message, { ...posted, byToken: false }, (rendered) =>
        this.rest.patch(Routes.channelMessage(channelId, messageId), rendered),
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

  /** Discord does not say which permission is missing, so this gives up files, then embeds, then both. */
  async #write(
    message: ChatMessage,
    target: Omit<Posted, "messageId">,
    send: (rendered: Rendered) => Promise<unknown>,
  ): Promise<Posted> {
    const restrictions: Restriction[] =
      message.chart || filesOf(message).length > 0
        ? [{}, { noFiles: true }, { noEmbeds: true }, { noFiles: true, noEmbeds: true }]
        : [{}, { noEmbeds: true }];
    let refusal: unknown;
    for (const restriction of restrictions) {
      const rendered = render(message, { askerId: this.askerId, keepChart: target.hasChart, ...restriction });
      try {
        const { id } = identified.parse(await persistently(() => send(rendered)));
        const hasChart = Boolean(target.hasChart || (message.chart && !restriction.noFiles));
        return { ...target, messageId: id, hasChart };
      } catch (error) {
        const { MissingPermissions, RequestEntityTooLarge } = RESTJSONErrorCodes;
        if (!isRefusal(error, MissingPermissions, RequestEntityTooLarge)) throw error;
        refusal = error;
      }
    }
    throw refusal;
  }
}
