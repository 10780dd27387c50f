import * as HttpApi from "@effect/platform/HttpApi"
import { Access, Refused } from "./access.ts"
import { breaksGroup } from "./breaks.ts"
import { daemonGroup } from "./daemon.ts"
import { eventsGroup } from "./events.ts"
import { stateGroup } from "./state.ts"

/** All that the daemon answers. A new group is a line here, and a file of handlers in the daemon. */
export const Api = HttpApi.make("lull")
  .add(daemonGroup)
  .add(stateGroup)
  .add(eventsGroup)
  .add(breaksGroup)
  .addError(Refused)
  .middleware(Access)
  .prefix("/api")
