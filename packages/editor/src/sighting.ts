import type { EventOf, EventType } from "@lull/core"
import type { Uri } from "vscode"

type Subject = "editor" | "window" | "debug" | "breakpoints" | "terminal" | "command" | "disk" | "git"
type Reported = EventOf<"user.acted" | Extract<EventType, `${Subject}.${string}`>>
type WithUri<Event> = Event extends { readonly file: string }
  ? Omit<Event, "file"> & { readonly file: Uri }
  : Event

/**
 * An event whose `file` is still a URI, for whoever stores it to turn into an id. Where there is no file,
 * `within` may say where it happened. An `id` is the same in all windows that saw one change to that file.
 */
export type Sighting = WithUri<Reported> & { readonly within?: Uri | undefined }
