import { ProgressLocation, window as ui } from "vscode"
import { type Tools, tell } from "./tools.ts"

const HERE = "When an agent needs you, lull calls you back like this."
const [YES, WITH_SOUND, NO] = ["Yes", "Yes, and add a sound", "No"]

/** The desktop is tried too, since calls go there while the editor is not in front. */
export async function testCall({ daemon, lull }: Tools): Promise<void> {
  const { fault } = await ui.withProgress({ location: ProgressLocation.Notification, title: HERE }, () =>
    daemon.request("POST /api/desktop/test", undefined),
  )
  if (fault) return tell(`${HERE} It cannot call you on the desktop (${fault}), so keep this window in view.`)
  const answer = await ui.showInformationMessage(
    "While you are in another program, lull calls you on the desktop. Did its test arrive there?",
    YES,
    WITH_SOUND,
    NO,
  )
  if (answer === WITH_SOUND) await lull("config", "set", "notices.sound", "true")
  if (answer !== NO) return
  // Calls would go on going there, unseen.
  await lull("config", "set", "notices.desktop", "false")
  tell("lull will call you in the editor instead. The setting notices.desktop turns the desktop on again.")
}
