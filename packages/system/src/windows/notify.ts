import * as Effect from "effect/Effect"
import { escapeMarkup } from "../markup.ts"
import { firstOnPath, run } from "../program.ts"
import { untilTimeout } from "../showing.ts"
import type { Env, Notice, Notifier } from "../system.ts"
import { POWERSHELL, powerShell, withInput } from "./powershell.ts"

/** Windows shows toasts only for a registered application, so they come under PowerShell's name. */
const APPLICATION = String.raw`{1AC14E77-02E7-4E5D-B744-2EB1AE5198B7}\WindowsPowerShell\v1.0\powershell.exe`

/** Shows a toast until stdin closes. It cannot hear of a press, so there are no buttons. */
const SHOW = powerShell([
  "$manager = [Windows.UI.Notifications.ToastNotificationManager, Windows.UI.Notifications, ContentType = WindowsRuntime]",
  "$xml = [Windows.Data.Xml.Dom.XmlDocument, Windows.Data.Xml.Dom, ContentType = WindowsRuntime]::new()",
  "$xml.LoadXml($env:LULL_INPUT)",
  "$toast = [Windows.UI.Notifications.ToastNotification]::new($xml)",
  `$notifier = $manager::CreateToastNotifier('${APPLICATION}')`,
  "$notifier.Show($toast)",
  "[void][Console]::In.ReadLine()",
  "$notifier.Hide($toast)",
])

const toastOf = ({ title, body, sound }: Notice) =>
  `<toast duration="long"><visual><binding template="ToastGeneric"><text>${escapeMarkup(title)}</text>` +
  `<text>${escapeMarkup(body)}</text></binding></visual><audio silent="${!sound}"/></toast>`

export const windowsNotifier = (env: Env): Notifier => ({
  canNotify: firstOnPath(env, POWERSHELL) !== undefined,
  notifier: POWERSHELL,
  notify: untilTimeout((notice) =>
    Effect.as(run(SHOW, withInput(env, toastOf(notice)), { stopBy: "closing stdin" }), null),
  ),
})
