import { join } from "node:path"
import { pathToFileURL } from "node:url"
import { describe, expect, it } from "vitest"
import { jsonLines, tempDir, write } from "../../../test/support/files.ts"
import { CHATS } from "./chats.ts"
import { claude, iso, newLedger } from "./support.ts"

const UUID = "0696ef34-7ff1-4c1e-9103-ffbca94f3ebd"

function homeWith(files) {
  const [HOME, ledger] = [tempDir(), newLedger()]
  for (const [path, records] of Object.entries(files)) write(join(HOME, path), jsonLines(records))
  return { ledger, run: (options) => ledger.run({ env: { HOME }, ...options }) }
}

describe.each([".config", "Library/Application Support"])("Claude's desktop app, in %s", (data) => {
  const task = `${data}/Claude/local-agent-mode-sessions/account/team/local_1`
  const files = {
    [`${task}.json`]: [{ userSelectedFolders: ["/nowhere/letters", "/nowhere/bills"] }],
    [`${task}/.claude/projects/-sessions-a/${UUID}.jsonl`]: claude("s1", "s1", { cwd: "/sessions/a" }).turn(
      0,
      30,
    ),
    [`${task}/audit.jsonl`]: claude("copy").turn(0, 30),
  }

  it("has its tasks read, and not their copies", async () => {
    const { ledger, run } = homeWith(files)
    expect(await run()).toMatchObject({ files: 1, problems: [] })
    expect(ledger.seconds()).toEqual([[0, 30, 0, "done"]])
  })

  it.for(["/nowhere/letters", "/nowhere/bills"])("has a task left out if %s is excluded", async (folder) => {
    expect((await homeWith(files).run({ excludePaths: [folder] })).turns).toBe(0)
  })
})

it("leaves out a chat in a window of several folders if any of them is excluded", async () => {
  const { path, records } = CHATS.find(({ name }) => name === "copilot-editor")
  const root = tempDir()
  const folders = `[{ "path": "app" }, /* billing */ { "uri": "${pathToFileURL(join(root, "api"))}" },]`
  const workspace = pathToFileURL(write(join(root, "all.code-workspace"), `{ "folders": ${folders} }`)).href
  const files = { [path]: records(), [join(path, "../../workspace.json")]: [{ workspace }] }
  const turnsWithout = async (name) => (await homeWith(files).run({ excludePaths: [join(root, name)] })).turns
  expect(await Promise.all(["app", "api", "docs"].map(turnsWithout))).toEqual([0, 0, 2])
})

describe("a shape that lull does not know", () => {
  const paths = [
    ...CHATS.map(({ path }) => path),
    `.claude/projects/app/${UUID}.jsonl`,
    ".codex/sessions/rollout-1.jsonl",
    ".gemini/tmp/app/chats/session-1.jsonl",
  ]

  it.for(paths)("is named at every import of %s", async (path) => {
    const { run } = homeWith({ [path]: [{ schema: 99, when: iso(0), entry: "hello" }] })
    const problems = [
      { path: expect.stringContaining(path.split("/").at(-1)), reason: expect.stringContaining("shape") },
    ]
    expect([(await run()).problems, (await run()).problems]).toEqual([problems, problems])
  })

  it("is seen behind a first record that has not changed", async () => {
    const { path, records } = CHATS[0]
    const entries = Array.from({ length: 30 }, (_, at) => ({ type: "entry", timestamp: iso(at) }))
    expect(
      (await homeWith({ [path]: [records("/nowhere/app")[0], ...entries] }).run()).problems,
    ).toHaveLength(1)
  })

  it("is not seen in a chat that was never prompted", async () => {
    const { run } = homeWith({
      [`.claude/projects/app/${UUID}.jsonl`]: [{ type: "summary" }, { type: "file-history-snapshot" }],
      [CHATS[0].path]: CHATS[0].records("/nowhere/app").slice(0, 1),
    })
    expect((await run()).problems).toEqual([])
  })
})
