import type { Action, Understood } from "../domain/answer.js";
import type { CommandSpec, OptionSpec } from "../domain/command.js";
import { UsageError } from "../domain/errors.js";
import type { PendingPlan, Plan } from "../domain/plan.js";
import { MAX_TEXT_LENGTH, type Request, type Utterance } from "../domain/request.js";
import type { Command, Feature, FeatureAction } from "../features/feature.js";
import type { NamedGrammar } from "../understand/candidates.js";
import { checkOption } from "./options.js";

/** All that the request path knows of the features. Making one loads none of their code. */
export class CommandTable {
  readonly specs: readonly CommandSpec[];
  /** Every command's options, once each. */
  readonly options: readonly OptionSpec[];
  readonly #commands: readonly Command[];
  #grammars?: Promise<NamedGrammar[]>;

  constructor(readonly features: readonly Feature[]) {
    this.#commands = features.flatMap(({ commands }): Command[] => commands);
    this.specs = this.#commands.flatMap(({ spec }) => spec ?? []);
    this.options = [...new Map(this.specs.flatMap(({ options }) => options.map((each) => [each.key, each]))).values()];
  }

  get menu(): string[] {
    return this.#commands.flatMap(({ menu }) => menu ?? []);
  }

  of({ kind }: PendingPlan): Command {
    const command = this.#commands.find((each) => each.kind === kind);
    if (!command) throw new Error(`No command runs a plan of the kind ${kind}.`);
    return command;
  }

  named(name: string): CommandSpec | undefined {
    return this.specs.find((spec) => spec.name === name);
  }

  action(name: string): FeatureAction | undefined {
    const owner = this.features.find(({ actions = {} }) => Object.hasOwn(actions, name));
    return owner?.actions?.[name as Action];
  }

  writes(plan: Plan): boolean {
    return this.of(plan).traits.writes(plan);
  }

  /** Nobody is refused these, whether as a command or typed as a message. */
  isUnlimited({ command, text }: Utterance): boolean {
    const name = command === "ask" ? text.toLowerCase().replace(/[.!]$/, "") : command;
    return this.#commands.some(({ spec, traits }) => traits.unlimited && spec?.name === name);
  }

  isPersonal(utterance: Utterance): boolean {
    return this.#commands.some(({ traits }) => traits.isPersonal?.(utterance));
  }

  /** Checks a command from any source. Throws a `UsageError` that says what is wrong. */
  checkUtterance(name: string, text: string, given: Record<string, unknown> = {}): Utterance {
    const spec = this.named(name);
    if (!spec) {
      throw new UsageError(`There is no such command. Try one of: ${this.specs.map((each) => each.name).join(", ")}.`);
    }
    if (text.length > MAX_TEXT_LENGTH) {
      throw new UsageError(
        `That is ${text.length} characters long, and the limit is ${MAX_TEXT_LENGTH}. Please shorten it.`,
      );
    }
    const options: Record<string, unknown> = {};
    for (const [key, value] of Object.entries(given)) {
      if (value === undefined || value === null) continue;
      // `ask` stands in for every other command, so it takes all their options.
      const option = (name === "ask" ? this.options : spec.options).find((each) => each.key === key);
      if (!option) throw new UsageError(`${name} has no option called ${key.slice(0, 40)}.`);
      options[key] = checkOption(option, value);
    }
    return { command: spec.name, text: text.trim(), options };
  }

  grammars(): Promise<NamedGrammar[]> {
    this.#grammars ??= Promise.all(this.#commands.map((command) => this.#load(command))).then((all) => all.flat());
    return this.#grammars;
  }

  /** Those that read one command's text, without loading the rest. */
  async grammarsOf(name: string): Promise<NamedGrammar[]> {
    const own = this.#commands.filter(({ spec }) => spec?.name === name);
    return (await Promise.all(own.map((command) => this.#load(command)))).flat();
  }

  /** The plan as a command that can be typed again. */
  async write(plan: Plan): Promise<string | undefined> {
    return (await this.of(plan).grammar?.())?.write?.(plan);
  }

  /** The question as asked, for scripts. A question back reports what has been understood so far. */
  async understood(plan: Plan): Promise<Understood> {
    const asked = (plan.kind === "clarify" && plan.pending) || plan;
    return { symbols: plan.symbols, ...(await this.of(asked).grammar?.())?.understood?.(asked) };
  }

  /** Loads every command's code, which the first person to ask should not wait for. */
  async load(): Promise<void> {
    await Promise.all([this.grammars(), ...this.#commands.map((command) => command.workflow())]);
  }

  async #load(command: Command): Promise<NamedGrammar[]> {
    const grammar = await command.grammar?.();
    if (!grammar) return [];
    const { spec, role } = command;
    const ignored = ({ options, file }: Pick<Request, "options" | "file">): string[] => [
      ...this.options
        .filter(({ key }) => options[key] && !spec?.options.some((each) => each.key === key))
        .map(({ flag }) => `--${flag}`),
      ...(file && !spec?.file ? [file.name] : []),
    ];
    return [{ ...grammar, spec, role, ignored, writes: (plan) => this.writes(plan) }];
  }
}
