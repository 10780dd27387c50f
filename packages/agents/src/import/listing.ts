// The transcripts as they stood at a moment. What they have gained since was written after it, whatever its dates say.
import { existsSync, statSync } from "node:fs"
import { join, relative, sep } from "node:path"
import { hashId, isRecord } from "@lull/core/internal"
import { attempt, readCache, real, withParents, writeCache } from "@lull/ledger/internal"
import type { Env } from "../history/source.ts"
import { foldersInUse, type Search } from "./find.ts"
import { SOURCES } from "./recognise.ts"

const CACHE = "import-listing"

export type Listing = {
  readonly at: number
  /** How many lines of exclusions there were. */
  readonly lines: number
  /** The latest date among this machine's. The listing is no older, even if a wrong clock has dated it. */
  readonly lastLineAt: number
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
  typeof value.lastLineAt === "number" &&
  Array.isArray(value.places) &&
  Array.isArray(value.folders) &&
  isRecord(value.sizes)

/** A folder that is put in the place of another has a new id. */
export const folderId = (path: string) => hashId(`${path} ${attempt(() => statSync(path).ino)}`)

/** Where an agent keeps its transcripts. `root` is that place, or the nearest folder above it if it was not there yet. */
export type Place = { readonly path: string; readonly root: string; readonly id: string }

function placesIn(env: Env, isRoot: (id: string) => boolean): Place[] {
  return [...SOURCES.values()].flatMap(({ discover, endings }) =>
    discover(env).flatMap((place) => {
      const idFrom = (folder: string) => hashId(`${folderId(folder)} ${place} ${endings}`)
      const folder = withParents(place).find((each) => existsSync(each) && isRoot(idFrom(each)))
      if (folder === undefined) return []
      // No link below the root is followed, since a new one can lead to old files.
      const root = real(folder)
      return { path: join(root, relative(folder, place)), root, id: idFrom(folder) }
    }),
  )
}

/** The places that still have the root that they had at a listing. */
export const listedPlaces = ({ places }: Listing, env: Env) => placesIn(env, (id) => places.includes(id))

export const isWithin = (path: string, folder: string) => (path + sep).startsWith(folder + sep)

export function readListing(home: string): Listing | undefined {
  const listing = readCache(home, CACHE)
  return isListing(listing) ? listing : undefined
}

export function writeListing(
  home: string,
  env: Env,
  { files, problems }: Search,
  moment: Pick<Listing, "at" | "lines" | "lastLineAt">,
) {
  const places = placesIn(env, () => true).filter(
    (place) => !problems.some(({ path }) => isWithin(real(path), place.path)),
  )
  const paths = places.map(({ path }) => path)
  writeCache(home, CACHE, {
    ...moment,
    places: places.map(({ id }) => id),
    folders: [...places.map(({ root }) => root), ...foldersInUse(files, paths)].map(folderId),
    sizes: Object.fromEntries(files.map(({ key, sizeBytes }) => [key, sizeBytes])),
  } satisfies Listing)
}
