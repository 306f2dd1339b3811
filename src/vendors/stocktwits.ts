import * as z from "zod";
import type { SocialPost } from "../domain/market.js";
import { addressOf, jsonOf, send } from "./http.js";
import { rowsOf } from "./replies.js";
import { isUsListing, withDottedClass } from "./symbols.js";
import type { Client, ClientParts } from "./vendor.js";
import { VendorError } from "./vendor-error.js";

/** Only each post's day and its author's own tag are read. The text is never used. */
const postSchema = z
  .object({
    created_at: z.iso.datetime(),
    entities: z.object({ sentiment: z.object({ basic: z.enum(["Bullish", "Bearish"]) }).nullish() }).nullish(),
  })
  .transform(({ created_at, entities }): SocialPost => {
    const tag = entities?.sentiment?.basic;
    return {
      date: created_at.slice(0, 10),
      view: tag ? ({ Bullish: "bullish", Bearish: "bearish" } as const)[tag] : null,
    };
  });

const streamSchema = z.object({ messages: rowsOf(postSchema) });

function streamOf(symbol: string): string | undefined {
  if (isUsListing(symbol)) return withDottedClass(symbol);
  return /^[A-Z0-9]+-USD$/.test(symbol) ? symbol.replace("-USD", ".X") : undefined;
}

export function connect({ baseUrl, pace }: ClientParts): Client<"social"> {
  async function read(stream: string): Promise<SocialPost[] | undefined> {
    await pace();
    const reply = await send(addressOf(`https://api.stocktwits.com/api/2/streams/symbol/${stream}.json`, baseUrl));
    if (reply.status === 404 && reply.text.includes('"errors"')) return undefined;
    if (reply.status === 403 && /<html/i.test(reply.text)) throw new VendorError("challenged", reply.status);
    return streamSchema.parse(jsonOf(reply)).messages;
  }

  return {
    async social({ symbol }) {
      const stream = streamOf(symbol);
      const data = stream ? await read(stream) : undefined;
      return data && { data, url: `https://stocktwits.com/symbol/${stream}` };
    },

    async check() {
      await read("AAPL");
      return "Posts arrive.";
    },
  };
}
