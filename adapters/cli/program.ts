import { Command } from "commander";
import { closest, distance } from "fastest-levenshtein";
import manifest from "../../package.json" with { type: "json" };
import { type Akinator, COMMANDS, type CommandSpec, createAkinator, type OptionSpec } from "../../src/index.js";
import type { OneShotFlags } from "./one-shot.js";
import { addOperatorCommands } from "./operator-commands.js";

const PLACEHOLDERS: Record<OptionSpec["type"], string> = {
  boolean: "",
  date: " <date>",
  text: " <text>",
  integer: " <n>",
};

async function withAkinator(work: (akinator: Akinator) => Promise<void>): Promise<void> {
  const akinator = await createAkinator();
  try {
    await work(akinator);
  } finally {
    await akinator.close();
  }
}

/** The executable's commands. Each loads its own code when it runs, so that `--help` is instant. */
export function buildProgram(): Command {
  const program = new Command("akinator")
    .description(
      "Investment research with every figure traced to data.\nWith no command: serves if a Discord or Slack token is set, and otherwise chats in the terminal.",
    )
    .version(manifest.version)
    .helpCommand(false)
    .exitOverride()
    .showHelpAfterError("Run `akinator --help` for the commands.")
    .argument("[command...]")
    .usage("[command] [options]")
    .action(async ([unknown]: string[]) => {
      if (unknown !== undefined) program.error(adviceOn(unknown, program));
      await withAkinator(async (akinator) => {
        const { DISCORD_TOKEN, SLACK_BOT_TOKEN } = akinator.config;
        if (DISCORD_TOKEN || SLACK_BOT_TOKEN)
          return (await import("./serve.js")).serve(akinator, { listens: true, works: true });
        return (await import("./terminal-chat.js")).chat(akinator);
      });
    });

  program.commandsGroup("Questions:");
  for (const spec of COMMANDS) addQuestion(program, spec);
  explainOneCommand(program);
  program.commandsGroup("Running the bot:");
  program
    .command("serve")
    .description("Run every platform whose token is set, the HTTP API and a worker")
    .option("--no-worker", "leave jobs to `akinator worker` processes")
    .action(({ worker }: { worker: boolean }) =>
      withAkinator(async (akinator) => (await import("./serve.js")).serve(akinator, { listens: true, works: worker })),
    );
  program
    .command("worker")
    .description("Run jobs from Redis")
    .action(() =>
      withAkinator(async (akinator) => (await import("./serve.js")).serve(akinator, { listens: false, works: true })),
    );
  program
    .command("mcp")
    .description("Run the MCP server on stdio")
    .action(() =>
      withAkinator(async (akinator) => (await import("../mcp/server.js")).serveMcp(akinator, manifest.version)),
    );
  addOperatorCommands(program);
  return program;
}

/** `akinator help alert` does what it does in other programs. */
function explainOneCommand(program: Command): void {
  const named = (name?: string): Command | undefined => program.commands.find((each) => each.name() === name);
  named("help")?.hook("preAction", ({ args: [name] }) => {
    if (name !== undefined) (named(name) ?? program.error(adviceOn(name, program))).help();
  });
}

/** Commander suggests a command only for a program that does nothing without one. */
function adviceOn(word: string, { commands }: Command): string {
  const nearest = closest(
    word.toLowerCase(),
    commands.map((command) => command.name()),
  );
  // Two swapped letters count as two slips.
  const isTypo = distance(word.toLowerCase(), nearest) <= Math.floor(word.length / 2.5);
  const advice = isTypo ? `Did you mean ${nearest}?` : "To ask in your own words: akinator ask 'your question'";
  return `There is no command called ${word}. ${advice}`;
}

function addQuestion(program: Command, spec: CommandSpec): void {
  const command = program
    .command(spec.name)
    .description(spec.description)
    .addHelpText("after", `\nExample: akinator ${quoted(spec)}`);
  if (spec.text)
    command.argument(spec.text.required ? `<${spec.text.name}...>` : `[${spec.text.name}...]`, spec.text.description);
  for (const { flag, type, description } of spec.options) command.option(`--${flag}${PLACEHOLDERS[type]}`, description);
  if (spec.file) command.option("--file <path>", spec.file.description);
  command
    .option("--json", "print the answer as JSON")
    .option("--conversation <id>", "carry on from earlier questions with this id")
    .option("--chart <file>", "write the chart as a PNG")
    .option("--memo <file>", "write the memo: a PDF if the name ends in .pdf, else Markdown")
    .option("--csv <file>", "write the answer's table as CSV")
    .action(() =>
      withAkinator(async (akinator) =>
        (await import("./one-shot.js")).answerOnce(
          akinator,
          spec,
          command.args.join(" "),
          command.opts<OneShotFlags>(),
        ),
      ),
    );
}

/** Single quotes, because a shell would read `$10` as a variable. */
function quoted({ name, example }: CommandSpec): string {
  const text = example.slice(name.length + 1);
  return /[ $]/.test(text) ? `${name} '${text}'` : example;
}
