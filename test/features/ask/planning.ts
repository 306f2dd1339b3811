export const isPlanner = ({ body }) => body.response_format?.json_schema.name === "plan";

/** From now on the planner gives this reply. A string is sent as it is. */
export function plan(models, reply) {
  const json = { commands: [], unanswered: [], discuss: false, ...reply };
  models.respond((call) => (isPlanner(call) ? (typeof reply === "string" ? reply : { json }) : undefined));
}
