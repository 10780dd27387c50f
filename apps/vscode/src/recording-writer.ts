import { dirname } from "node:path"
import type { LullEvent } from "@lull/core"
import type { Sighting } from "@lull/editor"
import { appendEvents, type Names, namesIn, openRecording } from "@lull/ledger/internal/append"
import type { Uri } from "vscode"

type Workspace = {
  /** The workspace folder that something is in. */
  readonly folderOf: (uri: Uri) => Uri | undefined
  /** Where you work now, for what happens in no file. */
  readonly here: () => Uri | undefined
}

const isRemote = ({ scheme, authority }: Uri) => scheme !== "file" && authority !== ""

/** The path as hooks are told it. The editor alone writes a drive's letter in lower case. */
export const pathOf = (uri: Uri) =>
  isRemote(uri) ? uri.path : uri.fsPath.replace(/^[a-z]:/, (drive) => drive.toUpperCase())

export const fileIdOf = (names: Names, uri: Uri) =>
  (isRemote(uri) ? names.file : names.localFile)(pathOf(uri))

/** All that is kept of an excluded folder: that you were there. */
function signsIn({ type, at }: Sighting, instance: string): LullEvent[] {
  // Only a terminal's signs count as keys, and the instance still leads notices to this window.
  if (type === "editor.typed") return [{ type: "user.acted", at, surface: "terminal", instance }]
  const isSign = type === "user.acted" || type === "editor.saved"
  return isSign ? [{ type: "user.acted", at, surface: "editor", instance }] : []
}

/** Gives sightings their ids, and appends what may be recorded of them. */
export function ledgerWriter(home: string, instance: string, workspace: Workspace) {
  const names = namesIn(home)
  let isKnown = false

  // A path that is not absolute is taken as a name, and never looked for on this machine.
  const projectOf = (folder: Uri) =>
    names.place(isRemote(folder) ? folder.path.slice(1) : pathOf(folder)).project

  function withIds({ within: _, ...sighting }: Sighting, folder: Uri | undefined): LullEvent {
    const project = folder && { project: projectOf(folder) }
    if (!("file" in sighting)) return { ...sighting, ...project }
    const file = fileIdOf(names, sighting.file)
    return { ...sighting, ...project, file, ...(sighting.id && { id: names.file(file + sighting.id) }) }
  }

  return (batch: readonly Sighting[]): void => {
    // Any part of lull may have begun a pause since the last batch.
    const recording = openRecording(home, process.env, Date.now())

    function eventsOf(sighting: Sighting): LullEvent[] {
      if (recording.pauseAt(sighting.at)) return []
      const file = "file" in sighting ? sighting.file : undefined
      const place = file ?? sighting.within ?? workspace.here()
      const folder = place && workspace.folderOf(place)
      const paths = [folder && pathOf(folder), place && (file ? dirname(pathOf(file)) : pathOf(place))]
      if (paths.some((path) => path && recording.excludedUntil(path) > sighting.at)) {
        // What was recorded as begun must still end.
        const isEnd = isKnown && sighting.type === "window.closed"
        return isEnd ? [withIds(sighting, undefined)] : signsIn(sighting, instance)
      }
      isKnown = true
      return [withIds(sighting, folder)]
    }

    appendEvents(home, batch.flatMap(eventsOf))
  }
}
