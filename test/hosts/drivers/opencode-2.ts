import { spawn } from "node:child_process"
import { once } from "node:events"
import { createInterface } from "node:readline"
import { fetchAfresh } from "../../support/http.ts"
import { otherProgram } from "./host.ts"

const PASSWORD = "for this test only"

export const secondVersion = () => otherProgram("opencode2")

export async function serveSecond(user, userEnv) {
  const env = { ...userEnv, OPENCODE_SERVER_PASSWORD: PASSWORD, OPENCODE_PASSWORD: PASSWORD }
  const args = ["serve", "--hostname", "127.0.0.1", "--port", "0"]
  const options = { cwd: user.folder, env, detached: true }
  const child = spawn(secondVersion(), args, { ...options, stdio: ["ignore", "pipe", "inherit"] })
  const origin = await new Promise((resolve, reject) => {
    child.on("exit", () => reject(new Error("OpenCode ended before it listened.")))
    createInterface(child.stdout).on("line", (line) => {
      const [found] = line.match(/http:\/\/127\S+/) ?? []
      if (found) resolve(found)
    })
  })
  const headers = {
    "content-type": "application/json",
    authorization: `Basic ${btoa(`opencode:${PASSWORD}`)}`,
  }
  return {
    origin,
    env,
    /** A GET, or with a body a POST. */
    async call(path, body) {
      const post = body && { method: "POST", body: JSON.stringify(body) }
      const response = await fetchAfresh(`${origin}/api${path}`, { ...post, headers })
      const text = await response.text()
      if (!response.ok) throw new Error(`${path} answered ${response.status}: ${text}`)
      return text && JSON.parse(text).data
    },
    async stop() {
      process.kill(-child.pid, "SIGKILL")
      await once(child, "exit")
    },
  }
}
