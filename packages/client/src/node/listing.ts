import { join } from "node:path"
import { readText } from "@lull/ledger/internal"
import * as Option from "effect/Option"
import * as Schema from "effect/Schema"

const Listing = Schema.Struct({
  pid: Schema.Int.pipe(Schema.positive()),
  port: Schema.Int.pipe(Schema.between(1, 65_535)),
  token: Schema.String.pipe(Schema.pattern(/^\w+$/)),
  version: Schema.String,
})

/** What a daemon writes down about itself. It may have died since. */
export type Listing = typeof Listing.Type

export const listingPath = (home: string) => join(home, "run", "daemon.json")
export const logPath = (home: string) => join(home, "run", "daemon.log")

/** Undefined if the file is missing or damaged. */
export const readListing = (path: string): Listing | undefined =>
  Option.getOrUndefined(Schema.decodeUnknownOption(Schema.parseJson(Listing))(readText(path)))
