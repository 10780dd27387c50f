import * as HttpApiEndpoint from "@effect/platform/HttpApiEndpoint"
import * as HttpApiGroup from "@effect/platform/HttpApiGroup"
import * as Schema from "effect/Schema"

export const Health = Schema.Struct({ pid: Schema.Int, version: Schema.String, startedAt: Schema.Number })
export type Health = typeof Health.Type

export const daemonGroup = HttpApiGroup.make("daemon")
  .add(HttpApiEndpoint.get("health", "/health").addSuccess(Health))
  .add(HttpApiEndpoint.post("stop", "/stop"))
