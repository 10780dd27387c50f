import type { DaemonState } from "@lull/client/plain"
import type { ComponentType } from "preact"
import { useEffect, useMemo, useRef, useState } from "preact/hooks"
import { DayView } from "../day/day-view.tsx"
import { HistoryView } from "../history/history-view.tsx"
import { NowView } from "../now/now-view.tsx"
import { BreakView } from "../player/break-view.tsx"
import { RoutinesView } from "../routines/routines-view.tsx"
import { SettingsView } from "../settings/settings-view.tsx"
import { WhatIfView } from "../what-if/what-if-view.tsx"
import type { Backend, Link } from "./backend.ts"
import { Banners } from "./banners.tsx"
import { LullContext } from "./context.ts"
import { Frame } from "./frame.tsx"

type View = {
  readonly path: string
  readonly title: string
  readonly View: ComponentType<{ readonly detail: string | undefined }>
}

const NOW: View = { path: "now", title: "Now", View: NowView }

/** In the order of the navigation. A new view is a line here. */
const VIEWS: readonly View[] = [
  NOW,
  { path: "day", title: "The day", View: DayView },
  { path: "history", title: "History", View: HistoryView },
  { path: "what-if", title: "What if", View: WhatIfView },
  { path: "routines", title: "Routines", View: RoutinesView },
  { path: "settings", title: "Settings", View: SettingsView },
]

const pathNow = () => location.hash.replace(/^#\/?/, "")

function usePath() {
  const [path, setPath] = useState(pathNow)
  useEffect(() => {
    const follow = () => setPath(pathNow())
    addEventListener("hashchange", follow)
    return () => removeEventListener("hashchange", follow)
  }, [])
  return path
}

/** Going back must not start a break again. */
const go = (path: string) =>
  pathNow().startsWith("break") ? location.replace(`#/${path}`) : location.assign(`#/${path}`)

function titleOf(state: DaemonState | undefined): string {
  const caller = state?.agents.find((each) => each.state === "blocked" && !each.guess)
  return caller
    ? `${caller.place} needs you · lull`
    : state?.breaks.offer
      ? "Time for a break · lull"
      : "lull"
}

export function App({ backend }: { readonly backend: Backend }) {
  const [{ link, state }, setHeard] = useState<{ link: Link; state: DaemonState | undefined }>({
    link: "connecting",
    state: undefined,
  })
  useEffect(
    () => backend.follow((link, state) => setHeard((last) => ({ link, state: state ?? last.state }))),
    [backend],
  )
  const lull = useMemo(() => ({ call: backend.call, link, state, go }), [backend, link, state])
  useEffect(() => {
    document.title = titleOf(state)
  }, [state])

  const [name = "", detail] = usePath().split("/")
  const shown = VIEWS.find(({ path }) => path === name) ?? NOW
  const lastName = useRef(name)
  useEffect(() => {
    // So that a keyboard or a screen reader goes on from the new view.
    if (lastName.current !== name) document.querySelector("h1")?.focus({ preventScroll: true })
    lastName.current = name
  }, [name])

  const links = VIEWS.map(({ path, title }) => (
    <a key={path} href={`#/${path}`} aria-current={path === shown.path ? "page" : undefined}>
      {title}
    </a>
  ))
  return (
    <LullContext.Provider value={lull}>
      {name === "break" ? (
        <main>
          <BreakView key={detail} id={detail} />
        </main>
      ) : (
        <Frame navigation={<nav aria-label="Views">{links}</nav>}>
          <Banners showsOffer={shown !== NOW} />
          <shown.View detail={detail} />
        </Frame>
      )}
    </LullContext.Provider>
  )
}
