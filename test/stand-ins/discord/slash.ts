// What the Discord client does with a typed slash command before it sends it.
import { must, poll } from "../chat/plumbing.js";

/** Walks the registered tree; returns the leaf's options, the leftover words and a builder for the payload. */
export async function resolveCommand(world, line, channel) {
  const { ids } = world;
  const [name, ...words] = line.trim().replace(/^\//, "").split(/\s+/);
  const find = () => world.commands.find((c) => c.type === 1 && c.name === name);
  const command = must(await poll(find, 5000), `/${name} is not registered for this place`);
  const contexts = command.contexts ?? [0, 1];
  must(contexts.includes(channel.guild_id ? 0 : 1), `/${name} is not offered in this context`);
  must(
    (command.integration_types ?? [0]).includes(channel.guild_id === ids.foreignGuild ? 1 : 0),
    `/${name} is not offered for this kind of install`,
  );
  const path = [];
  let node = command;
  while (node.options?.[0]?.type <= 2) {
    const word = words.shift();
    node = must(
      node.options.find((o) => o.name === word),
      `"${word ?? ""}" is not one of: ${node.options.map((o) => o.name).join(", ")}`,
    );
    path.push(node);
  }
  const payload = (values) => ({
    id: command.id,
    name,
    type: 1,
    resolved: resolvedIn(world, values),
    options: path.reduceRight((inner, branch) => [{ name: branch.name, type: branch.type, options: inner }], values),
  });
  return { specs: node.options ?? [], words, payload };
}

/** The files given as options, and the members that text options mention. */
function resolvedIn(world, values) {
  const files = values.filter(({ type }) => type === 11).map(({ value }) => world.uploads.get(value));
  const mentioned = values.flatMap(({ value }) => [...String(value).matchAll(/<@!?(\d+)>/g)].map((m) => m[1]));
  return {
    attachments: Object.fromEntries(files.map((file) => [file.id, world.wireFile(file)])),
    users: Object.fromEntries(mentioned.map((id) => [id, world.users.get(id)])),
  };
}

export function bindOptions(specs, words, named = {}) {
  const values = { ...named };
  const loose = words.filter((word) => {
    const spec = specs.find((s) => word.startsWith(`${s.name}:`));
    if (spec) values[spec.name] = word.slice(spec.name.length + 1);
    return !spec;
  });
  const free = specs.filter((s) => !(s.name in values));
  const slots = free.some((s) => s.required) ? free.filter((s) => s.required) : free.slice(0, 1);
  slots.forEach((slot, i) => {
    if (loose.length) values[slot.name] = loose.splice(0, i === slots.length - 1 ? Infinity : 1).join(" ");
  });
  must(loose.length === 0, `No option takes "${loose.join(" ")}"`);
  return Object.entries(values).map(([name, input]) => {
    const spec = must(
      specs.find((s) => s.name === name),
      `No option "${name}"; there are: ${specs.map((s) => s.name).join(", ")}`,
    );
    return { name, type: spec.type, value: optionValue(spec, input) };
  });
}

/** Converts and checks a value the way the Discord client does before it lets a command go. */
function optionValue(spec, input) {
  const check = (ok) => must(ok, `Option "${spec.name}" does not accept ${JSON.stringify(input)}`);
  if (spec.type === 3)
    return (
      check(String(input).length >= (spec.min_length ?? 1) && String(input).length <= (spec.max_length ?? 6000)) &&
      String(input)
    );
  if (spec.type === 5) return check(/^(true|false)$/.test(input)) && String(input) === "true";
  if (spec.type === 11) return input;
  must(spec.type === 4, `Option type ${spec.type} is not modelled`);
  const number = Number(input);
  check(Number.isInteger(number) && !(number < spec.min_value) && !(number > spec.max_value));
  return number;
}
