import { spawn } from "node:child_process"
import { once } from "node:events"
import { join } from "node:path"
import { createInterface } from "node:readline"
import { write } from "../../support/files.ts"
import { openai } from "../model/openai.ts"
import { newStage, PATIENCE_MS, program, runTurn } from "./host.ts"
import { openSession } from "./terminal.ts"

const config = (url) => `model = "gpt-5.5"
model_provider = "mock"
sandbox_mode = "workspace-write"
check_for_update_on_startup = false
analytics.enabled = false
feedback.enabled = false
features.plugins = false

[model_providers.mock]
name = "mock"
base_url = "${url}/v1"
env_key = "MOCK_API_KEY"
wire_api = "responses"
`

/** Does what a user does in `/hooks`, through the two calls of the app server that lie behind it. */
async function approveHooks({ project, env }) {
  const options = { cwd: project, env, stdio: ["pipe", "pipe", "ignore"], timeout: PATIENCE_MS }
  const server = spawn(program("codex"), ["app-server"], options)
  const exited = once(server, "exit")
  const lines = createInterface({ input: server.stdout })[Symbol.asyncIterator]()
  async function ask(method, params) {
    server.stdin.write(`${JSON.stringify({ id: method, method, params })}\n`)
    for (let line = await lines.next(); !line.done; line = await lines.next()) {
      const { id, result, error } = JSON.parse(line.value)
      if (error) throw new Error(`Codex refused ${method}: ${error.message}`)
      if (id === method) return result
    }
    throw new Error(`Codex did not answer ${method}.`)
  }
  try {
    await ask("initialize", { clientInfo: { name: "lull-test", version: "0" } })
    const { hooks } = (await ask("hooks/list", { cwds: [project] })).data[0]
    const value = Object.fromEntries(
      hooks.map(({ key, currentHash }) => [key, { trusted_hash: currentHash }]),
    )
    await ask("config/batchWrite", { edits: [{ keyPath: "hooks.state", value, mergeStrategy: "upsert" }] })
  } finally {
    server.stdin.end()
    await exited
  }
}

/** Codex, set up in the home folder of `user`. It skips hooks until they are approved. */
export async function codex(user) {
  const { model, project } = await newStage(user, openai)
  write(join(user.folder, ".codex/config.toml"), config(model.url))
  const stage = { model, project, env: { ...user.env, MOCK_API_KEY: "dummy-key" } }
  return {
    ...stage,
    approveHooks: () => approveHooks(stage),
    open(folder = project) {
      const trusted = `projects={${JSON.stringify(folder)}={trust_level="trusted"}}`
      // Its terminal looks for news as it starts, which must go no further than the mock.
      const env = { ...stage.env, HTTPS_PROXY: model.url }
      const command = [program("codex"), "--no-daemon", "-c", trusted, "-m", "mock-model"]
      return openSession({ model, project: folder, env }, command, /mock-model.* · /)
    },
    run: (prompt, steps) =>
      runTurn(stage, steps, program("codex"), ["exec", "--skip-git-repo-check", prompt]),
  }
}
