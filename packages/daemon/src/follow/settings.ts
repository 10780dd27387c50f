import { defaultSettings, type Settings } from "@lull/core"
import { Ledger, readSettings } from "@lull/ledger"
import { lenientSettings } from "@lull/ledger/glance"
import * as Effect from "effect/Effect"

export type LiveSettings = { readonly settings: Settings; readonly fault: string | null }

/** Gives a reader of the settings file. While the file is broken, the last good settings hold. */
export const followSettings = Effect.map(Ledger, ({ home }) => {
  let lastGood: Settings | undefined

  /** With no good ones yet, the defaults hold, except for what the file says must not be recorded. */
  function cautious(): Settings {
    const { enabled, excludePaths } = lenientSettings(home).settings
    return { ...defaultSettings, enabled, excludePaths }
  }

  return Effect.match(readSettings(home), {
    onSuccess(settings): LiveSettings {
      lastGood = settings
      return { settings, fault: null }
    },
    onFailure: ({ message }): LiveSettings => ({ settings: lastGood ?? cautious(), fault: message }),
  })
})
