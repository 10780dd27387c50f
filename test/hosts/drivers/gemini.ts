import { join } from "node:path"
import { write } from "../../support/files.ts"
import { google } from "../model/google.ts"
import { newStage, program, runTurn } from "./host.ts"
import { openSession } from "./terminal.ts"

const SETTINGS = {
  general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
  model: { name: "gemini-2.5-pro" },
  privacy: { usageStatisticsEnabled: false },
  security: { auth: { selectedType: "gemini-api-key" } },
  telemetry: { enabled: false },
  tools: { useRipgrep: false },
}

/** Gemini CLI, set up in the home folder of `user`. It runs hooks only in a folder that is trusted. */
export async function gemini(user, more = {}) {
  const { model, project } = await newStage(user, google)
  write(join(user.folder, ".gemini/settings.json"), JSON.stringify({ ...SETTINGS, ...more }, null, 2))
  write(join(user.folder, ".gemini/trustedFolders.json"), JSON.stringify({ [project]: "TRUST_FOLDER" }))
  const env = { ...user.env, GOOGLE_GEMINI_BASE_URL: model.url, GEMINI_API_KEY: "dummy-key" }
  const stage = { model, project, env }
  return {
    ...stage,
    open: () => openSession(stage, [program("gemini")], "Type your message"),
    run: (prompt, steps) =>
      runTurn(stage, steps, program("gemini"), ["--approval-mode", "yolo", "-p", prompt]),
  }
}
