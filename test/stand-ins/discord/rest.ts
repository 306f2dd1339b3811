// Discord's REST routes (v10) as far as the bot uses them.
import { Rejection } from "../chat/plumbing.js";
import { enforce, refuse, tooManyRequests, violate } from "./errors.js";
import { createInteractions } from "./interactions.js";
import { checkCommand, withoutNulls } from "./limits.js";
import { createMessages } from "./messages.js";
import { isThread } from "./world.js";

export function createRest(world, journal) {
  const { ids, channels, options } = world;
  const messages = createMessages(world, journal);
  const interactions = createInteractions(world, journal, messages);

  function overwriteCommands({ body }, applicationId) {
    if (applicationId !== ids.bot) violate(50001, "(wrong application id)");
    const input = withoutNulls(body);
    enforce(input.flatMap((command, i) => checkCommand(command, `/${i}`)));
    world.commands = input.map((command) => ({ type: 1, ...command, id: world.nextId(), application_id: ids.bot }));
    return world.commands;
  }

  const ID = "([^/]+)";
  const MESSAGE = `/channels/${ID}/messages/${ID}`;
  const HOOK_MESSAGE = `/webhooks/${ID}/${ID}/messages/${ID}`;
  // A handler returns the JSON answer, or nothing for 204.
  const routes = Object.entries({
    "GET /gateway/bot": () => ({
      url: world.gateway.url,
      shards: 1,
      session_start_limit: { total: 1000, remaining: 1000, reset_after: 86_400_000, max_concurrency: 1 },
    }),
    "GET /applications/@me": () => world.application(),
    [`PUT /applications/${ID}/commands`]: overwriteCommands,
    [`POST /interactions/${ID}/${ID}/callback`]: interactions.callback,
    [`POST /webhooks/${ID}/${ID}`]: interactions.followUp,
    [`PATCH ${HOOK_MESSAGE}`]: interactions.editResponse,
    [`PATCH /channels/${ID}`]: ({ body }, id) => {
      const thread = isThread(messages.openChannel(id)) ? channels.get(id) : refuse(50013, "(ManageChannels)");
      world.setArchived(thread, body.archived);
      return world.wireChannel(thread);
    },
    [`POST /channels/${ID}/messages`]: messages.createMessage,
    [`GET /channels/${ID}/messages`]: messages.listMessages,
    [`GET ${MESSAGE}`]: messages.getMessage,
    [`GET /guilds/${ID}`]: (_, id) => (id === ids.guild ? world.guild() : refuse(10004)),
    [`PATCH ${MESSAGE}`]: messages.editMessage,
    [`POST ${MESSAGE}/threads`]: messages.createThread,
    "POST /users/@me/channels": ({ body }) =>
      world.wireChannel(
        [...channels.values()].find((c) => c.recipients?.[0].id === body.recipient_id) ?? refuse(10013),
      ),
  }).map(([pattern, handler]) => [new RegExp(`^${pattern}$`), handler]);

  // With `rateLimits`, message writes get 5 calls per 5 s per method and channel, announced in headers.
  const buckets = new Map();
  function throttle(route) {
    const key = options.rateLimits && route.match(/^(POST|PATCH) \/channels\/\d+\/messages(?=$|\/\d+$)/)?.[0];
    if (!key) return {};
    if (!(buckets.get(key)?.reset > Date.now())) buckets.set(key, { reset: Date.now() + 5000, left: 5 });
    const bucket = buckets.get(key);
    const seconds = (bucket.reset - Date.now()) / 1000;
    if (bucket.left === 0) throw new Rejection("refusals", "429", key, tooManyRequests(seconds));
    bucket.left -= 1;
    return {
      "x-ratelimit-limit": "5",
      "x-ratelimit-remaining": String(bucket.left),
      "x-ratelimit-reset-after": String(seconds),
    };
  }

  return function handle(request) {
    const { route, path } = request;
    const upload = path.startsWith("/attachments/") && world.uploads.get(path.split("/")[2]);
    if (upload) return { raw: upload.bytes, headers: { "content-type": upload.contentType } };
    const [pattern, handler] = (path.startsWith("/api/v10/") && routes.find(([p]) => p.test(route))) || [];
    if (!handler)
      throw new Rejection("unknownRoutes", "404", `${request.method} ${path}`, {
        status: 404,
        json: { code: 0, message: "404: Not Found" },
      });
    const open = /^\w+ \/(interactions\/|webhooks\/)/.test(route);
    if (!open && request.headers.authorization !== `Bot ${world.token}`) violate(0);
    if (request.malformed) violate(50109);
    try {
      request.body = request.fields.payload_json ? JSON.parse(request.fields.payload_json) : request.fields;
    } catch {
      violate(50109);
    }
    const headers = throttle(route);
    const json = handler(request, ...route.match(pattern).slice(1));
    return { status: json === undefined ? 204 : 200, json, headers };
  };
}
