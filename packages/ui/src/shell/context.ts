import type { DaemonState } from "@lull/client/plain"
import { createContext } from "preact"
import { useContext } from "preact/hooks"
import type { Backend, Editor, Link } from "./backend.ts"

export type Lull = {
  readonly call: Backend["call"]
  readonly link: Link
  /** The last state heard, also while the daemon is gone. */
  readonly state: DaemonState | undefined
  /** Shows another view, such as "now", "routines", "break" or "break/<routine id>". */
  readonly go: (path: string) => void
  readonly editor?: Editor | undefined
}

export const LullContext = createContext<Lull>({
  call: () => Promise.reject(new Error("This page is not connected to lull.")),
  link: "gone",
  state: undefined,
  go: () => {},
})

export const useLull = () => useContext(LullContext)
