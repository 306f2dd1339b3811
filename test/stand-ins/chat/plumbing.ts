// Plumbing shared by the Discord and Slack stand-ins. Nothing here opens an outbound connection.
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import Ajv from "ajv";

/** An error answer. `list` names the journal list it is recorded in. */
export class Rejection extends Error {
  constructor(list, rule, detail, reply) {
    super(detail);
    Object.assign(this, { list, rule, reply });
  }
}

/** For a test that asks what no real user could do. */
export function must(value, complaint) {
  if (!value) throw new Error(complaint);
  return value;
}

export function createJournal() {
  const lists = { violations: [], refusals: [], warnings: [], unknownRoutes: [], calls: [], interactions: [] };
  const note = (list, rule, detail, route) => lists[list].push({ at: Date.now(), rule, detail, route });
  return { lists, note };
}

/** Queue of injected HTTP failures, consumed by the first matching calls. */
export function createFaults() {
  const queue = [];
  return {
    add({ status = 500, count = 1, match = "", retryAfter = 1, afterCommit = false } = {}) {
      queue.push({ status, count, match, retryAfter, afterCommit });
    },
    clear: () => void queue.splice(0),
    take(route) {
      const fault = queue.find((f) => f.count > 0 && route.search(f.match) >= 0);
      if (fault) fault.count -= 1;
      return fault;
    },
  };
}

/** Parses JSON, URL-encoded and multipart bodies into `{ fields, files, bytes, malformed }`. */
async function readBody(req) {
  const chunks = [];
  for await (const chunk of req) chunks.push(chunk);
  const body = { fields: {}, files: [], bytes: Buffer.concat(chunks), malformed: false };
  const type = req.headers["content-type"] ?? "";
  if (body.bytes.length === 0) return body;
  try {
    if (type.includes("json")) body.fields = JSON.parse(body.bytes.toString()) ?? {};
    else if (type.includes("form")) {
      for (const [field, value] of await new Response(body.bytes, { headers: { "content-type": type } }).formData()) {
        if (typeof value === "string") body.fields[field] = value;
        else body.files.push({ field, name: value.name, bytes: Buffer.from(await value.arrayBuffer()) });
      }
    }
  } catch {
    body.malformed = true;
  }
  return body;
}

/**
 * Serves on a free loopback port. `handle(request)` returns `{ status, headers, json | raw }` or throws a
 * Rejection. `faultReply(fault)` words an injected failure the way the platform does.
 */
export async function serve({ port = 0, journal, faults, routeOf, handle, faultReply }) {
  const answer = (request) => {
    try {
      return handle(request);
    } catch (error) {
      if (error instanceof Rejection) {
        journal.note(error.list, error.rule, error.message, request.route);
        return error.reply;
      }
      journal.note("violations", "stand-in-crash", error.stack, request.route);
      return { status: 500, raw: "stand-in crash" };
    }
  };
  const server = createServer(async (req, res) => {
    const body = await readBody(req).catch(() => null);
    if (!body) return res.destroy();
    const url = new URL(req.url, "http://127.0.0.1");
    const request = { ...body, method: req.method, headers: req.headers, query: url.searchParams };
    request.path = url.pathname.replaceAll("%40", "@");
    request.route = routeOf(request);
    const fault = faults.take(request.route);
    if (fault?.afterCommit) answer(request);
    const { status = 200, headers, json, raw } = fault ? faultReply(fault) : answer(request);
    journal.lists.calls.push({ at: Date.now(), route: request.route, body: body.fields, status, injected: !!fault });
    res.writeHead(status, { ...(json !== undefined && { "content-type": "application/json" }), ...headers });
    res.end(json === undefined ? raw : JSON.stringify(json));
  });
  server.keepAliveTimeout = 120_000;
  await new Promise((resolve, reject) => server.once("error", reject).listen(port, "127.0.0.1", resolve));
  const close = () => new Promise((resolve) => server.close(resolve).closeAllConnections());
  return { server, origin: `http://127.0.0.1:${server.address().port}`, close };
}

/** Resolves with the first truthy result of `probe`, or undefined after `ms`. */
export async function poll(probe, ms) {
  const end = Date.now() + ms;
  for (;;) {
    const value = await probe();
    if (value || Date.now() >= end) return value || undefined;
    await sleep(10);
  }
}

/** The observation half of a stand-in's API, given a function listing every message view. */
export function observations(journal, allMessages) {
  const messages = (filter = {}) =>
    allMessages().filter((m) =>
      Object.entries({ deleted: false, ...filter }).every(([k, v]) => v === undefined || m[k] === v),
    );
  const transcript = () =>
    messages()
      .map((m) => `[${m.thread ? `thread ${m.thread}` : m.channel}] ${m.author}: ${m.text}`)
      .join("\n");
  async function waitFor(predicate, ms = 10_000) {
    const value = await poll(() => predicate(messages()), ms);
    if (value) return value;
    const problems = ["violations", "refusals", "unknownRoutes"].flatMap((list) =>
      journal.lists[list].map((entry) => `${list}: ${entry.rule} ${entry.detail}`),
    );
    throw new Error([`Not seen within ${ms} ms: ${predicate}`, transcript().slice(-4000), ...problems].join("\n"));
  }
  return { ...journal.lists, messages, transcript, waitFor };
}

/** Finds the newest enabled control with this label that `user` can see. */
export function findControl(views, label, { user, message }) {
  const matches = (text) => (label instanceof RegExp ? text.search(label) >= 0 : text === label);
  const visible = views.filter(
    (m) => (!message || m.id === (message.id ?? message)) && (!m.onlyFor || m.onlyFor === user),
  );
  for (const view of visible.toReversed()) {
    const control = view.buttons.find((b) => matches(b.label) && !b.disabled);
    if (control) return { view, control };
  }
  throw new Error(
    `No enabled control labelled ${label}; visible: ${visible.flatMap((m) => m.buttons.map((b) => b.label)).join(", ")}`,
  );
}

const ajv = new Ajv({ strict: false });
/** Compiles a JSON schema into `(value, path) => [{ path, keyword, message }]`. */
export function checker(schema) {
  const validate = ajv.compile(schema);
  return (value, path = "") =>
    validate(value)
      ? []
      : validate.errors.map((e) => ({ path: path + e.instancePath, keyword: e.keyword, message: e.message }));
}
export const string = (maxLength, minLength = 0) => ({ type: "string", minLength, maxLength });
export const array = (items, maxItems, minItems = 0) => ({ type: "array", items, minItems, maxItems });
export const object = (properties, required = []) => ({ type: "object", properties, required });
export const problem = (path, keyword, message) => ({ path, keyword, message });

export const length = (texts) => texts.reduce((sum, text) => sum + [...(text ?? "")].length, 0);
export const duplicate = (values) => values.find((value, i) => value != null && values.indexOf(value) !== i);
export const withoutCode = (text) => text.replace(/```[\s\S]*?```|`[^`\n]*`/g, " ");
export const hasPipeTable = (text) => /^\s*\|?\s*:?-{3,}:?\s*\|/m.test(withoutCode(text));

const MEDIA_TYPES = {
  png: "image/png",
  md: "text/markdown",
  txt: "text/plain",
  csv: "text/csv",
  pdf: "application/pdf",
};
export const mediaType = (name) => MEDIA_TYPES[name.split(".").pop().toLowerCase()] ?? "application/octet-stream";
