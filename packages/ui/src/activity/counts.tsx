import type { ActivityData } from "@lull/client/plain"
import { Card } from "../shell/parts.tsx"
import { capitalised, number } from "../shell/words.ts"
import { type Ranked, Ranking } from "./ranking.tsx"
import "./activity.css"

type Facts = Readonly<Record<string, number | Ranked>>

const worded = (list: Ranked) =>
  list.map(({ name, count }) => ({ name: name === "ai" ? "AI" : capitalised(name), count }))

const textOf = (fact: Facts[string]) =>
  typeof fact === "number"
    ? number(fact)
    : fact.map(({ name, count }) => `${name} (${number(count)})`).join(", ") || "None"

const factsIn = ({ sums, peaks, lists }: ActivityData): Record<string, Facts> => ({
  "In files": {
    Saves: sums.saves,
    Undos: sums.undos,
    Redos: sums.redos,
    "Cursor jumps": sums.jumps,
    Scrolls: sums.scrolls,
    "File switches": sums.fileSwitches,
    "Changes on disk": sums.diskChanges,
    "Files in those changes": sums.diskFiles,
  },
  "Tasks and terminals": {
    Tasks: sums.tasks,
    "Terminal commands": sums.terminalCommands,
    Ended: sums.commandsEnded,
    Failed: sums.commandsFailed,
    "Agent CLIs": lists.agentClis,
    "Terminals opened": sums.terminalsOpened,
    "Terminal switches": sums.terminalsFocused,
    "Terminals closed": sums.terminalsClosed,
  },
  "Problems and debugging": {
    "Changes in diagnostics": sums.diagnosticChanges,
    "Most errors in a file": peaks.errors,
    "Most warnings in a file": peaks.warnings,
    "Most hints in a file": peaks.hints,
    "Debug sessions": sums.debugStarts,
    "Debug sessions ended": sums.debugEnds,
    "Changes in breakpoints": sums.breakpointChanges,
    "Most breakpoints": peaks.breakpoints,
  },
  Windows: {
    Opened: sums.windowsOpened,
    "Switches to one": sums.windowsFocused,
    "Switches away": sums.windowsBlurred,
    Closed: sums.windowsClosed,
    "Changes of layout": sums.layoutChanges,
    "Most visible editors": peaks.editors,
    "Most tab groups": peaks.groups,
  },
  "Where you worked": {
    Editors: lists.hosts,
    Remotes: lists.remotes,
    Shells: lists.shells,
    Interfaces: lists.uis,
  },
})

/** All else that editors report. */
export const Counts = ({ data }: { readonly data: ActivityData }) => (
  <div class="columns">
    <Ranking title="Editor commands" list={worded(data.lists.editorCommands)} />
    <Ranking title="Git" list={worded(data.lists.gitActions)} />
    <Ranking title="Pastes by size" list={worded(data.lists.pasteSizes)} />
    {Object.entries(factsIn(data)).map(([title, facts]) => (
      <Card key={title} title={title}>
        <dl class="activity-facts">
          {Object.entries(facts).map(([label, fact]) => (
            <div key={label}>
              <dt class="soft">{label}</dt>
              <dd>{textOf(fact)}</dd>
            </div>
          ))}
        </dl>
      </Card>
    ))}
  </div>
)
