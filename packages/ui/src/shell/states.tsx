import type { ComponentChildren } from "preact"
import { useLull } from "./context.ts"
import type { Query } from "./hooks.ts"
import { Remedy } from "./remedy.tsx"

/** A view with nothing to show: what is missing, and the way to get it. */
export const Empty = ({
  title,
  children,
}: {
  readonly title: string
  readonly children?: ComponentChildren
}) => (
  <div class="empty">
    <svg viewBox="0 0 96 32" width="96" height="32" aria-hidden="true">
      <path d="M3 16c7-17 14-17 21 0s14 13 21 3 10-3 16-3h32" />
    </svg>
    <h2>{title}</h2>
    {children}
  </div>
)

export const Loading = () => (
  <div class="loading" role="status" aria-label="Loading">
    <div />
    <div />
    <div />
  </div>
)

export const Problem = ({ children }: { readonly children: string | undefined | null }) =>
  children ? (
    <p class="problem" role="alert">
      {children}
    </p>
  ) : null

export function Unreachable() {
  return useLull().link === "locked" ? (
    <Empty title="This page needs a new link">
      <p>
        A link works only once. Run <code>lull ui</code> for another.
      </p>
    </Empty>
  ) : (
    <Empty title="Waiting for the daemon">
      <p>
        This fills in by itself once it is back. <Remedy name="start" />
      </p>
    </Empty>
  )
}

type LoadedProps<Data> = { readonly query: Query<Data>; readonly children: (data: Data) => ComponentChildren }

/** Shows a query's answer, or that it is loading, has failed, or cannot be asked. */
export function Loaded<Data>({ query: { data, error, isLoading, reload }, children }: LoadedProps<Data>) {
  const { link } = useLull()
  if (data !== undefined) {
    return (
      <div class="stack" aria-busy={isLoading}>
        <Problem>{link === "up" ? error : null}</Problem>
        {children(data)}
      </div>
    )
  }
  if (link === "gone" || link === "locked") return <Unreachable />
  if (error === undefined) return <Loading />
  return (
    <Empty title="That could not be loaded">
      <p>{error}</p>
      <button type="button" onClick={reload}>
        Try again
      </button>
    </Empty>
  )
}
