import type { Call, Options, Reply, Schema } from "./types.js";

/** What each look-up so far found, as the prompt gives it. */
export function lookUpsIn({ text }: Call): string[] {
  return text
    .split(/^You looked up .*\n/m)
    .slice(1)
    .map((found) => found.trim());
}

/** A reply that fits whatever the request asked for. */
export function draftReply(call: Call, options: Options): Reply {
  const { tools = [], response_format: format } = call.body;
  const round = lookUpsIn(call).length;
  if (options.skipsTools && tools.length > 0) return options.prose;
  const submit = tools.find((tool) => tool.function.name.startsWith("submit"));
  const others = tools.filter((tool) => tool !== submit);
  const tool = (round >= options.toolRounds ? submit : undefined) ?? others[round % others.length] ?? submit;
  if (tool) return { toolCalls: [{ name: tool.function.name, args: instanceOf(tool.function.parameters, options) }] };
  return format ? { json: instanceOf(format.json_schema.schema, options) } : options.prose;
}

function instanceOf(schema: Schema, options: Options, name = ""): unknown {
  if (Object.hasOwn(options.fields, name)) return options.fields[name];
  const types = schema.anyOf?.map(({ type }) => type) ?? [schema.type].flat();
  if (options.sparse && types.includes("null")) return null;
  if ("const" in schema) return schema.const;
  if (schema.enum) return pickFrom(schema.enum, options, name);
  if (schema.anyOf) return instanceOf(branchOf(schema.anyOf, options), options, name);
  switch (types.find((type) => type !== "null")) {
    case "object":
      return Object.fromEntries(
        Object.entries(schema.properties ?? {}).map(([key, child]) => [key, instanceOf(child, options, key)]),
      );
    case "array": {
      const length = clamp(options.arrayLength, schema.minItems, schema.maxItems);
      return Array.from({ length }, () => instanceOf(schema.items ?? {}, options, name));
    }
    case "string":
      if (schema.format === "date") return "2026-01-15";
      return options.prose.padEnd(schema.minLength ?? 0, ".").slice(0, schema.maxLength);
    case "integer":
      return Math.round(numberOf(schema, options, name));
    case "number":
      return numberOf(schema, options, name);
    case "boolean":
      return true;
    default:
      return null;
  }
}

function pickFrom(values: unknown[], { pick }: Options, name: string): unknown {
  if (typeof pick === "function") return pick(values, name) ?? values[0];
  if (Array.isArray(pick)) return pick.find((value) => values.includes(value)) ?? values[0];
  return values.at(pick === "last" ? -1 : 0);
}

function branchOf(all: Schema[], { pick }: Options): Schema {
  const branches = all.filter(({ type }) => type !== "null");
  const isPreferred = ({ properties = {} }: Schema): boolean =>
    Array.isArray(pick) && Object.values(properties).some((tag) => pick.includes(tag.const));
  return branches.find(isPreferred) ?? branches.at(pick === "last" ? -1 : 0) ?? {};
}

function numberOf(schema: Schema, { number }: Options, name: string): number {
  if (typeof number === "function") return number(schema, name);
  const step = schema.type === "integer" ? 1 : 0.001;
  const min = schema.minimum ?? (schema.exclusiveMinimum ?? -Infinity) + step;
  const max = schema.maximum ?? (schema.exclusiveMaximum ?? Infinity) - step;
  const wanted = typeof number === "number" ? number : { min, max, mid: (min + max) / 2 }[number];
  return clamp(Number.isFinite(wanted) ? wanted : 1, min, max);
}

function clamp(value: number, min = -Infinity, max = Infinity): number {
  return Math.min(Math.max(value, min), max);
}
