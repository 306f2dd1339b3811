import { createHash } from "node:crypto";
import type { WebClient } from "@slack/web-api";
import * as z from "zod";
import type { ChatFile } from "../../src/domain/surface.js";
import { type ChatMessage, type Log, messageOf, type Receipts } from "../../src/index.js";
import { retrying } from "../chat/retry.js";
import { isOutage, isRefusal, persistently } from "./api.js";
import { type Chart, type Rendered, render } from "./render.js";

const chartSchema = z.object({ fileId: z.string(), description: z.string() });

export const postedSchema = z.object({
  channel: z.string(),
  ts: z.string(),
  thread: z.string().optional(),
  chart: chartSchema.optional(),
});

export type Posted = z.infer<typeof postedSchema>;
type Place = Pick<Posted, "channel" | "thread">;

const uploadSchema = z.object({ files: z.tuple([z.object({ files: z.tuple([z.object({ id: z.string() })]) })]) });
const attemptSchema = z.object({ mark: z.string(), oldest: z.string() });
const sentSchema = z.object({ channel: z.string(), ts: z.string() });
const openedSchema = z.object({ channel: z.object({ id: z.string() }) });

export const NO_PREVIEWS = { unfurl_links: false, unfurl_media: false };

/** How far Slack's clock may be behind ours. */
const CLOCK_SKEW_S = 60;

/** Single writes to Slack for one asker. Each rides out outages, and does without a chart that Slack will not take. */
export class Courier {
  constructor(
    private readonly client: WebClient,
    private readonly askerId: string,
    private readonly receipts: Receipts,
    private readonly log: Log,
  ) {}

  /**
   * Slack has no idempotency key. So a post is marked, and after an outage, or a worker that died before it could
   * save the outcome, the mark is looked for before anything is sent again.
   */
  async post(place: Place, message: ChatMessage, key: string, chart?: Chart): Promise<Posted> {
    const mark = createHash("sha256")
      .update(JSON.stringify([key, place]))
      .digest("hex")
      .slice(0, 24);
    const earlier = attemptSchema.safeParse(this.receipts.get("posting")).data;
    const orphan = earlier?.mark === mark ? await this.#find(place, mark, earlier.oldest) : undefined;
    if (orphan) return this.update({ ...place, ts: orphan }, message, chart);

    const oldest = String(Math.floor(Date.now() / 1000) - CLOCK_SKEW_S);
    await this.receipts.save("posting", { mark, oldest });
    let mayHaveLanded = false;
    return this.#write(message, chart, ({ text, blocks }) =>
      persistently(async () => {
        const landed = mayHaveLanded ? await this.#find(place, mark, oldest) : undefined;
        if (landed) return { ...place, ts: landed };
        mayHaveLanded = false;
        try {
          const sent = await this.client.chat.postMessage({
            channel: place.channel,
            thread_ts: place.thread,
            text,
            blocks: blocks.map((block, i) => (i === 0 ? { ...block, block_id: mark } : block)),
            parse: "none",
            ...NO_PREVIEWS,
          });
          return { ...place, ...sentSchema.parse(sent) };
        } catch (error) {
          mayHaveLanded = isOutage(error);
          throw error;
        }
      }),
    );
  }

  /** Progress is tried once: edits are rationed across the workspace, and answers need them more. */
  update(posted: Posted, message: ChatMessage, chart = posted.chart): Promise<Posted> {
    return this.#write(message, chart, async (rendered) => {
      const update = (): Promise<unknown> =>
        this.client.chat.update({ channel: posted.channel, ts: posted.ts, ...rendered, parse: "none" });
      await (message.passing ? update() : persistently(update));
      return posted;
    });
  }

  async directChannel(): Promise<string> {
    const opened = await persistently(() => this.client.conversations.open({ users: this.askerId }));
    return openedSchema.parse(opened).channel.id;
  }

  /** Nothing, if Slack will not take it: the figures matter more than their picture. */
  async uploadChart({ png, description }: NonNullable<ChatMessage["chart"]>): Promise<Chart | undefined> {
    try {
      const upload = { filename: "chart.png", file: Buffer.from(png) };
      const { files } = uploadSchema.parse(await persistently(() => this.client.files.uploadV2(upload)));
      return { fileId: files[0].files[0].id, description };
    } catch (error) {
      this.log.warn({ error: messageOf(error) }, "Slack did not take the chart");
      return undefined;
    }
  }

  async share(channel: string, { name, content }: ChatFile): Promise<void> {
    await persistently(() =>
      this.client.files.uploadV2({ channel_id: channel, filename: name, file: Buffer.from(content) }),
    );
  }

  /** For a second or so after its upload, Slack refuses an image as an invalid block. */
  async #write(
    message: ChatMessage,
    chart: Chart | undefined,
    send: (rendered: Rendered) => Promise<Posted>,
  ): Promise<Posted> {
    const isNotReady = (error: unknown): boolean => isRefusal(error, "invalid_blocks");
    if (chart) {
      try {
        const rendered = render(message, this.askerId, chart);
        return { ...(await retrying(() => send(rendered), isNotReady)), chart };
      } catch (error) {
        if (!isNotReady(error)) throw error;
        this.log.warn({}, "Slack would not show the chart, so the answer goes without it");
      }
    }
    return { ...(await send(render(message, this.askerId))), chart: undefined };
  }

  async #find({ channel, thread }: Place, mark: string, oldest: string): Promise<string | undefined> {
    const { conversations } = this.client;
    try {
      const { messages } = await (thread
        ? conversations.replies({ channel, ts: thread, oldest })
        : conversations.history({ channel, oldest }));
      return messages?.find(({ blocks }) => blocks?.[0]?.block_id === mark)?.ts;
    } catch (error) {
      // Two copies are better than none.
      this.log.warn({ error: messageOf(error) }, "Could not tell whether a post reached Slack, so it is sent again");
      return undefined;
    }
  }
}
