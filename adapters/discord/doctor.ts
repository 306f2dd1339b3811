import { type Config, type Diagnosis, messageOf } from "../../src/index.js";
import {
  type Application,
  createRest,
  fetchApplication,
  inviteLink,
  MESSAGE_CONTENT_FIX,
  mayReadMessages,
} from "./api.js";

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
