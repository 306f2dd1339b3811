import type { Request } from "../../domain/request.js";
import { Portfolios } from "../../holdings/portfolios.js";
import type { Services } from "../../workflow/run.js";
import { uploadKey } from "./upload.js";

export async function erase(
  member: Pick<Request, "workspace" | "user">,
  { store }: Services,
): Promise<string | undefined> {
  await store.delete(uploadKey(member));
  const hadOne = await new Portfolios(store).erase(member.workspace, member.user.id);
  return hadOne ? "your portfolio" : undefined;
}
