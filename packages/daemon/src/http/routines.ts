import * as HttpApiBuilder from "@effect/platform/HttpApiBuilder"
import { Api } from "@lull/client"
import { browseRoutines, removeProgram, saveProgram } from "@lull/operations"
import * as Effect from "effect/Effect"
import { refused } from "./states.ts"

const routines = Effect.mapError(browseRoutines, refused)

export const routinesHandlers = HttpApiBuilder.group(Api, "routines", (handlers) =>
  handlers
    .handle("list", () => routines)
    .handle("save", ({ payload }) =>
      saveProgram(payload).pipe(Effect.mapError(refused), Effect.andThen(routines)),
    )
    .handle("remove", ({ payload }) =>
      removeProgram(payload.id).pipe(Effect.mapError(refused), Effect.andThen(routines)),
    ),
)
