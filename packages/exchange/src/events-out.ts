import { type LullEvent, withKnownFields } from "@lull/core/internal"
import { jsonArray } from "./text.ts"

export const EVENTS_FORMAT = { format: "lull-events", version: 1 } as const

/** lull's own export. `machine` is the one that exports. */
export function* eventsText(
  events: Iterable<LullEvent>,
  machine: string | undefined,
  namesFor: (projects: ReadonlySet<string>) => readonly { id: string; name: string }[],
): Generator<string> {
  const projects = new Set<string>()
  yield `${JSON.stringify({ ...EVENTS_FORMAT, machine }).slice(0, -1)},"events":`
  yield* jsonArray(events, (event) => {
    if (event.project !== undefined) projects.add(event.project)
    return JSON.stringify(withKnownFields(event))
  })
  yield `,"projects":${JSON.stringify(Object.fromEntries(namesFor(projects).map(({ id, name }) => [id, name])))}}\n`
}
