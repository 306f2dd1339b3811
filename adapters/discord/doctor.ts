import { randomUUID } from "node:crypto";
import { Routes } from "discord-api-types/v10";
import * as z from "zod";
import { type Config, type Diagnosis, messageOf } from "../../src/index.js";
import { receiptsInMemory, runTrial, trialMessage } from "../chat/trial.js";
import {
  type Application,
  createRest,
  fetchApplication,
  inviteLink,
  MESSAGE_CONTENT_FIX,
  mayReadMessages,
  persistently,
} from "./api.js";
import { Courier } from "./courier.js";
import { closureOf } from "./poster.js";

const shownSchema = z.object({ embeds: z.array(z.object({ image: z.object({ url: z.url() }).optional() })) });

export async function checkDiscord(config: Config): Promise<Diagnosis[]> {
  if (!config.DISCORD_TOKEN) return [];
  try {
    return diagnose(await fetchApplication(createRest(config)));
  } catch (error) {
    return [{ subject: "Discord token", outcome: "failed", detail: messageOf(error) }];
  }
}

function diagnose(application: Application): Diagnosis[] {
  const detail = `Signed in as ${application.name}. Invite it with ${inviteLink(application)}`;
  const diagnoses: Diagnosis[] = [
    { subject: "Discord token", outcome: "ok", detail },
    mayReadMessages(application)
      ? { subject: "Discord intent", outcome: "ok", detail: "Message Content is on." }
      : { subject: "Discord intent", outcome: "warning", detail: MESSAGE_CONTENT_FIX },
  ];
  if (application.interactions_endpoint_url) {
    diagnoses.push({
      subject: "Discord commands",
      outcome: "failed",
      detail:
        "Discord sends this app's commands to a web address instead of the bot. " +
        "Clear Interactions Endpoint URL in the Developer Portal (General Information).",
    });
  }
  return diagnoses;
}

/** Posts, edits and attaches a chart as an answer does. Nothing, if the id is not one of Discord's. */
export async function tryDiscordChannel(config: Config, channelId: string, png: Uint8Array): Promise<Diagnosis[]> {
  if (!/^\d+$/.test(channelId)) return [];
  return runTrial("Discord channel", channelTrial(config, channelId, png), (error) => {
    const closure = closureOf(error);
    return closure && `${closure} Check the id, and the bot's permissions there.`;
  });
}

async function* channelTrial(config: Config, channelId: string, png: Uint8Array): AsyncIterable<Diagnosis> {
  const rest = createRest(config);
  const courier = new Courier(rest, "", receiptsInMemory());
  const posted = await courier.post(channelId, trialMessage("Posting."), randomUUID());
  yield { subject: "Discord post", outcome: "ok", detail: "A message was posted." };

  const chart = { png, description: "A test chart" };
  const charted = await courier.edit(posted, { ...trialMessage("Adding a chart."), chart });
  const edited = await courier.edit(charted, trialMessage("Posted and edited. You can delete this."));
  yield { subject: "Discord edit", outcome: "ok", detail: "It was edited twice." };

  const subject = "Discord chart";
  if (!edited.hasChart || edited.noEmbeds) {
    const missing = [!edited.hasChart && "Attach Files", edited.noEmbeds && "Embed Links"].filter(Boolean);
    yield { subject, outcome: "failed", detail: `Give the bot ${missing.join(" and ")} in that channel.` };
    return;
  }
  const shown = await persistently(() => rest.get(Routes.channelMessage(channelId, edited.messageId)));
  yield shownSchema.parse(shown).embeds.some(({ image }) => image?.url.startsWith("http"))
    ? { subject, outcome: "ok", detail: "It was attached, and survived a later edit." }
    : { subject, outcome: "failed", detail: "A later edit lost the chart. Please report this as a bug." };
}
