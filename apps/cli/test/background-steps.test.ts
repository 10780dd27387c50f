import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { hashId } from "@lull/core/internal"
import { describe, expect, it, vi } from "vitest"
import { daemonUser, eventually } from "../../../packages/daemon/test/running.ts"
import { stored } from "../../../test/hosts/ledger.ts"
import { tempDir, textUnder, write } from "../../../test/support/files.ts"
import { newUser } from "../../../test/support/lull.ts"
import { lacks, runProgram } from "../../../test/support/system.ts"

describe.skipIf(lacks("a POSIX shell", "scripts as programs"))("a step of Claude Code", () => {
  it("is not waited for, and keeps its place before a block and an end that are stored sooner", async () => {
    const user = newUser()
    user.json(["install", "claude"])
    // A Node that holds a step back until the test lets it go, as a busy machine would.
    const [launcher, node, go] = [
      join(user.home, "bin/lull-hook"),
      join(tempDir(), "node"),
      join(tempDir(), "go"),
    ]
    const wait = `while [ "$4" = PostToolUse ] && [ -d "$LULL_HOME" ] && [ ! -e '${go}' ]; do sleep 0.05; done`
    writeFileSync(node, `#!/bin/sh\n${wait}\nexec '${process.execPath}' "$@"\n`, { mode: 0o700 })
    writeFileSync(launcher, readFileSync(launcher, "utf8").replace(process.execPath, node))
    function fire(event, fields) {
      const input = JSON.stringify({ session_id: "s", cwd: user.folder, tool_name: "Bash", ...fields })
      const ran = runProgram(launcher, ["claude", event], { env: user.env, input, timeout: 60_000 })
      expect(ran).toMatchObject({ status: 0, stdout: "", stderr: "" })
    }

    fire("UserPromptSubmit")
    // More than a pipe holds, with the id after it.
    fire("PostToolUse", { tool_response: "SECRET %s \\n".repeat(100_000), tool_use_id: "a", duration_ms: 0 })
    fire("PermissionRequest")
    fire("Stop")
    const before = user.json(["turns"])
    expect(stored(user, "agent.acted")).toEqual([])
    expect(textUnder(user.folder)).not.toContain("SECRET")

    writeFileSync(go, "")
    await vi.waitFor(() => expect(stored(user, "agent.acted")).toHaveLength(1), { timeout: 60_000 })
    const [started, acted, blocked] = ["turn.started", "agent.acted", "turn.blocked"].map(
      (type) => stored(user, type)[0].at,
    )
    expect(acted).toBeGreaterThan(started)
    expect(acted).toBeLessThanOrEqual(blocked)
    expect(before[0].blockedMs).toBeGreaterThan(0)
    expect(user.json(["turns"])).toEqual(before)
  })

  /** A user with a daemon, whose launcher counts its starts of Node. */
  async function withDaemon(settings = {}, [shell, ...flags] = ["/bin/sh"]) {
    const user = daemonUser(settings)
    user.json(["install", "claude"])
    const [launcher, node, log] = [
      join(user.home, "bin/lull-hook"),
      join(tempDir(), "node"),
      write(join(tempDir(), "log"), ""),
    ]
    writeFileSync(node, `#!/bin/sh\nprintf x >>'${log}'\nexec '${process.execPath}' "$@"\n`, { mode: 0o700 })
    writeFileSync(launcher, readFileSync(launcher, "utf8").replace(process.execPath, node))
    const { pid } = user.startDaemon()
    const pipes = () => readFileSync(join(user.home, "run/steps"), "utf8").trim()
    await eventually(pipes)
    function step(id, fields = {}, env = {}) {
      const input = JSON.stringify({
        session_id: "s",
        cwd: user.folder,
        tool_name: "Bash",
        tool_use_id: id,
        ...fields,
      })
      const ran = runProgram(shell, [...flags, launcher, "claude", "PostToolUse"], {
        env: { ...user.env, ...env },
        input,
      })
      expect(ran).toMatchObject({ status: 0, stdout: "", stderr: "" })
    }
    const steps = (count) => eventually(() => expect(stored(user, "agent.acted")).toHaveLength(count))
    return { ...user, pid, pipes, step, steps, starts: () => readFileSync(log, "utf8").length }
  }

  it("goes to the daemon, which stores what Node would have, and nothing of an excluded project", async () => {
    const { step, steps, starts, pipes, ...user } = await withDaemon({ excludePaths: ["~/client = é"] })
    step("out", {}, { CLAUDE_PROJECT_DIR: join(user.folder, "client = é") })
    await eventually(() => expect(readdirSync(pipes())).toEqual(["pipe", "receipts"]))
    const tool_input = { file_path: "é.ts", content: "SECRET %s \\0 $HOME\n".repeat(20_000) }
    step("a", { tool_name: "Write", tool_input })
    await steps(1)
    expect(starts()).toBe(0)

    user.json(["daemon", "stop"])
    expect(existsSync(pipes())).toBe(false)
    step("b", { tool_name: "Write", tool_input })
    await steps(2)
    const [byDaemon, byNode] = stored(user, "agent.acted").map(({ at, id, ...rest }) => rest)
    expect([byDaemon, byDaemon.linesAdded, starts()]).toEqual([byNode, 20_000, 1])
    expect(textUnder(user.folder)).not.toContain("SECRET")
  })

  // On macOS, /bin/sh is bash.
  it.each(["/bin/sh", "/bin/bash --posix"])(
    "is not lost, nor dated late, when the daemon hangs or has been killed: %s",
    async (shell) => {
      const { step, steps, starts, pipes, pid, ...user } = await withDaemon({}, shell.split(" "))
      process.kill(pid, "SIGSTOP")
      try {
        for (const id of ["a", "b"]) step(id)
        await steps(1)
      } finally {
        process.kill(pid, "SIGCONT")
      }
      await steps(2)
      const times = Object.fromEntries(stored(user, "agent.acted").map(({ id, at }) => [id, at]))
      expect(times[hashId("a")]).toBeLessThanOrEqual(times[hashId("b")])

      // Once it answers, it has given its receipt for "a" too. Without that, "a" would be written again under its id.
      expect(user.json(["daemon", "status"]).running).toBe(true)
      process.kill(pid, "SIGSTOP")
      try {
        for (const id of ["held", "past it"]) step(id)
        await steps(3)
      } finally {
        process.kill(pid, "SIGKILL")
      }
      await steps(4)
      rmSync(join(pipes(), "claim"))
      await eventually(() => expect(user.json(["daemon", "status"]).running).toBe(false))
      for (const id of ["c", "d"]) step(id)
      await steps(6)
      expect(starts()).toBe(5)
      const left = pipes()
      user.startDaemon()
      await eventually(() => expect(existsSync(left)).toBe(false))
    },
  )

  it("goes to the daemon again after a launcher was killed half way", async () => {
    const { step, steps, starts, pipes } = await withDaemon()
    const first = pipes()
    writeFileSync(join(first, "pipe"), "claude\0PostToolUse\0{")
    writeFileSync(join(first, "claim"), "")
    await eventually(() => expect(pipes()).not.toBe(first))
    step("a")
    await steps(1)
    expect(starts()).toBe(0)
  })
})
