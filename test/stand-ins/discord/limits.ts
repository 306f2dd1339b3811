// Discord's size and shape rules. Every check returns a list of `{ path, keyword, message }`.
import { array, checker, duplicate, length, object, problem, string } from "../chat/plumbing.js";

export const FLAG = { hasThread: 32, ephemeral: 64, loading: 128 };

/** Discord treats null like an absent field, so nulls are dropped before checking. */
export const withoutNulls = (value) => JSON.parse(JSON.stringify(value ?? null), (_, v) => v ?? undefined);

const media = object({ url: { ...string(2048), pattern: "^(https?|attachment)://\\S+$" } }, ["url"]);
const colour = { type: "integer", minimum: 0, maximum: 0xffffff };
const button = object(
  { type: { const: 2 }, style: { enum: [1, 2, 3, 4] }, label: string(80, 1), custom_id: string(100, 1) },
  ["type", "style", "label", "custom_id"],
);
const row = object({ type: { const: 1 }, components: array(button, 5, 1) }, ["type", "components"]);

const checkShape = checker(
  object({
    content: string(2000),
    components: array(row, 5),
    embeds: array(
      object({
        title: string(256),
        description: string(4096),
        color: colour,
        image: media,
        footer: object({ text: string(2048) }),
        author: object({ name: string(256) }),
        fields: array(object({ name: string(256), value: string(1024) }, ["name", "value"]), 25),
      }),
      10,
    ),
  }),
);
export const checkRequest = checker(
  object({
    nonce: { type: ["string", "integer"], maxLength: 25 },
    flags: { type: "integer" },
    attachments: array(object({ description: string(1024) }, ["id"]), 10),
    allowed_mentions: {
      ...object({
        parse: array({ enum: ["users", "roles", "everyone"] }, 3),
        users: array({}, 100),
        roles: array({}, 100),
      }),
      // A mention type may be parsed wholesale or listed by id, not both.
      allOf: ["users", "roles"].map((kind) => ({
        not: object({ parse: { type: "array", contains: { const: kind } }, [kind]: { type: "array", minItems: 1 } }, [
          "parse",
          kind,
        ]),
      })),
    },
  }),
);

export const buttonsOf = (components) => components.flatMap((each) => each.components);
export const embedTexts = (e) => [
  e.author?.name,
  e.title,
  e.description,
  ...(e.fields ?? []).flatMap((f) => [f.name, f.value]),
  e.footer?.text,
];

/** Checks a message as it would stand after a create or an edit. */
export function checkMessage({ content, embeds, components }) {
  const shape = checkShape({ content, embeds, components });
  if (shape.length) return shape;
  return [
    length(embeds.flatMap(embedTexts)) > 6000 &&
      problem("/embeds", "MAX_EMBED_SIZE_EXCEEDED", "embeds hold more than 6000 characters in total"),
    embeds.some((e) => !length(embedTexts(e)) && !e.image) && problem("/embeds", "required", "an embed is empty"),
    duplicate(buttonsOf(components).map((c) => c.custom_id)) &&
      problem("/components", "COMPONENT_CUSTOM_ID_DUPLICATED", "a custom_id is used twice"),
  ].filter(Boolean);
}

const choices = array(
  object({ name: string(100, 1), value: { type: ["string", "number"], maxLength: 100 } }, ["name", "value"]),
  25,
);
export const checkChoices = checker(object({ choices }, ["choices"]));
export const checkThread = checker(
  object(
    { name: string(100, 1), auto_archive_duration: { enum: [60, 1440, 4320, 10080] }, type: { enum: [10, 11, 12] } },
    ["name"],
  ),
);

const checkNode = checker(
  object(
    {
      name: { type: "string", pattern: "^[-_'\\p{L}\\p{N}\\p{sc=Deva}\\p{sc=Thai}]{1,32}$" },
      description: string(100, 1),
      options: array(object({ type: { type: "integer", minimum: 1, maximum: 11 } }, ["type"]), 25),
      choices,
      max_length: { type: "integer", minimum: 1, maximum: 6000 },
      contexts: array({ enum: [0, 1, 2] }, 3, 1),
      integration_types: array({ enum: [0, 1] }, 2, 1),
    },
    ["name", "description"],
  ),
);

/** `level` is 'command', or the option type: 1 subcommand, 2 group, 3 and up a value. */
function checkTree(node, level, path) {
  const own = checkNode(node, path);
  if (own.length) return own;
  const options = node.options ?? [];
  const branches = options.filter((o) => o.type <= 2);
  const badNesting =
    level === "command"
      ? branches.length > 0 && branches.length < options.length
      : level === 2
        ? options.some((o) => o.type !== 1)
        : level === 1
          ? branches.length > 0
          : options.length > 0;
  return [
    node.name !== node.name.toLowerCase() &&
      problem(`${path}/name`, "APPLICATION_COMMAND_INVALID_NAME", "names must be lower case"),
    badNesting &&
      problem(
        `${path}/options`,
        "APPLICATION_COMMAND_OPTIONS_TYPE_INVALID",
        "subcommands, groups and values are nested or mixed wrongly",
      ),
    duplicate(options.map((o) => o.name)) &&
      problem(`${path}/options`, "APPLICATION_COMMAND_OPTIONS_NAME_INVALID", "an option name is used twice"),
    options.some((o, i) => o.required && i > 0 && !options[i - 1].required) &&
      problem(`${path}/options`, "APPLICATION_COMMAND_OPTIONS_REQUIRED_INVALID", "required options must come first"),
    node.autocomplete &&
      node.choices?.length &&
      problem(path, "APPLICATION_COMMAND_OPTION_INVALID", "autocomplete excludes choices"),
    ...options.flatMap((o, i) => checkTree(o, o.type, `${path}/options/${i}`)),
  ].filter(Boolean);
}
const commandTexts = (node) => [
  node.name,
  node.description,
  String(node.value ?? ""),
  ...[...(node.options ?? []), ...(node.choices ?? [])].flatMap(commandTexts),
];

export function checkCommand(command, path = "") {
  const tree = checkTree(command, "command", path);
  if (tree.length || length(commandTexts(command)) <= 8000) return tree;
  return [problem(path, "APPLICATION_COMMAND_TOO_LARGE", "the command holds more than 8000 characters in total")];
}
