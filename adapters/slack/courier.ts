import { createHash } from "node:crypto";
import type { WebClient } from "@slack/web-api";
import * as z from "zod";
import type { ChatFile } from "../../src/domain/surface.js";
import type { ChatMessage, Receipts } from "../../src/index.js";
import { fingerprint } from "../chat/fallback.js";
import { isOutage, isRefusal, persistently, postToUrl } from "./api.js";
import { type Rendered, render } from "./render.js";
import type { Place } from "./route.js";

export const postedSchema = z.object({
  channel: z.string(),
  ts: z.string(),
  thread: z.string().optional(),
  /** A fingerprint of what it shows. */
  shows: z.string().optional(),
});

export type Posted = z.infer<typeof postedSchema>;

/** A post whose outcome is not known. */
const postingSchema = z.object({ mark: z.string(), oldest: z.string() });
const sharingSchema = z.union([z.literal(true), z.object({ fileId: z.string() })]);
const sentSchema = z.object({ channel: z.string(), ts: z.string() });
const openedSchema = z.object({ channel: z.object({ id: z.string() }) });
const uploadSchema = z.object({ file_id: z.string(), upload_url: z.url() });

export const NO_PREVIEWS = { unfurl_links: false, unfurl_media: false };

/** How far Slack's clock may differ from ours. */
const CLOCK_SKEW_S = 60;
/** Longer than a post and its retries can take. */
const POSTING_S = 60;
/** What Slack answers when an upload is completed for a second time. */
const COMPLETED_BEFORE = ["file_not_found", "file_update_failed"];

/** Single writes to Slack. Each retries a brief outage. */
export class Courier {
  constructor(
    private readonly client: WebClient,
    /** The one member whom a message may notify. */
    private readonly memberId: string,
    private readonly receipts: Receipts,
    private readonly onEdit: () => void = () => {},
  ) {}

  /**
   * Slack has no idempotency key. So a post is marked, and after an outage, or a worker that died before it could
   * save the outcome, the mark is looked for before anything is sent again.
   */
  async post(place: Place, message: ChatMessage, key: string): Promise<Posted> {
    const mark = createHash("sha256")
      .update(JSON.stringify([key, place]))
      .digest("hex")
      .slice(0, 24);
    const earlier = postingSchema.safeParse(this.receipts.get("posting")).data;
    const orphan = earlier?.mark === mark ? await persistently(() => this.#find(place, earlier)) : undefined;
    if (orphan) return this.update({ ...place, ts: orphan }, message, mark);

    const posting = { mark, oldest: String(Math.floor(Date.now() / 1000) - CLOCK_SKEW_S) };
    await this.receipts.save("posting", posting);
    const rendered = render(message, this.memberId);
    let mayHaveLanded = false;
    const sent = await persistently(async () => {
      const landed = mayHaveLanded ? await this.#find(place, posting) : undefined;
      if (landed) return { ts: landed };
      try {
        const post = { channel: place.channel, thread_ts: place.thread, ...marked(rendered, mark), ...NO_PREVIEWS };
        return sentSchema.parse(await this.client.chat.postMessage({ ...post, parse: "none" }));
      } catch (error) {
        mayHaveLanded = isOutage(error);
        throw error;
      }
    });
    return { ...place, ...sent, shows: fingerprint(rendered) };
  }

  /** Edits are rationed across the workspace, so one that would change nothing is not sent. */
  async update(posted: Posted, message: ChatMessage, mark?: string): Promise<Posted> {
    const rendered = render(message, this.memberId);
    const shows = fingerprint(rendered);
    if (shows === posted.shows) return posted;
    this.onEdit();
    const { channel, ts } = posted;
    const update = (): Promise<unknown> =>
      this.client.chat.update({ channel, ts, ...marked(rendered, mark), parse: "none" });
    await persistently(update, { once: message.passing });
    return { ...posted, shows };
  }

  async postEphemeral({ channel, thread }: Place, { text, blocks }: Rendered): Promise<void> {
    const post = { channel, thread_ts: thread, user: this.memberId, text, blocks };
    await persistently(() => this.client.chat.postEphemeral({ ...post, parse: "none" }));
  }

  async directChannel(user: string): Promise<string> {
    return openedSchema.parse(await persistently(() => this.client.conversations.open({ users: user }))).channel.id;
  }

  /**
   * Shares a file, once, as a message of its own, which appears when Slack has scanned it. Slack shows a broken image
   * for one that an edit adds to a card. The steps are taken one by one, as repeating them all would share a second copy.
   */
  async share({ channel, thread }: Place, file: ChatFile, title = file.name): Promise<void> {
    const receipt = `file:${file.name}`;
    const earlier = sharingSchema.safeParse(this.receipts.get(receipt)).data;
    if (earlier === true) return;
    const id = earlier?.fileId ?? (await this.#upload(file));
    await this.receipts.save(receipt, { fileId: id });
    let isRepeat = earlier !== undefined;
    await persistently(async () => {
      try {
        const destination = thread ? { channel_id: channel, thread_ts: thread } : { channel_id: channel };
        await this.client.files.completeUploadExternal({ files: [{ id, title }], ...destination });
      } catch (error) {
        if (isRepeat && isRefusal(error, ...COMPLETED_BEFORE)) return;
        isRepeat = true;
        throw error;
      }
    });
    await this.receipts.save(receipt, true);
  }

  #upload({ name, content }: ChatFile): Promise<string> {
    const bytes = Buffer.from(content);
    return persistently(async () => {
      const slot = await this.client.files.getUploadURLExternal({ filename: name, length: bytes.length });
      const { file_id, upload_url } = uploadSchema.parse(slot);
      await postToUrl(upload_url, "application/octet-stream", bytes);
      return file_id;
    });
  }

  async #find(
    { channel, thread }: Place,
    { mark, oldest }: z.infer<typeof postingSchema>,
  ): Promise<string | undefined> {
    const { conversations } = this.client;
    const span = { channel, oldest, latest: String(Number(oldest) + POSTING_S + 2 * CLOCK_SKEW_S) };
    try {
      let cursor: string | undefined;
      do {
        const page = await (thread
          ? conversations.replies({ ...span, cursor, ts: thread })
          : conversations.history({ ...span, cursor }));
        const found = page.messages?.find(({ blocks }) => blocks?.[0]?.block_id === mark);
        if (found) return found.ts;
        cursor = page.response_metadata?.next_cursor;
      } while (cursor);
      return undefined;
    } catch (error) {
      // Where history cannot be read, two copies are better than none.
      if (isRefusal(error)) return undefined;
      throw error;
    }
  }
}

function marked({ text, blocks }: Rendered, mark: string | undefined): Rendered {
  return { text, blocks: blocks.map((block, i) => (i === 0 ? { ...block, block_id: mark } : block)) };
}
