import { join } from "node:path"
import { BY_FILE_ALONE, userFolder, WRITTEN_BY } from "../login.ts"
import type { Env, System, Variables } from "../system.ts"

const STARTUP = ["Microsoft", "Windows", "Start Menu", "Programs", "Startup"]

/** In ASCII, since the script is read in the machine's own code page. */
const literal = (text: string) =>
  `"${text.replaceAll('"', '""').replace(/[^ -~]/g, (unit) => `" & ChrW(${unit.charCodeAt(0)}) & "`)}"`

/** `Run` expands %NAME% once, so the command comes in a variable. Its 0 hides the console window. */
function scriptText(command: readonly string[], variables: Variables): string {
  const LULL_LOGIN = command.map((word) => (/^[\w-]+$/.test(word) ? word : `"${word}"`)).join(" ")
  return [
    `' ${WRITTEN_BY}`,
    'Set shell = CreateObject("WScript.Shell")',
    'Set variables = shell.Environment("Process")',
    ...Object.entries({ ...variables, LULL_LOGIN }).map(
      ([name, value]) => `variables(${literal(name)}) = ${literal(value)}`,
    ),
    'shell.Run "%LULL_LOGIN%", 0, False',
    "",
  ].join("\r\n")
}

export const windowsLogin =
  (env: Env): System["loginItem"] =>
  (command, variables) => ({
    path: join(env.APPDATA || join(userFolder(env), "AppData", "Roaming"), ...STARTUP, "lull.vbs"),
    text: scriptText(command, variables),
    ...BY_FILE_ALONE,
  })
