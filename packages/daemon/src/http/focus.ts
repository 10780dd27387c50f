import * as HttpApiBuilder from "@effect/platform/HttpApiBuilder"
import { Api } from "@lull/client"
import { setShield } from "@lull/operations"
import { answer } from "./breaks.ts"
import { ask } from "./questions.ts"

export const focusHandlers = HttpApiBuilder.group(Api, "focus", (handlers) =>
  handlers
    .handle("report", ({ urlParams }) => ask({ kind: "focus", ...urlParams }))
    .handle("shield", ({ payload }) => answer(setShield(payload.shield))),
)
