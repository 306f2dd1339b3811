import { WebClient } from "@slack/web-api";
import { LRUCache } from "lru-cache";
import * as z from "zod";
import { MINUTE_MS } from "../../src/domain/dates.js";
import { type Config, type Log, messageOf } from "../../src/index.js";
import type { SentFile } from "../chat/attachments.js";
import { mentionedIds, withNames } from "../chat/typed-message.js";
import { clientOptions, persistently } from "./api.js";
import { fileSchema, type SlackFile, type SlackRequest } from "./requests.js";

const LOOKUP_TIMEOUT_MS = 1000;
/** Also how long a former admin still counts as one. */
const REMEMBER_MS = 5 * MINUTE_MS;
const MAX_MENTIONS = 5;

const userSchema = z.object({
  id: z.string(),
  name: z.string(),
  team_id: z.string().optional(),
  is_admin: z.boolean().optional(),
  is_owner: z.boolean().optional(),
});

type User = z.infer<typeof userSchema>;

/** Looks up what events give only by id. */
export class Directory {
  readonly #client: WebClient;
  readonly #users: LRUCache<string, User>;

  constructor(
    config: Config,
    private readonly log: Log,
  ) {
    this.#client = new WebClient(config.SLACK_BOT_TOKEN, { ...clientOptions(config, log), timeout: LOOKUP_TIMEOUT_MS });
    this.#users = new LRUCache({
      max: 2000,
      ttl: REMEMBER_MS,
      fetchMethod: async (user) => userSchema.parse((await this.#client.users.info({ user })).user),
    });
  }

  /** Names the asker and those mentioned. A member whom Slack will not describe goes by their id, and is no admin. */
  async withMembers(request: SlackRequest): Promise<SlackRequest> {
    const ids = [request.user.id, ...mentionedIds(request.text).slice(0, MAX_MENTIONS)];
    const [asker, ...mentioned] = await Promise.all(ids.map((id) => this.#user(id)));
    const members = mentioned.flatMap((user) => (user ? { id: user.id, name: user.name } : []));
    // In a shared channel, the asker may be an admin of another workspace.
    const isLocal = `slack:${asker?.team_id}` === request.workspace;
    return {
      ...request,
      ...withNames(request.text, members),
      user: { id: request.user.id, name: asker?.name ?? request.user.name },
      isAdmin: isLocal && Boolean(asker?.is_admin || asker?.is_owner),
    };
  }

  async describe(stub: SlackFile): Promise<SentFile> {
    const file = stub.file_access === "check_file_info" ? await this.#file(stub) : stub;
    return { name: file.name, size: file.size, url: file.url_private_download, mediaType: file.mimetype };
  }

  async #file(stub: SlackFile): Promise<SlackFile> {
    try {
      return fileSchema.parse((await persistently(() => this.#client.files.info({ file: stub.id }))).file);
    } catch (error) {
      this.log.warn({ error: messageOf(error) }, "Slack did not describe a file");
      return stub;
    }
  }

  async #user(id: string): Promise<User | undefined> {
    try {
      return await this.#users.fetch(id);
    } catch (error) {
      this.log.debug({ error: messageOf(error) }, "Slack did not describe a member");
      return undefined;
    }
  }
}
