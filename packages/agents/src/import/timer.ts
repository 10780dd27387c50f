import { closeSync, openSync, readFileSync, readSync } from "node:fs"
import { AGENTS } from "../agents.ts"
import { isTimerFileName, isTimerText, parseTimerFile } from "../cursor/timer-files.ts"
import { workspacesBeside } from "../cursor/timer-workspaces.ts"
import type { Names } from "../history/recorder.ts"
import type { Found } from "./find.ts"
import type { Piece, Transcript } from "./read.ts"

const HEAD_BYTES = 4_096

function headOf(path: string): string {
  const [descriptor, head] = [openSync(path, "r"), Buffer.alloc(HEAD_BYTES)]
  try {
    return head.toString("utf8", 0, readSync(descriptor, head))
  } finally {
    closeSync(descriptor)
  }
}

/** Cursor's only history is what the AI Activity Timer extension kept. */
export const isFromTimer = ({ agent }: Transcript) => agent.name === "cursor"

export function recogniseTimerFile(file: Found): Transcript | undefined {
  const agent = AGENTS.find(({ name }) => name === "cursor")
  return agent && isTimerFileName(file.path) && isTimerText(headOf(file.path))
    ? { ...file, agent, startAt: 0 }
    : undefined
}

/** A day's file is small, so it is read whole each time. */
export function* readTimerFile(
  { path, agent, sizeBytes, changedAt, startAt }: Transcript,
  names: Names,
): Generator<Piece, void> {
  const { calls, skippedLines } = parseTimerFile(readFileSync(path, "utf8"))
  const folderOf = workspacesBeside(path)
  const events = calls.flatMap(({ workspace, events: told }) => {
    const folder = folderOf(workspace)
    const project = folder ? names.place(folder).project : workspace && names.file(workspace)
    return project ? told.map((event) => ({ ...event, project })) : told
  })
  const position = { agent: agent.name, sizeBytes, changedAt, startAt, readTo: sizeBytes, bookmark: null }
  yield { events, bytesRead: sizeBytes, skippedLines, position }
}
