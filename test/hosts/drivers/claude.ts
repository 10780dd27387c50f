import { join } from "node:path"
import { tempDir, write } from "../../support/files.ts"
import { anthropic } from "../model/anthropic.ts"
import { newStage, program, runTurn } from "./host.ts"
import { openSession } from "./terminal.ts"

const KEY = "dummy-key"

/** Claude Code, set up in the home folder of `user` and past its first-run questions. */
export async function claude(user) {
  const { model, project } = await newStage(user, anthropic)
  const env = {
    ...user.env,
    // Its scratch files and its socket would otherwise lie beside those of the user's own sessions.
    CLAUDE_CODE_TMPDIR: tempDir(),
    XDG_RUNTIME_DIR: tempDir(),
    ANTHROPIC_BASE_URL: model.url,
    ANTHROPIC_API_KEY: KEY,
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    CLAUDE_CODE_DISABLE_OFFICIAL_MARKETPLACE_AUTOINSTALL: "1",
    CLAUDE_CODE_ENABLE_PROMPT_SUGGESTION: "false",
    DISABLE_AUTOUPDATER: "1",
    DISABLE_TELEMETRY: "1",
  }
  const answers = {
    hasCompletedOnboarding: true,
    customApiKeyResponses: { approved: [KEY], rejected: [] },
    projects: { [project]: { hasTrustDialogAccepted: true } },
  }
  write(join(user.folder, ".claude.json"), JSON.stringify(answers))
  write(join(user.folder, ".claude/settings.json"), "{}\n")
  const stage = { model, project, env }
  const command = [program("claude"), "--permission-mode", "default"]

  return {
    ...stage,
    run(prompt, steps) {
      const [file, ...args] = command
      return runTurn(stage, steps, file, [...args, "-p", prompt, "--allowedTools", "Bash,Read,Edit"])
    },

    /** An interactive session, which asks before it changes anything. */
    open: () => openSession(stage, command, "for shortcuts"),
  }
}
