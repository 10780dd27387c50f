// A chat that names its folder only by a hash must still be excluded, erased and shown with that folder.
import { createHash } from "node:crypto"
import {
  allNames,
  excludedOnDisk,
  foldersIn,
  type Recording,
  userFolder,
  worktreesOf,
} from "@lull/ledger/internal"
import type { Env } from "../history/source.ts"
import { SOURCES } from "./recognise.ts"

const SHA_256 = /^[0-9a-f]{64}$/

export const hashOfFolder = (path: string) => createHash("sha256").update(path).digest("hex")

/** As in `shop/apps/web`. */
const withInner = (path: string) => [path, ...foldersIn(path).flatMap((each) => [each, ...foldersIn(each)])]

function byHash(home: string, env: Env, { folders }: Recording): Map<string, string> {
  const noted = allNames(home).map(({ path }) => path)
  const excluded = excludedOnDisk(folders.globs, userFolder(env), noted)
  const paths = [
    ...noted,
    ...excluded.flatMap(({ path, isRepository }) =>
      isRepository ? [...withInner(path), ...worktreesOf(path)] : path,
    ),
    ...[...SOURCES.values()].flatMap(({ knownFolders }) => knownFolders?.(env) ?? []),
  ]
  return new Map(paths.map((path) => [hashOfFolder(path), path]))
}

/** Finds the folder that a label is the hash of, among those that lull or an agent knows. */
export function hashedFolderFinder(home: string, env: Env) {
  let last: { stamp: string; folders: Map<string, string> } | undefined
  return (recording: Recording, label = ""): string | undefined => {
    if (!SHA_256.test(label)) return undefined
    if (last?.stamp !== recording.stamp)
      last = { stamp: recording.stamp, folders: byHash(home, env, recording) }
    return last.folders.get(label)
  }
}
