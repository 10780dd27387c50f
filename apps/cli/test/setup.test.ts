import { readdirSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { expect, it } from "vitest"
import { jsonLines, tempDir, write } from "../../../test/support/files.ts"
import { newUser } from "../../../test/support/lull.ts"

function claudeUser() {
  const user = newUser({ PATH: tempDir() })
  const record = (type, second, content) => ({
    type,
    uuid: type,
    sessionId: "s",
    timestamp: `2026-03-02T10:00:${second}Z`,
    message: { role: type, content },
  })
  const turn = [record("user", 10, "hello"), record("assistant", 40, [{ type: "text", text: "hi" }])]
  write(join(user.folder, ".claude/projects/a/s.jsonl"), jsonLines(turn))
  const path = write(join(user.folder, ".claude/settings.json"), "{}")
  return { ...user, settings: () => JSON.parse(readFileSync(path, "utf8")) }
}

it("installs, sets the status line and imports with --yes", () => {
  const { json, settings } = claudeUser()
  expect(json(["setup", "--yes"])).toMatchObject({ outcome: "done", imported: { turns: 1 } })
  expect(Object.keys(settings())).toEqual(["hooks", "statusLine"])
})

it("shows the change, and takes its answers from a pipe", () => {
  const { lull, settings } = claudeUser()
  const { status, stdout } = lull(["setup"], { input: "what?\r\nY\r\nno\r\n" })
  expect([status, Object.keys(settings())]).toEqual([0, ["hooks"]])
  expect(stdout).toMatch(/would change .*settings\.json.*Imported 1 new turn.*lull doctor/s)
})

it.each([
  ["n\n", 0, "Nothing was changed"],
  ["", 1, "--yes"],
  ["y\n", 1, "--yes"],
])("changes nothing after the answers %j", (input, code, message) => {
  const { folder, lull, settings } = claudeUser()
  const { status, stdout, stderr } = lull(["setup"], { input })
  expect([status, settings(), readdirSync(folder)]).toEqual([code, {}, [".claude"]])
  expect(stdout + stderr).toContain(message)
})

it("keeps the profile that was chosen before", () => {
  const { json, settings } = claudeUser()
  json(["install", "--profile", "timer"])
  json(["setup", "--yes"])
  expect(settings().hooks).not.toHaveProperty("PostToolUse")
})
