import { delimiter } from "node:path"
import * as Effect from "effect/Effect"
import { type Command, launch } from "./program.ts"
import { type Env, OpenFailed } from "./system.ts"

/** BROWSER lists programs as PATH lists folders. Each is a path, or words with `%s` for the address. */
const chosenBrowsers = (env: Env, url: string): Command[] =>
  (env.BROWSER ?? "").split(delimiter).flatMap((entry): Command[] => {
    const [program, ...words] = entry.trim().split(/\s+/)
    if (!program) return []
    const args = (entry.includes("%s") ? words : [...words, "%s"]).map((word) => word.split("%s").join(url))
    const asPath: Command = [entry, url]
    return words.length > 0 ? [asPath, [program, ...args]] : [asPath]
  })

export const opener = (env: Env, byDefault: Command) => (url: string) => {
  if (!/^(https?|file):\/\//i.test(url))
    return Effect.fail(new OpenFailed({ url, reason: "not a web address" }))
  const commands: Command[] = [...chosenBrowsers(env, url), [...byDefault, url]]
  return Effect.mapError(
    Effect.firstSuccessOf(commands.map((command) => launch(command, env))),
    ({ reason }) => new OpenFailed({ url, reason }),
  )
}
