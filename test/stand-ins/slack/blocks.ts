// Block Kit limits, and the conversions between what is typed, what is sent and what is seen.
import { array, checker, duplicate, hasPipeTable, object, problem, string, withoutCode } from "../chat/plumbing.js";

const textObject = (max, types = ["plain_text", "mrkdwn"]) =>
  object({ type: { enum: types }, text: string(max, 1) }, ["type", "text"]);
const plain = (max) => textObject(max, ["plain_text"]);
const typed = object({ type: { type: "string" } }, ["type"]);
const actionId = string(255, 1);

// Blocks and elements by type. Unknown properties pass, since Slack adds new ones often.
const SHAPES = Object.fromEntries(
  Object.entries({
    section: {
      ...object({ text: textObject(3000), fields: array(textObject(2000), 10, 1), accessory: typed }),
      anyOf: [{ required: ["text"] }, { required: ["fields"] }],
    },
    header: object({ text: plain(150) }, ["text"]),
    context: object(
      { elements: array(object({ type: { enum: ["plain_text", "mrkdwn", "image"] } }, ["type"]), 10, 1) },
      ["elements"],
    ),
    actions: object({ elements: array(typed, 25, 1) }, ["elements"]),
    image: {
      ...object(
        {
          alt_text: string(2000, 1),
          title: plain(2000),
          image_url: { ...string(3000), pattern: "^https?://" },
          slack_file: object({}),
        },
        ["alt_text"],
      ),
      oneOf: [{ required: ["image_url"] }, { required: ["slack_file"] }],
    },
    rich_text: object({ elements: array(typed, 1000, 1) }, ["elements"]),
    rich_text_section: object({ elements: array(typed, 1000, 1) }, ["elements"]),
    rich_text_list: object({ style: { enum: ["bullet", "ordered"] }, elements: array(typed, 1000, 1) }, [
      "style",
      "elements",
    ]),
    text: object({ text: { type: "string", minLength: 1 } }, ["text"]),
    link: object({ url: string(3000, 1) }, ["url"]),
    date: object({ timestamp: { type: "integer" } }, ["timestamp", "format"]),
    button: object(
      {
        text: plain(75),
        action_id: actionId,
        value: string(2000, 1),
        url: string(3000, 1),
        style: { enum: ["primary", "danger"] },
      },
      ["text"],
    ),
    mrkdwn: textObject(3000),
    plain_text: textObject(3000),
  }).map(([type, schema]) => [type, checker(schema)]),
);
const BLOCKS = ["section", "header", "context", "actions", "image", "rich_text"];
const checkList = checker(array(object({ type: { enum: BLOCKS }, block_id: string(255, 1) }, ["type"]), 50));

/** Every object in a block tree, in reading order, as `{ node, path, parents }`. */
export function walk(value, path = "", parents = []) {
  if (!value || typeof value !== "object") return [];
  const own = Array.isArray(value) ? [] : [{ node: value, path, parents }];
  const above = Array.isArray(value) ? parents : [...parents, value];
  return [...own, ...Object.entries(value).flatMap(([key, child]) => walk(child, `${path}/${key}`, above))];
}

export function checkBlocks(blocks) {
  const list = checkList(blocks, "/blocks");
  if (list.length) return list;
  const nodes = walk(blocks, "/blocks");
  const shapes = nodes.flatMap(({ node, path }) =>
    Object.hasOwn(SHAPES, node.type) ? SHAPES[node.type](node, path) : [],
  );
  if (shapes.length) return shapes;
  return [
    duplicate(blocks.map((block) => block.block_id)) && problem("/blocks", "unique", "a block_id is used twice"),
    ...nodes.map(
      ({ node, path }) =>
        node.type === "actions" &&
        duplicate(node.elements.map((e) => e.action_id)) &&
        problem(path, "unique", "an action_id is used twice in one block"),
    ),
  ].filter(Boolean);
}

// Exchange suffixes that are also top-level domains, plus the common generic ones.
const DOMAINS = "com|org|net|io|ai|to|hk|de|pa|as|ax|mc|sa|sz|ss|tw|si|st|co|mx|br|bo|nz|ir|ls|at|vi|cn|sg|be|us|uk";
const LINKABLE = new RegExp(
  `https?://[^\\s<>|]*[^\\s<>|.,)?!]|(?<![\\w.@-])(?:[a-z0-9-]+\\.)+(?:${DOMAINS})(?![\\w-])`,
  "gi",
);

/** What an app receives when a person types `text`: entities, auto-links and mentions. */
export const encodeTyped = (text, ids) =>
  text
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;")
    .replace(LINKABLE, (link) => (link.includes("://") ? `<${link}>` : `<http://${link}|${link}>`))
    .replace(/(?<!\w)@(bot|alice|bob)\b/g, (_, name) => `<@${ids[name]}>`)
    .replace(/(?<!\w)@(here|channel|everyone)\b/g, "<!$1>");

const richText = (e) =>
  ({
    user: `<@${e.user_id}>`,
    broadcast: `<!${e.range}>`,
    link: `<${e.url}|${e.text ?? e.url}>`,
    emoji: `:${e.name}:`,
    date: `<!date^${e.timestamp}^${e.format}|${e.fallback ?? ""}>`,
  })[e.type] ?? (e.text ?? "").replaceAll("&", "&amp;").replaceAll("<", "&lt;");

/** The shown pieces of a message as `{ kind, text, autoMention }`; with blocks, top-level text is only a fallback. */
export function pieces(message) {
  const top =
    message.blocks.length || !message.text
      ? []
      : [
          {
            kind: message.mrkdwn === false ? "plain_text" : "mrkdwn",
            text: message.text,
            autoMention: message.linkNames,
          },
        ];
  const nested = walk(message.blocks).flatMap(({ node, parents }) => {
    if (parents.some((parent) => parent.type === "button")) return [];
    if (["mrkdwn", "plain_text"].includes(node.type))
      return [{ kind: node.type, text: node.text, autoMention: node.type === "mrkdwn" && !node.verbatim }];
    if (/^rich_text_(section|quote|preformatted)$/.test(node.type))
      return [{ kind: "rich", text: (node.elements ?? []).map(richText).join("") }];
    return [];
  });
  return [...top, ...nested];
}

export function visibleText(message, nameOf) {
  const token = (_, target, label) => {
    if (target.startsWith("!date^")) return label ?? "";
    if (/^[@#!]/.test(target)) return `${target[0] === "#" ? "#" : "@"}${nameOf(target.slice(1))}`;
    return !label || target === `http://${label}` ? (label ?? target) : `${label} (${target})`;
  };
  return pieces(message)
    .map(({ kind, text }) =>
      kind === "plain_text" ? text : text.replace(/<((?:[@#!]|https?:|mailto:)[^<>|]*)(?:\|([^<>]*))?>/g, token),
    )
    .join("\n")
    .replaceAll("&lt;", "<")
    .replaceAll("&gt;", ">")
    .replaceAll("&amp;", "&");
}

/** User ids, 'role' and 'everyone' that the message mentions, its notification fallback included. */
export function mentionsIn(message) {
  const fallback = { kind: "mrkdwn", text: message.text, autoMention: message.linkNames };
  return [
    ...new Set(
      [fallback, ...pieces(message)]
        .filter((p) => p.kind !== "plain_text")
        .flatMap(({ text, autoMention }) => [
          ...[...text.matchAll(/<@(\w+)[|>]/g)].map((m) => m[1]),
          /<!subteam\^/.test(text) && "role",
          (/<!(here|channel|everyone)[|>]/.test(text) ||
            (autoMention && /(?<!\w)@(here|channel|everyone)\b/.test(withoutCode(text)))) &&
            "everyone",
        ])
        .filter(Boolean),
    ),
  ];
}

/** Whether standard Markdown was put where only mrkdwn is understood. */
export const hasForeignMarkdown = (message) =>
  pieces(message).some(
    ({ kind, text }) =>
      kind === "mrkdwn" && (hasPipeTable(text) || /\*\*\S.*?\*\*|\]\(https?:|^#{1,6} \S/m.test(withoutCode(text))),
  );

export const controls = (message) =>
  walk(message.blocks)
    .filter(({ node }) => node.type === "button")
    .map(({ node, parents }) => ({
      id: node.action_id,
      blockId: parents[0].block_id,
      label: node.text.text,
      value: node.value,
    }));
