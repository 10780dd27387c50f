// The present, for the bundles that must start quickly. Nothing here loads Effect or folds the past.
import { askHosts, labelled } from "@lull/agents/internal/live"
import { chatsOf, presentReducers } from "@lull/core/internal"
import { appendEvents, attempt, type Env } from "@lull/ledger/internal/append"
import { lenientSettings, present } from "@lull/ledger/internal/present"
import { tuneForOneJob } from "./engine.ts"

export function presentIn(home: string, env: Env, now: number) {
  const { settings } = lenientSettings(home)
  const stored = present(home, settings, now, tuneForOneJob)
  const news = stored.pause || !settings.enabled ? [] : askHosts(home, env, stored.state, now)
  attempt(() => appendEvents(home, news))
  const { state, pause } = news.length > 0 ? present(home, settings, now) : stored
  const view = presentReducers({ settings }).view(state, now)
  return {
    view,
    chats: labelled(home, env, chatsOf(view, now)),
    paused: pause ?? (settings.enabled ? null : {}),
  }
}
