import { readFileSync } from "node:fs"
import { join, resolve } from "node:path"
import type { Caller } from "@lull/operations"
import {
  anonymousOverview,
  anonymousReport,
  latestTimelines,
  type Overview,
  overviewOf,
  reportOf,
  reportPage,
  type Selected,
  sampleFor,
  select,
} from "@lull/operations"
import type { Command } from "commander"
import { ownBundles } from "../bundles.ts"
import { type Json, overPeriod, queryOf } from "../options.ts"
import { writeWhole } from "../output-file.ts"
import { run } from "../run.ts"
import { reportScreen } from "../screens/report.ts"
import { show } from "../terminal/output.ts"
import { printable } from "../terminal/text.ts"

type Flags = Json & { readonly html?: string; readonly anonymous?: boolean; readonly full?: boolean }

/** A page is made to be shown, so the umask alone says who may read it. */
const SHAREABLE = 0o666

function showReport(own: Selected, { json, anonymous, full = false }: Flags) {
  const isSample = !own.hasHistory && !json
  const selected = isSample ? sampleFor(own) : own
  const named = reportOf(selected)
  show(json, anonymous ? anonymousReport(named) : named, (figures) =>
    reportScreen(figures, latestTimelines(selected, figures), { isSample, isFull: full }),
  )
}

function writeReport({ home }: Caller, file: string, overview: Overview, { json, anonymous }: Flags) {
  const built = (name: string) => readFileSync(join(ownBundles().folder, name), "utf8")
  const page = reportPage(anonymous ? anonymousOverview(overview) : overview, {
    js: built("ui.js"),
    css: built("ui.css"),
  })
  writeWhole(file, [page], home, SHAREABLE)
  const remark = overview.hasHistory ? "" : " It is empty, since there is no history yet."
  show(json, { file }, () => `Wrote ${printable(file)}.${remark}`)
}

export const report = (program: Command) =>
  overPeriod(program.command("report"))
    .description("show where your time with agents went; `lull` alone does this")
    .option("--full", "show all of it, and not only the first screen")
    .option("--html <file>", "write it as one page that needs no network")
    .option("--anonymous", "number the projects, and leave out every name and id")
    .action((flags: Flags, command: Command) => {
      const query = queryOf(command)
      return run(async (caller) => {
        const selected = await select(caller, query)
        if (flags.html === undefined) showReport(selected, flags)
        else writeReport(caller, resolve(flags.html), overviewOf(selected, query), flags)
      })
    })
