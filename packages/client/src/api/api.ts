import * as HttpApi from "@effect/platform/HttpApi"
import { Access, Refused } from "./access.ts"
import { breaksGroup } from "./breaks.ts"
import { browsersGroup } from "./browsers.ts"
import { checksGroup } from "./checks.ts"
import { daemonGroup } from "./daemon.ts"
import { eegGroup } from "./eeg.ts"
import { eraseGroup } from "./erase.ts"
import { eventsGroup } from "./events.ts"
import { focusGroup } from "./focus.ts"
import { historyGroup } from "./history.ts"
import { loginGroup } from "./login.ts"
import { routinesGroup } from "./routines.ts"
import { settingsGroup } from "./settings.ts"
import { setupGroup } from "./setup.ts"
import { stateGroup } from "./state.ts"

/** All that the daemon answers. A new group is a line here, and a file of handlers in the daemon. */
export const Api = HttpApi.make("lull")
  .add(daemonGroup)
  .add(stateGroup)
  .add(eventsGroup)
  .add(breaksGroup)
  .add(checksGroup)
  .add(loginGroup)
  .add(historyGroup)
  .add(focusGroup)
  .add(routinesGroup)
  .add(settingsGroup)
  .add(setupGroup)
  .add(browsersGroup)
  .add(eegGroup)
  .add(eraseGroup)
  .addError(Refused)
  .middleware(Access)
  .prefix("/api")
