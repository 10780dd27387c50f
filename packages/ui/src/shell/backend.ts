import type {
  BreakFinish,
  BreakStart,
  DaemonState,
  DashboardRoutes,
  Deferral,
  Download,
  ExportQuery,
  HoldChange,
  Report,
  ShieldChange,
  Stored,
} from "@lull/client/plain"
import type { ReactionRun, Validation, Workload } from "@lull/core/internal"

export type Routes = DashboardRoutes & {
  "POST /api/events": [Report, Stored]
  "POST /api/break/start": [BreakStart, DaemonState]
  "POST /api/break/finish": [BreakFinish, DaemonState]
  "POST /api/break/snooze": [undefined, DaemonState]
  "POST /api/break/skip": [undefined, DaemonState]
  "GET /api/export": [ExportQuery, Download]
  "GET /api/checks": [undefined, Validation]
  "POST /api/checks/sleepiness": [{ readonly rating: number }, DaemonState]
  "POST /api/checks/workload": [Workload, DaemonState]
  "POST /api/checks/reactions": [ReactionRun, DaemonState]
  "POST /api/checks/defer": [Deferral, DaemonState]
  "POST /api/hold": [HoldChange, DaemonState]
  "POST /api/focus/shield": [ShieldChange, DaemonState]
}
export type Route = keyof Routes
export type Input<R extends Route> = Routes[R][0]
export type Output<R extends Route> = Routes[R][1]

/** "locked" is a daemon that answers, but does not know this page. */
export type Link = "connecting" | "up" | "gone" | "locked"

/** How the views reach the daemon: over HTTP in a browser, and through the extension in an editor. */
export type Backend = {
  /** It fails with an Error whose message is for the user. `signal` calls off a read that is no longer wanted. */
  readonly call: <R extends Route>(route: R, input: Input<R>, signal?: AbortSignal) => Promise<Output<R>>
  /** Tells of each new state, and keeps trying while the daemon is gone. Gives back a way to stop. */
  readonly follow: (listener: (link: Link, state?: DaemonState) => void) => () => void
}

/** What the views may ask of you: a command in a terminal, and a button in an editor. */
export type Remedy = "start" | "resume" | "install" | "import" | "export" | "turns" | "doctor"

export type Project = { readonly id: string; readonly name: string }

/** How far a break has come. Unless it is paused, it goes on from here for `leftMs`. */
export type Progress = {
  readonly playedMs: number
  readonly leftMs: number
  readonly isPaused: boolean
  readonly category: string
}

/** What only an editor has. */
export type Editor = {
  /** That of the active file. */
  readonly project: Project | undefined
  /** Whether the views show that project alone. */
  readonly isNarrowed: boolean
  readonly narrow: (isNarrowed: boolean) => void
  readonly apply: (remedy: Remedy) => void
  /** A panel is closed without warning, so the extension keeps what it needs to note the break. */
  readonly keep: (progress: Progress) => void
}
