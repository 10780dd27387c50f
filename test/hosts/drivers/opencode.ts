import { execFileSync, spawn } from "node:child_process"
import { once } from "node:events"
import { mkdirSync } from "node:fs"
import { join } from "node:path"
import { createInterface } from "node:readline"
import { Readable } from "node:stream"
import { setupFor, trust } from "../../../packages/agents/src/continue/index.ts"
import { root, write } from "../../support/files.ts"
import { fetchAfresh } from "../../support/http.ts"
import { anthropic } from "../model/anthropic.ts"
import { startModel } from "../model/server.ts"
import { program } from "./host.ts"
import { openSession } from "./terminal.ts"

/** Named as a folder, it is loaded as an npm package is: through its manifest's `exports`. */
const PLUGIN = join(root, "packages/opencode")

/** Gives a user an OpenCode that has lull's plugin and wants nothing from the network. */
export function opencodeEnv(user, plugin = [PLUGIN]) {
  const folder = join(user.folder, ".config/opencode")
  // With these two, OpenCode takes its dependencies for installed.
  mkdirSync(join(folder, "node_modules"), { recursive: true })
  const packages = { "": { dependencies: { "@opencode-ai/plugin": "*" } } }
  write(join(folder, "package-lock.json"), JSON.stringify({ packages }))
  write(join(folder, "tui.json"), JSON.stringify({ plugin }))
  write(join(folder, "opencode.json"), JSON.stringify({ plugin, snapshot: false, share: "disabled" }))
  const off = ["AUTOUPDATE", "MODELS_FETCH", "DEFAULT_PLUGINS", "LSP_DOWNLOAD", "CLAUDE_CODE", "FFF"]
  return { ...user.env, ...Object.fromEntries(off.map((name) => [`OPENCODE_DISABLE_${name}`, "1"])) }
}

/** A folder's name for each try of a test, so that a retry finds no approval and no chat of the try before. */
export const folderFor = ({ task }) => `p${task.id}-${task.result.retryCount}`

/** A repository with a model of its own. `files` are by name, and an object is written as JSON. */
export async function newProject(user, name, files, onTestFinished) {
  const model = await startModel(anthropic)
  onTestFinished(model.stop)
  const project = join(user.folder, name)
  const provider = {
    npm: "@ai-sdk/anthropic",
    options: { baseURL: `${model.url}/v1`, apiKey: "none" },
    models: { usual: {}, chosen: {} },
  }
  const config = {
    provider: { mock: provider },
    enabled_providers: ["mock"],
    model: "mock/usual",
    permission: { bash: "ask" },
    ...files["opencode.json"],
  }
  const put = (file, content) =>
    write(join(project, file), typeof content === "string" ? content : JSON.stringify(content))
  for (const [file, content] of Object.entries({ ...files, "opencode.json": config })) put(file, content)
  execFileSync("git", ["init", "-q"], { cwd: project, env: user.env })
  /** As `lull continue trust --yes` does, but without holding up the tests that run beside this one. */
  function approve() {
    for (const file of setupFor(project, user.env).untrusted) trust(file, user.env)
  }
  return { model, project, put, approve }
}

/** OpenCode's terminal. It takes text early, but drops an Enter until it shows its model. */
export async function openOpencode(stage, command, ready, atEnd) {
  const session = await openSession(stage, command, ready, atEnd)
  async function prompt(text, steps) {
    await session.shows("usual mock")
    await session.prompt(text, steps)
  }
  return { ...session, prompt }
}

/** `opencode serve`, which keeps an instance, with its own plugins, for each folder that is asked for. */
export async function serve(user) {
  const args = ["serve", "--hostname", "127.0.0.1", "--port", "0"]
  const options = { cwd: user.folder, env: opencodeEnv(user), detached: true }
  const child = spawn(program("opencode"), args, { ...options, stdio: ["ignore", "pipe", "inherit"] })
  const origin = await new Promise((resolve, reject) => {
    child.on("exit", () => reject(new Error("OpenCode ended before it listened.")))
    createInterface(child.stdout).on("line", (line) => {
      const [found] = line.match(/http:\/\/127\S+/) ?? []
      if (found) resolve(found)
    })
  })

  const toasts = []
  const events = await fetch(`${origin}/global/event`)
  const lines = createInterface(Readable.fromWeb(events.body)).on("error", () => {})
  lines.on("line", (line) => {
    if (!line.includes('"tui.toast.show"')) return
    const { directory, payload } = JSON.parse(line.slice("data:".length))
    toasts.push({ directory, message: payload.properties.message })
  })

  return {
    toastsIn: (project) =>
      toasts.filter(({ directory }) => directory === project).map((each) => each.message),
    /** A GET, or with a body a POST. */
    async call(project, path, body) {
      const post = body && { method: "POST", body: JSON.stringify(body) }
      const url = `${origin}${path}?directory=${encodeURIComponent(project)}`
      const response = await fetchAfresh(url, { ...post, headers: { "content-type": "application/json" } })
      const text = await response.text()
      if (!response.ok) throw new Error(`${path} answered ${response.status}: ${text}`)
      return text && JSON.parse(text)
    },
    async stop() {
      process.kill(-child.pid, "SIGKILL")
      await once(child, "exit")
    },
  }
}
