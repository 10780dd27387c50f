// The transcripts as they stood at a moment. What they have gained since was written after it, whatever its dates say.
import { statSync } from "node:fs"
import { sep } from "node:path"
import { hashId, isRecord } from "@lull/core/internal"
import { attempt, readCache, real, writeCache } from "@lull/ledger/internal"
import type { Env } from "../history/source.ts"
import { foldersInUse, type Search } from "./find.ts"
import { SOURCES } from "./recognise.ts"

const CACHE = "import-listing"

export type Listing = {
  readonly at: number
  /** How many lines of exclusions there were. */
  readonly lines: number
  /** The ids of the places that could be read whole. */
  readonly places: readonly unknown[]
  /** The ids of the folders that lead to the files. */
  readonly folders: readonly unknown[]
  /** By a file's key. */
  readonly sizes: Record<string, unknown>
}

const isListing = (value: unknown): value is Listing =>
  isRecord(value) &&
  typeof value.at === "number" &&
  typeof value.lines === "number" &&
  Array.isArray(value.places) &&
  Array.isArray(value.folders) &&
  isRecord(value.sizes)

/** A folder that is put in the place of another has a new id. */
export const folderId = (path: string) => hashId(`${path} ${attempt(() => statSync(path).ino)}`)

/** Where an agent keeps its transcripts. */
export type Place = { readonly path: string; readonly disk: number; readonly id: string }

export const placesIn = (env: Env): Place[] =>
  [...SOURCES.values()].flatMap(({ discover, endings }) =>
    discover(env).flatMap((place) => {
      const stats = attempt(() => statSync(place))
      return stats ? { path: real(place), disk: stats.dev, id: hashId(`${folderId(place)} ${endings}`) } : []
    }),
  )

export const isWithin = (path: string, place: Place) => (path + sep).startsWith(place.path + sep)

export function readListing(home: string): Listing | undefined {
  const listing = readCache(home, CACHE)
  return isListing(listing) ? listing : undefined
}

export function writeListing(home: string, env: Env, { files, problems }: Search, at: number, lines: number) {
  const places = placesIn(env).filter((place) => !problems.some(({ path }) => isWithin(real(path), place)))
  const paths = places.map(({ path }) => path)
  writeCache(home, CACHE, {
    at,
    lines,
    places: places.map(({ id }) => id),
    folders: [...paths, ...foldersInUse(files, paths)].map(folderId),
    sizes: Object.fromEntries(files.map(({ key, sizeBytes }) => [key, sizeBytes])),
  } satisfies Listing)
}
