import * as HttpApiBuilder from "@effect/platform/HttpApiBuilder"
import { Api } from "@lull/client"
import { ask } from "./questions.ts"

export const eraseHandlers = HttpApiBuilder.group(Api, "erase", (handlers) =>
  handlers.handle("clear", ({ payload }) => ask({ kind: "clear", ...payload })),
)
