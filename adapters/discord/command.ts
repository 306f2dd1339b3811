import {
  type APIApplicationCommandBasicOption,
  type APIApplicationCommandSubcommandOption,
  ApplicationCommandOptionType,
  ApplicationIntegrationType,
  InteractionContextType,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from "discord-api-types/v10";
import { COMMANDS, type CommandSpec, type OptionSpec } from "../../src/index.js";
import type { Application } from "./api.js";

export const PRIVATE_OPTION = "private";

/** `/akinator`, with a subcommand for each row of the command table. */
export function slashCommand(application: Application): RESTPostAPIChatInputApplicationCommandsJSONBody {
  const { GuildInstall, UserInstall } = ApplicationIntegrationType;
  const { Guild, BotDM, PrivateChannel } = InteractionContextType;
  const offered = application.integration_types_config;
  const userInstall = !offered || UserInstall in offered;
  return {
    name: "akinator",
    description: "Investment research: what-ifs, outlooks, SWOTs and debates",
    integration_types: userInstall ? [GuildInstall, UserInstall] : [GuildInstall],
    contexts: userInstall ? [Guild, BotDM, PrivateChannel] : [Guild, BotDM],
    options: COMMANDS.map(subcommand),
  };
}

function subcommand({ name, description, text, options, file }: CommandSpec): APIApplicationCommandSubcommandOption {
  return {
    type: ApplicationCommandOptionType.Subcommand,
    name,
    description,
    options: [
      ...(text ? [textOption(text)] : []),
      ...(file ? [{ type: ApplicationCommandOptionType.Attachment, name: "file", ...file } as const] : []),
      ...options.map(flagOption),
      { type: ApplicationCommandOptionType.Boolean, name: PRIVATE_OPTION, description: "Only you see the answer" },
    ],
  };
}

function textOption({ symbol, ...text }: NonNullable<CommandSpec["text"]>): APIApplicationCommandBasicOption {
  return { type: ApplicationCommandOptionType.String, ...text, ...(symbol && { autocomplete: true }) };
}

function flagOption(option: OptionSpec): APIApplicationCommandBasicOption {
  const named = { name: option.flag, description: option.description };
  switch (option.type) {
    case "boolean":
      return { type: ApplicationCommandOptionType.Boolean, ...named };
    case "integer":
      return { type: ApplicationCommandOptionType.Integer, ...named, min_value: option.min, max_value: option.max };
    default:
      return { type: ApplicationCommandOptionType.String, ...named };
  }
}
