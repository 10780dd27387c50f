import type { Imported } from "@lull/agents"
import { count } from "../terminal/words.ts"

export function importedScreen({ files, events, turns, skippedLines, agents }: Imported): string[] {
  if (files === 0)
    return ["Read no transcripts. lull knows those of Claude Code, Codex, Gemini CLI and OpenCode."]
  if (events === 0) return [`Nothing new in ${count(files, "transcript")}.`]
  const byAgent = agents.filter((each) => each.turns > 0).map((each) => `${each.agent} ${each.turns}`)
  return [
    `Imported ${count(turns, "new turn")}${byAgent.length > 0 ? ` (${byAgent.join(", ")})` : ""} from ${count(files, "transcript")}.`,
    ...(skippedLines > 0 ? [`Skipped ${count(skippedLines, "line")} that could not be read.`] : []),
  ]
}
