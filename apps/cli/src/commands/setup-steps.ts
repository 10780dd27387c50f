import { type Installed, importTranscripts, install } from "@lull/operations"
import { ownBundles } from "../bundles.ts"
import { importedScreen } from "../screens/imported.ts"
import { changeLine, NONE_FOUND } from "../screens/install.ts"
import { indent } from "../terminal/layout.ts"
import type { Step } from "./setup-offer.ts"
import { REACH_STEPS } from "./setup-reach.ts"
import { space } from "./setup-space.ts"
import { SYSTEM_STEPS } from "./setup-system.ts"

const linesOf = ({ changes, dryRun }: Installed) => changes.map((change) => changeLine(change, dryRun))

const hooks: Step = (caller, { profile }) => {
  const plan = install(caller, { profile, bundles: ownBundles(), dryRun: true })
  if (plan.changes.length === 0) return { shown: [NONE_FOUND] }
  return {
    shown: [
      "lull learns what your agents do from hooks in their settings:",
      ...indent(linesOf(plan)),
      "`lull install --dry-run` shows each line, and `lull uninstall --all` undoes it.",
    ],
    question: "Install the hooks and import past sessions?",
    isEssential: true,
    apply() {
      const installed = install(caller, { profile, bundles: ownBundles() })
      return { data: { hooks: installed }, lines: linesOf(installed) }
    },
  }
}

const statusLine: Step = (caller, { profile }) => {
  const { changes } = install(caller, { profile, bundles: ownBundles(), dryRun: true })
  if (!changes.some((each) => each.agent === "claude" && !each.statusLine && !each.fault)) return {}
  return {
    question: "Show lull in Claude Code's status line? One that you have is kept.",
    apply() {
      const installed = install(caller, {
        agents: ["claude"],
        profile,
        statusLine: true,
        bundles: ownBundles(),
      })
      const added = installed.changes.filter((each) => each.statusLine)
      return {
        data: { statusLine: installed },
        lines: added.map(({ title }) => `Added lull to ${title}'s status line.`),
      }
    },
  }
}

const history: Step = (caller) => ({
  async apply() {
    const imported = await importTranscripts(caller)
    return { data: { imported }, lines: importedScreen(imported) }
  },
})

/** In the order asked and done. A new step is a line here. */
export const STEPS: readonly Step[] = [hooks, statusLine, history, space, ...SYSTEM_STEPS, ...REACH_STEPS]
